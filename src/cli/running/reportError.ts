import * as Effect from "effect/Effect"
import type { Refusal } from "../../core/data/errors.js"
import { isRefusal } from "../../core/data/isRefusal.js"
import { messageOf, printable } from "../../core/text/wording.js"
import { placeOf, placeOfFault } from "../../node/games/faults.js"
import { markFailed, printJson, printNote } from "../output/output.js"

const placed = (place: string | undefined, message: string): string =>
  (place === undefined ? "" : `${place}: `) + message.split("\n").map(printable).join("\n")

/** Anything that failed or was thrown, as a tag and a message that is safe to print. */
export const describeError = (error: unknown): Refusal => {
  if (!isRefusal(error)) return { _tag: "UnexpectedError", message: placed(placeOf(error), messageOf(error)) }
  const culprit = error._tag === "MoveRefused" && "reason" in error && isRefusal(error.reason) ? error.reason : error
  return { _tag: culprit._tag, message: placed(placeOfFault(error), error.message) }
}

/** Says what went wrong on standard error, and with `--json` on standard output too. The exit status becomes 1. */
export const reportError = (error: unknown, json: boolean): Effect.Effect<void> => {
  const described = describeError(error)
  return Effect.all([markFailed, printNote(described.message), json ? printJson({ error: described }) : Effect.void])
}
