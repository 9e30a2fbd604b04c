import { closest, distance } from "fastest-levenshtein"

const LONGEST_QUOTE = 40

/** Replaces control and direction-changing characters by their escapes, so that a user's text stays text. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )

/** Text that stays text in HTML or SVG, be it in an element or in an attribute. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

/** A user's text, as it is shown inside a message. */
export const quote = (text: string): string =>
  `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`

/** `a, b or c` */
export const listed = (items: ReadonlyArray<string>, joiner: "and" | "or"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items[items.length - 1]}`

/** `1 cell`, `2 cells` */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`

/** ` Did you mean "x"?` when one of the known names is near enough to be a slip, and nothing otherwise. */
export const suggestion = (name: string, known: ReadonlyArray<string>): string => {
  if (known.length === 0) return ""
  const typed = name.slice(0, LONGEST_QUOTE).toLowerCase()
  const nearest = closest(typed, known)
  return distance(typed, nearest) <= Math.max(2, nearest.length / 2) ? ` Did you mean "${nearest}"?` : ""
}

/** The message of anything that was thrown. */
export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))
