import { Declare, Ending, Rule } from "gridrules"
import { leadOf } from "../measures/lead.js"
import { needsPlayers } from "../needs.js"
import { ownerTable } from "../traits.js"

/** The players whose score is the highest. */
export const leadersOf = (slots: Float64Array, score: number, players: number): Array<number> => {
  let leaders = [0]
  for (let player = 1; player < players; player++) {
    const lead = slots[score + player] - slots[score + leaders[0]]
    if (lead > 0) leaders = [player]
    else if (lead === 0) leaders.push(player)
  }
  return leaders
}

/**
 * A player's score is the number of their pieces. When no move is left, the highest wins and gets the empty cells too;
 * in a draw those are shared.
 *
 * @category endings
 */
export const mostPieces: Rule.Rule<Declare.Feature<"score" | "margin">, never, "players"> = Rule.make("mostPieces", {
  gives: [Declare.score, Declare.margin],
  needs: [needsPlayers],
  link: (draft, linker) => {
    const { cells, counts, slots } = draft
    const [owners, score] = [ownerTable(linker), linker.scoreSlot("read")]
    const players = linker.parts.players.length
    const scores = slots.subarray(score, score + players)
    const count = (code: number, by: number): void => {
      if (owners[code] >= 0) slots[score + owners[code]] += by
    }
    return {
      tally: (): void => {
        for (let i = 0; i < draft.changedCount; i++) {
          const at = draft.changedAt(i)
          if (draft.moveKind >= 0) count(draft.before(at), -1)
          count(cells[at], 1)
        }
      },
      // Pieces change hands easily while there is room, so a lead means little until the board is nearly full.
      strategy: { judge: (player) => leadOf(scores, player) * (1 + 30 * (1 - counts[0] / cells.length) ** 8) },
      stuck: (): Ending.Ending => {
        const leaders = leadersOf(slots, score, players)
        for (const player of leaders) slots[score + player] += Math.floor(counts[0] / leaders.length)
        return leaders.length > 1 ? Ending.DRAW : Ending.wonBy(leaders[0])
      },
    }
  },
})
