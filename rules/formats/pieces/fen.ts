import * as Either from "effect/Either"
import { type Format, Position, State } from "gridrules"
import { MoveNumber, QuietMoves } from "../../endings/history.js"
import { CastlingRights } from "../../pieces/castling.js"
import { Passing } from "../../pieces/enPassant.js"
import { linesOf, quoted } from "../text.js"

/** Ranks with a number among them, or with a side to move after them. Plain rows of pieces have neither. */
const LOOKS_LIKE = /^(?:fen:? )?(?=\S*\d|\S+\s+[wb]\b)(\w+(?:\/\w+)+)\/?(?![^\s;])/i
const FIELDS = /^(?: ([wb])(?: (-|[kq]+)(?: (-|[a-z]\d+)(?: (\d{1,6})(?: (\d{1,6}))?)?)?)?)?([ ;].*)?$/i
/** The notes of EPD. Anything else after the fields is a slip or some moves, and must not be passed over. */
const NOTES = /^$|^ ?;|^ (?:c\d "|D\d|(?!moves)[a-z_]{2,}\b)/
/** The ranks of the largest board are shorter than this. */
const LONGEST = 20_000
const EXAMPLE = 'as in "w KQkq e3 0 1": the side to move, castling, en passant and two counts'

/** The letter of each right to castle, with its player and its bit in the counter. */
const RIGHTS = [
  ["K", 0, 2],
  ["Q", 0, 1],
  ["k", 1, 2],
  ["q", 1, 1],
] as const

const rightsOf = (state: State.State): string =>
  RIGHTS.flatMap(([letter, player, bit]) =>
    State.count(state, CastlingRights, state.game.parts.players[player]) & bit ? letter : [],
  ).join("")

const readBoard: Format.Format["readBoard"] = (text, { game, size, isNamed }) => {
  const [whole = "", ...others] = linesOf(text, 2)
  const found = LOOKS_LIKE.exec(whole.slice(0, LONGEST))
  if (!found) return isNamed ? Either.left(`${quoted(whole)} is not a FEN.`) : undefined
  if (others.length > 0) return Either.left("A FEN is one line, and this has more. Use --each for many positions.")
  const rest = whole.slice(found[0].length).replace(/\s+/g, " ")
  const fields: ReadonlyArray<string | undefined> | null = FIELDS.exec(rest)
  const [, side, rights, target = "-", clock, number, notes = ""] = fields ?? []
  if (!fields || !NOTES.test(notes) || (/^ \w/.test(notes) && !fields[3]))
    return Either.left(`The FEN ends in ${quoted(rest.trim())}. After the ranks it goes on ${EXAMPLE}.`)

  const rows = found[1].split("/").map((rank) => rank.replace(/\d{1,2}/g, (count) => ".".repeat(Number(count))))
  const odd = rows.findIndex((row) => row.length !== size.columns)
  if (rows.length !== size.rows) return Either.left(`The FEN has ${rows.length} ranks, but the board has ${size.rows}.`)
  if (odd >= 0)
    return Either.left(`Rank ${size.rows - odd} of the FEN has ${rows[odd].length} squares, not ${size.columns}.`)

  const mover = side?.toLowerCase() === "b" ? 1 : 0
  const column = target.toLowerCase().charCodeAt(0) - 97
  const row = size.rows - Number(target.slice(1)) + (mover ? -1 : 1)
  const gone = mover ? size.rows - 1 - row : row
  if (target !== "-" && (column >= size.columns || gone < 3 || (gone > 3 && 2 * gone >= size.rows)))
    return Either.left(`No pawn can just have passed ${target}, which the FEN gives for en passant.`)

  const noted = (name: string): string | undefined => new RegExp(`\\b${name} (\\d{1,6})\\b`).exec(notes)?.[1]
  const [quiet, move] = [Number(clock ?? noted("hmvc") ?? 0), Number(number ?? noted("fmvn")) || 1]
  const held = [0, 0]
  for (const [letter, player, bit] of RIGHTS) if (rights?.includes(letter) ?? true) held[player] += bit
  return Either.right({
    rows,
    line: [found[1], side ?? [], rights ? [rights, target, quiet, move] : []].flat().join(" "),
    first: side && game.parts.players[mover],
    counters: {
      [CastlingRights.name]: held,
      [Passing.name]: [target === "-" ? 0 : row * size.columns + column + 1],
      [QuietMoves.name]: [quiet],
      [MoveNumber.name]: [move],
    },
    warn: (start) =>
      RIGHTS.filter(([letter]) => rights?.includes(letter) && !rightsOf(start).includes(letter)).map(
        ([letter]) => `The FEN's castling right ${letter} is dropped: its king or its rook is not at home.`,
      ),
  })
}

const writeBoard: Format.Format["writeBoard"] = (state, turn) => {
  const ranks = State.toRows(state).join("/")
  if (!/^[a-z.]+(\/[a-z.]+)+$/i.test(ranks)) return undefined
  const isFirst = turn === state.game.parts.players[0]
  const { size } = state.board
  const passing = State.count(state, Passing)
  const target = Position.fromIndex(size, passing - 1 + (isFirst ? -size.columns : size.columns))
  return [
    ranks.replace(/\.{1,99}/g, (run) => String(run.length)),
    isFirst ? "w" : "b",
    rightsOf(state) || "-",
    passing > 0 && Either.isRight(target) ? Position.toText(target.right) : "-",
    State.count(state, QuietMoves),
    State.count(state, MoveNumber) || 1,
  ].join(" ")
}

/** Each line is a position. As in UCI, `position fen` may come before it, and `moves` with some moves after it. */
const readGames: Format.Format["readGames"] = (text) => {
  const bare = (most: number): Array<string> => linesOf(text, most).map((line) => line.replace(/^position +/, ""))
  const [first = ""] = bare(1)
  if (!LOOKS_LIKE.test(first.slice(0, LONGEST)) && !first.startsWith("startpos")) return undefined
  return bare(Infinity).map((whole, i) => {
    const [board, ...moves] = whole.split(/ moves\b/)
    return {
      line: i + 1,
      board: board === "startpos" ? undefined : board,
      moves: Array.from(moves.join(" ").matchAll(/\S+/g), ([move]) => ({ text: move, line: i + 1 })),
    }
  })
}

/**
 * Positions in FEN and EPD, for a game of two players whose pieces are letters. `w` is the first player. The counters of
 * `castling`, `enPassant` and `moveClock` are read and written if the game has them.
 *
 * @category formats
 */
export const fen: Format.Format = { name: "fen", aliases: ["epd"], readBoard, writeBoard, readGames }
