import { type Declare, InvalidMove, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { CellOccupied } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { needsPlayers } from "../needs.js"
import { isLoose } from "../traits.js"
import { ownMarks } from "./marks.js"
import { OwnMarks, Placed } from "./placing.js"

/**
 * Putting down one's own mark, written `b2`.
 *
 * @category moves
 */
export const Place: Move.Kind<"Place", "cell"> = Move.kind("Place", "cell")

/**
 * Putting down a mark of one's choice, written `b2=O`.
 *
 * @category moves
 */
export const PlaceAny: Move.Kind<"PlaceAny", "piece"> = Move.kind("PlaceAny", "piece")

const onEmptyCell = (on: Move.Kind, draft: Rule.Draft): Rule.GuardHook<CellOccupied> => {
  const { cells } = draft
  return {
    on,
    allows: (at) => cells[at] === 0,
    refuse: (at) => new CellOccupied({ message: `${nameOf(draft, at)} is taken. Choose an empty cell.` }),
  }
}

/**
 * A move puts the mover's mark on an empty cell.
 *
 * @category moves
 */
export const place = (): Rule.Rule<
  typeof Place | typeof Placed | Declare.Feature<"ownMarks">,
  CellOccupied,
  "players"
> =>
  Rule.make("place", {
    gives: [Place, Placed, OwnMarks],
    needs: [needsPlayers],
    says: does("places"),
    link: (draft, linker) => {
      const [placed, marks] = [linker.channel(Placed), ownMarks("place", linker)]
      return {
        guard: onEmptyCell(Place, draft),
        move: { kind: Place, isOnEmpty: true, play: (at) => draft.put(placed, at, marks[draft.turn]) },
      }
    },
  })

/**
 * A move puts a piece of the mover's choice on an empty cell.
 *
 * @category moves
 */
export const placeAny = (): Rule.Rule<typeof PlaceAny | typeof Placed, CellOccupied | InvalidMove> =>
  Rule.make("placeAny", {
    gives: [PlaceAny, Placed],
    says: does("places"),
    link: (draft, linker): ReadonlyArray<Rule.Hooks<CellOccupied | InvalidMove>> => {
      const [placed, loose] = [linker.channel(Placed), linker.table(isLoose)]
      if (!loose.includes(1))
        linker.refuse(`"placeAny" has no piece to place: add marks(["X", "O"], { shared: true }).`)
      const notAPiece = (): InvalidMove => new InvalidMove({ message: "That is not a piece that can be put down." })
      return [
        {
          guard: onEmptyCell(PlaceAny, draft),
          move: { kind: PlaceAny, isOnEmpty: true, play: (at, code) => draft.put(placed, at, code) },
        },
        { guard: { on: PlaceAny, allows: (_, code) => loose[code] === 1, refuse: notAPiece } },
      ]
    },
  })
