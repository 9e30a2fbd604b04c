import { Change, Declare, type GameEvent, Rule } from "gridrules"
import { ownerTable } from "../traits.js"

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

/** Given by the rules under which every move puts down one mark of the mover's. */
export const OwnMarks: Declare.Feature<"ownMarks"> = Declare.feature("ownMarks")

const MovesInTurn = Declare.counter("movesInTurn", { label: "Moves this turn" })

/**
 * Whether every move puts down a mark of the mover's, and the only other events that touch a cell are some given ones.
 */
const placesBeside = ({ parts }: Rule.Linker, others: ReadonlyArray<GameEvent.Kind>): boolean =>
  parts.features.includes(OwnMarks.name) &&
  parts.moves.length === 1 &&
  parts.events.every(
    ({ name, action }) => ["Placed", "Fell", ...others.map((it) => it.name)].includes(name) || action === "note",
  )

/**
 * Whether nothing but placing changes the number of marks, so that a board shows how many moves each player has made.
 */
export const onlyPlaces = (linker: Rule.Linker): boolean => placesBeside(linker, [])

/**
 * Every easy rule declares these, whether or not it touches a mark. The counts may then say whose turn it is, or not.
 */
const EASY_EVENTS = [Change.Added, Change.Changed, Change.Removed, Change.Moved]

/**
 * The players move in order. Where they only ever put down their own marks, the turn on a typed board follows from the
 * counts, `first` settles what they leave open, and counts that play cannot reach are refused. Where a rule may also
 * take or change marks, the counts are only a guess, for when no `first` is given.
 *
 * @category turns
 */
export const takeTurns = (
  players: ReadonlyArray<string>,
  { each = 1, opening = each }: TurnLengths = {},
): Rule.Rule<Declare.Players | Declare.Counter> => {
  const isLong = each > 1 || opening > 1
  return Rule.make("takeTurns", {
    gives: [Declare.players(players), ...(isLong ? [{ ...MovesInTurn, initial: opening }] : [])],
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

      const owners = ownerTable(linker)
      /** Replays the turns from one starter, and says whether they put down just these marks. */
      const leadsTo = (counts: ReadonlyArray<number>, starter: number): boolean => {
        const owed = [...counts]
        draft.turn = starter
        if (isLong) slots[left] = opening
        while (owed[draft.turn] > 0) {
          owed[draft.turn]--
          turn()
        }
        return owed.every((count) => count === 0)
      }
      const start = (typed: boolean, isFirstGiven: boolean): string | undefined => {
        if (!typed || !placesBeside(linker, EASY_EVENTS)) return undefined
        const counts = players.map((_, player) => draft.cells.filter((code) => owners[code] === player).length)
        const first = draft.turn
        const isCertain = onlyPlaces(linker)
        if (isFirstGiven && players.some((_, starter) => leadsTo(counts, starter) && draft.turn === first))
          return undefined
        if ((isCertain || !isFirstGiven) && players.some((_, starter) => leadsTo(counts, starter))) return undefined
        draft.turn = first
        if (isLong) slots[left] = opening
        if (!isCertain) return undefined
        const found = players.map((name, player) => `${name} has ${counts[player]}`).join(", ")
        return `Play cannot reach this board, since the players take turns: ${found}.`
      }
      return { turn, start }
    },
  })
}
