// The lanes along which pieces fall, once passages have cut and joined the straight ones.
import { type BoardSize, Declare, type Direction, type GameEvent, Grid, type Rule } from "gridrules"
import { cellNamed } from "../facets/places.js"

/**
 * A way by which falling pieces go from one cell to another. `from` then feeds no other cell, and no other feeds `to`.
 *
 * @category facets
 */
export interface Passage {
  /** The name of the cell where pieces go in. */
  readonly from: string
  /** The name of the cell where they come out. */
  readonly to: string
  /** The event of going through, which the rule must give. */
  readonly event: GameEvent.Kind<string, "move">
}

/**
 * The facet in which a rule opens a {@link Passage}. `gravity`, `refill` and `fillDiagonally` follow it.
 *
 * @category facets
 */
export const Passages: Declare.Facet<Passage> = Declare.facet("passages")

/**
 * Cells on which one kind of piece stops falling.
 *
 * @category facets
 */
export interface Catch {
  /** The kind of piece. */
  readonly cell: unknown
  /** The names of the cells. */
  readonly at: ReadonlyArray<string>
}

/**
 * The facet in which a rule sets a {@link Catch} for `gravity`.
 *
 * @category facets
 */
export const Catches: Declare.Facet<Catch> = Declare.facet("catches")

export interface Flow {
  /** Each lane's cells, from where pieces come to rest. */
  readonly lanes: ReadonlyArray<Int32Array>
  /** The lane that each cell lies in, or -1 on a loop of passages. */
  readonly laneOf: Int16Array
  /** Where in its lane each cell lies. */
  readonly placeOf: Int16Array
  /** For each lane, the straight stretch at its head that new pieces drop into. It is empty if none can. */
  readonly inlets: ReadonlyArray<Int32Array>
  /** The passage that begins on each cell. */
  readonly passages: ReadonlyArray<Passage | undefined>
  /** How many passages a piece on each cell has still to fall through. */
  readonly ahead: Int16Array
}

export const flowOn = (
  size: BoardSize.BoardSize,
  { facts }: Pick<Rule.Evidence["parts"], "facts">,
  toward: Direction.Direction,
): Flow => {
  const grid = new Grid(size)
  const straight = grid.lanes(toward).cells
  const passages = new Array<Passage | undefined>(grid.area).fill(undefined)
  const [feeder, edge] = [new Int32Array(grid.area).fill(-1), new Uint8Array(grid.area)]
  for (const passage of Passages.in(facts)) {
    const [from, to] = [cellNamed(size, passage.from), cellNamed(size, passage.to)]
    if (from < 0 || to < 0 || passages[from] !== undefined || feeder[to] >= 0) continue
    passages[from] = passage
    feeder[to] = from
  }
  for (const lane of straight) {
    edge[lane[lane.length - 1]] = 1
    for (let i = 1; i < lane.length; i++)
      if (feeder[lane[i - 1]] < 0 && !passages[lane[i]]) feeder[lane[i - 1]] = lane[i]
  }

  const [laneOf, placeOf, ahead] = [-1, 0, 0].map((value) => new Int16Array(grid.area).fill(value))
  const feeders = new Set(feeder)
  const ends = straight.flatMap((lane) => Array.from(lane).filter((at) => !feeders.has(at)))
  const lanes = ends.map((end, which) => {
    const lane: Array<number> = []
    for (let at = end, passed = 0; at >= 0; at = feeder[at]) {
      laneOf[at] = which
      placeOf[at] = lane.push(at) - 1
      ahead[at] = passages[at] ? ++passed : passed
    }
    return Int32Array.from(lane)
  })
  const inlets = lanes.map((lane) => {
    const head = lane[lane.length - 1]
    return lane.filter((at) => edge[head] === 1 && ahead[at] === ahead[head])
  })
  return { lanes, laneOf, placeOf, inlets, passages, ahead }
}

const newFlows = (): Map<Direction.Direction, Flow> => new Map()

export const flowOf = ({ size }: Rule.Draft, linker: Rule.Linker, toward: Direction.Direction): Flow => {
  const flows = linker.shared(newFlows)
  const flow = flows.get(toward) ?? flowOn(size, linker.parts, toward)
  flows.set(toward, flow)
  return flow
}
