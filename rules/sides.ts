import { Direction } from "gridrules"

/** The headings of the four cells that share a side with a cell. */
export const SIDES: ReadonlyArray<number> = Direction.all.map((direction) => Direction.heading[direction])
