// How many moves a piece needs to get somewhere, by its description.
import type { Mover } from "../compiled/Mover.js"

/** The distance of a cell from which there is no way. */
export const NO_WAY = 1 << 20

/** For each cell, those that one move leads to. */
export type Ways = ReadonlyArray<ReadonlyArray<number>>

/** Gives the function that finds, for each cell, the fewest moves to any of some cells. */
export const distancesBy = (ways: Ways): ((targets: ReadonlyArray<number>) => Int32Array) => {
  const sources = ways.map((): Array<number> => [])
  ways.forEach((ends, from) => ends.forEach((to) => sources[to].push(from)))
  return (targets) => {
    const [distances, queue] = [new Int32Array(ways.length).fill(NO_WAY), [...targets]]
    for (const at of targets) distances[at] = 0
    for (const at of queue) {
      for (const from of sources[at]) {
        if (distances[from] !== NO_WAY) continue
        distances[from] = distances[at] + 1
        queue.push(from)
      }
    }
    return distances
  }
}

/**
 * Where a piece can go from a cell when only walls are in its way. It knows the plain steps, leaps and rides, and of a
 * piece that has none, the short hops. So it is good for a guess, and for no more.
 */
export const plainMovesOf = ({ gaits, code }: Mover, from: number, isWall: (at: number) => boolean): Array<number> => {
  const ends: Array<number> = []
  const hasRays = gaits.some(({ isRay }) => isRay)
  for (const gait of gaits) {
    if (gait.from?.mayHave(from, code) === false) continue
    if (!hasRays && gait.landing) ends.push(...gait.hopsAt(from).filter((to, i) => i % 3 === 1 && !isWall(to)))
    const [first] = gait.stretches
    for (const { stride, steps } of gait.isRay ? first.raysAt(from) : []) {
      for (let step = 1, to = from + stride; step <= steps && !isWall(to); step++, to += stride)
        if (step >= first.least && gait.onto.mayHave(to, 0)) ends.push(to)
    }
  }
  return ends
}
