// What the conditions ask for, as descriptions from which an ending can work out how far off it is.
import type { Zone } from "../words/zones.js"

/** For each player, 1 for each code that counts. */
type Pieces = ReadonlyArray<Int32Array>

/** One of some pieces is to stand in a zone, or all of them are. */
export interface Arrival {
  readonly pieces: Pieces
  readonly zone: Zone
  readonly isForAll: boolean
}

/** At most so many of some pieces are to be left. */
export interface Thinning {
  readonly pieces: Pieces
  readonly count: number
}

export type Aim = Arrival | Thinning

type Test = (player: number) => boolean

// They go with the test and not with the condition, which a user may copy to give it another meaning.
const known = new WeakMap<Test, ReadonlyArray<Aim>>()

/** Notes that a test is true only once all of some aims are met. */
export const aiming = (aims: ReadonlyArray<Aim>, test: Test): Test => {
  known.set(test, aims)
  return test
}

export const aimsOf = (test: Test): ReadonlyArray<Aim> => known.get(test) ?? []
