// Writes what PGN and PDN have in common.
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { type Format, Game, State } from "gridrules"
import { MoveNumber } from "../../endings/history.js"
import { sideOf } from "./scoreSheet.js"
import { withoutControls } from "../text.js"

const WIDTH = 79

const tag = ([name, value]: ReadonlyArray<string>): string =>
  `[${name} "${withoutControls(value).replace(/["\\]/g, "\\$&")}"]\n`

/** `results` are the first player's win, the second's, and a draw. `more` are tags beside the seven that every game has. */
export const writeSheet = (
  { moves, states, names, date, winner, isDrawn }: Format.Played,
  results: ReadonlyArray<string>,
  more: ReadonlyArray<ReadonlyArray<string>>,
): Either.Either<string, string> => {
  const [start, end] = [states[0], states[moves.length]]
  const { players } = start.game.parts
  const won = end.status === "playing" ? winner : Option.getOrUndefined(State.winner(end))
  const result = won ? results[players.indexOf(won)] : end.status === "draw" || isDrawn ? results[2] : "*"
  const position = Game.writePosition(start)
  const usual = Option.flatMapNullable(Option.getRight(Game.start(start.game)), Game.writePosition)
  const nameOf = (side: string): string => names?.[players[sideOf(players, 0) === side ? 0 : 1]] ?? "?"
  const tags = [
    ["Event", "?"],
    ["Site", "?"],
    ["Date", date?.replaceAll("-", ".") ?? "????.??.??"],
    ["Round", "?"],
    ...["White", "Black"].map((side) => [side, nameOf(side)]),
    ["Result", result],
    ...more,
    ...(position === undefined || Option.contains(usual, position)
      ? []
      : [
          ["SetUp", "1"],
          ["FEN", position],
        ]),
  ]

  let number = State.count(start, MoveNumber) || 1
  const words = moves.map((move, i) => {
    const isFirst = Option.contains(states[i].turn, players[0])
    const lead = isFirst ? `${number}. ` : i === 0 ? `${number}... ` : ""
    if (!isFirst) number++
    return lead + Game.notateMove(states[i], move)
  })
  const lines: Array<string> = []
  for (const word of [...words, result]) {
    if (lines.length > 0 && lines[lines.length - 1].length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`
    else lines.push(word)
  }
  return Either.right(`${tags.map(tag).join("")}\n${lines.join("\n")}\n`)
}
