// What the readers of all formats do to text.
import * as Iterable from "effect/Iterable"
import type { Format } from "gridrules"

/** The most moves of one game in a file. */
export const MOST_MOVES = 20_000

/** The most words of one game in a file, with its comments and side lines. */
export const MOST_TOKENS = 500_000

/** Undoes what editors do: every kind of line end, odd spaces and dashes, invisible characters and Markdown fences. */
export const cleaned = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\p{Cf}\0\x1a]|^```\w*$/gmu, "")
    .replace(/[^\P{Zs} ]/gu, " ")
    .replace(/[‐-―−]/g, "-")

/** The lines that say something, each without the quotes and the empty cells that a spreadsheet puts around it. */
export function* numberedLines(text: string): Generator<Format.Token> {
  let line = 1
  for (const [found] of cleaned(text).matchAll(/\n+|[^\s,;"'“](?:.*[^\s,;"'”])?/g)) {
    if (found.startsWith("\n")) line += found.length
    else if (!/^(\/\/|sep=?$)/.test(found)) yield { text: found, line }
  }
}

/** The first of those lines. */
export const linesOf = (text: string, most: number): Array<string> =>
  Array.from(Iterable.take(numberedLines(text), most), (it) => it.text)

/** A user's text, as it is shown inside a message. */
export const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`

/** A user's text on one line, with nothing in it that a terminal would obey. */
export const withoutControls = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ")
