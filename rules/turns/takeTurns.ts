import { Declare, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { markCounts, marksCountMoves, onlyPlaces } from "../marks/placing.js"

/**
 * How many moves make a turn.
 *
 * @category turns
 */
export interface TurnLengths {
  /** In the first turn of the game. By default as many as in the others. */
  readonly opening?: number | undefined
  /** In every other turn. By default 1. */
  readonly each?: number | undefined
}

/** Whose turn it is, and how many moves are left in it. */
interface Standing {
  readonly turn: number
  readonly left: number
}

/** Says how the turns can stand once each player has made so many moves: a way for each starter that fits. */
export const TurnOrder: Declare.Facet<(moves: ReadonlyArray<number>) => Array<Standing>> = Declare.facet("turnOrder")

const MovesInTurn = Declare.counter("movesInTurn", { label: "Moves this turn" })

const TurnLength: Declare.Facet<number> = Declare.facet("turnLength")

/** How many moves make a turn, and how many are left of the present one. */
export const turnLengthOf = (
  { slots }: Rule.Draft,
  linker: Rule.Linker,
): { readonly each: number; readonly left: () => number } => {
  const slot = linker.parts.counters.some(({ name }) => name === MovesInTurn.name) ? linker.slot(MovesInTurn) : -1
  return { each: TurnLength.in(linker.parts.facts).at(0) ?? 1, left: () => (slot < 0 ? 1 : slots[slot]) }
}

/**
 * The players move in order. Where they only ever put down their own marks, the turn on a typed board follows from the
 * counts, `first` settles what they leave open, and counts that play cannot reach are refused. Where a rule may also
 * take or change marks, the counts are only a guess, for when no `first` is given.
 *
 * @category turns
 */
export const takeTurns = <const Name extends string>(
  players: ReadonlyArray<Name>,
  { each = 1, opening = each }: TurnLengths = {},
): Rule.Rule<Declare.Players<Name> | Declare.Counter> => {
  const isLong = each > 1 || opening > 1
  const standingsAfter = (moves: ReadonlyArray<number>): Array<Standing> =>
    players.flatMap((_, starter) => {
      const owed = [...moves]
      let [turn, left] = [starter, opening]
      while (owed[turn] > 0) {
        owed[turn]--
        if (--left <= 0) [turn, left] = [(turn + 1) % players.length, each]
      }
      return owed.every((count) => count === 0) ? [{ turn, left }] : []
    })
  return Rule.make("takeTurns", {
    gives: [Declare.players(players), ...(isLong ? [{ ...MovesInTurn, initial: opening }] : [])],
    says: [Does.of("turns"), TurnOrder.of(standingsAfter), TurnLength.of(each)],
    link: (draft, linker) => {
      if (![each, opening].every((length) => Number.isInteger(length) && length >= 1)) {
        linker.refuse(`"takeTurns" was given a turn of no moves: make \`opening\` and \`each\` whole numbers from 1.`)
      }
      const { slots } = draft
      const left = isLong ? linker.slot(MovesInTurn) : -1
      const turn = (): void => {
        if (isLong && --slots[left] > 0) return
        if (isLong) slots[left] = each
        draft.turn = draft.turn + 1 === players.length ? 0 : draft.turn + 1
      }

      const start = (typed: boolean, isFirstGiven: boolean): string | undefined => {
        if (!typed || !marksCountMoves(linker)) return undefined
        const [counts, isCertain] = [markCounts(draft, linker), onlyPlaces(linker)()]
        const standings = standingsAfter(counts)
        const given = standings.find((it) => isFirstGiven && it.turn === draft.turn)
        const standing = given ?? (isCertain || !isFirstGiven ? standings.at(0) : undefined)
        if (standing !== undefined) {
          draft.turn = standing.turn
          if (isLong) slots[left] = standing.left
        }
        if (standing !== undefined || !isCertain) return undefined
        const found = players.map((name, player) => `${name} has ${counts[player]}`).join(", ")
        return `Play cannot reach this board, since the players take turns: ${found}.`
      }
      return { turn, start }
    },
  })
}
