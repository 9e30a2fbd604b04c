import type { Rule } from "gridrules"

/** From 0 in a corner to 1 in the middle. */
export const centralityOf = ({ grid }: Rule.Draft, at: number): number => {
  const off = (index: number, side: number): number => (2 * index + 1 - side) / Math.max(1, side - 1)
  const [down, across] = [off(grid.rowOf[at], grid.rows), off(grid.columnOf[at], grid.columns)]
  return 1 - (down * down + across * across) / 2
}
