import * as Data from "effect/Data"
import type { Explained } from "../../core/data/errors.js"
import type { Move } from "../../core/data/declarations/Move.js"
import type { Game } from "../../core/game/definition.js"
import type { Of, State } from "../../core/game/State.js"
import type { PlayerView } from "../../core/game/views/viewModel.js"

/**
 * What one's own bot is told when it is to move. Its states have a chance of their own, so playing on from them shows
 * nothing of what the real game will bring.
 *
 * @category bots
 */
export interface BotTurn<out S extends State = State> {
  /** The position. In a game with secrets it is an imagined one that fits the `view`, or else that view's own. */
  readonly state: S
  /** Its legal moves, of which there is at least one. */
  readonly legalMoves: ReadonlyArray<S extends State<unknown, infer M> ? M : never>
  /** The position before the first move. */
  readonly start: S
  /** The moves since then, in notation. */
  readonly moves: ReadonlyArray<string>
  /** For the bot's own chance. It differs from move to move, and is the same whenever this game is played again. */
  readonly seed: number
  /** How long the bot should think. */
  readonly seconds: number
  /** In a game with secrets, all that the player has seen. `start` and `moves` are then as they were seen. */
  readonly view?: PlayerView | undefined
}

/**
 * One's own bot: a function that chooses a move, as a value or in notation, at once or in a promise. One that throws or
 * plays illegally forfeits the game, and throwing a {@link Forfeit} is the way to resign. With a type argument, as in `OwnBot<typeof chess>`, it has that game's types.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { type OwnBot, Simulation } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const first: OwnBot<typeof ticTacToe> = ({ legalMoves }) => legalMoves[0]
 * const { wins } = await Effect.runPromise(Simulation.simulate(ticTacToe, { games: 3, bots: [first] }))
 * wins.X // => 3
 * ```
 *
 * @category bots
 */
export type OwnBot<G extends Game = Game> = {
  /** It is declared as a method so that a bot for one game fits wherever a bot is asked for. */
  choose(this: void, turn: BotTurn<Of<G>>): Move | string | PromiseLike<Move | string>
}["choose"]

/**
 * A player who loses the game in place of moving, such as a bot that throws. The message says why.
 *
 * @category errors
 */
export class Forfeit extends Data.TaggedError("Forfeit")<Explained> {}
