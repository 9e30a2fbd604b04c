// A game of pushes as a simpler puzzle, whose steps are the pushes alone.
import type { Rule } from "gridrules"
import type { Gait } from "../compiled/Gait.js"
import { NO_WAY } from "./distances.js"
import { type Errand, estimating } from "./errands.js"
import { freezing, type Hauls, undoing } from "./hauls.js"
import { Porter } from "./Porter.js"
import type { Yard } from "./Yard.js"

/** Past this much work for each position, a search could no longer pause often. */
const MOST_WORK = 2 ** 18

const isWalkOrPush = ({ isRay, isChain, copies, shot, stretches: [first] }: Gait): boolean =>
  !copies && !shot && (isRay ? first.least === 1 : !isChain && first.shoved !== undefined)

/** There is one if a single piece walks and pushes, and nothing is taken. */
export const pushSketch = (yard: Yard, errands: ReadonlyArray<Errand>): Rule.Sketch | undefined => {
  const {
    cells,
    grid: { area },
  } = yard.draft
  const walkers = yard.everywhere.filter((at) => yard.movers[cells[at]])
  const mover = walkers.length === 1 ? yard.movers[cells[walkers[0]]] : undefined
  const cargo = yard.everywhere.filter((at) => yard.cargo[cells[at]])
  if (!mover?.gaits.every(isWalkOrPush) || cargo.length === 0 || cells.some((code) => yard.takeable[code]))
    return undefined
  const exits = errands.flatMap(({ places }) => (places[mover.code] ? [new Set(places[mover.code])] : []))
  const goals = errands.flatMap(({ places }) => places.flatMap((it, code) => (yard.cargo[code] && it) || [])).length
  const countsWalls = errands.some(({ places }) => cells.some((code, at) => places[code] && yard.isWall(at)))
  if (exits.length > 1 || countsWalls || goals * Math.max(area, cargo.length ** 2) > MOST_WORK) return undefined

  // Where the porter has to get somewhere too, it is put down there whenever it can be.
  const porter = new Porter(
    yard,
    mover,
    yard.everywhere.map((at) => (exits.at(0)?.has(at) ? at - area : at)),
  )
  const positionOf = (from: number, keys: ReadonlyArray<number>): Int32Array => {
    const position = Int32Array.from([from, ...keys.toSorted((a, b) => a - b)])
    porter.load(position)
    return position.fill(porter.flood(from), 0, 1)
  }
  const start = positionOf(
    walkers[0],
    cargo.map((at) => cells[at] * area + at),
  )
  const codes = Array.from(start, (key, i) => (i === 0 ? mover.code : Math.floor(key / area)))
  const courseOf = (starts: ReadonlyArray<Int32Array>, hauls: Hauls, to: ReadonlyArray<Errand>): Rule.Course => {
    const isFrozen = freezing(porter.board, hauls, yard.cargo)
    const estimates = to.map((errand) => estimating(errand, codes, hauls, porter, isFrozen))
    const distance = (from: Int32Array): number => {
      porter.load(from)
      const total = estimates.reduce((sum, estimate) => sum + estimate(from), 0)
      return total < NO_WAY ? total : Infinity
    }
    return { starts, next: (from, visit) => porter.next(from, hauls, visit), distance }
  }

  const backward = (): Rule.Course | undefined => {
    // The wins can be listed if they differ only in where the porter is.
    const [[{ places, isForAll }], code] = [errands, codes[1]]
    const filled = places[code] ?? []
    const isSettled = errands.length === 1 && isForAll && exits.length === 0 && filled.length === cargo.length
    if (!isSettled || codes.at(-1) !== code || yard.shoves[code].flat().some(({ most }) => most > 1)) return undefined
    const [pulls, keys] = [undoing(yard.shoves), filled.map((at) => code * area + at)]
    // The last move was a push, so the porter ends next to the cargo.
    const lasts = filled.flatMap((at) => pulls[code][at].map(({ stand }) => stand)).filter((at) => !filled.includes(at))
    const home = { places: places.map((_, it) => (it === code ? cargo : undefined)), isForAll }
    return courseOf(
      lasts.map((from) => positionOf(from, keys)),
      pulls,
      [home],
    )
  }

  const follow = (path: ReadonlyArray<Int32Array>): Array<() => boolean> => {
    const route = [walkers[0]]
    for (const [i, position] of path.entries()) {
      // After the last push, the porter goes to where it is put down.
      let stops = [position[0]]
      porter.next(position, yard.shoves, (after, { stand, then }) => {
        if (after.every((key, j) => key === path.at(i + 1)?.[j])) stops = [stand, then]
      })
      route.push(...porter.walk(position, route[route.length - 1], stops[0]), ...stops.slice(1))
    }
    return route.slice(1).map((at) => () => cells[at] === mover.code)
  }
  return { forward: courseOf([start], yard.shoves, errands), backward: backward(), isComplete: yard.isClosed, follow }
}
