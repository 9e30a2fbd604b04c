// Where ingredients leave the board, and whether they can get there.
import { type BoardSize, Grid, type Rule } from "gridrules"
import { flowOf, flowOn } from "../../falling/flow.js"
import { Pull } from "../../falling/gravity.js"
import { warnOf } from "../reach.js"
import { Belts, cellNamed, cellsNamed } from "../../facets/places.js"
import { hasTrait } from "../../traits.js"

type Parts = Pick<Rule.Evidence["parts"], "facts">

/**
 * Gives the test of whether a cell is an exit. Unless they are named, the exits are the lowest cell of each column, but for
 * those that lead into a passage.
 */
export const exitTest = (
  names: ReadonlyArray<string> | undefined,
  size: BoardSize.BoardSize,
  parts: Parts,
  isHole: (at: number) => boolean,
): ((at: number) => boolean) => {
  if (names !== undefined) {
    const named = cellsNamed(size, names)
    return (at) => named[at] === 1
  }
  const toward = Pull.in(parts.facts).at(-1) ?? "down"
  const [columns, { passages }] = [new Grid(size).lanes(toward), flowOn(size, parts, toward)]
  return (at) => passages[at] === undefined && columns.cells[columns.of[at]].find((cell) => !isHole(cell)) === at
}

/** Warnings for the ingredients on the board, and for those that drop, that are cut off from every exit. */
export const strandedOf = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  isExit: (at: number) => boolean,
  isOrigin: (at: number) => boolean,
): Array<Rule.Warning> => {
  const { cells, grid, size } = draft
  const { facts } = linker.parts
  const holes = linker.table((kind) => hasTrait(kind, "hole"))
  const isPart = (at: number): boolean => at >= 0 && holes[cells[at]] === 0
  const { lanes, laneOf, placeOf } = flowOf(draft, linker, Pull.in(facts).at(-1) ?? "down")
  const belts = Belts.in(facts).map((belt) => belt.map((name) => cellNamed(size, name)))
  const behind = new Map(belts.flatMap((belt) => belt.map((at, i) => [at, belt.at(i - 1)])))
  const carried = (at: number): Array<number> => [
    lanes[laneOf[at]].subarray(placeOf[at] + 1).find(isPart) ?? -1,
    behind.get(at) ?? -1,
  ]
  /** The cells from which an exit can be reached, given those from which a piece can come to each cell. */
  const leadingOut = (sources: (at: number) => ReadonlyArray<number>): Set<number> => {
    const found = new Set(Array.from(cells.keys()).filter(isExit))
    for (const at of found) for (const source of sources(at)) if (isPart(source)) found.add(source)
    return found
  }
  const byItself = leadingOut(carried)
  const bySwaps = leadingOut((at) => [...carried(at), ...grid.sides.map((side) => grid.neighbor(at, side))])
  return [
    ...warnOf(
      draft,
      (at) => isOrigin(at) && !bySwaps.has(at),
      (where) => `An ingredient on ${where} can reach no exit. Add one below it to "exits".`,
    ),
    ...warnOf(
      draft,
      (at) => isOrigin(at) && bySwaps.has(at) && !byItself.has(at),
      (where) => `An ingredient on ${where} can reach no exit by falling, so it must be swapped over to one.`,
    ),
  ]
}

/** A swap to the side must make a match, which is as rare as clearing so many cells beneath. */
const SIDEWAYS = 4

/** Gives the measure of how much clearing it takes to bring the piece on a cell to an exit, in cells. */
export const wayOut = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  names: ReadonlyArray<string> | undefined,
): ((at: number) => number) => {
  const { cells, grid, size } = draft
  const { lanes, laneOf, placeOf } = flowOf(draft, linker, Pull.in(linker.parts.facts).at(-1) ?? "down")
  const [holes, fixed] = (["hole", "fixed"] as const).map((trait) => linker.table((kind) => hasTrait(kind, trait)))
  const isExit = exitTest(names, size, linker.parts, (at) => holes[cells[at]] === 1)
  const named = (names ?? []).map((name) => cellNamed(size, name))
  const apart = (a: number, b: number): number =>
    SIDEWAYS * Math.abs(grid.columnOf[a] - grid.columnOf[b]) + Math.abs(grid.rowOf[a] - grid.rowOf[b])
  return (from) => {
    const lane = lanes[laneOf[from]]
    for (let i = placeOf[from], cost = 0; i >= 0; i--) {
      cost += holes[cells[lane[i]]] === 1 ? 0 : 1 + fixed[cells[lane[i]]]
      if (names ? isExit(lane[i]) : i === 0) return cost
    }
    return named.reduce((least, exit) => Math.min(least, 1 + apart(from, exit)), Infinity)
  }
}
