// A board is a short array of chunks of 64 cells. A new version copies the chunks that changed, and shares the rest.
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import * as Inspectable from "effect/Inspectable"
import * as MutableHashMap from "effect/MutableHashMap"
import * as Option from "effect/Option"
import { hasProperty } from "effect/Predicate"
import { type BoardSize, type Position, sameSize } from "./coordinates.js"
import { BaseValue, stir, type Value } from "../Value.js"

const BoardTypeId: unique symbol = Symbol.for("gridrules/Board")
const CHUNK_BITS = 6
const CHUNK = 1 << CHUNK_BITS

type Chunk<A> = ReadonlyArray<A>

/**
 * A persistent grid of cells of any type.
 *
 * @category models
 */
export interface Board<out A> extends Value, Iterable<A> {
  /** Its rows and columns. */
  readonly size: BoardSize
  /** @internal */
  readonly chunks: ReadonlyArray<Chunk<A>>
}

/** @internal */
export const isBoard = (value: unknown): value is Board<unknown> => hasProperty(value, BoardTypeId)

/** @internal */
export const cellAt = <A>(board: Board<A>, index: number): A => board.chunks[index >> CHUNK_BITS][index & (CHUNK - 1)]

/** @internal */
export const rowsOf = <A>(board: Board<A>): Array<Array<A>> => {
  const { rows, columns } = board.size
  const cells = Array.from(board)
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns))
}

const sameChunk = (a: Chunk<unknown>, b: Chunk<unknown>): boolean =>
  a === b || a.every((cell, i) => Equal.equals(cell, b[i]))

class ChunkedBoard<A> extends BaseValue implements Board<A> {
  #hash: number | undefined
  constructor(
    readonly size: BoardSize,
    readonly chunks: ReadonlyArray<Chunk<A>>,
  ) {
    super()
  }
  get [BoardTypeId](): true {
    return true
  }
  *[Symbol.iterator](): Iterator<A> {
    for (const chunk of this.chunks) yield* chunk
  }
  [Equal.symbol](that: Equal.Equal): boolean {
    return (
      isBoard(that) && sameSize(that.size, this.size) && this.chunks.every((it, i) => sameChunk(it, that.chunks[i]))
    )
  }
  [Hash.symbol](): number {
    return (this.#hash ??= Hash.optimize(
      this.chunks.flat().reduce((hash, cell) => stir(hash, Hash.hash(cell)), Hash.hash(this.size)),
    ))
  }
  toJSON(): unknown {
    return { _id: "Board", rows: Inspectable.toJSON(rowsOf(this)) }
  }
}

/** @internal */
export const tabulate = <A>(size: BoardSize, cellOf: (index: number) => A): Board<A> => {
  const area = size.rows * size.columns
  const chunks: Array<Chunk<A>> = []
  for (let first = 0; first < area; first += CHUNK) {
    const chunk: Array<A> = []
    for (let index = first; index < Math.min(area, first + CHUNK); index++) chunk.push(cellOf(index))
    chunks.push(chunk)
  }
  return new ChunkedBoard(size, chunks)
}

/**
 * A new version with `count` cells replaced.
 *
 * @internal
 */
export const patch = <A>(
  board: Board<A>,
  count: number,
  indexAt: (i: number) => number,
  cellOf: (index: number) => A,
): Board<A> => {
  const chunks = board.chunks.slice()
  for (let i = 0; i < count; i++) {
    const index = indexAt(i)
    const which = index >> CHUNK_BITS
    if (chunks[which] === board.chunks[which]) chunks[which] = chunks[which].slice()
    // The chunk is this version's own copy by now.
    const chunk = chunks[which] as Array<A>
    chunk[index & (CHUNK - 1)] = cellOf(index)
  }
  return new ChunkedBoard(board.size, chunks)
}

// The index is kept by chunk, so a new version of a board indexes only the chunks that it does not share.
const indexes = new WeakMap<Chunk<unknown>, MutableHashMap.MutableHashMap<unknown, Array<number>>>()

const offsetsIn = (chunk: Chunk<unknown>, element: unknown): ReadonlyArray<number> => {
  let index = indexes.get(chunk)
  if (index === undefined) {
    indexes.set(chunk, (index = MutableHashMap.empty()))
    for (const [offset, cell] of chunk.entries()) {
      const known = MutableHashMap.get(index, cell)
      if (Option.isSome(known)) known.value.push(offset)
      else MutableHashMap.set(index, cell, [offset])
    }
  }
  return Option.getOrElse(MutableHashMap.get(index, element), () => [])
}

/** @internal */
export const positionsOf = <A>(board: Board<A>, element: A): ReadonlyArray<Position> =>
  Object.freeze(
    board.chunks.flatMap((chunk, which) =>
      offsetsIn(chunk, element).map((offset) => board.size.positions[which * CHUNK + offset]),
    ),
  )
