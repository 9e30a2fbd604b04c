// All that the rest of the library knows of secrets. The code that keeps them comes with the rules that declare them, so a
// game that has none does not carry it.
import * as Option from "effect/Option"
import { type Counter, type Facet, facet } from "../../data/declarations/Declare.js"
import * as Move from "../../data/declarations/Move.js"
import type { Random } from "../../engine/draft/Random.js"
import { Scalar } from "../../engine/draft/Scratch.js"
import type { Game } from "../definition.js"
import type { Trace } from "../play.js"
import { count } from "../State.js"
import { type State, StateImpl } from "../stateModel.js"

export interface Secrecy {
  /** What a viewer sees of a state. Its origin leads back through all that they have seen before. */
  readonly veil: (state: State, viewer: string | undefined) => State
  /** Worlds that fit what has been seen, without end. Each try that fails gives nothing. */
  readonly worlds: (seen: State, random: Random) => Iterator<State | undefined, never>
}

export const Secrecy: Facet<Secrecy> = facet("secrecy")

export const secrecyOf = ({ parts }: Game): Secrecy | undefined => Secrecy.in(parts.facts).at(0)

/** What stands for a move that the viewer did not see. */
export const UNSEEN: Move.Move = Move.kind("?", "button").make({})

/** The same position, with other chance to come. */
export const withChance = (state: State, counter: number, key: number): State => {
  const scalars = state.scalars.with(Scalar.COUNTER, counter).with(Scalar.KEY, key)
  return new StateImpl(state.pool, state.board, state.underlays, scalars, state.outcome, state.earlier, state.origin)
}

const seenStates = new WeakMap<State, State>()

/** What a player, or else a watcher, sees of a state. What has been seen already stays as it is. */
export const seenState = (state: State, viewer: string | undefined): State => {
  if (state.origin?.seen) return state
  const veiled = state.pool.layout.hasSecrets ? secrecyOf(state.game)?.veil(state, viewer) : undefined
  if (veiled ?? (state.scalars[Scalar.COUNTER] | state.scalars[Scalar.KEY]) === 0) return veiled ?? state
  const seen = seenStates.get(state) ?? withChance(state, 0, 0)
  seenStates.set(state, seen)
  return seen
}

const seenTraces = new WeakMap<State, Trace>()

/** What a viewer sees of a move. It is the same value each time, by which a page knows what it has shown. */
export const seenTrace = (trace: Trace, viewer: string | undefined): Trace => {
  const state = seenState(trace.state, viewer)
  if (state === trace.state) return trace
  const { move, events } = state.origin?.last ?? trace
  const seen = seenTraces.get(state) ?? { move, events, state }
  seenTraces.set(state, seen)
  return seen
}

/** The states that have led to one, as far as it remembers them, and then itself. */
export const lineageOf = (state: State): Array<State> => {
  const states = [state]
  for (let last = state.origin?.last; last; last = last.before.origin?.last) states.push(last.before)
  return states.reverse()
}

/** A counter's value, or one player's, unless it is hidden from whoever sees the state. */
export const seenCount = (state: State, counter: Counter, player?: string): number | null => {
  const offset = counter.perPlayer && player !== undefined ? state.game.parts.players.indexOf(player) : 0
  return state.origin?.seen?.hidden.includes(state.pool.layout.slot(counter) + offset)
    ? null
    : count(state, counter, player)
}

/** Whose view a state is shown in by default: that of the one player, or of the player to move. */
export const usualViewer = ({ game, turn }: State): string | undefined =>
  game.parts.players.length === 1 ? game.parts.players[0] : Option.getOrUndefined(turn)
