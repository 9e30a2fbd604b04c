// What `reaching` and `allIn` know of good play between rivals: how many moves each piece is from its zone.
import type { Rule } from "gridrules"
import { leadOf } from "../measures/lead.js"
import { fieldOf } from "../pieces/compiled/Field.js"
import type { Mover } from "../pieces/compiled/Mover.js"
import { distancesBy, NO_WAY, plainMovesOf } from "../pieces/routes/distances.js"
import { isHole } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import type { Arrival } from "./aims.js"

/** A move that is rated so high forces matters. */
const FORCING = 1000

// On the scale of `Strategy.judge`. They were chosen by trials in Breakthrough, Brandubh and Halma.
/** Where one piece must arrive: for being near, for keeping goal, for a rider's open line, and for each cell that it has. */
const Race = { NEAR: 300, KEEPER: 40, OPEN_LINE: 400, CELL: 10 } as const
/** Where all must arrive: for each move to the average goal and to the nearest, for its square, and for being outside. */
const Crowd = { MEAN: 30, NEAREST: 10, LAG: 4, OUTSIDE: 30 } as const

/** A piece that has somewhere to go. */
interface Runner {
  readonly mover: Mover
  readonly goals: ReadonlyArray<number>
  /** For each cell, the moves to the nearest goal on an empty board. */
  readonly distances: Int32Array
  readonly distancesTo: (cells: ReadonlyArray<number>) => Int32Array
}

/** Where all must arrive, the first must go deep to make room, and the last must not be left behind with nothing to hop. */
const worthsInCrowd = ({ goals, distances, distancesTo }: Runner): Int32Array => {
  const each = goals.slice(0, 64).map((goal) => distancesTo([goal]))
  return distances.map((nearest, at) => {
    if (nearest === NO_WAY) return -FORCING
    const reached = each.map((it) => it[at]).filter((steps) => steps < NO_WAY)
    const mean = reached.reduce((a, b) => a + b, 0) / (reached.length || 1)
    return (
      -Crowd.MEAN * mean - Crowd.NEAREST * nearest - Crowd.LAG * nearest * nearest - (nearest > 0 ? Crowd.OUTSIDE : 0)
    )
  })
}

/** Gives what a rider's prospects are worth. It is near on any empty board, so what counts is which lines are open. */
const scouting = ({ cells }: Rule.Draft, { mover, distances }: Runner): ((from: number) => number) => {
  const [marks, queue] = [new Float64Array(cells.length), new Int32Array(cells.length)]
  const rides = mover.gaits.filter(({ isRay }) => isRay)
  let mark = 0
  return (from) => {
    marks[(queue[0] = from)] = ++mark
    let worth = 0
    for (let moves = 1, head = 0, tail = 1; moves <= 2; moves++) {
      let arrivals = 0
      for (const end = tail; head < end; head++) {
        for (const { stretches, onto } of rides) {
          for (const { stride, steps } of stretches[0].raysAt(queue[head])) {
            for (let step = 1, to = queue[head] + stride; step <= steps && cells[to] === 0; step++, to += stride) {
              if (marks[to] === mark || step < stretches[0].least || !onto.has(to, 0)) continue
              if (distances[to] === 0) arrivals++
              else marks[(queue[tail++] = to)] = mark
              worth += Race.CELL / moves
            }
          }
        }
      }
      if (arrivals > 0) return worth + (Race.OPEN_LINE * Math.min(2, arrivals)) / (moves * moves)
    }
    return worth
  }
}

/** `counts` says for which players the arrival wins. */
export const raceStrategy = (
  { pieces, zone, isForAll }: Arrival,
  counts: (player: number) => boolean,
  draft: Rule.Draft,
  linker: Rule.Linker,
): Rule.Strategy | undefined => {
  const { cells } = draft
  const [field, zones, holes] = [fieldOf(linker), tablesOf("winOn", zone, linker), linker.table(isHole)]
  const everywhere = Array.from(cells.keys())
  const runners = field.movers.map((mover, code): Runner | undefined => {
    if (zone.needsView || !mover || !counts(mover.player) || !pieces[mover.player][code]) return undefined
    const distancesTo = distancesBy(everywhere.map((at) => plainMovesOf(mover, at, (to) => holes[cells[to]] === 1)))
    const goals = everywhere.filter((at) => !holes[cells[at]] && zones[mover.player].mayHave(at, code))
    return { mover, goals, distances: distancesTo(goals), distancesTo }
  })
  if (!runners.some((it) => it?.distances.some((steps) => steps > 0 && steps < NO_WAY))) return undefined

  const isRider = ({ mover }: Runner): boolean =>
    !isForAll && mover.gaits.some(({ isRay, stretches }) => isRay && Number(stretches[0].leg.most) > 2)
  const scouts = runners.map((it) => (it && isRider(it) ? scouting(draft, it) : undefined))
  const tables = field.movers.map((mover, code) => {
    const runner = runners[code]
    if (isForAll) return runner && worthsInCrowd(runner)
    const rivals = runners.filter((it) => it !== undefined && it.mover.player !== mover?.player)
    // A piece that stays where a rival wants to arrive keeps goal.
    const keeping = (at: number): number => (rivals.some((it) => it?.distances[at] === 0) ? Race.KEEPER : 0)
    const running = (at: number): number => (runner && !scouts[code] ? Race.NEAR / (runner.distances[at] + 1) ** 2 : 0)
    return mover && Int32Array.from(everywhere, (at) => keeping(at) + running(at))
  })
  const owners = Int32Array.from(field.movers, (mover) => mover?.player ?? -1)
  const worths = new Float64Array(pieces.length)
  const judge = (player: number): number => {
    worths.fill(0)
    for (let at = 0; at < cells.length; at++) {
      const table = tables[cells[at]]
      if (table !== undefined) worths[owners[cells[at]]] += table[at] + (scouts[cells[at]]?.(at) ?? 0)
    }
    return leadOf(worths, player)
  }
  const rate = (from: number, to: number): number => {
    const table = draft.moveKind === field.kind ? tables[cells[from]] : undefined
    if (table === undefined) return 0
    const hasArrived = !isForAll && runners[cells[from]]?.distances[to] === 0
    return hasArrived ? 2 * FORCING : Math.max(-FORCING / 2, Math.min(FORCING / 2, table[to] - table[from]))
  }
  return { judge, rate: linker.parts.moves[field.kind].gesture === "fromTo" ? rate : undefined }
}
