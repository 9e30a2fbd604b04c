// How many hauls it takes at least to bring pieces where they are to go.
import { assigning } from "./assignment.js"
import { distancesBy, NO_WAY } from "./distances.js"
import type { Hauls } from "./hauls.js"
import type { Porter } from "./Porter.js"

/** Where some pieces are to go, one of them or all. */
export interface Errand {
  /** For each code that counts, the cells on which it has arrived. */
  readonly places: ReadonlyArray<ReadonlyArray<number> | undefined>
  readonly isForAll: boolean
}

/** The most numbers to keep in tables of distances. */
const MOST_DISTANCES = 2 ** 20

/**
 * Gives the estimate for the porter's loaded position, whose pieces have some codes. Each piece is sent to a place of its
 * own, as if nothing were in its way but walls and frozen cargo.
 */
export const estimating = (
  { places, isForAll }: Errand,
  [ownCode, ...codes]: ReadonlyArray<number>,
  hauls: Hauls,
  { area, laden }: Porter,
  isFrozen: (at: number) => boolean,
): ((position: Int32Array) => number) => {
  const counted = codes.flatMap((code, i) => (places[code] ? i : []))
  const goals = [...new Set(counted.flatMap((i) => places[codes[i]] ?? []))]
  if (isForAll && goals.length < counted.length) return () => NO_WAY
  const [sets, known] = [places.map((it) => it && new Set(it)), new Map<string, ReadonlyArray<Int32Array>>()]

  /** For each code, the distance from each cell to each goal, cell by cell. */
  const tablesAround = (frozen: ReadonlyArray<number>): ReadonlyArray<Int32Array> =>
    hauls.map((own, code) => {
      if (!sets[code] || !codes.includes(code)) return new Int32Array()
      const isFree = (at: number): boolean => !frozen.includes(at)
      const ways = own.map((here) => here.flatMap(({ stand, needs, to }) => (isFree(stand) && isFree(needs) ? to : [])))
      const [distancesTo, table] = [distancesBy(ways), new Int32Array(area * goals.length)]
      goals.forEach((goal, i) => {
        distancesTo(sets[code]?.has(goal) ? [goal] : []).forEach((steps, at) => (table[at * goals.length + i] = steps))
      })
      return table
    })

  const [assign, costs] = [assigning(counted.length, goals.length), new Int32Array(counted.length * goals.length)]
  return (position) => {
    const frozen = laden.filter(isFrozen)
    if (isForAll && counted.some((i) => frozen.includes(laden[i]) && !sets[codes[i]]?.has(laden[i]))) return NO_WAY
    const key = frozen.join()
    if (known.size * area * goals.length > MOST_DISTANCES) known.clear()
    const tables = known.get(key) ?? tablesAround(frozen)
    known.set(key, tables)
    for (let row = 0, n = 0; row < counted.length; row++) {
      const [table, first] = [tables[codes[counted[row]]], laden[counted[row]] * goals.length]
      for (let goal = 0; goal < goals.length; goal++) costs[n++] = table[first + goal]
    }
    const isThere = sets[ownCode]?.has(position[0])
    if (isForAll) return assign(costs) + Number(isThere === false)
    return costs.reduce((a, b) => Math.min(a, b), isThere === undefined ? NO_WAY : Number(!isThere))
  }
}
