import { Declare, Rule } from "gridrules"
import { PALETTE } from "../candy/looks.js"
import { measuring, needsJudge } from "../endings/goals.js"
import { Cleared } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"
import { totalOf } from "../total.js"
import { hasTrait, isLoose } from "../traits.js"
import { Broken, layersOf } from "./blockers.js"
import { Jelly } from "./jelly.js"
import { colorOf } from "./kinds.js"
import { needsPieces } from "./order.js"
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
  link: (draft, linker) => {
    const plane = linker.plane(Jelly)
    const remaining = (): number => {
      let layers = 0
      for (let at = 0; at < draft.grid.area; at++) layers += draft.under(plane, at)
      return layers
    }
    const warn = (): Array<string> => {
      const { fills, matches } = reachOf(draft, linker)
      const has = (at: number): boolean => draft.under(plane, at) > 0
      const candies = totalOf(draft, linker.table(isLoose))()
      const isShort = !linker.parts.features.includes(Declare.refill.name) && candies < remaining()
      return [
        ...(isShort ? [`There are ${remaining()} layers of jelly, but only ${candies} candies, and no refill.`] : []),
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
    return { ...measuring(draft, linker.slot(JellyLeft), remaining), warn }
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
    link: (draft, linker) => {
      const layers = linker.table(layersOf)
      const remaining = totalOf(draft, layers)
      const warn = (): Array<string> => {
        if (remaining() === 0) return ["A goal is to clear the blockers, but the board has none."]
        const { borders } = reachOf(draft, linker)
        const isSafe = (at: number): boolean => layers[draft.cells[at]] > 0 && !borders(at)
        return warnOf(
          draft,
          isSafe,
          (cells) => `No match can be made next to ${cells}, so only a blast can break a blocker there.`,
        )
      }
      return { ...measuring(draft, linker.slot(BlockersLeft), remaining), warn }
    },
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
  return Rule.make("collect", {
    gives: [counter],
    needs: [needsJudge, afterClear, needsPieces],
    laws: [
      {
        name: `each ${name} candy that is cleared counts once`,
        on: "move",
        holds: ({ before, after, events, parts }): boolean => {
          const wanted = parts.cells.filter((kind) => colorOf(kind) === color).map(({ value }) => value)
          const got = events.filter(({ _tag, cell }) => _tag === Cleared.name && wanted.includes(cell)).length
          return after.count(counter) === Math.max(0, before.count(counter) - got)
        },
      },
    ],
    link: (draft, linker) => {
      const { slots } = draft
      const [cleared, slot] = [linker.listen(Cleared), linker.slot(counter)]
      const wanted = linker.table((kind) => colorOf(kind) === color)
      const { features, cells } = linker.parts
      const drops =
        features.includes(Declare.refill.name) && cells.some((kind, code) => wanted[code] && hasTrait(kind, "dealt"))
      return {
        step: (): void => {
          while (cleared.next()) if (wanted[cleared.code] === 1 && slots[slot] > 0) slots[slot]--
        },
        warn: (): Array<string> => {
          const held = totalOf(draft, wanted)()
          if (drops || held >= slots[slot]) return []
          return [
            `A goal needs ${slots[slot]} of ${symbol} (${name}), but that colour never drops, and the board has ${held}.`,
          ]
        },
      }
    },
  })
}
