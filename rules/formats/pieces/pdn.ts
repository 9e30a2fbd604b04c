import * as Either from "effect/Either"
import { type BoardSize, type Format, Game, Move, Position, State } from "gridrules"
import { Captured, Marching, Troops } from "../../pieces/troops.js"
import { readSheets, sideOf, TAG } from "./scoreSheet.js"
import { linesOf, quoted } from "../text.js"
import { writeSheet } from "./writeSheet.js"

const LOOKS_LIKE = /^(?:\[?fen:? +"?)?([wb]) ?:(?= ?[wb](?: ?k? ?\d| ?:| ?[a-z]\d\d?(?:[,:]|$)|$))/i
const INTERNATIONAL = 20

/** The cells that have numbers, as indices: the dark ones, in reading order. The top left is light. */
const squaresOf = ({ rows, columns }: BoardSize.Dimensions): Array<number> =>
  Array.from({ length: rows * columns }, (_, at) => at).filter(
    (at) => (Math.floor(at / columns) + (at % columns)) % 2 === 1,
  )

/** The symbols of a side's man and king: the army's first two sorts of piece. `side` is `W` or `B`. */
const symbolsOf = ({ parts }: Game.Game, side: string): Array<string> =>
  Troops.in(parts.facts).flatMap(({ kind }) => (kind.owner === markOf(parts.players, side) ? kind.symbol : []))

const markOf = (players: ReadonlyArray<string>, side: string): string =>
  players[sideOf(players, 0).startsWith(side.toUpperCase()) ? 0 : 1]

const fenOf = (game: Game.Game, cells: ReadonlyArray<string>, squares: ReadonlyArray<number>, turn: string): string => {
  const piecesOf = (side: string): string => {
    const [man, king] = symbolsOf(game, side)
    return side + squares.flatMap((at, i) => (cells[at] === man ? i + 1 : cells[at] === king ? `K${i + 1}` : [])).join()
  }
  return `${markOf(game.parts.players, "W") === turn ? "W" : "B"}:${piecesOf("W")}:${piecesOf("B")}`
}

const readBoard: Format.Format["readBoard"] = (text, { game, size }) => {
  const [whole = "", ...others] = linesOf(text, 2)
  const found = LOOKS_LIKE.exec(whole)
  if (!found) return undefined
  if (others.length > 0) return Either.left("A FEN is one line, and this has more. Use --each for many positions.")
  const squares = squaresOf(size)
  const cells = new Array<string>(size.rows * size.columns).fill(".")
  const lists = whole
    .slice(found[0].length)
    .toUpperCase()
    .replace(/\.?"?\]?$/, "")
    .split(":", 9)
  // Some programs add the counts of moves, as :H0:F1.
  for (const list of lists.map((it) => it.trim()).filter((it) => !/^[HF]\d+$/.test(it))) {
    if (!/^[WB]/.test(list)) return Either.left(`The FEN has ${quoted(list)}, where W or B and some squares belong.`)
    for (const item of list
      .slice(1)
      .split(",", cells.length)
      .filter((it) => it.trim() !== "")) {
      const [, crown, from, to = from] = /^ ?(K?) ?(\d+)(?:-K?(\d+))? ?$/.exec(item) ?? [item, "", "0"]
      const [least, most] = [Number(from), Number(to)]
      if (least < 1 || most < least || most > squares.length)
        return Either.left(`The FEN has ${quoted(item)}, but the squares are 1 to ${squares.length}.`)
      for (let square = least; square <= most; square++) {
        if (cells[squares[square - 1]] !== ".") return Either.left(`The FEN has two pieces on square ${square}.`)
        cells[squares[square - 1]] = symbolsOf(game, list[0]).at(crown ? 1 : 0) ?? "?"
      }
    }
  }
  const first = markOf(game.parts.players, found[1])
  const rows = Array.from({ length: size.rows }, (_, row) =>
    cells.slice(row * size.columns, (row + 1) * size.columns).join(" "),
  )
  return Either.right({ rows, first, line: fenOf(game, cells, squares, first) })
}

const writeBoard: Format.Format["writeBoard"] = (state, turn) => {
  const [cells, squares] = [
    Array.from(state.board, (cell) => State.kindOf(state, cell).symbol),
    squaresOf(state.board.size),
  ]
  const known = ["W", "B"].flatMap((side) => symbolsOf(state.game, side).slice(0, 2))
  const fits = cells.every((symbol, at) => symbol === "." || (known.includes(symbol) && squares.includes(at)))
  return fits ? fenOf(state.game, cells, squares, turn) : undefined
}

const readMove: Format.Format["readMove"] = (typed, { game, board: { size } }) => {
  const go = Marching.in(game.parts.facts).find(({ gesture }) => gesture === "fromTo")
  const route = typed.length < 400 && /^(\d+(?:[-x×:]\d+)+)[!?*]*$/i.exec(typed)?.[1]
  if (!go || !route) return undefined
  const squares = squaresOf(size)
  const stops = route.split(/\D/).map((square) => Position.fromIndex(size, squares[Number(square) - 1]))
  return Either.mapBoth(Either.all(stops), {
    onLeft: () => `${quoted(typed)} is off the board, whose squares are 1 to ${squares.length}.`,
    onRight: ([from, ...rest]) => [go.make({ from, via: rest.slice(0, -1), to: rest[rest.length - 1] })],
  })
}

const writeMove: Format.Format["writeMove"] = (move, state) => {
  const made = Either.getOrUndefined(Game.trace(state, move))
  const squares = squaresOf(state.board.size)
  const stops = Move.cells(move).map((at) => squares.indexOf(Position.toIndex(at)) + 1)
  if (!made || move.gesture !== "fromTo" || move.piece || move.shot || stops.includes(0)) return undefined
  return stops.join(made.events.some(({ _tag }) => _tag === Captured.name) ? "x" : "-")
}

/**
 * Games of draughts in PDN, with its FEN and its moves by square numbers, such as `11-15` and `24x15x6`. The army's first
 * sort of piece is the man, and its second the king. `gameType` is PDN's number for the rules: 21 for English draughts,
 * and 20 for international. A file that gives another is refused.
 *
 * @category formats
 */
export const pdn = (gameType: number): Format.Format => {
  const readGames = readSheets({
    results: { "1-0": 0, "2-0": 0, "0-1": 1, "0-2": 1, "1/2-1/2": "draw", "1-1": "draw", "0-0": "open", "*": "open" },
    filler: /^[!?]+$/,
    objection: (tags, { game }) => {
      const given = tags.get("gametype")?.split(",")[0].trim() || String(gameType)
      return given !== String(gameType) && `Its GameType is ${quoted(given)}, but that of ${game.name} is ${gameType}.`
    },
  })
  const results = gameType === INTERNATIONAL ? ["2-0", "0-2", "1-1"] : ["1-0", "0-1", "1/2-1/2"]
  return {
    name: "pdn",
    aliases: ["fen"],
    fallback: { draws: false },
    readBoard,
    writeBoard,
    readMove,
    writeMove,
    opens: (line) => TAG.test(line),
    readGames: (text, context) => {
      const [first = ""] = linesOf(text, 1)
      const arePositions = !TAG.test(first) && LOOKS_LIKE.test(first)
      return arePositions
        ? linesOf(text, Infinity).map((board, i) => ({ line: i + 1, board, moves: [] }))
        : readGames(text, context)
    },
    writeGame: (played) => writeSheet(played, results, [["GameType", String(gameType)]]),
  }
}
