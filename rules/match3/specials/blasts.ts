import type { Rule } from "gridrules"
import { clearingOf } from "../../matching/Clearing.js"

/** A reach that takes in a whole row or column. */
export const WHOLE = 128

/** Gives the function that hits every cell within so many rows and columns of one. */
export const blaster = (
  { grid }: Rule.Draft,
  linker: Rule.Linker,
): ((at: number, rows: number, columns: number) => void) => {
  const clearing = clearingOf(linker)
  const hit = (at: number): void => clearing.hit(at)
  return (at, rows, columns) => grid.forEachNear(at, rows, columns, hit)
}
