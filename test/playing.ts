// Short ways to set up and play a game in a test, and to see what came of it as text.
import { Either, Option } from "effect"
import { Game, GameEvent, Move, type Refusal, type Rule, State } from "gridrules"

/** The value of what must have succeeded. */
export const right = <A, E>(result: Either.Either<A, E>): A => Either.getOrThrowWith(result, (error) => error)

/** The error of what must have failed. */
export const left = <A, E>(result: Either.Either<A, E>): E =>
  Either.getOrThrowWith(Either.flip(result), () => new Error("It was accepted."))

export const gameOf = (...rules: ReadonlyArray<Rule.Any>): Game.Game =>
  Game.make({ name: "test", size: { rows: 3, columns: 3 }, rules })

export const after = (game: Game.Game, moves: string, setup: Game.Setup = {}): State.State =>
  Game.unsafePlayAll(Game.unsafeStart(game, setup), moves)

/** Why the last of some moves is refused. */
export const refusal = (game: Game.Game, moves: string, setup: Game.Setup = {}): Refusal =>
  left(Game.playAll(Game.unsafeStart(game, setup), moves)).reason

export const rows = (state: State.State): string => State.toRows(state).join("/")

export const legal = (state: State.State): string => Game.legalMoves(state).map(Move.toText).join(" ")

export const turn = (state: State.State): string | null => Option.getOrNull(state.turn)

export const winner = (state: State.State): string | null => Option.getOrNull(State.winner(state))

/** The cells that decided a game. */
export const decisive = ({ outcome }: State.State): string =>
  Option.isSome(outcome) && outcome.value._tag === "Won" ? outcome.value.cells.join(" ") : ""

export const events = (state: State.State, move: string): Array<string> =>
  right(Game.trace(state, move)).events.map(GameEvent.toText)

/** How many sequences of moves there are of each length from 1. */
export const paths = (state: State.State, depth: number): Array<number> => {
  const counts = new Array<number>(depth).fill(0)
  const visit = (from: State.State, ply: number): void => {
    const moves = Game.legalMoves(from)
    counts[ply] += moves.length
    if (ply + 1 < depth) for (const move of moves) visit(right(Game.play(from, move)), ply + 1)
  }
  visit(state, 0)
  return counts
}
