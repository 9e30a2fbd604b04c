// What the tiles of a plot stand for: by the user's legend, and else by the dialect.
import { isNumber, isRecord, isString } from "effect/Predicate"
import { quote } from "../../../core/text/wording.js"
import type { Dialect, Meaning } from "./Dialect.js"
import { numberIn, type Plot, refuse, type Tile } from "./Plot.js"

export type Legend = ReadonlyMap<string, Meaning>

/** The entries that speak of a tile, each of which overrules those before it. */
export type Entries = ReadonlyArray<readonly [key: string, meaning: Meaning]>

const MOST_DEPTH = 9

export const isDepth = (value: unknown): value is number =>
  isNumber(value) && Number.isInteger(value) && value >= 0 && value <= MOST_DEPTH

const isMeaning = (value: unknown): value is Meaning =>
  value === null ||
  isString(value) ||
  (isRecord(value) &&
    Object.entries(value).every(([name, it]) => (name === "cell" ? isString(it) : it === true || isDepth(it))))

/** The legend in a user's JSON. Its keys are read in any letter case, unless two differ only in that. */
export const legendIn = (json: unknown): Legend => {
  const example = '{ "1": "o", "7": { "cell": "?", "jelly": 2 }, "grass": null }'
  if (!isRecord(json)) return refuse(`A legend is one JSON object, such as ${example}.`)
  const entries = Object.entries(json).map(([key, value]) =>
    isMeaning(value)
      ? ([key.trim(), value] as const)
      : refuse(
          `The meaning of ${quote(key)} is wrong. Write a cell in quotes, up to ${MOST_DEPTH} layers or null, as in ${example}.`,
        ),
  )
  return new Map(entries)
}

export const lookUp = (legend: Legend): ((key: string) => Meaning | undefined) => {
  const folded = new Map(Array.from(legend, ([key, it]) => [key.toLowerCase(), it]))
  return (key) => (legend.has(key) ? legend.get(key) : folded.get(key.toLowerCase()))
}

const found = (keys: ReadonlyArray<string>, find: (key: string) => Meaning | undefined): Entries =>
  keys.flatMap((key) => {
    const meaning = find(key)
    return meaning === undefined ? [] : [[key, meaning] as const]
  })

/** What the dialect makes of a name, or of a property such as `cell=o-`, `color=red`, `jelly=2` or `exit=true`. */
const usualMeaning = (dialect: Dialect, key: string, among: ReadonlySet<string>): Meaning | undefined => {
  const [name, value] = /^(\w+)=(.+)/.exec(key)?.slice(1) ?? []
  if (!name) return dialect.meaningOf(key, among)
  if (name.toLowerCase() === "cell") return dialect.meaningOf(value, among) ?? value
  const [meaning, depth] = [dialect.meaningOf(name, among), numberIn(value)]
  if (depth === undefined) return value === "true" ? meaning : dialect.meaningOf(value, among)
  const layer = dialect.layers.find((it) => isRecord(meaning) && it in meaning)
  return layer !== undefined && isDepth(depth) ? { [layer]: depth } : undefined
}

/**
 * What the dialect makes of the numbers that nothing else explains. 0 is a hole, or else -1 is, as in Tiled's own CSV.
 * One number alone only draws the board's outline.
 */
const numbering = (
  numbers: ReadonlySet<number>,
  { hasIds }: Plot,
  dialect: Dialect,
): ((number: number) => Meaning | undefined) => {
  const hole = numbers.has(-1) ? -1 : 0
  const used = Array.from(numbers).filter((it) => it > hole)
  const isOutline = used.length === 1 && (hasIds === true || used[0] === hole + 1)
  return (number) => {
    if (number <= hole) return number === hole ? dialect.hole : undefined
    return isOutline ? dialect.any : dialect.numbered.at(number - hole - 1)
  }
}

/** Gives the entries for a tile on a layer. There are none if both the legend and the dialect leave it out. */
export const interpreter = (
  plot: Plot,
  legend: Legend,
  dialect: Dialect,
): ((tile: Tile, layer: string | undefined) => Entries) => {
  const sorts = plot.layers
    .filter(({ isDepths }) => !isDepths)
    .flatMap(({ name, tiles }) => Array.from(new Set(tiles)).flatMap((tile) => (tile ? { tile, name } : [])))
  const words = new Set(sorts.flatMap(({ tile }) => tile.names))
  const given = lookUp(legend)
  const usual = (key: string): Meaning | undefined =>
    given(key) === undefined ? usualMeaning(dialect, key, words) : undefined

  const byName = ({ number, names }: Tile, layer: string | undefined): Entries => {
    // A layer that is called "1" is not what a legend means by that.
    const around = layer === undefined || numberIn(layer) !== undefined ? [] : [layer]
    if (around.some((it) => given(it) === null)) return found(around, given)
    const own = [...(number === undefined ? [] : [String(number)]), ...names]
    return [...found(around, (it) => given(it) ?? usual(it)), ...found(names, usual), ...found(own, given)]
  }

  // Where some ids are colours by name, the others do not stand for colours by their place.
  const isNamed =
    plot.hasIds === true && Array.from(words).some((word) => dialect.numbered.some((it) => it === usual(word)))
  const numberOf = (tile: Tile, layer: string | undefined): number | undefined =>
    isNamed || tile.isDescribed || byName(tile, layer).length > 0 ? undefined : tile.number
  const byNumber = numbering(new Set(sorts.flatMap(({ tile, name }) => numberOf(tile, name) ?? [])), plot, dialect)

  return (tile, layer) => {
    const number = numberOf(tile, layer)
    return number === undefined ? byName(tile, layer) : found([String(number)], () => byNumber(number))
  }
}
