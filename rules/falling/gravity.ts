import { Declare, Direction, GameEvent, Grid, Position, Rule } from "gridrules"
import { Does } from "../effects.js"
import { hasTrait, isLoose } from "../traits.js"
import { settleLane, stanceTable } from "./settleLane.js"

/**
 * A piece fell.
 *
 * @category events
 */
export const Fell: GameEvent.Kind<"Fell", "move"> = GameEvent.kind("Fell", "move")

/**
 * The facet in which a rule says which way it makes pieces fall. `refill`, `fillDiagonally` and `closeColumns` follow
 * the latest answer before them in the list, so a gravity of your own should give one.
 *
 * @category facets
 */
export const Pull: Declare.Facet<Direction.Direction> = Declare.facet("pull")

/** Which way pieces have just fallen, at the place of the rule that is being linked. */
export const pullOf = (linker: Rule.Linker): Direction.Direction => Pull.in(linker.earlier).at(-1) ?? "down"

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
    says: [Pull.of(toward), Does.of("falls")],
    laws: laws(toward),
    link: (draft, linker) => {
      if (!Direction.all.includes(toward))
        linker.refuse(`"gravity" cannot pull "${toward}": use up, down, left or right.`)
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
