// Writes one game in SGF.
import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { type Format, Game, type Move, State } from "gridrules"
import { HEX, LONGEST_SIDE, writePoint } from "./sgfPoints.js"
import { kindOf } from "./stones.js"
import { withoutControls } from "../text.js"

const MOVES_IN_LINE = 12

const property = (name: string, values: ReadonlyArray<string | undefined>): string => {
  const written = values.flatMap((it) =>
    it === undefined ? [] : `[${withoutControls(it).replace(/[\\\]]/g, "\\$&")}]`,
  )
  return written.length > 0 ? name + written.join("") : ""
}

const valueOf = (move: Move.Move, game: Game.Game, gameType: number): string | undefined => {
  if (move._tag === kindOf(game, "pass")?.name) return gameType === HEX ? "pass" : ""
  if (move._tag === kindOf(game, "swap")?.name) return "swap-pieces"
  return "at" in move && move._tag === kindOf(game)?.name
    ? writePoint([move.at.row, move.at.column], gameType)
    : undefined
}

/** `B+3.5`, `W+` where there is no margin to give, or `0` for a draw. */
const resultOf = ({ states, winner, isDrawn }: Format.Played): string | undefined => {
  const end = states[states.length - 1]
  const { players, hasScore } = end.game.parts
  const isOver = end.status !== "playing"
  const won = isOver ? Option.getOrUndefined(State.winner(end)) : winner
  if (won === undefined) return (isOver ? end.status === "draw" : isDrawn) ? "0" : undefined
  const side = players.indexOf(won)
  const margin = isOver && hasScore ? State.score(end, won) - State.score(end, players[1 - side]) : 0
  return `${"BW"[side]}+${margin > 0 ? margin : ""}`
}

export const writeSgf = (gameType: number, played: Format.Played): Either.Either<string, string> => {
  const { moves, states, names, date } = played
  const [start] = states
  const { game, board } = start
  const { players } = game.parts
  const { rows, columns } = board.size
  if (players.length !== 2) return Either.left("SGF is for games of two players.")
  if (Math.max(rows, columns) > LONGEST_SIDE) return Either.left(`SGF has no board with a side over ${LONGEST_SIDE}.`)
  const colorOf = ({ turn }: State.State): string => (Option.contains(turn, players[1]) ? "W" : "B")

  const values = moves.map((move) => valueOf(move, game, gameType))
  const odd = values.indexOf(undefined)
  if (odd >= 0) return Either.left(`SGF cannot say move ${odd + 1}, ${Game.writeMove(start, moves[odd])}.`)

  const owners = Array.from(board, (cell) => State.kindOf(start, cell).owner)
  const [black, white] = players.map((player) =>
    owners.flatMap((owner, at) =>
      owner === player ? writePoint([Math.floor(at / columns), at % columns], gameType) : [],
    ),
  )
  const isUsual = black.length + white.length === 0 && colorOf(start) === "B"
  const { komi, exact } = game.options
  const heading = Object.entries({
    FF: "4",
    GM: String(gameType),
    CA: "UTF-8",
    SZ: rows === columns ? String(rows) : `${columns}:${rows}`,
    KM: typeof komi === "number" ? String(komi) : undefined,
    RU: exact === true ? "Standard" : undefined,
    PB: names?.[players[0]],
    PW: names?.[players[1]],
    DT: date,
    RE: resultOf(played),
  }).map(([name, value]) => property(name, [value]))
  const setUp = isUsual ? [] : [property("AB", black) + property("AW", white) + property("PL", [colorOf(start)])]
  const nodes = values.map((value, i) => `;${colorOf(states[i])}[${value}]`)
  const lines = [heading.join(""), ...setUp, ...chunksOf(nodes, MOVES_IN_LINE).map((some) => some.join(""))]
  return Either.right(`(;${lines.join("\n")})\n`)
}
