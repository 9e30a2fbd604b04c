// What `line` knows of good play. A threat is a window that its player could fill in one turn.
import { Direction, type Rule } from "gridrules"
import { doOnly } from "../facets/effects.js"
import { Pull } from "../falling/gravity.js"
import { leadOf } from "../measures/lead.js"
import { ownerTable } from "../traits.js"
import { turnLengthOf } from "../turns/takeTurns.js"
import { OwnMarks } from "./placing.js"
import { FARTHEST, Windows } from "./Windows.js"

/** What a window is worth, by how many marks it lacks. */
const WORTHS = [0, 90, 36, 10, 2, 1]
const WON = 5000
const [FORCING, FOOLISH] = [1000, -2000]
/** Where marks fall: what a threat is worth on a cell that will come to its player as the board fills up. */
const WELL_TIMED = 150
/** Under `misere`: what it costs to have a cell on which one cannot play. */
const SPOILT = 40

/** Gives the cell on which a move puts its mark, or -1 for a move of another sort. */
const landingOf = (draft: Rule.Draft, { parts }: Rule.Linker, down: number | undefined): ((a: number) => number) => {
  const { cells, grid } = draft
  const isPlacing = parts.moves.map(({ gesture }) => gesture === "cell" || gesture === "column")
  return (at) => {
    if (!isPlacing[draft.moveKind] || cells[at] !== 0) return -1
    while (down !== undefined && grid.room(at, down) > 0 && cells[at + grid.strides[down]] === 0)
      at += grid.strides[down]
    return at
  }
}

export const lineStrategy = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  length: number,
  exact: boolean,
): Rule.Strategy | undefined => {
  const { cells, counts, grid } = draft
  const { parts } = linker
  const players = parts.players.length
  const owners = ownerTable(linker)
  if (players < 2 || length < 2 || !owners.some((owner) => owner >= 0)) return undefined
  const windows = new Windows(draft, owners, players, length, exact)
  const { each, left } = turnLengthOf(draft, linker)
  const pull = Pull.in(parts.facts).at(-1)
  const down = pull && Direction.heading[pull]
  const landing = landingOf(draft, linker, down)
  /** Whether a player can be counted on to put a mark on any empty cell. Where pieces also move, that may be over. */
  const places = parts.features.includes(OwnMarks.name) && parts.moves.every(({ gesture }) => gesture !== "fromTo")
  /** Whether a threat can be met in no way but by a mark in its window. */
  const isPlain = places && doOnly(linker, "turns", "deals", "places", "falls", "changesSides")()
  const next = (player: number): number => (player + 1) % players
  const isReady = (at: number): boolean =>
    cells[at] === 0 && (down === undefined || cells[grid.neighbor(at, down)] !== 0)

  /** A cell on which a player can now put the last mark of a line, or -1. */
  const winningCell = (player: number): number => {
    if (windows.count(player, 1) === 0) return -1
    for (let at = 0; at < grid.area; at++) if (windows.through(at, player, 1) > 0 && isReady(at)) return at
    return -1
  }
  const canWin = (player: number, moves: number): boolean => {
    if (down !== undefined) return winningCell(player) >= 0
    for (let lacking = Math.min(moves, FARTHEST); lacking > 0; lacking--)
      if (windows.count(player, lacking) > 0) return true
    return false
  }
  /** How many of a player's windows through a cell lack at most so many marks. */
  const threatsOn = (at: number, player: number, moves: number): number => {
    let total = 0
    for (let lacking = Math.min(moves, FARTHEST); lacking > 0; lacking--) total += windows.through(at, player, lacking)
    return total
  }

  let [seenAt, seenFor, wins, isThreatened] = [NaN, -1, false, false]
  const look = (): void => {
    if (seenAt === draft.version && seenFor === draft.turn) return
    seenAt = draft.version
    seenFor = draft.turn
    windows.sync()
    wins = places && canWin(draft.turn, left())
    isThreatened = places && !wins && canWin(next(draft.turn), each)
  }

  /** Adds up something over the empty cells that would finish a line of a player's. */
  const overGaps = (player: number, worthOn: (at: number, player: number) => number): number => {
    let total = 0
    for (let at = windows.count(player, 1) > 0 ? 0 : grid.area; at < grid.area; at++) {
      if (cells[at] === 0 && windows.through(at, player, 1) > 0) total += worthOn(at, player)
    }
    return total
  }
  /** If the other lanes fill up first, the players then take turns in this one. */
  const timing = (at: number, player: number): number => {
    const above = grid.room(at, 7 - (down ?? 0))
    return (draft.turn + counts[0] - above - 1) % players === player ? WELL_TIMED + 5 * above : 0
  }
  const worthFor = (player: number): number => {
    let total = down === undefined ? 0 : overGaps(player, timing)
    for (let lacking = 1; lacking <= FARTHEST; lacking++) total += WORTHS[lacking] * windows.count(player, lacking)
    return player === draft.turn && down === undefined ? total + (total >> 2) : total
  }
  const worths = new Int32Array(players)
  const leadBy =
    (worthOf: (player: number) => number) =>
    (player: number): number => {
      look()
      for (let i = 0; i < players; i++) worths[i] = worthOf(i)
      return leadOf(worths, player)
    }

  const heatOn = (at: number, player: number): number => {
    let total = 0
    for (let lacking = 2; lacking <= FARTHEST; lacking++)
      total += WORTHS[lacking] * windows.through(at, player, lacking)
    return total
  }
  const rate = (a: number): number => {
    const at = landing(a)
    if (at < 0) return 0
    look()
    const { turn } = draft
    if (wins) return threatsOn(at, turn, left()) > 0 ? WON : 0
    const heat = Math.min(FORCING - 100, 2 * heatOn(at, turn) + heatOn(at, next(turn)))
    if (isThreatened) return threatsOn(at, next(turn), each) > 0 ? FORCING + heat : isPlain ? FOOLISH : 0
    if (down === undefined && each < FARTHEST && windows.through(at, turn, each + 1) > 0) return FORCING + heat
    // With nothing else to go by, the middle has room for the most lines.
    const offCenter = Math.abs(2 * grid.rowOf[at] + 1 - grid.rows) + Math.abs(2 * grid.columnOf[at] + 1 - grid.columns)
    return heat - offCenter / 2
  }

  const spoilt = (): number => -SPOILT
  return {
    judge: leadBy((player) => (wins && player === draft.turn ? WON : worthFor(player))),
    reversed: { judge: leadBy((player) => overGaps(player, spoilt)) },
    ...(places && {
      rate,
      isPressed: () => (look(), isThreatened),
      gainsByMoving: () => down === undefined && counts[0] > 4 * length,
      suggest: (_, offer): void => {
        look()
        const at = wins ? winningCell(draft.turn) : isThreatened ? winningCell(next(draft.turn)) : -1
        const kind = parts.moves.findIndex(({ gesture }) => gesture === "cell" || gesture === "column")
        if (at >= 0 && kind >= 0) offer(kind, parts.moves[kind].gesture === "cell" ? at : grid.columnOf[at], 0)
      },
    }),
  }
}
