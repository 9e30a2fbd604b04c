import { Direction, GameEvent, Grid, Position, Rule } from "gridrules"
import { hasTrait, isLoose } from "../traits.js"
import { settleLane, stanceTable } from "./settleLane.js"

/**
 * A piece fell.
 *
 * @category events
 */
export const Fell: GameEvent.Kind<"Fell", "move"> = GameEvent.kind("Fell", "move")

interface Pull {
  /** Which way the latest `gravity` in the list pulls, for the rules after it that must agree with it. */
  toward: Direction.Direction
  /** Whether any `gravity` of the game pulls that way. */
  alongRows: boolean
  alongColumns: boolean
}

export const pull = (): Pull => ({ toward: "down", alongRows: false, alongColumns: false })

/** What lies beyond a cell, the way that pieces fall. Holes do not count. */
const beyond = (view: Rule.View, at: Position.Position, toward: Direction.Direction): Array<Position.Position> =>
  Position.walk(at, toward)
    .slice(1)
    .filter((cell) => !hasTrait(view.kindAt(cell), "hole"))

const laws = (toward: Direction.Direction): ReadonlyArray<Rule.Law> => {
  const piecesByLane = (view: Rule.View): string =>
    new Grid(view.size)
      .lanes(toward)
      .cells.map((lane) => Array.from(lane, (at) => view.kindAt(view.positions[at])))
      .map((kinds) =>
        kinds.flatMap((kind) => (kind.symbol === "." || hasTrait(kind, "hole") ? [] : kind.symbol)).join(" "),
      )
      .join("/")
  return [
    {
      name: "gravity keeps the pieces and their order",
      on: "step",
      holds: ({ before, after }) => piecesByLane(before) === piecesByLane(after),
    },
    {
      name: "gravity leaves no piece floating",
      on: "step",
      holds: ({ after }) =>
        !after.positions.some(
          (at) => isLoose(after.kindAt(at)) && beyond(after, at, toward).slice(0, 1).some(after.isEmpty),
        ),
    },
  ]
}

/**
 * Pieces fall as far as they can, in any direction: through holes, but not through fixed cells. It looks only at the
 * span of lanes that have changed.
 *
 * ```text
 * o .      . .
 * . *  to  o .
 * # .      # *
 * ```
 *
 * @category falling
 */
export const gravity = (toward: Direction.Direction = "down"): Rule.Rule<typeof Fell> =>
  Rule.make("gravity", {
    gives: [Fell],
    laws: laws(toward),
    link: (draft, linker) => {
      if (!Direction.all.includes(toward))
        linker.refuse(`"gravity" cannot pull "${toward}": use up, down, left or right.`)
      const pulling = linker.shared(pull)
      pulling.toward = toward
      pulling[toward === "left" || toward === "right" ? "alongRows" : "alongColumns"] = true
      const { cells, counts } = draft
      const lanes = draft.grid.lanes(toward)
      const [fell, watch, stances] = [linker.channel(Fell), linker.watch(), stanceTable(linker.parts.cells)]
      const fall = (from: number, to: number): void => draft.move(fell, from, to)
      return {
        step: () => {
          if (counts[0] === 0) return watch.rest()
          let first = lanes.cells.length
          let last = -1
          for (let i = watch.look() - 1; i >= 0; i--) {
            const lane = lanes.of[watch.cell(i)]
            if (lane < first) first = lane
            if (lane > last) last = lane
          }
          for (let lane = first; lane <= last; lane++) settleLane(cells, stances, lanes.cells[lane], fall)
          watch.rest()
        },
      }
    },
  })
