/**
 * A player is a service that gives a move, so a person, a script and a bot fit the same loop.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Player, Session } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const players = Player.byMark({ X: Player.script(["a1", "b1", "c1"]), O: Player.script(["a2", "b2"]) })
 * const program = Session.make(ticTacToe).pipe(Effect.flatMap(Session.run), Effect.provideService(Player.Player, players))
 * const { record } = await Effect.runPromise(program)
 * record.result.winner // => "X"
 * ```
 *
 * @module
 */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Refusal } from "../core/data/errors.js"
import type { Move } from "../core/data/declarations/Move.js"
import * as Bot from "../search/Bot.js"
import { consultantOf } from "../search/bots/consulting.js"
import type { OwnBot } from "../search/bots/ownBotModel.js"
import { PlayerLeft } from "./errors.js"
import { guestMove } from "./guest.js"
import { rotated, shiftIn } from "./series/rotation.js"
import type { Snapshot } from "./sessionModel.js"

/**
 * Whoever gives the moves of a session.
 *
 * @category models
 */
export interface Player {
  /**
   * The move for the turn in a snapshot, as a value or in notation. Failing with `Forfeit` loses the round, and any
   * other failure, such as `PlayerLeft`, stops the loop.
   */
  readonly move: (snapshot: Snapshot) => Effect.Effect<Move | string, Refusal>
  /** Hears why a move was refused, and is then asked again. Without it a refusal stops the loop. */
  readonly refused?: ((refusal: Refusal, snapshot: Snapshot) => Effect.Effect<void, Refusal>) | undefined
}

/**
 * The tag of the service.
 *
 * @category tags
 */
export const Player: Context.Tag<Player, Player> = Context.GenericTag("gridrules/Player")

/**
 * Gives some moves in order, each once, and then leaves.
 *
 * @category constructors
 */
export const script = (moves: Iterable<Move | string>): Player => {
  const rest = moves[Symbol.iterator]()
  return {
    move: () =>
      Effect.suspend(() => {
        const next = rest.next()
        return next.done ? new PlayerLeft({ message: "The script has no more moves." }) : Effect.succeed(next.value)
      }),
  }
}

/**
 * A bot, whose choices follow from the game's seed and the number of moves made: those of a simulation with that seed.
 * It may be a function of one's own.
 *
 * @category constructors
 */
export const bot = (which: Bot.Any | OwnBot): Player => ({
  move: (turn) => {
    const { state, record } = turn
    if (typeof which === "function") return guestMove(consultantOf(which, state.pool), turn)
    return Effect.map(Bot.choose(state, which, { seed: record.seed, ply: record.moves.length }), ({ move }) => move)
  },
})

/**
 * Hands each turn to the player of its mark.
 *
 * @category constructors
 */
export const byMark = (players: Readonly<Record<string, Player>>): Player => {
  const playerOf = ({ state }: Snapshot): Effect.Effect<Player, PlayerLeft> => {
    const mark = Option.getOrElse(state.turn, () => "")
    return Object.hasOwn(players, mark)
      ? Effect.succeed(players[mark])
      : Effect.fail(new PlayerLeft({ message: `Nobody plays ${mark}.` }))
  }
  return {
    move: (snapshot) => Effect.flatMap(playerOf(snapshot), (player) => player.move(snapshot)),
    refused: (refusal, snapshot) =>
      Effect.flatMap(playerOf(snapshot), (player) => player.refused?.(refusal, snapshot) ?? Effect.fail(refusal)),
  }
}

/**
 * Hands each turn to the player whose it is, also after they have changed seats. They are given in the order of the
 * series' `seats`.
 *
 * @category constructors
 */
export const bySeat = (players: ReadonlyArray<Player>): Player => {
  const seatedIn = ({ record }: Snapshot): Player => {
    const order = rotated([...record.players.keys()], shiftIn(record.series))
    const seated = order.flatMap((seat, i) =>
      seat < players.length ? [[record.players[i].mark, players[seat]] as const] : [],
    )
    return byMark(Object.fromEntries(seated))
  }
  return {
    move: (snapshot) => seatedIn(snapshot).move(snapshot),
    refused: (refusal, snapshot) => seatedIn(snapshot).refused?.(refusal, snapshot) ?? Effect.fail(refusal),
  }
}
