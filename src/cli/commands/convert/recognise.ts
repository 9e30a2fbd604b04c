// Where a level or a board is refused, and is some other program's, the message gives the way to convert it.
import * as Either from "effect/Either"
import { tidy } from "../../../core/text/tidy.js"
import { inputName } from "../../../node/files/readText.js"
import { commandLine } from "../../../shell/commandLine.js"
import { SHEET, sourceOf } from "./source.js"

/** Some line of it is nothing but numbers, and has several. */
const hasNumbers = (text: string): boolean =>
  tidy(text.slice(0, 10_000))
    .split("\n")
    .some((line) => /^[\d\s,;./|-]*$/.test(line) && /\d\D+\d/.test(line))

/** What to say of a file that is no level, if `convert` would take it. */
export const cureFor = (text: string, path: string): string | undefined => {
  const what = Either.getOrUndefined(Either.try(() => sourceOf(text, path).what))
  if (what === undefined || (what === SHEET && !hasNumbers(text))) return undefined
  return `${inputName(path)} is ${what}, and not a level. To make a level of it, run: ${commandLine(["gridrules", "convert", path])}`
}
