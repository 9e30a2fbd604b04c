import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import type { Format, Game } from "gridrules"
import { rowsIn } from "../spellings.js"
import { kindOf, stonesOf } from "./stones.js"
import { cleaned, MOST_MOVES, numberedLines } from "../text.js"

const [BLACK, WHITE] = [/^(black|[x*b])$/i, /^(white|[o0w])$/i]
const SIDE = /(?:[\s,]([x*bo0w])|(black|white)(?: to (?:move|play))?)$/i
const PASS = /^(pa|ps|pass|--)$/i
/** More than the largest board has, with spaces between its cells. */
const LONGEST = 40_000

const sideOf = (word: string): number => [BLACK, WHITE].findIndex((it) => it.test(word))

/** A line of cells in reading order, and perhaps the side to move. It is none if it has other signs, or too few. */
const positionIn = (
  line: string,
  { game, size }: Format.Context,
): Either.Either<Format.Diagram, string> | undefined => {
  const area = size.rows * size.columns
  const bare = line.slice(0, LONGEST).split(/[;%]/, 1)[0].replaceAll('"', "").trim()
  const found = SIDE.exec(bare)
  const before = bare.slice(0, found?.index)
  const [head, word] = [before.replace(/[\s,/]/g, ""), found?.at(1) ?? found?.at(2) ?? ""]
  // Rows that are split by / say their own shape, and are the game's to read unless a side follows them.
  const isRow = (row: string): boolean => row.replace(/[\s,]/g, "").length === size.columns
  if (bare.includes("/") && !(found && before.split("/").every(isRow))) return undefined
  // Where the cells stand apart, the last of them looks like a side.
  const standsApart = word.length > 1 || /[^\s,]{2}/.test(before)
  const [cells, side] =
    word !== "" && standsApart ? [head, word] : [(head + word).slice(0, area), (head + word).slice(area)]
  // Some programs mark the legal moves with *, so beside X it is no disc.
  if (!/^[-._xo0*bw]+$/i.test(cells) || (/x/i.test(cells) && cells.includes("*"))) return undefined
  if (cells.length !== area) {
    const why = `The board has ${cells.length} cells before the side to move, but ${size.rows}x${size.columns} has ${area}.`
    return side === "" || (size.rows > 1 && 2 * cells.length < area) ? undefined : Either.left(why)
  }
  if (side !== "" && sideOf(side) < 0) return undefined
  const stones = stonesOf(game)
  const symbols = Array.from(cells, (cell) => stones[sideOf(cell)] ?? ".")
  const rows = chunksOf(symbols, size.columns).map((row) => row.join(" "))
  const whole = `${Array.from(cells, (cell) => "-XO"[sideOf(cell) + 1]).join("")} ${"XO"[sideOf(side)]}`
  return Either.right(side === "" ? { rows } : { rows, first: game.parts.players[sideOf(side)], line: whole })
}

/** The lines that are no comments. A side to move on a line of its own is joined to the line before it. */
function* linesIn(text: string): Generator<Format.Token, undefined> {
  let held: Format.Token | undefined
  for (const next of numberedLines(text)) {
    if (/^[%#]/.test(next.text)) continue
    if (held && /^(black|white)( to (move|play))?$|^[xo*]$/i.test(next.text)) {
      held = { ...held, text: `${held.text} ${next.text}` }
      continue
    }
    if (held) yield held
    held = next
  }
  if (held) yield held
}

const withStars = (text: string, game: Game.Game): Either.Either<Format.Diagram, string> | undefined => {
  const [black, white] = stonesOf(game)
  const rows = text.includes("*") ? rowsIn(text, { ".": ".-_", [black]: "*", [white]: "O0" }) : undefined
  return rows && Either.right({ rows: rows.map((row) => row.join(" ")) })
}

const readBoard: Format.Format["readBoard"] = (text, context) => {
  const lines = linesIn(text)
  const [first, second] = [lines.next().value, lines.next().value]
  const position = first && positionIn(first.text, context)
  if (position && second)
    return Either.left(`This goes on after the position, at line ${second.line}. Use --each or --pick for several.`)
  return position ?? withStars(text, context.game)
}

function* positionsIn(text: string): Generator<Format.Transcript> {
  for (const { line, text: board } of linesIn(text)) yield { line, board, moves: [] }
}

/** A list of cells with passes among them, which may all run together. */
const movesIn = (typed: string): Format.Transcript | undefined => {
  const text = cleaned(typed).replace(/\/\/.*/g, "")
  if (!/pa(?!ss)|ps|--/i.test(text)) return undefined
  const moves: Array<Format.Token> = []
  let [line, read] = [1, 0]
  for (const [word, move] of text.matchAll(/(pass|pa|ps|--|[a-z]\d\d?(?!\d))|\d+[.)]\.*|[\s,;|".]/giy)) {
    read += word.length
    if (word === "\n") line++
    if (move && moves.push({ text: move, line, isSpare: PASS.test(move) }) > MOST_MOVES) return undefined
  }
  return read === text.length ? { line: 1, moves } : undefined
}

/**
 * Othello as its players write it: the board on one line, with the side to move after it and notes after `;`; `*` for a
 * black disc; and `PA` or `--` for a pass. The first player is Black.
 *
 * @category formats
 */
export const othello: Format.Format = {
  name: "othello",
  aliases: ["obf"],
  readBoard,
  readMove: (text, { game }) => {
    const pass = PASS.test(text) ? kindOf(game, "pass") : undefined
    return pass && Either.right([pass.make({})])
  },
  readGames: (text, context) => {
    const first = linesIn(text).next().value
    if (first ? positionIn(first.text, context) : /^\s*[%#]/.test(text)) return positionsIn(text)
    const record = movesIn(text)
    return record && [record]
  },
}
