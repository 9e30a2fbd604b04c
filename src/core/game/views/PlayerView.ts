/**
 * What one player, or a watcher, has seen of a game. A view holds no secret and no seed, so it is what to send to a client.
 *
 * @example
 * ```ts
 * import { Game, PlayerView, State } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const view = PlayerView.of(Game.unsafePlayAll(Game.unsafeStart(ticTacToe), "b2"), "O")
 * State.toRows(view.state) // => ["...", ".X.", "..."]
 * PlayerView.encode(view).legalMoves.length // => 8
 * ```
 *
 * @module
 */
import * as Option from "effect/Option"
import { hasProperty } from "effect/Predicate"
import type * as Schema from "effect/Schema"
import { schemaOf } from "../../data/codec.js"
import type { Move } from "../../data/declarations/Move.js"
import { Random } from "../../engine/draft/Random.js"
import type { Game } from "../definition.js"
import { legalMoves, type Trace } from "../play.js"
import { lineageOf, secrecyOf, seenState, seenTrace, UNSEEN, withChance } from "./secrecy.js"
import { isState, type State } from "../stateModel.js"
import { decode, encode } from "./viewCodec.js"
import { Encoded } from "./viewEncoded.js"
import type { PlayerView } from "./viewModel.js"

export { decode, encode, Encoded, type PlayerView }
export type { EncodedEvent, EncodedPosition } from "./viewEncoded.js"

/**
 * A game so far, such as a session's snapshot.
 *
 * @category models
 */
export type Played<S extends State = State> = Pick<PlayerView<S>, "start" | "traces" | "state">

const playedUpTo = <S extends State>(state: S): Played<S> => {
  const states = lineageOf(state)
  const traces = states.flatMap((it): Array<Trace> => (it.origin?.last ? [{ ...it.origin.last, state: it }] : []))
  // All the states of a game have its types.
  return { start: states[0] as S, traces, state }
}

/**
 * What a player has seen; or with no player, or a name that is none, what a watcher has. A state remembers the moves that
 * led to it only in a game with secrets. If a rule's own code throws, this throws its `RuleFailed`.
 *
 * @category constructors
 */
export const of = <S extends State>(game: S | Played<S>, player?: string): PlayerView<S> => {
  const { start, traces, state: present } = "traces" in game ? game : playedUpTo(game)
  const viewer = present.game.parts.players.find((it) => it === player)
  // What is seen of a state has the types of its game.
  const state = seenState(present, viewer) as S
  return {
    viewer,
    start: seenState(start, viewer) as S,
    traces: traces.map((trace) => seenTrace(trace, viewer)),
    state,
    legalMoves: Option.contains(state.turn, viewer) ? legalMoves(state.origin?.seen ? state : present) : [],
  }
}

/**
 * Whether a move of a view stands for one that the viewer did not see.
 *
 * @category predicates
 */
export const isUnseen = (move: Move): boolean => move._tag === UNSEEN._tag

const MOST_TRIES = 100_000

/**
 * A true state that fits all that the viewer has seen, and that can be played on. Each seed gives another. There is none
 * if 100,000 tries have found none.
 *
 * @category constructors
 */
export const imagine = <S extends State>({ state }: PlayerView<S>, seed = 0): Option.Option<S> => {
  const random = new Random(seed)
  const worlds = secrecyOf(state.game)?.worlds(state, random)
  // A world has the types of its game.
  if (!worlds)
    return Option.some(state.game.parts.hasChance ? (withChance(state, random.counter, random.key) as S) : state)
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { value } = worlds.next()
    if (value) return Option.some(value as S)
  }
  return Option.none()
}

/**
 * Encodes the views of one game, whatever its options.
 *
 * @category schemas
 */
export const schema = (game: Game): Schema.Schema<PlayerView, Encoded> =>
  schemaOf(Encoded, {
    identifier: `PlayerView<${game.name}>`,
    is: (value): value is PlayerView =>
      hasProperty(value, "viewer") && hasProperty(value, "state") && isState(value.state),
    decode: (encoded) => decode(game, encoded),
    encode: (view) => encode(view),
  })
