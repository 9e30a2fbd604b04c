// Where a skin does not fit a game. None of it stops the page.
import * as Arr from "effect/Array"
import type { Parts } from "../../core/data/declarations/Parts.js"
import { listed, printable, quote, suggestion } from "../../core/text/wording.js"
import { colorsOf, contrast, hexOf, PAGE_COLORS, PAINT_COLORS, themeOf, THEMES } from "./colors.js"
import type { SkinData } from "./skinModel.js"
import { type Slot, slotsOf, slugOf, soundsOf } from "./slots.js"

/** The least contrast at which WCAG takes text to be readable. */
const READABLE = 4.5

/** The pictures of some games, such as the levels of an episode. */
export const slotsAmong = (games: ReadonlyArray<Parts>): Array<Slot> =>
  Array.from(new Map(games.flatMap(slotsOf).map((slot) => [slot.name, slot])).values())

/** Their sounds. */
export const soundsAmong = (games: ReadonlyArray<Parts>): Array<string> => [...new Set(games.flatMap(soundsOf))]

/** What is wrong with each colour that cannot be used. */
export const colorProblems = (colors: object = {}): Array<string> => {
  const known: Array<string> = [...Object.keys(PAGE_COLORS), ...PAINT_COLORS]
  return Object.entries(colors).flatMap(([name, value]) => {
    if (!known.includes(name))
      return `There is no colour ${quote(name)}.${suggestion(name, known)} Choose ${listed(known, "or")}.`
    const typed = typeof value === "string" ? value : JSON.stringify(value)
    return value === undefined || hexOf(value)
      ? []
      : `The colour "${name}" must be in hex, such as "#ff8800", not ${quote(typed)}.`
  })
}

const faintText = (skin: SkinData): Array<string> => {
  const colors = { ...THEMES[themeOf(skin) ?? "light"], ...colorsOf(skin) }
  return Arr.cartesian(["text", "soft"] as const, ["card", "page"] as const).flatMap(([ink, ground]) => {
    const ratio = contrast(colors[ink], colors[ground])
    const found = `its contrast is ${(Math.floor(10 * ratio) / 10).toFixed(1)}, and should be ${READABLE} or more`
    return ratio < READABLE ? `The colour "${ink}" is hard to read on "${ground}": ${found}.` : []
  })
}

/** A picture for levels that are not here, such as `jelly`, is no slip for a short name such as `cell`. */
const guessFor = (name: string, free: ReadonlyArray<string>): string =>
  suggestion(
    name,
    free.filter((it) => it.length > 5 || it.startsWith(name.charAt(0))),
  )

/** How a message names a picture or a sound: one that the skin has, and one that it lacks. */
export interface Naming {
  readonly given: (sort: "picture" | "sound", name: string) => string
  readonly wanted: (name: string) => string
}

const PLAINLY: Naming = { given: (_, name) => name, wanted: (name) => name }

/** The warnings about a skin on some games, a sentence or two each. */
export const misfitsOf = (skin: SkinData, games: ReadonlyArray<Parts>, naming = PLAINLY): Array<string> => {
  const strays = (
    sort: "picture" | "sound",
    names: ReadonlyArray<string>,
    known: ReadonlyArray<string>,
  ): Array<string> => {
    const free = Arr.difference(known, names.map(slugOf))
    const found = names
      .filter((name) => !known.includes(slugOf(name)))
      .map((name) => ({ name: quote(naming.given(sort, name)), guess: guessFor(slugOf(name), free) }))
    const others = found.flatMap(({ name, guess }) => (guess === "" ? name : []))
    return [
      ...found.flatMap(({ name, guess }) => (guess === "" ? [] : `The ${sort} ${name} matches nothing.${guess}`)),
      ...(others.length > 0
        ? [`Nothing here takes the ${sort} ${listed(others, "or")}. "gridrules skin" lists the names.`]
        : []),
    ]
  }
  const slots = slotsAmong(games)
  const pictures = Object.keys(skin.pictures ?? {})
  const [has, lacks] = Arr.partition(
    slots.filter(({ ours }) => ours !== undefined),
    ({ name }) => !pictures.some((it) => slugOf(it) === name),
  )
  const missing = printable(
    listed(
      lacks.map(({ name }) => naming.wanted(name)),
      "or",
    ),
  )
  // A skin of only colours, sounds or a background means to keep our pieces.
  const meansPieces = has.length > 0 || pictures.some((it) => !slots.some(({ name }) => name === slugOf(it)))
  return [
    ...colorProblems(skin.colors),
    ...faintText(skin),
    ...strays(
      "picture",
      pictures,
      slots.map(({ name }) => name),
    ),
    ...strays("sound", Object.keys(skin.sounds ?? {}), soundsAmong(games)),
    ...(meansPieces && lacks.length > 0
      ? [`The skin has no picture ${missing}, so ours ${lacks.length > 1 ? "are" : "is"} shown.`]
      : []),
  ]
}
