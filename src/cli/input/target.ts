// Reads `--target`.
import * as Either from "effect/Either"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { quote } from "../../core/text/wording.js"

/** A win rate, such as `0.4` or `40%`. */
export const readTarget = (text: string): Either.Either<number, InvalidOption> => {
  const [, digits, percent] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [undefined, "NaN", ""]
  const rate = Number(digits.replace(",", ".")) / (percent === "%" ? 100 : 1)
  return rate > 0 && rate <= 1
    ? Either.right(rate)
    : invalidOption(`--target takes a win rate above 0 and up to 1, such as 0.4 or 40%, not ${quote(text)}.`)
}

/** The rates of the first level and the last: `85%..25%`, `85..25%`, or one rate for both. */
export const readTargets = (text: string): Either.Either<[first: number, last: number], InvalidOption> => {
  const [, first, last] = /^(.*?)(?:\.\.+|…)(.*)$/s.exec(text) ?? [text, text, text]
  const isBare = parseFloat(first) > 1 && !first.includes("%") && last.includes("%")
  return Either.all([readTarget(isBare ? `${first}%` : first), readTarget(last)])
}
