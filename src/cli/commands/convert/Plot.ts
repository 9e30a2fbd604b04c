// What all the readers make of another program's file: layers of tiles that have no meaning yet.
import { MAX_SIDE } from "../../../core/data/board/BoardSize.js"
import { InvalidLevel } from "../../../node/errors.js"

/** One sort of tile. All the places that have it share one object. */
export interface Tile {
  /** Its number in the file, if it has one. */
  readonly number: number | undefined
  /** What else a legend can call it, from the vaguest to the most exact. */
  readonly names: ReadonlyArray<string>
  /** Whether the file says what it is, so that its number does not. */
  readonly isDescribed?: boolean
}

export interface Layer {
  readonly name: string | undefined
  /** In reading order. */
  readonly tiles: ReadonlyArray<Tile | undefined>
  /** Whether its numbers count the layers of the field that it is named after. */
  readonly isDepths?: boolean
}

export interface Plot {
  readonly rows: number
  readonly columns: number
  /** From the bottom up. */
  readonly layers: ReadonlyArray<Layer>
  /** The other things that the file says, by name. */
  readonly fields: ReadonlyArray<readonly [string, unknown]>
  /** What was not read, a phrase each. */
  readonly leftOut: ReadonlyArray<string>
  /** Whether its numbers only count tiles off, so that one alone says nothing of a colour. */
  readonly hasIds?: boolean
}

/** Stops a reader. The command catches it, and names the file. */
export const refuse = (message: string): never => {
  throw new InvalidLevel({ message })
}

export const checkSize = (rows: number, columns: number): void => {
  if (rows > MAX_SIDE || columns > MAX_SIDE)
    refuse(`It has more than ${MAX_SIDE} ${rows > MAX_SIDE ? "rows" : "columns"}, which is the limit.`)
}

/** A whole number, also as a spreadsheet writes it: `+2`, `02`, `2.00` or `2E+00`. */
export const numberIn = (text: string): number | undefined => {
  const value = /^[+-]?\d{1,15}([.,]\d{1,20})?(e[+-]?\d\d?)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN
  return Number.isSafeInteger(value) ? value : undefined
}

/** The tiles of some rows of text. A blank has none. */
export const tilesIn = (rows: ReadonlyArray<ReadonlyArray<string>>): Array<Tile | undefined> => {
  const known = new Map<string | number, Tile>()
  return rows.flat().map((text) => {
    const number = numberIn(text)
    const tile = known.get(number ?? text) ?? { number, names: number === undefined ? [text] : [] }
    known.set(number ?? text, tile)
    return text === "" ? undefined : tile
  })
}
