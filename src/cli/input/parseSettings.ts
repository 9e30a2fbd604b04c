import * as Either from "effect/Either"
import { hasProperty } from "effect/Predicate"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { optionSchemas } from "../../core/game/options.js"
import { quote } from "../../core/text/wording.js"
import { parseLooseJson } from "../../node/files/looseJson.js"

const TEXT_FIELDS = ["size", "first", "board"]

/** The types that a JSON Schema allows, through its unions. */
const typesOf = (schema: unknown): Array<unknown> =>
  hasProperty(schema, "anyOf") && Array.isArray(schema.anyOf)
    ? schema.anyOf.flatMap(typesOf)
    : [hasProperty(schema, "type") ? schema.type : undefined]

const valueOf = (schema: unknown, text: string): unknown => {
  const types = typesOf(schema)
  const others = types.filter((it) => it !== "null")
  const type = others.length === 1 ? others[0] : undefined
  const word = text.trim().toLowerCase()
  const choices: ReadonlyArray<unknown> = hasProperty(schema, "enum") && Array.isArray(schema.enum) ? schema.enum : []
  const choice = choices.find((it) => it === text) ?? choices.find((it) => String(it).toLowerCase() === word)
  if (choice !== undefined) return choice
  if (word === "null" && types.includes("null")) return null
  if (type === "string") return text
  if (type === "boolean" && ["true", "yes", "on", "1"].includes(word)) return true
  if (type === "boolean" && ["false", "no", "off", "0"].includes(word)) return false
  // What is not JSON goes to the game's Schema as text, which takes it or says what it expects.
  return Either.getOrElse(parseLooseJson(text), () => text)
}

/** The values of some `name=value` settings, each read as the type that the game declares for it. */
export const parseSettings = (
  game: Game,
  settings: ReadonlyArray<string>,
): Either.Either<Record<string, unknown>, InvalidOption> => {
  const schemas = settings.length === 0 ? {} : optionSchemas(game)
  const parse = (setting: string): Either.Either<readonly [string, unknown], InvalidOption> => {
    const equals = setting.indexOf("=")
    if (equals < 1) return invalidOption(`--set takes name=value, not ${quote(setting)}.`)
    const [name, text] = [setting.slice(0, equals).trim(), setting.slice(equals + 1)]
    return Either.right([name, TEXT_FIELDS.includes(name) ? text : valueOf(schemas[name], text)])
  }
  return Either.map(Either.all(settings.map(parse)), (entries) => Object.fromEntries(entries))
}
