// What play can get at, for the warnings about goals. Blasts are left out: a level that needs one only looks hard.
import { Declare, Direction, type Rule } from "gridrules"
import { Slid } from "../falling/fillDiagonally.js"
import { flowOf } from "../falling/flow.js"
import { Belts, cellNamed } from "../facets/places.js"
import { hasTrait, isLoose } from "../traits.js"

const { up, right, down } = Direction.heading

export interface Reach {
  /** Whether a candy can ever stand on a cell. */
  readonly fills: (at: number) => boolean
  /** Whether a cell lies in a line of three such cells. */
  readonly matches: (at: number) => boolean
  /** Whether a match can be made next to a cell. */
  readonly borders: (at: number) => boolean
}

export const reachOf = (draft: Rule.Draft, linker: Rule.Linker): Reach => {
  const { cells, grid, size } = draft
  const { features, events, facts } = linker.parts
  const [refills, slides] = [features.includes(Declare.refill.name), events.some(({ name }) => name === Slid.name)]
  const [loose, holes] = [linker.table(isLoose), linker.table((kind) => hasTrait(kind, "hole"))]
  const filled = cells.map((code) => loose[code])
  const identity = Int32Array.of(0, 1)

  const fills = (at: number): boolean => at >= 0 && filled[at] === 1
  const span = (at: number, heading: number): number => grid.span(filled, identity, 1, at, heading)
  const matches = (at: number): boolean => fills(at) && (span(at, right) >= 3 || span(at, down) >= 3)
  const borders = (at: number): boolean => grid.sides.some((side) => matches(grid.neighbor(at, side)))
  const { lanes, laneOf, placeOf, inlets } = flowOf(draft, linker, "down")
  const belts = Belts.in(facts).map((belt) => belt.map((name) => cellNamed(size, name)))
  const behind = new Map(belts.flatMap((belt) => belt.map((at, i) => [at, belt.at(i - 1)])))
  const isFed = (at: number): boolean => {
    const above = lanes[laneOf[at]].subarray(placeOf[at] + 1).filter((cell) => holes[cells[cell]] === 0)
    const isOpen = inlets[laneOf[at]].length > 0
    if ((above.length === 0 ? refills && isOpen : fills(above[0])) || fills(behind.get(at) ?? -1)) return true
    const isRoofed = !isOpen || above.some((cell) => cells[cell] !== 0)
    return slides && isRoofed && (fills(grid.neighbor(at, up - 1)) || fills(grid.neighbor(at, up + 1)))
  }

  for (let grew = true; grew;) {
    grew = false
    for (let at = 0; at < cells.length; at++) {
      if (fills(at) || holes[cells[at]] === 1 || !isFed(at) || (cells[at] !== 0 && !borders(at))) continue
      filled[at] = 1
      grew = true
    }
  }
  return { fills, matches, borders }
}

/** A warning about the cells that pass a test, if there are any. It names the first few. */
export const warnOf = (
  { size }: Rule.Draft,
  test: (at: number) => boolean,
  sentence: (cells: string) => string,
): Array<Rule.Warning> => {
  const cells = Array.from(size.positions.keys()).filter(test)
  const names = cells.slice(0, 6).map((at) => String(size.positions[at]))
  const more = cells.length > 6 ? ` and ${cells.length - 6} more` : ""
  return cells.length === 0 ? [] : [{ message: sentence(names.join(", ") + more), cells }]
}
