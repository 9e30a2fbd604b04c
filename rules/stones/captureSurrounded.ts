import { Declare, GameEvent, Rule, Tiling } from "gridrules"
import { does } from "../facets/effects.js"
import { nameOf } from "../nameOf.js"
import { needsPlayers } from "../needs.js"
import { Captured } from "../pieces/troops.js"
import { groupsOf } from "./Groups.js"
import { isSurrounded } from "./liberties.js"

/**
 * How many pieces of others each player has surrounded and taken.
 *
 * @category counters
 */
export const Prisoners: Declare.Counter<"prisoners"> = Declare.counter("prisoners", {
  label: "Prisoners",
  perPlayer: true,
  role: "statistic",
})

const laws: ReadonlyArray<Rule.Law> = [
  {
    name: "captureSurrounded takes only pieces that have no liberty",
    on: "step",
    holds: ({ before, events }) => events.flatMap(GameEvent.cells).every((at) => isSurrounded(before, at)),
  },
  {
    name: "a move leaves no group beside it without a liberty",
    on: "move",
    holds: ({ before, after }) =>
      after.positions
        .filter((at) => before.isEmpty(at) && !after.isEmpty(at))
        .every((at) => ![at, ...Tiling.neighbors(at)].some((it) => isSurrounded(after, it))),
  },
]

/**
 * A group is the pieces of one player that are joined by their sides, and its liberties are the empty cells beside it. A
 * move takes the others' groups that it leaves with no liberty, and then any of the mover's that still have none.
 *
 * ```text
 * X O O .     X on the upper dot makes     X . . X
 * . X X .                                  . X X .
 * ```
 *
 * @category groups
 */
export const captureSurrounded: Rule.Rule<typeof Captured | typeof Prisoners, never, "players"> = Rule.make(
  "captureSurrounded",
  {
    gives: [Captured, Prisoners],
    needs: [needsPlayers],
    says: does("surrounds"),
    laws,
    link: (draft, linker) => {
      const { cells, slots } = draft
      const [groups, captured, prisoners] = [groupsOf(linker), linker.channel(Captured), linker.slot(Prisoners, "add")]
      const { near, degree, sides, heads, contacts, next, sizes } = groups

      /** The groups are not brought up to date meanwhile, so all go together, and taking one saves no other. */
      const take = (from: number, isOwn: boolean): void => {
        const count = sizes[heads[from]]
        for (let at = from, left = count; left > 0; at = next[at], left--) draft.remove(captured, at)
        if (!isOwn) slots[prisoners + draft.turn] += count
      }
      /** Says whether a group of the mover's had no liberty. */
      const sweep = (changes: number, isOwn: boolean): boolean => {
        let isInDanger = false
        groups.sync()
        for (let k = 0; k < changes; k++) {
          const at = draft.changedAt(k)
          if (cells[at] === 0) continue
          for (let i = at * degree, end = i + degree; i <= end; i++) {
            const cell = i === end ? at : near[i]
            if (sides[cell] < 0 || contacts[heads[cell]] > 0) continue
            isInDanger ||= sides[cell] === draft.turn
            if ((sides[cell] === draft.turn) === isOwn && cells[cell] !== 0) take(cell, isOwn)
          }
        }
        return isInDanger
      }

      return {
        step: (): void => {
          const changes = draft.changedCount
          if (sweep(changes, false)) sweep(changes, true)
        },
        warn: (): Array<string> => {
          groups.sync()
          const at = cells.findIndex((_, cell) => sides[cell] >= 0 && contacts[heads[cell]] === 0)
          return at < 0 ? [] : [`Play cannot reach this board: the group on ${nameOf(draft, at)} has no liberty.`]
        },
      }
    },
  },
)

/** The need of a rule that judges a move by the board that it leaves. */
export const afterCaptures: Declare.Need<"prisoners"> = Declare.need(Prisoners.name, {
  place: "earlier",
  optional: true,
})
