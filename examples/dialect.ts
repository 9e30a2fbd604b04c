// How `gridrules convert` reads designers' own files as levels of match3.
import type { Dialect, Meaning } from "gridrules/cli"

const COLORS = ["o", "*", "#", "@", "%", "~"]
const COLOR_NAMES = ["red", "yellow", "green", "blue", "purple", "orange"]

/** Each meaning, after the words that designers use for it. */
const NAMES: ReadonlyArray<readonly [string, Meaning]> = [
  ...COLOR_NAMES.map((name, i) => [name, COLORS[i]] as const),
  ["random any floor ground background", "?"],
  ["hole void none", "_"],
  ["empty", "."],
  ["blocker icing frosting crate stone", "1"],
  ["chocolate", "c"],
  ["ingredient cherry", "i"],
  ["colorbomb colourbomb", "b"],
  ["jelly jellies", { jelly: 1 }],
  ["cage lock", { cages: 1 }],
  ["exit", { exits: true }],
]

const WORDS = new Map(NAMES.flatMap(([words, meaning]) => words.split(" ").map((word) => [word, meaning] as const)))

const OWN_SYMBOL = /^([o*#@%~][-|!>]?|[o*#@%~?]:\d+|[?._bci])$/

/** `B` is blue and `O` is orange only among other initials. Otherwise they could be our own `b` and `o`. */
const areInitials = (words: ReadonlySet<string>): boolean => Array.from(words).some((word) => /^[rygp]$/i.test(word))

const meaningOf: Dialect["meaningOf"] = (word, among) => {
  const initial = COLOR_NAMES.findIndex((name) => name[0] === word.toLowerCase())
  if (initial >= 0 && areInitials(among)) return COLORS[initial]
  if (OWN_SYMBOL.test(word)) return word
  // As in `Red`, `candy_red.png`, `Blockers` and `jelly 2`.
  const [, name = "", count] =
    /^(?:candy|gem|tile)?([a-z]+?)(?:candy|gem|tile)?([1-5])?$/.exec(
      word
        .slice(0, 40)
        .toLowerCase()
        .replace(/[\s_-]|\.\w+$/g, ""),
    ) ?? []
  const meaning = WORDS.get(name) ?? WORDS.get(name.replace(/s$/, ""))
  if (!count || !meaning) return meaning
  if (typeof meaning === "string") return meaning === "1" ? count : meaning
  return Object.fromEntries(Object.entries(meaning).map(([layer, it]) => [layer, it === 1 ? Number(count) : it]))
}

const fieldsOf: Dialect["fieldsOf"] = (name, value) => {
  if (["targetscore", "scoretarget", "scoregoal", "score"].includes(name)) return { goals: [{ score: value }] }
  if (["maxmoves", "movelimit", "movecount"].includes(name)) return { moves: value }
  if (["colours", "numcolors", "colorcount"].includes(name)) return { colors: value }
  return name === "title" ? { name: value } : undefined
}

/** A board that is typed in full drops the colours up to its last. One with cells to deal keeps at least the usual five. */
const defaultsFor: Dialect["defaultsFor"] = (cells) => {
  const last = COLORS.findLastIndex((color) => Array.from(cells).some((cell) => cell.startsWith(color))) + 1
  return { version: 2, colors: Math.max(last, cells.has("?") || last < 3 ? 5 : 3) }
}

export const dialect: Dialect = {
  game: "match3",
  hole: "_",
  any: "?",
  numbered: COLORS,
  layers: ["jelly", "cages"],
  meaningOf,
  fieldsOf,
  defaultsFor,
}
