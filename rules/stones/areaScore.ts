import { Declare, Ending, Rule, Tiling } from "gridrules"
import { does } from "../facets/effects.js"
import { leadersOf } from "../endings/mostPieces.js"
import { needsPlayers } from "../needs.js"
import { totalOf } from "../measures/total.js"
import { ownerTable } from "../traits.js"
import { areaStrategy } from "./strategy/areaStrategy.js"
import { type Groups, groupsOf, Side } from "./Groups.js"

const NOBODY = -1
const SHARED = -2

/** Gives the function that visits each empty cell from which only one player's pieces can be reached. */
const territoryOf = (groups: Groups): ((visit: (at: number, player: number) => void) => void) => {
  const { near, degree, sides } = groups
  const [region, isSeen] = [new Int32Array(sides.length), new Uint8Array(sides.length)]
  return (visit) => {
    groups.sync()
    isSeen.fill(0)
    for (let from = 0; from < sides.length; from++) {
      if (sides[from] !== Side.EMPTY || isSeen[from] === 1) continue
      let size = 1
      let owner = NOBODY
      region[0] = from
      isSeen[from] = 1
      for (let k = 0; k < size; k++) {
        for (let i = region[k] * degree, end = i + degree; i < end; i++) {
          const side = sides[near[i]]
          if (side >= 0) owner = owner === NOBODY || owner === side ? side : SHARED
          if (side !== Side.EMPTY || isSeen[near[i]] === 1) continue
          isSeen[near[i]] = 1
          region[size++] = near[i]
        }
      }
      for (let k = 0; owner >= 0 && k < size; k++) visit(region[k], owner)
    }
  }
}

const scoresArea = (komi: number): Rule.Law => ({
  name: "when no move is left, each player scores their area",
  on: "move",
  holds: ({ after, canMove }) => {
    const reached = after.positions.map((at) => {
      const cells =
        after.isEmpty(at) && !canMove ? Tiling.flood(at, after.isEmpty).flatMap((it) => Tiling.neighbors(it)) : [at]
      return new Set(cells.flatMap((it) => after.kindAt(it).owner ?? []))
    })
    const areaOf = (player: string): number => reached.filter((it) => it.size === 1 && it.has(player)).length
    return canMove || after.players.every((player, i) => after.score(player) === areaOf(player) + (i > 0 ? komi : 0))
  },
})

/**
 * When no move is left, the largest area wins: a player's pieces, and the empty cells from which only theirs can be
 * reached. Equal scores draw. Until then, the score counts the pieces and the komi.
 *
 * @category groups
 */
export const areaScore = (
  options: {
    /** What each player but the first gets for moving later. By default 0. */
    readonly komi?: number | undefined
  } = {},
): Rule.Rule<Declare.Feature<"score">, never, "players"> => {
  const { komi = 0 } = options
  return Rule.make("areaScore", {
    gives: [Declare.score],
    needs: [needsPlayers],
    says: does("nothing"),
    laws: [scoresArea(komi)],
    link: (draft, linker) => {
      if (!Number.isFinite(komi)) linker.refuse(`"areaScore" was given the komi ${komi}: use a number.`)
      const { slots } = draft
      const { players } = linker.parts
      const [owners, score, territory] = [ownerTable(linker), linker.scoreSlot("add"), territoryOf(groupsOf(linker))]
      const pieces = players.map((_, player) =>
        totalOf(
          draft,
          owners.map((owner) => Number(owner === player)),
        ),
      )
      const tally = (): void => {
        for (let player = 0; player < pieces.length; player++)
          slots[score + player] = pieces[player]() + (player > 0 ? komi : 0)
      }
      return {
        tally,
        strategy: () => areaStrategy(draft, linker),
        stuck: (): Ending.Ending => {
          const areas = pieces.map((count) => count())
          territory((_, player) => areas[player]++)
          areas.forEach((area, player) => (slots[score + player] = area + (player > 0 ? komi : 0)))
          const leaders = leadersOf(slots, score, players.length)
          return leaders.length > 1 ? Ending.DRAW : Ending.wonBy(leaders[0])
        },
        alerts: (): Array<Rule.Alert> => {
          const held: Array<Rule.Alert> = []
          if (!draft.hasMove()) territory((at, i) => held.push({ at, label: "territory", player: players[i] }))
          return held
        },
      }
    },
  })
}
