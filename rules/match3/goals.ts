import { type Cell, Declare, Rule } from "gridrules"
import { PALETTE } from "../candy/looks.js"
import { measuring, needsJudge } from "../endings/goals.js"
import { Cleared } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"
import { totalOf } from "../measures/total.js"
import { isLoose } from "../traits.js"
import { FISH } from "./mechanics/pictures.js"
import { Broken, layersOf } from "./blockers.js"
import { aimAt, broughtIn, droppedIn } from "../facets/goals.js"
import { aimUnder, breaking, collecting, type Collection, countsOnce, layersUnder } from "./goalKinds.js"
import { Jelly } from "./jelly.js"
import { colorOf, isTagged } from "./kinds.js"
import { needsPieces } from "./specials/order.js"
import type * as Piece from "./Piece.js"
import { reachOf, warnOf } from "./reach.js"

const JellyLeft = Declare.counter("jellyLeft", { label: "Jelly", role: "goal", look: { shape: "tile", color: "pink" } })

/**
 * The goal of clearing all the jelly. It counts layers.
 *
 * @category goals
 */
export const clearJelly: Rule.Rule<Declare.Counter<"jellyLeft">, never, "goals" | "jelly"> = Rule.make("clearJelly", {
  gives: [JellyLeft],
  needs: [needsJudge, Declare.need(Jelly.name, { cure: "add jelly(layers)" })],
  says: [aimUnder(JellyLeft, Jelly)],
  link: (draft, linker) => {
    const plane = linker.plane(Jelly)
    const remaining = layersUnder(draft, plane)
    const warn = (): Array<string> => {
      const candies = totalOf(draft, linker.table(isLoose))()
      const isShort = !linker.parts.features.includes(Declare.refill.name) && candies < remaining()
      return isShort ? [`There are ${remaining()} layers of jelly, but only ${candies} candies, and no refill.`] : []
    }
    const warnAt = (): Array<Rule.Warning> => {
      const { fills, matches } = reachOf(draft, linker)
      const has = (at: number): boolean => draft.under(plane, at) > 0
      return [
        ...warnOf(
          draft,
          (at) => has(at) && !fills(at),
          (cells) => `The jelly on ${cells} looks out of reach: nothing can bring a candy there.`,
        ),
        ...warnOf(
          draft,
          (at) => has(at) && fills(at) && !matches(at),
          (cells) => `The jelly on ${cells} lies in no line of three, so only a blast can clear it.`,
        ),
      ]
    }
    return { ...measuring(draft, linker.slot(JellyLeft), remaining), warn, warnAt }
  },
})

const BlockersLeft = Declare.counter("blockersLeft", {
  label: "Blocker layers",
  role: "goal",
  look: { shape: "block", color: "gray" },
})

/**
 * The goal of breaking all the blockers. It counts layers.
 *
 * @category goals
 */
export const clearBlockers: Rule.Rule<Declare.Counter<"blockersLeft">, never, "goals" | "Broken"> = Rule.make(
  "clearBlockers",
  {
    gives: [BlockersLeft],
    needs: [needsJudge, Declare.need(Broken.name, { cure: "add blockers" })],
    says: [aimAt(BlockersLeft, (kind) => layersOf(kind) > 0)],
    link: breaking(BlockersLeft, layersOf, ["blockers", "a blocker"]),
  },
)

/**
 * The goal of clearing so many candies of a colour, special ones included. Its counter is named after the colour, as
 * `redLeft` is.
 *
 * @category goals
 */
export const collect = (
  color: Piece.Color,
  count: number,
): Rule.Rule<Declare.Counter, never, "goals" | "Cleared" | "pieces"> => {
  const { symbol, shape, color: name } = PALETTE[color]
  const label = `${name[0].toUpperCase()}${name.slice(1)} candies`
  const counter = Declare.counter(`${name}Left`, { label, role: "goal", initial: count, look: { shape, color: name } })
  const isWanted = (kind: Cell.Kind): boolean => colorOf(kind) === color
  const collection: Collection = {
    counter,
    event: Cleared,
    isWanted,
    shortage: (linker, needed, held) =>
      !droppedIn(linker).some(isWanted) &&
      `A goal needs ${needed} of ${symbol} (${name}), but that colour never drops, and the board has ${held}.`,
  }
  return Rule.make("collect", {
    gives: [counter],
    needs: [needsJudge, afterClear, needsPieces],
    says: [aimAt(counter, isWanted)],
    laws: [countsOnce(`each ${name} candy that is cleared counts once`, collection)],
    link: collecting(collection),
  })
}

const SPECIALS = {
  striped: { tag: "Striped", name: "stripedLeft", label: "Striped candies", field: "specials" },
  wrapped: { tag: "Wrapped", name: "wrappedLeft", label: "Wrapped candies", field: "specials" },
  bomb: { tag: "Bomb", name: "colorBombsLeft", label: "Colour bombs", field: "specials" },
  fish: { tag: "Fish", name: "fishLeft", label: "Fish", field: 'squares" and "specials' },
} as const

const LOOKS: Readonly<Record<keyof typeof SPECIALS, Cell.Look>> = {
  striped: { shape: "disc", color: "gray", trim: "stripes-across" },
  wrapped: { shape: "disc", color: "gray", trim: "wrapper" },
  bomb: { shape: "disc", color: "brown", trim: "sprinkles" },
  fish: { color: "teal", picture: FISH },
}

/**
 * The goal of setting off so many specials of one sort, of any colour. A `bomb` is a colour bomb.
 *
 * @category goals
 */
export const collectSpecials = (
  sort: "striped" | "wrapped" | "bomb" | "fish",
  count: number,
): Rule.Rule<Declare.Counter, never, "goals" | "Cleared" | "pieces"> => {
  const { tag, name, label, field } = SPECIALS[sort]
  const counter = Declare.counter(name, { label, role: "goal", initial: count, look: LOOKS[sort] })
  const isWanted = isTagged(tag)
  const collection: Collection = {
    counter,
    event: Cleared,
    isWanted,
    // Making one is the harder half.
    ripeness: () => () => 0.6,
    shortage: ({ parts }, needed, held) =>
      !broughtIn(parts).some(isWanted) &&
      `A goal needs ${needed} ${label.toLowerCase()}, but no match leaves one, and the board has ${held}. Turn on "${field}".`,
  }
  return Rule.make("collectSpecials", {
    gives: [counter],
    needs: [needsJudge, afterClear, needsPieces],
    says: [aimAt(counter, isWanted)],
    laws: [countsOnce("each special of a goal that is cleared counts once", collection)],
    link: collecting(collection),
  })
}
