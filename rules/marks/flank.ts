import { Declare, GameEvent, Rule } from "gridrules"
import { NoCapture } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { ownerTable } from "../traits.js"
import { flankStrategy } from "./flankStrategy.js"
import { ownMarks } from "./marks.js"
import { Place } from "./place.js"

/**
 * A captured mark became the mover's.
 *
 * @category events
 */
export const Flipped: GameEvent.Kind<"Flipped", "change"> = GameEvent.kind("Flipped", "change")

/**
 * A placement must close a straight run of rival marks against one of the mover's own, and flips every run that it
 * closes.
 *
 * ```text
 * X O O .     X on the dot makes     X X X X
 * ```
 *
 * @category captures
 */
export const flank: Rule.Rule<typeof Flipped, NoCapture, "Place"> = Rule.make("flank", {
  gives: [Flipped],
  needs: [Declare.need(Place.name, { place: "earlier", cure: "put place() before it" })],
  link: (draft, linker) => {
    const { cells, grid } = draft
    const [flipped, place] = [linker.channel(Flipped), linker.moveKind(Place)]
    const [marks, owners] = [ownMarks("flank", linker), ownerTable(linker)]
    const rivals = linker.parts.players.map((_, player) =>
      owners.map((owner) => Number(owner >= 0 && owner !== player)),
    )

    const closed = (at: number, heading: number, player: number): number => {
      const run = grid.run(cells, rivals[player], 1, at, heading)
      const isClosed =
        run > 0 && run < grid.room(at, heading) && owners[cells[at + (run + 1) * grid.strides[heading]]] === player
      return isClosed ? run : 0
    }
    const captures = (at: number, player: number): boolean => {
      for (let heading = 0; heading < 8; heading++) if (closed(at, heading, player) > 0) return true
      return false
    }

    return {
      guard: {
        on: Place,
        allows: (at) => captures(at, draft.turn),
        refuse: (at) =>
          new NoCapture({
            message: `${nameOf(draft, at)} flips nothing. Trap a straight run of your opponent's marks.`,
          }),
      },
      step: () => {
        if (draft.moveKind !== place) return
        const { first: at, turn } = draft
        for (let heading = 0; heading < 8; heading++) {
          const run = closed(at, heading, turn)
          for (let i = 1; i <= run; i++) draft.put(flipped, at + i * grid.strides[heading], marks[turn])
        }
      },
      strategy: () => (marks.length > 1 ? flankStrategy(draft, linker, captures) : undefined),
      // Leaving the opponent few replies, and no corner, is good play, and makes for small search trees.
      promise: (mover) => {
        const opponent = (mover + 1) % marks.length
        let replies = 0
        for (let at = 0; at < grid.area; at++) {
          if (cells[at] === 0 && captures(at, opponent)) replies += grid.isCorner(at) ? 3 : 1
        }
        return (draft.moveKind === place && grid.isCorner(draft.first) ? 2 : 0) - replies
      },
    }
  },
})
