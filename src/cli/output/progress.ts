import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { isTerminal } from "./output.js"

const BAR = 24
const QUIET_MILLIS = 400
const REDRAW_MILLIS = 100
const ERASE_LINE = "\r\x1b[2K"

/** Tells how far work has come. With a `fraction`, from 0 to 1, a bar is drawn. It is cheap, so call it at will. */
export type ShowProgress = (text: string, fraction?: number) => void

const barOf = (fraction: number): string => {
  const full = Math.round(Math.min(1, Math.max(0, fraction)) * BAR)
  return `[${"#".repeat(full)}${"-".repeat(BAR - full)}] `
}

/**
 * A line of progress on standard error, if that is a terminal and the work takes a while. Closing the scope erases it.
 */
export const progress: Effect.Effect<ShowProgress, never, Scope> = Effect.suspend(() => {
  const { stderr } = process
  let due = isTerminal(stderr) ? performance.now() + QUIET_MILLIS : Infinity
  let drawn = false
  const show: ShowProgress = (text, fraction) => {
    if (performance.now() < due) return
    due = performance.now() + REDRAW_MILLIS
    drawn = true
    const line = (fraction === undefined ? "" : barOf(fraction)) + text
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1))
  }
  const erase = Effect.sync(() => {
    due = Infinity
    if (drawn) stderr.write(ERASE_LINE)
  })
  return Effect.acquireRelease(Effect.succeed(show), () => erase)
})
