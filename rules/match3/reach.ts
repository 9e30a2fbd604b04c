// What play can get at, for the warnings about goals. Blasts are left out: a level that needs one only looks hard.
import { Declare, Direction, type Rule } from "gridrules"
import { Slid } from "../falling/fillDiagonally.js"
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

export const reachOf = ({ cells, grid }: Rule.Draft, linker: Rule.Linker): Reach => {
  const { features, events } = linker.parts
  const [refills, slides] = [features.includes(Declare.refill.name), events.some(({ name }) => name === Slid.name)]
  const [loose, holes] = [linker.table(isLoose), linker.table((kind) => hasTrait(kind, "hole"))]
  const filled = cells.map((code) => loose[code])
  const identity = Int32Array.of(0, 1)

  const fills = (at: number): boolean => at >= 0 && filled[at] === 1
  const span = (at: number, heading: number): number => grid.span(filled, identity, 1, at, heading)
  const matches = (at: number): boolean => fills(at) && (span(at, right) >= 3 || span(at, down) >= 3)
  const borders = (at: number): boolean => grid.sides.some((side) => matches(grid.neighbor(at, side)))
  const isFed = (at: number): boolean => {
    let above = grid.neighbor(at, up)
    while (above >= 0 && holes[cells[above]] === 1) above = grid.neighbor(above, up)
    if (above < 0 ? refills : fills(above)) return true
    let roof = above
    while (roof >= 0 && (cells[roof] === 0 || holes[cells[roof]] === 1)) roof = grid.neighbor(roof, up)
    return slides && roof >= 0 && (fills(grid.neighbor(at, up - 1)) || fills(grid.neighbor(at, up + 1)))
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
): Array<string> => {
  const found = size.positions.filter((_, at) => test(at)).map(String)
  const more = found.length > 6 ? ` and ${found.length - 6} more` : ""
  return found.length === 0 ? [] : [sentence(found.slice(0, 6).join(", ") + more)]
}
