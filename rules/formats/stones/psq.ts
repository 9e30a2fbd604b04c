import * as Either from "effect/Either"
import type { BoardSize, Format } from "gridrules"
import { moveOf } from "./stones.js"
import { MOST_MOVES, numberedLines, quoted } from "../text.js"

const HEADER = /^[^\w\n/]{0,20}piskvorky\b/im
const SIZE = /^piskvorky\s+(\d{1,3}) ?x ?(\d{1,3})/i
const MOVE = /^(\d{1,3})[\s,;"]+(\d{1,3})([\s,;"]+-?\d[\d.,]*)?$/
/** The last line of a tournament's file: a number, and the name of its rules. */
const RULES = /^[012][\s,;"]+(freestyle|fastgame|standard|renju|caro)/i

interface Sheet {
  readonly line: number
  readonly size?: BoardSize.Dimensions | undefined
  readonly moves: Array<Format.Token>
  /** The first line after the moves. The players' names and the result stand there. */
  footer?: Format.Token
  rules?: string | undefined
  fault?: Format.Token | undefined
}

const opened = ({ text, line }: Format.Token): Sheet => {
  const [columns, rows] = SIZE.exec(text)?.slice(1).map(Number) ?? []
  const fault = { text: `${quoted(text)} gives no size, as Piskvorky 20x20 does.`, line }
  return columns ? { line, moves: [], size: { rows, columns } } : { line, moves: [], fault }
}

const add = (sheet: Sheet, token: Format.Token): void => {
  const { text, line } = token
  const move = MOVE.exec(text)
  const noMove = (it: Format.Token): Format.Token => ({ ...it, text: `${quoted(it.text)} is no column,row,time.` })
  if (move && !sheet.footer) {
    if (sheet.moves.push({ text: `${move[1]},${move[2]},${move.at(3)?.replace(/\D/g, "") ?? 0}`, line }) > MOST_MOVES)
      sheet.fault = { text: `A game has at most ${MOST_MOVES} moves.`, line }
  } else if (move?.[3] && sheet.footer) sheet.fault = noMove(sheet.footer)
  else if (RULES.test(text)) sheet.rules = RULES.exec(text)?.[1].toLowerCase()
  else if (!sheet.footer && /^[^,;\t]{0,4}[,;\t].*\d|^\d+([,;\t]|$)/.test(text.slice(0, 99)))
    sheet.fault = noMove(token)
  else sheet.footer ??= token
}

const transcriptOf = (
  { line, size, moves, rules = "", fault }: Sheet,
  { game }: Format.Context,
): Format.Transcript => ({
  line,
  size,
  moves,
  fault,
  options: rules === "standard" && "exact" in game.options ? { exact: true } : undefined,
  fallback: { exact: true },
  warnings: /renju|caro/.test(rules)
    ? [`The game is one of ${rules}, but is judged by the rules of ${game.name}.`]
    : [],
})

function* gamesIn(text: string, context: Format.Context): Generator<Format.Transcript> {
  let sheet: Sheet | undefined
  for (const token of numberedLines(text)) {
    if (HEADER.test(token.text)) {
      if (sheet) yield transcriptOf(sheet, context)
      sheet = opened(token)
    } else if ((sheet || MOVE.test(token.text)) && !sheet?.fault)
      add((sheet ??= { line: token.line, moves: [] }), token)
  }
  const fault = { text: "This is no psq file, which has column,row,time on each line.", line: 1 }
  yield transcriptOf(sheet ?? { line: 1, moves: [], fault }, context)
}

/**
 * Gomocup's `.psq` files: a line such as `Piskvorky 20x20`, and then `column,row,time` for each move, counted from 1 at
 * the top left. Without that first line, the format must be named.
 *
 * @category formats
 */
export const psq: Format.Format = {
  name: "psq",
  readMove: (text, state) => {
    const [column, row] = /^(\d+),(\d+),\d+$/.exec(text)?.slice(1).map(Number) ?? [-1, -1]
    return row < 0 ? undefined : Either.map(moveOf([row - 1, column - 1], text, state), (move) => [move])
  },
  opens: (line) => HEADER.test(line),
  readGames: (text, context) => (context.isNamed || HEADER.test(text) ? gamesIn(text, context) : undefined),
}
