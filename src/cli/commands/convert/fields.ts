import * as Either from "effect/Either"
import { isString } from "effect/Predicate"
import type { Game } from "../../../core/game/definition.js"
import { optionSchemas } from "../../../core/game/options.js"
import { quote } from "../../../core/text/wording.js"
import { parseSettings } from "../../input/parseSettings.js"
import type { Dialect } from "./Dialect.js"
import type { Plot } from "./Plot.js"

/** `Target score:` and `targetScore` are one name. */
const folded = (name: string): string => name.toLowerCase().replace(/[\s_:-]/g, "")

/** A level's fields among the things that a file says, and a phrase for each of the others. */
export const fieldsIn = (
  { fields }: Plot,
  game: Game,
  dialect: Dialect,
): readonly [fields: Record<string, unknown>, leftOut: Array<string>] => {
  // A file's own version is that of its own format.
  const known = [...Object.keys(optionSchemas(game)), "seed"].filter((name) => name !== "version")
  const [taken, leftOut] = [new Map<string, unknown>(), new Array<string>()]
  for (const [name, given] of fields) {
    const own = known.find((it) => folded(it) === folded(name))
    // Spreadsheets and XML hold only text, which is read as `--set` would read it.
    const typed = isString(given) ? Either.getOrUndefined(parseSettings(game, [`${own ?? "it"}=${given}`])) : undefined
    const value = typed ? typed[own ?? "it"] : given
    const meant = own === undefined ? dialect.fieldsOf(folded(name), value) : { [own]: value }
    if (meant === undefined) leftOut.push(`the field ${quote(name)}`)
    for (const [field, it] of Object.entries(meant ?? {})) {
      const before = taken.get(field)
      taken.set(field, Array.isArray(before) && Array.isArray(it) ? before.concat(it) : it)
    }
  }
  return [Object.fromEntries(taken), leftOut]
}
