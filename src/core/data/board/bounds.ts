// What is said of a position that is off a board, or that belongs to another.
import * as Either from "effect/Either"
import {
  cellName,
  type Dimensions,
  indexOf,
  type Named,
  type Position,
  rowNumbered,
  sameSize,
  sizeName,
} from "./coordinates.js"
import { OutOfBounds, SizeMismatch } from "../errors.js"

export const offBoard = (what: string, size: Dimensions & Named): OutOfBounds =>
  new OutOfBounds({
    message: `${what} is off the ${sizeName(size)} board, whose cells run from a1 to ${cellName(size, rowNumbered(size, size.rows), size.columns - 1)}.`,
  })

export const sizeMismatch = (a: Dimensions, b: Dimensions): SizeMismatch =>
  new SizeMismatch({ message: `The sizes differ: ${sizeName(a)} and ${sizeName(b)}. Both must be the same.` })

export const indexOn = (size: Dimensions, position: Position): Either.Either<number, OutOfBounds> =>
  sameSize(size, position.size)
    ? Either.right(indexOf(position))
    : Either.left(
        new OutOfBounds({
          message: `${position.toString()} is a cell of a ${sizeName(position.size)} board, but this board is ${sizeName(size)}.`,
        }),
      )
