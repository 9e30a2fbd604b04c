import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as BoardSize from "./BoardSize.js"
import { type Board, rowsOf, tabulate } from "./chunkedBoard.js"
import { cellName, type Dimensions, withCoordinates } from "./coordinates.js"
import { InvalidBoard, InvalidSize } from "../errors.js"
import { type Fact, symbolCure } from "../declarations/facet.js"
import { ENOUGH, type Fields, layoutOf } from "./boardLayout.js"
import { padded } from "./Tiling.js"
import { tidy } from "../../text/tidy.js"
import { counted, quote } from "../../text/wording.js"

/**
 * How one kind of cell is written.
 *
 * @category text
 */
export interface Letter<out A> {
  /** The cell. */
  readonly value: A
  /** What is written for it. `.` is the empty cell. */
  readonly symbol: string
  /** What else is read as it. */
  readonly aliases?: ReadonlyArray<string> | undefined
}

const invalid = (message: string): Either.Either<never, InvalidBoard> => Either.left(new InvalidBoard({ message }))

/** Symbols that differ only in a number at their end, as `o:1` and `o:2` do, are given as a range. */
const symbolsOf = (alphabet: ReadonlyArray<Letter<unknown>>): string =>
  alphabet
    .map(({ symbol }) => symbol)
    .join(" ")
    .replace(/(?<!\S)(([^\s\d]+)\d+)(?: \2\d+){3,} (\2\d+)(?!\S)/g, "$1…$3")

/** Splits cells that stand side by side, taking the longest symbol each time. */
const splitRun = (run: string, isSymbol: (text: string) => boolean, longest: number): Fields => {
  const characters = Array.from(run.slice(0, ENOUGH * longest))
  const symbols: Array<string> = []
  for (let at = 0; at < characters.length;) {
    let length = longest
    while (length > 1 && !isSymbol(characters.slice(at, at + length).join(""))) length--
    symbols.push(characters.slice(at, at + length).join(""))
    at += length
  }
  return symbols
}

/**
 * With `folds`, a single row that has just the cells of the expected size is cut into its rows.
 *
 * @internal
 */
export const readBoard = <A>(
  text: string,
  alphabet: ReadonlyArray<Letter<A>>,
  expected?: Dimensions,
  ground: Pick<BoardSize.BoardSize, "coordinates" | "tiling"> & { readonly facts?: ReadonlyArray<Fact> } = {},
  folds = false,
): Either.Either<Board<A>, InvalidBoard | InvalidSize> => {
  const { coordinates } = ground
  const letters = new Map<string, Letter<A>>()
  // Later entries win: a symbol as it is declared beats one in another case, which beats an alias.
  for (const letter of alphabet) for (const alias of letter.aliases ?? []) letters.set(alias.toLowerCase(), letter)
  for (const letter of alphabet) letters.set(tidy(letter.symbol).toLowerCase(), letter)
  for (const letter of alphabet) letters.set(letter.symbol, letter)
  const letterOf = (symbol: string): Letter<A> | undefined => letters.get(symbol) ?? letters.get(symbol.toLowerCase())
  const longest = Math.max(1, ...Array.from(letters.keys(), (symbol) => Array.from(symbol).length))

  const symbolOf = (field: string): string | undefined => letterOf(field)?.symbol
  const usesBars = Array.from(letters.keys()).some((symbol) => symbol.includes("|"))
  const lines = layoutOf(text, { symbolOf, usesBars, expected, coordinates }).map((row) =>
    row.length === 1 ? splitRun(row[0], (symbol) => letterOf(symbol) !== undefined, longest) : row,
  )
  const isWhole = folds && expected && lines.length === 1 && lines[0].length === expected.rows * expected.columns
  // Rows of one length may be a rectangle of hexagons, but are far more often written out in full.
  const isRagged = lines.length <= BoardSize.MAX_SIDE && lines.some(({ length }) => length !== lines[0].length)
  const rows = isWhole
    ? chunksOf(lines[0], expected.columns)
    : ((isRagged ? padded(ground, lines, ".") : undefined) ?? lines)
  if (rows.length === 0) return invalid("The board is blank. Write its rows from the top, split by / or new lines.")
  if (rows.length > BoardSize.MAX_SIDE || rows.some((row) => row.length >= ENOUGH)) {
    const which = rows.length > BoardSize.MAX_SIDE ? "rows" : "columns"
    return Either.left(new InvalidSize({ message: `The board has more than ${BoardSize.MAX_SIDE} ${which}.` }))
  }

  const cells: Array<A> = []
  for (const [row, symbols] of rows.entries()) {
    for (const [column, symbol] of symbols.entries()) {
      const letter = letterOf(symbol)
      if (letter === undefined) {
        const where = `Row ${row + 1}, column ${column + 1} (${cellName({ rows: rows.length, coordinates }, row, column)})`
        const title = row === 0 && /\p{L}{2}/u.test(symbol) ? " A title must start with //." : ""
        const cures = symbolCure.in(ground.facts ?? []).flatMap((cure) => cure(symbol) ?? [])
        const cure = cures.at(0) ?? `The cells are: ${symbolsOf(alphabet)}`
        return invalid(`${where} holds ${quote(symbol)}, which is no cell.${title} ${cure}`)
      }
      cells.push(letter.value)
    }
    if (symbols.length !== rows[0].length) {
      const found = `Row ${row + 1} has ${counted(symbols.length, "cell")}, but row 1 has ${rows[0].length}.`
      if (ground.tiling?.outline)
        return invalid(`${found} Write just the cells within the outline, or fill every row with _.`)
      return invalid(`${found} All rows must be equally long; an empty cell is written as a dot.`)
    }
  }
  return Either.map(BoardSize.make(rows.length, rows[0].length), (size) =>
    tabulate(withCoordinates(size, coordinates), (index) => cells[index]),
  )
}

/** @internal */
export const writeRows = <A>(board: Board<A>, alphabet: ReadonlyArray<Letter<A>>): Array<string> => {
  const symbols = new Map(alphabet.map(({ value, symbol }) => [value, symbol]))
  const symbolOf = (cell: A): string =>
    symbols.get(cell) ?? alphabet.find(({ value }) => Equal.equals(value, cell))?.symbol ?? String(cell)
  const gap = alphabet.some(({ symbol }) => Array.from(symbol).length > 1) ? " " : ""
  return rowsOf(board).map((row) => row.map(symbolOf).join(gap))
}
