// What the formats for games of stones ask of a game. Its first player is Black, and its second White.
import * as Either from "effect/Either"
import { type Format, type Game, Move, Position, type State } from "gridrules"
import { quoted } from "../text.js"

/** A row and a column, counted from 0 at the top left. */
export type Point = readonly [row: number, column: number]

/** What a move of a file says: a point, or the name of a button such as `pass`. */
export type Meaning = Point | string

/** The symbol of each player's stone. */
export const stonesOf = ({ parts }: Game.Game): Array<string> =>
  parts.players.map((player) => parts.cells.find(({ owner }) => owner === player)?.symbol ?? "?")

/** The game's button of some name, or with none its way to put a stone on a cell. */
export const kindOf = ({ parts }: Game.Game, button?: string): Move.Kind | undefined =>
  parts.moves.find(({ name, gesture }) =>
    button === undefined ? gesture === "cell" : gesture === "button" && name.toLowerCase() === button,
  )

/** `f5`, where `a1` is the top left whatever the game calls it, and `aa` follows `z`. */
export const numberedPoint = (text: string): Point | undefined => {
  const [, letters, row] = /^([a-z]{1,2})(\d{1,3})$/.exec(text.toLowerCase()) ?? ["", ""]
  const column = Array.from(letters).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0)
  return letters === "" ? undefined : [Number(row) - 1, column - 1]
}

/** The move that some text means, or why the game has none such. */
export const moveOf = (meaning: Meaning, text: string, state: State.State): Either.Either<Move.Move, string> => {
  const { game, board } = state
  const isButton = typeof meaning === "string"
  const kind = kindOf(game, isButton ? meaning : undefined)
  if (!kind) return Either.left(`${game.name} has no ${isButton ? meaning : "move that puts down a stone"}.`)
  if (isButton) return Either.right(kind.make({}))
  return Either.mapBoth(Position.make(board.size, ...meaning), {
    onLeft: () => `${quoted(text)} is off the board, which is ${board.size.rows}x${board.size.columns}.`,
    onRight: (at) => kind.make({ at }),
  })
}

/** Reads moves such as `B[dd]`, which only that colour may make. `example` is what stands in the brackets of one. */
export const readColored =
  (meaningOf: (value: string) => Meaning | undefined, example: string): NonNullable<Format.Format["readMove"]> =>
  (text, state) => {
    const found = /^([BW])\[([^\]]*)\]$/.exec(text)
    if (!found) return undefined
    const [player, meaning] = [state.game.parts.players["BW".indexOf(found[1])], meaningOf(found[2])]
    return meaning === undefined
      ? Either.left(`${quoted(text)} is not a move. One is written as B[${example}].`)
      : Either.map(moveOf(meaning, text, state), (move) => [Move.by(move, player)])
  }
