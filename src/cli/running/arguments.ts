// @effect/cli takes an unknown flag for an argument, and lets `--json 1` swallow the 1. So the words are first checked
// against the command's own usage, and put in an order that it cannot misread.
import type { Usage } from "@effect/cli/Usage"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { quote, suggestion } from "../../core/text/wording.js"

/** A flag or an argument, as a command declares it. */
export interface Parameter {
  /** A flag's names start with a dash. */
  readonly names: ReadonlyArray<string>
  /** What stands for a flag's value, if it takes one. */
  readonly placeholder: string | undefined
  readonly optional: boolean
  readonly repeated: boolean
}

export const parametersOf = (usage: Usage, optional = false, repeated = false): Array<Parameter> => {
  switch (usage._tag) {
    case "Named":
      return [{ names: usage.names, placeholder: Option.getOrUndefined(usage.acceptedValues), optional, repeated }]
    case "Optional":
      return parametersOf(usage.usage, true, repeated)
    case "Repeated":
      return parametersOf(usage.usage, true, true)
    case "Alternation":
    case "Concat":
      return [usage.left, usage.right].flatMap((it) => parametersOf(it, optional || usage._tag !== "Concat", repeated))
    case "Empty":
    case "Mixed":
      return []
  }
}

export const isFlag = ({ names }: Parameter): boolean => names[0].startsWith("-")

/** `--size`, for a flag; `GAME`, for an argument. */
export const nameOf = ({ names }: Parameter): string => names[names.length - 1].replace(/[<>]/g, "")

/** The words as `--flag value … -- argument …`, or what is wrong with them. */
export const arrange = (
  command: string,
  parameters: ReadonlyArray<Parameter>,
  words: ReadonlyArray<string>,
): Either.Either<Array<string>, InvalidOption> => {
  const flags = parameters.filter(isFlag)
  const flagNamed = (name: string): Parameter | undefined => flags.find(({ names }) => names.includes(name))
  const seeHelp = `See: gridrules ${command} --help`
  const given: Array<readonly [Parameter, string]> = []
  const loose: Array<string> = []

  const rest = [...words]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") {
      loose.push(...rest.splice(0))
      continue
    }
    if (!/^--?[^\d]/.test(word)) {
      loose.push(word)
      continue
    }
    const [name, ...attached] = word.split("=")
    const flag = flagNamed(name)
    if (flag === undefined) {
      return invalidOption(`${command} has no flag ${quote(name)}.${suggestion(name, flags.map(nameOf))} ${seeHelp}`)
    }
    const value = attached.length > 0 ? attached.join("=") : flag.placeholder === undefined ? "true" : rest.shift()
    if (value === undefined || value === "--" || flagNamed(value) !== undefined) {
      return invalidOption(`${name} needs a value: ${name} ${flag.placeholder ?? ""}`)
    }
    if (flag.placeholder === undefined && !["true", "false"].includes(value))
      return invalidOption(`${name} takes no value.`)
    const earlier = flag.repeated ? undefined : given.find(([other]) => other === flag)
    if (earlier !== undefined && earlier[1] !== value) return invalidOption(`${name} is given twice. Give it once.`)
    if (earlier === undefined) given.push([flag, value])
  }

  const wanted = parameters.filter((it) => !isFlag(it))
  if (loose.length > wanted.length && !wanted.some(({ repeated }) => repeated)) {
    return invalidOption(
      `${quote(loose[wanted.length])} was not expected. A value with spaces needs quotes. ${seeHelp}`,
    )
  }
  const absent = [...wanted.slice(loose.length), ...flags.filter((it) => !given.some(([flag]) => flag === it))]
  const missing = absent.find(({ optional }) => !optional)
  if (missing !== undefined) return invalidOption(`${command} needs ${nameOf(missing)}. ${seeHelp}`)
  return Either.right([...given.flatMap(([flag, value]) => [nameOf(flag), value]), "--", ...loose])
}
