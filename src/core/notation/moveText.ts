import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Record from "effect/Record"
import { escape } from "effect/RegExp"
import {
  type BoardSize,
  cellName,
  columnName,
  columnNamed,
  indexOf,
  rowNumbered,
  sameSize,
} from "../data/board/coordinates.js"
import { aidOf } from "../data/declarations/aids.js"
import * as Direction from "../data/board/Direction.js"
import { InvalidMove, type OutOfBounds } from "../data/errors.js"
import * as Move from "../data/declarations/Move.js"
import * as Position from "../data/board/Position.js"
import { needsName, prefixOf } from "../data/declarations/written.js"
import { noColumn } from "../engine/draft/packedMove.js"
import type { Parts } from "../data/declarations/Parts.js"
import { tidy } from "../text/tidy.js"
import { has } from "../data/board/Tiling.js"
import { listed, quote } from "../text/wording.js"

const CELL = String.raw`(r\d+c\d+|[a-z]{1,2}\d+)`
const ONE_CELL = new RegExp(`^${CELL}$`, "i")
const CELL_AND_PIECE = new RegExp(`^${CELL}=(.+)$`, "i")
const TWO_CELLS = new RegExp(
  `^${CELL}(?:<?->|, ?|[-:→↔x ])${CELL}$|^(?!r\\d+c\\d+$)([a-z]{1,2}\\d+)([a-z]{1,2}\\d+)$`,
  "i",
)
const IN_PARTS = new RegExp(`^(?<route>[^=/]+)(?:=(?<piece>[^/]+))?(?:/(?<shot>${CELL}))?$`, "i")

export type Reading = Either.Either<Move.Move, InvalidMove | OutOfBounds>

const symbolNamed = ({ cells }: Parts, text: string): string => {
  const typed = text.toLowerCase()
  const kind =
    cells.find(({ symbol }) => symbol === text) ??
    cells.find(({ symbol }) => tidy(symbol).toLowerCase() === typed) ??
    cells.find(({ aliases }) => aliases?.includes(typed))
  return kind?.symbol ?? text
}

/** Text as a move of one kind, or nothing if it is not written the way that kind is. */
const readAs = (kind: Move.Kind, text: string, parts: Parts, size: BoardSize): Reading | undefined => {
  const word = text.toLowerCase()
  const cell = (name: string): ReturnType<typeof Position.fromText> => Position.fromText(size, name)
  switch (kind.gesture) {
    case "cell":
      return ONE_CELL.test(text) ? Either.map(cell(text), (at) => kind.make({ at })) : undefined
    case "piece": {
      const found = CELL_AND_PIECE.exec(text)
      return found
        ? Either.map(cell(found[1]), (at) => kind.make({ at, piece: symbolNamed(parts, found[2]) }))
        : undefined
    }
    case "column": {
      if (!/^(\d+|[a-z]{1,2})$/.test(word)) return undefined
      const column = /\d/.test(word) ? Number(word) - 1 : columnNamed({}, word)
      return column >= 0 && column < size.columns
        ? Either.right(kind.make({ column }))
        : Either.left(noColumn(quote(word), size))
    }
    case "swap": {
      const names = TWO_CELLS.exec(text)?.slice(1).filter(Boolean)
      return names && Either.zipWith(cell(names[0]), cell(names[1]), (first, second) => kind.make({ first, second }))
    }
    case "fromTo": {
      const groups: Partial<Record<string, string>> = IN_PARTS.exec(text)?.groups ?? {}
      const { route = "", piece, shot } = groups
      const names = TWO_CELLS.exec(route)?.slice(1).filter(Boolean) ?? route.split(/<?->|[-:→x]/i)
      if (names.length < 2 || !names.every((name) => ONE_CELL.test(name))) return undefined
      const named = Either.all([Either.all(names.map(cell)), shot === undefined ? Either.right(undefined) : cell(shot)])
      return Either.map(named, ([[from, ...stops], target]) =>
        kind.make({
          from,
          via: stops.slice(0, -1),
          to: stops[stops.length - 1],
          ...(piece !== undefined && { piece }),
          ...(target && { shot: target }),
        }),
      )
    }
    case "direction": {
      const direction = Direction.all.find((name) => name === word)
      return direction && Either.right(kind.make({ direction }))
    }
    case "button":
      return word === kind.name.toLowerCase() ? Either.right(kind.make({})) : undefined
  }
}

/** The legal moves that a `fromTo` move may be short for: it leaves out some stops, the piece or the shot. */
export const completions = (typed: Move.Move, legal: ReadonlyArray<Move.Move>): Array<Move.Move> =>
  legal
    .filter((move) => {
      if (move.gesture !== "fromTo" || typed.gesture !== "fromTo" || move._tag !== typed._tag) return false
      const stops = typed.via ?? []
      const passed = (move.via ?? []).reduce((count, at) => count + Number(Equal.equals(at, stops.at(count))), 0)
      return (
        Equal.equals(move.from, typed.from) &&
        Equal.equals(move.to, typed.to) &&
        passed === stops.length &&
        (typed.piece === undefined || typed.piece.toLowerCase() === move.piece?.toLowerCase()) &&
        (typed.shot === undefined || Equal.equals(move.shot, typed.shot))
      )
    })
    .map((move) => (typed.player === undefined ? move : Move.by(move, typed.player)))

/** A move whose cells are named as on a game's board, though they were made for a plain size. */
export const renamed = (move: Move.Move, size: BoardSize): Move.Move => {
  const rename = (field: unknown): unknown => {
    if (Array.isArray(field)) return field.map(rename)
    return Position.isPosition(field) && sameSize(field.size, size) ? size.positions[indexOf(field)] : field
  }
  // Each field keeps its type.
  return size.coordinates ? (Record.map<string, unknown, unknown>({ ...move }, rename) as unknown as Move.Move) : move
}

/** How the moves of a game are written, as the end of a sentence. */
export const notationHelp = (parts: Parts, size: BoardSize, kinds = parts.moves): string => {
  const usual = size.positions[rowNumbered(size, Math.min(2, size.rows)) * size.columns + Math.min(1, size.columns - 1)]
  const isInside = (at: Position.Position): boolean =>
    has(at) && (at.column === 0 || has(size.positions[indexOf(at) - 1]))
  const { row, column } = [usual, ...size.positions].find(isInside) ?? usual
  const cell = cellName(size, row, column)
  const other = column > 0 ? cellName(size, row, column - 1) : cellName(size, rowNumbered(size, 1), 0)
  const ways = kinds.map(({ name, gesture }) => {
    const lead = needsName(parts, name) ? prefixOf(name) : ""
    return {
      cell: `a cell, such as ${lead}${cell}`,
      piece: `a cell and a piece, such as ${lead}${cell}=${parts.cells.at(1)?.symbol}`,
      column: `a column, such as ${lead}${columnName(column)} or ${lead}${column + 1}`,
      swap: `two neighbours, such as ${lead}${other}-${cell}`,
      fromTo: `a piece and where it goes, such as ${lead}${other}-${cell}`,
      direction: `${lead}up, down, left or right`,
      button: name.toLowerCase(),
    }[gesture]
  })
  return listed([...new Set(ways)], "or")
}

/** Takes the spaces out of `b2 - c2` and `b2 = O`. What follows `=` is a piece, and stays as it is. */
const closeUp = (text: string): string =>
  text
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
    .replace(/ = ?|= /g, "=")
    .replace(/(=[^\s,;]*)| ?(<?->|[-:→↔]) ?/g, "$1$2")

/**
 * Every move that one piece of text can be: several, if it leaves out the kind or the piece. There is
 * always at least one reading.
 */
export const readings = (
  typed: string,
  parts: Parts,
  size: BoardSize,
  playerNamed: (name: string) => string | undefined,
  inFormats: (text: string) => ReadonlyArray<Reading> | undefined,
): ReadonlyArray<Reading> => {
  const whole = closeUp(tidy(typed).trim())
  const colon = whole.indexOf(":")
  const player = colon > 0 ? playerNamed(whole.slice(0, colon)) : undefined
  const text = player === undefined ? whole : whole.slice(colon + 1)
  const named = parts.moves.find(({ name }) => text.toLowerCase().startsWith(prefixOf(name)))
  const rest = named ? text.slice(text.indexOf("@") + 1) : text
  // A slip of the hand must not spend an aid.
  const kinds = named ? [named] : parts.moves.filter(({ name, gesture }) => gesture === "button" || !aidOf(parts, name))
  const inFull = inFormats(text) ?? kinds.flatMap((kind) => readAs(kind, rest, parts, size) ?? [])
  // A cell alone stands for each piece that might go there.
  const withEachPiece = (kind: Move.Kind): Array<Reading> =>
    parts.cells.slice(1).flatMap(({ symbol }) => readAs(kind, `${rest}=${symbol}`, parts, size) ?? [])
  const found = inFull.length > 0 ? inFull : kinds.filter(({ gesture }) => gesture === "piece").flatMap(withEachPiece)
  if (found.length > 0) return found.map(Either.map((move) => (player === undefined ? move : Move.by(move, player))))
  return [
    Either.left(new InvalidMove({ message: `${quote(whole)} is not a move. Write ${notationHelp(parts, size)}.` })),
  ]
}

const WORD = String.raw`[^\s,;|[\]()][^\s,;|[\](]*`
const MOVE_NUMBER = /^\d+(?:\.{1,3}|\))/
const NEXT_CELL = new RegExp(CELL, "giy")

/** The cells of `f5d6c3`, and then whatever is no cell. */
function* cellsIn(word: string): Generator<string> {
  let read = 0
  for (const [cell] of word.matchAll(NEXT_CELL)) {
    // What follows belongs to the last cell, as in `b2=O` or `b2-c2`.
    if (/^[^a-z]/i.test(word.charAt(read + cell.length))) break
    read += cell.length
    yield cell
  }
  if (read < word.length) yield word.slice(read)
}

/**
 * Splits a record into its moves, those that run together too. Move numbers and a closing full stop are left out. It
 * reads only as far as it is asked to, so a long record that goes wrong early is refused early.
 */
export function* splitRecord(record: string, { moves, cells }: Parts, size: BoardSize): Generator<string> {
  const has = (...gestures: ReadonlyArray<Move.Gesture>): boolean => moves.some((it) => gestures.includes(it.gesture))
  const splitsCells = has("cell") && !has("swap", "fromTo")
  const text = closeUp(tidy(record)).trimEnd()
  // Where a move can be a number, `4453.` is a record with a full stop, and `1. 4 4 2.` is one with move numbers.
  const isNumbered = !has("column") || /\d[.)]./s.test(text)
  // A piece's symbol may hold what otherwise ends a move.
  const odd = has("piece") ? cells.slice(1).filter(({ symbol }) => /[|().]/.test(symbol)) : []
  const oddMoves = odd.map(({ symbol }) => String.raw`(?<![^\s,;[])[^\s,;=[]+=${escape(symbol)}(?![^\s,;\]])`)
  for (const [typed] of text.matchAll(new RegExp([...oddMoves, WORD].join("|"), "g"))) {
    const bare = isNumbered ? typed.replace(MOVE_NUMBER, "") : typed
    const word = odd.some(({ symbol }) => bare.endsWith(`=${symbol}`)) ? bare : bare.replace(/[.)]$/, "")
    if (has("column") && size.columns <= 9 && /^\d+$/.test(word)) yield* word
    else if (splitsCells) yield* cellsIn(word)
    else if (word !== "") yield word
  }
}
