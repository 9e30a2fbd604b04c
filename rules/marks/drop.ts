import { Declare, Direction, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { ColumnFull } from "../errors.js"
import { Fell, Pull } from "../falling/gravity.js"
import { nameOf } from "../nameOf.js"
import { needsPlayers } from "../needs.js"
import { ownerTable } from "../traits.js"
import { ownMarks } from "./marks.js"
import { onlyPlaces, OwnMarks, Placed } from "./placing.js"

/**
 * Dropping a mark into a column, written `d` or `4`.
 *
 * @category moves
 */
export const Drop: Move.Kind<"Drop", "column"> = Move.kind("Drop", "column")

/**
 * A move puts the mover's mark in the top cell of a column, for `gravity` to take down. A typed board on which a mark
 * floats is refused.
 *
 * @category moves
 */
export const drop = (): Rule.Rule<
  typeof Drop | typeof Placed | Declare.Feature<"ownMarks">,
  ColumnFull,
  "players" | "Fell"
> =>
  Rule.make("drop", {
    gives: [Drop, Placed, OwnMarks],
    needs: [needsPlayers, Declare.need(Fell.name, { place: "later", cure: "put gravity() after it" })],
    says: does("places"),
    link: (draft, linker) => {
      const { cells, grid } = draft
      const [placed, marks, owners] = [linker.channel(Placed), ownMarks("drop", linker), ownerTable(linker)]
      const fallsDown = Pull.in(linker.parts.facts).at(-1) === "down"
      const floats = (code: number, at: number): boolean =>
        owners[code] >= 0 && cells[grid.neighbor(at, Direction.heading.down)] === 0
      return {
        start: (typed): string | undefined => {
          const at = typed && onlyPlaces(linker)() && fallsDown ? cells.findIndex(floats) : -1
          return at < 0 ? undefined : `Play cannot reach this board: the mark on ${nameOf(draft, at)} floats.`
        },
        // The top cell of a column has the column's own index.
        guard: {
          on: Drop,
          allows: (column) => cells[column] === 0,
          refuse: (column) =>
            new ColumnFull({ message: `Column ${Move.toText(Drop.make({ column }))} is full. Choose another.` }),
        },
        move: { kind: Drop, play: (column) => draft.put(placed, column, marks[draft.turn]) },
      }
    },
  })
