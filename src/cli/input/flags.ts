// The kinds of flag that commands share. Each refuses a bad value with a sentence that says what it takes.
import * as HelpDoc from "@effect/cli/HelpDoc"
import * as Options from "@effect/cli/Options"
import * as ValidationError from "@effect/cli/ValidationError"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { quote } from "../../core/text/wording.js"

/** A flag that is on or off. */
export const toggle = (name: string, description: string): Options.Options<boolean> =>
  Options.boolean(name).pipe(Options.withDescription(description))

/** A flag that must be given, with some text. `placeholder` stands for the text in the help. */
export const text = (name: string, placeholder: string, description: string): Options.Options<string> =>
  Options.text(name).pipe(Options.withPseudoName(placeholder), Options.withDescription(description))

/** Lets a flag be left out. */
export const optional = <A>(flag: Options.Options<A>): Options.Options<A | undefined> =>
  Options.map(Options.optional(flag), Option.getOrUndefined)

const numeric = (
  flag: Options.Options<string>,
  accepts: (value: number) => boolean,
  refusal: string,
): Options.Options<number> =>
  Options.mapEffect(flag, (typed) => {
    const value = typed.trim() === "" ? NaN : Number(typed.replace(/[,_](?=\d{3}(\D|$))/g, ""))
    return accepts(value)
      ? Effect.succeed(value)
      : Effect.fail(ValidationError.invalidValue(HelpDoc.p(`${refusal}, not ${quote(typed)}.`)))
  })

/** A flag that must be given, with a whole number. */
export const wholeNumber = (
  name: string,
  description: string,
  { min, max = Number.MAX_SAFE_INTEGER, placeholder = "N" }: { min: number; max?: number; placeholder?: string },
): Options.Options<number> =>
  numeric(
    text(name, placeholder, description),
    (value) => Number.isInteger(value) && value >= min && value <= max,
    `--${name} takes a whole number from ${min} to ${max === Number.MAX_SAFE_INTEGER ? "2^53 - 1" : max}`,
  )

/** A flag that must be given, with a time in seconds. */
export const seconds = (name: string, description: string): Options.Options<number> =>
  numeric(
    text(name, "SECONDS", description),
    (value) => Number.isFinite(value) && value > 0,
    `--${name} takes a number of seconds above 0`,
  )

/** `--json` */
export const json: Options.Options<boolean> = toggle("json", "Print JSON, and nothing else, on standard output")

/** `--memory MB` */
export const memory: Options.Options<number> = Options.withDefault(
  wholeNumber("memory", "The memory that searches may use, 512 by default", { min: 1, max: 65536, placeholder: "MB" }),
  512,
)
