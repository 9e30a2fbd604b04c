import { Declare, GameEvent, InvalidMove, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { ownMarks } from "../marks/marks.js"
import { Place } from "../marks/place.js"
import { Placed } from "../marks/placing.js"
import { Targets, targetsOf } from "../stones/targets.js"

/**
 * Taking over the first move, written `swap`.
 *
 * @category moves
 */
export const SwapSides: Move.Kind<"Swap", "button"> = Move.kind("Swap", "button")

/**
 * A piece was lifted, to come back as the other player's.
 *
 * @category events
 */
export const TakenOver: GameEvent.Kind<"TakenOver", "remove"> = GameEvent.kind("TakenOver", "remove")

/** It is 2 at the start, 1 while the swap is open, and then 0. */
const PieLeft: Declare.Counter<"pieLeft"> = Declare.counter("pieLeft", { initial: 2 })

/** Where each cell's piece must go for the players to change places, if the board has such a symmetry. */
const mirrorOf = (draft: Rule.Draft, linker: Rule.Linker, marks: Int32Array): ReadonlyArray<number> | undefined => {
  const { grid } = draft
  const same = Array.from({ length: grid.area }, (_, at) => at)
  const turned = grid.rows === grid.columns ? [same.map((at) => grid.at(grid.columnOf[at], grid.rowOf[at]))] : []
  const shapeOf = (player: number, mirror: ReadonlyArray<number>): string =>
    Targets.in(linker.parts.facts)
      .flatMap((joined) => targetsOf(joined, player, draft, linker))
      .map((table) => mirror.map((at) => Number(table.mayHave(at, marks[player]))).join(""))
      .sort()
      .join()
  return [same, ...turned].find((mirror) => shapeOf(0, mirror) === shapeOf(1, same))
}

/**
 * As the second move, `swap` takes over the first: the pieces change colour, and it is the first player's turn again. If
 * the two have different edges to join, the board is also mirrored in its long diagonal; where that does not exchange their
 * edges, there is no swap. On a typed board, the player with fewer pieces is to move, and may swap a lone piece of the
 * first player's.
 *
 * @category turns
 */
export const pieRule: Rule.Rule<
  typeof SwapSides | typeof TakenOver | Declare.Counter<"pieLeft">,
  InvalidMove,
  "Place"
> = Rule.make("pieRule", {
  gives: [SwapSides, TakenOver, PieLeft],
  needs: [Declare.need(Place.name, { cure: "add place()" })],
  says: does("changesSides"),
  link: (draft, linker) => {
    if (linker.parts.players.length !== 2) {
      linker.refuse(`"pieRule" is for two players: leave it out.`)
      return { move: { kind: SwapSides, play: () => undefined } }
    }
    const { cells, counts, slots } = draft
    const [left, marks] = [linker.slot(PieLeft), ownMarks("pieRule", linker)]
    const [lifted, placed, mirror] = [linker.channel(TakenOver), linker.channel(Placed), mirrorOf(draft, linker, marks)]
    const allows = (): boolean => slots[left] === 1 && mirror !== undefined
    const refuse = (): InvalidMove =>
      new InvalidMove({
        message: mirror
          ? "Only the second move can be a swap."
          : "This board has no swap, as the two sides are not alike on it.",
      })
    const play = (): void => {
      const pieces = Array.from(cells, (code, at) => ({ at, side: marks.indexOf(code) })).filter(
        ({ side }) => side >= 0,
      )
      for (const { at } of pieces) draft.remove(lifted, at)
      for (const { at, side } of pieces) draft.put(placed, mirror?.[at] ?? at, marks[1 - side])
    }
    return {
      move: { kind: SwapSides, play },
      guard: { on: SwapSides, allows, refuse },
      tally: (): void => {
        if (slots[left] > 0 && draft.moveKind >= 0) slots[left]--
      },
      start: (typed, isFirstGiven): undefined => {
        const [first, second] = [counts[marks[0]], counts[marks[1]]]
        if (!typed || first + second === 0) return
        if (!isFirstGiven) draft.turn = Number(first > second)
        slots[left] = Number(first === 1 && second === 0 && draft.turn === 1)
      },
    }
  },
})
