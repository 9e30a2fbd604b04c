// Inside the engine a move is one integer: its kind, and two operands that its gesture gives a meaning. A move
// that says more than those is numbered by `Compounds`.
import * as Either from "effect/Either"
import { indexOn } from "../../data/board/bounds.js"
import { type BoardSize, columnName, indexOf } from "../../data/board/coordinates.js"
import * as Direction from "../../data/board/Direction.js"
import { InvalidMove, NotAdjacent, OutOfBounds } from "../../data/errors.js"
import * as Move from "../../data/declarations/Move.js"
import * as Position from "../../data/board/Position.js"
import type { Parts } from "../../data/declarations/Parts.js"
import * as Tiling from "../../data/board/Tiling.js"
import { listed, quote } from "../../text/wording.js"
import type { Compounds } from "./Compounds.js"

const OPERAND_BITS = 14
const OPERAND = (1 << OPERAND_BITS) - 1

const LONGEST_PIECE = 40
const MOST_STOPS = 500

export const MAX_MOVE_KINDS = 8
export const NO_MOVE = -1

export const pack = (kind: number, a: number, b: number): number =>
  (kind << (2 * OPERAND_BITS)) | (a << OPERAND_BITS) | b
export const kindOf = (move: number): number => move >> (2 * OPERAND_BITS)
export const firstOf = (move: number): number => (move >> OPERAND_BITS) & OPERAND
export const secondOf = (move: number): number => move & OPERAND

/** Every move of a kind that notation can write. A `fromTo` kind has too many, and lists its own. */
export const everyMove = (parts: Parts, size: BoardSize, kind: number): Array<number> => {
  const upTo = (count: number): Array<number> => Array.from({ length: count }, (_, i) => i)
  const single = (count: number): Array<number> => upTo(count).map((a) => pack(kind, a, 0))
  const area = size.rows * size.columns
  const cells = (): Array<number> => size.positions.filter(Tiling.has).map(indexOf)
  switch (parts.moves[kind].gesture) {
    case "cell":
      return cells().map((at) => pack(kind, at, 0))
    case "piece":
      return cells().flatMap((at) => upTo(parts.cells.length - 1).map((code) => pack(kind, at, code + 1)))
    case "column":
      return single(size.columns)
    case "swap":
      return upTo(area).flatMap((at) => [
        ...((at + 1) % size.columns === 0 ? [] : [pack(kind, at, at + 1)]),
        ...(at + size.columns < area ? [pack(kind, at, at + size.columns)] : []),
      ])
    case "direction":
      return single(Direction.all.length)
    case "button":
      return single(1)
    case "fromTo":
      return []
  }
}

/** What gives a move's integer its meaning. A draft is one. */
export interface Codec {
  readonly layout: { readonly parts: Parts }
  readonly size: BoardSize
  readonly details: Compounds
}

export const fitsOperands = (a: number, b: number): boolean => (a | b) >>> OPERAND_BITS === 0

export const unpack = ({ layout: { parts }, size, details }: Codec, packed: number): Move.Move => {
  const [move, { via, piece, shot }] = [details.plain(packed), details.at(details.detailOf(packed))]
  const kind = parts.moves[kindOf(move)]
  const [a, b] = [firstOf(move), secondOf(move)]
  const cells = size.positions
  const fields: { readonly [G in Move.Gesture]: () => Move.Fields[G] } = {
    cell: () => ({ at: cells[a] }),
    piece: () => ({ at: cells[a], piece: parts.cells[b].symbol }),
    column: () => ({ column: a }),
    swap: () => ({ first: cells[a], second: cells[b] }),
    fromTo: () => ({
      from: cells[a],
      to: cells[b],
      via: via.map((at) => cells[at]),
      ...(piece !== undefined && { piece }),
      ...(shot >= 0 && { shot: cells[shot] }),
    }),
    direction: () => ({ direction: Direction.all[a] }),
    button: () => ({}),
  }
  return kind.make(fields[kind.gesture]())
}

export const noColumn = (name: string, size: BoardSize): OutOfBounds =>
  new OutOfBounds({
    message: `There is no column ${name}. The columns are a to ${columnName(size.columns - 1)}, or 1 to ${size.columns}.`,
  })

const invalid = (message: string): Either.Either<never, InvalidMove> => Either.left(new InvalidMove({ message }))

/** Checks that a move, which may come from anywhere, can be written for this game and size. */
export const packChecked = (
  { layout: { parts }, size, details }: Codec,
  move: Move.Move,
): Either.Either<number, InvalidMove | OutOfBounds | NotAdjacent> => {
  // The list is frozen, and `findIndex` is slow on such a one.
  let kind = parts.moves.length - 1
  while (kind >= 0 && (parts.moves[kind].name !== move._tag || parts.moves[kind].gesture !== move.gesture)) kind--
  if (kind < 0) {
    const names = parts.moves.map(({ name }) => name)
    return invalid(`That is no move of this game. Its moves are ${listed(names, "and")}.`)
  }
  for (const cell of Move.cells(move)) {
    if (!Position.isPosition(cell)) return invalid("A move's cells must be Positions.")
    const index = cell.size === size ? undefined : indexOn(size, cell)
    if (index && Either.isLeft(index)) return index
    if (size.tiling && !Tiling.has(size.positions[indexOf(cell)])) return Either.left(outside(cell))
  }
  switch (move.gesture) {
    case "cell":
      return Either.right(pack(kind, indexOf(move.at), 0))
    case "piece": {
      const code = parts.cells.findIndex(({ symbol }) => symbol === move.piece)
      if (code > 0) return Either.right(pack(kind, indexOf(move.at), code))
      const pieces = parts.cells.slice(1).map(({ symbol }) => symbol)
      return invalid(`${quote(move.piece)} is no piece. Choose ${listed(pieces, "or")}.`)
    }
    case "column":
      return Number.isInteger(move.column) && move.column >= 0 && move.column < size.columns
        ? Either.right(pack(kind, move.column, 0))
        : Either.left(noColumn(String(move.column + 1), size))
    case "swap": {
      const [a, b] = [indexOf(move.first), indexOf(move.second)]
      if (Either.getOrNull(Position.isNeighborOf(move.first, move.second))) {
        return Either.right(pack(kind, Math.min(a, b), Math.max(a, b)))
      }
      return Either.left(notAdjacent(move.first, move.second))
    }
    case "fromTo": {
      const { via, piece, shot } = move
      const plain = pack(kind, indexOf(move.from), indexOf(move.to))
      if (via === undefined && piece === undefined && shot === undefined) return Either.right(plain)
      if ((via?.length ?? 0) > Math.min(MOST_STOPS, size.rows * size.columns))
        return invalid("That move has too many stops: at most 500, or as many as the board has cells.")
      if ((piece?.length ?? 0) > LONGEST_PIECE) return invalid(`${quote(piece ?? "")} is no piece.`)
      const detail = details.numberOf({ via: via?.map(indexOf) ?? [], piece, shot: shot ? indexOf(shot) : -1 })
      return Either.right(details.join(plain, detail))
    }
    case "direction":
      return Direction.all.includes(move.direction)
        ? Either.right(pack(kind, Direction.all.indexOf(move.direction), 0))
        : invalid(`The directions are ${listed(Direction.all, "and")}.`)
    case "button":
      return Either.right(pack(kind, 0, 0))
  }
}

const outside = (at: Position.Position): OutOfBounds =>
  new OutOfBounds({ message: `${Position.toText(at)} is no part of the board.` })

const notAdjacent = (a: Position.Position, b: Position.Position): NotAdjacent =>
  new NotAdjacent({
    message: `${Position.toText(a)} and ${Position.toText(b)} are not neighbours. Choose two cells that share a side.`,
  })
