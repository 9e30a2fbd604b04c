// Runs rules on a tape of random draws. Changing one draw and running them again gives a game that is much the same, and
// that the rules could really have dealt.
import * as Either from "effect/Either"
import type { Move } from "../core/data/declarations/Move.js"
import { isRuleError } from "../core/engine/Chain.js"
import type { Random } from "../core/engine/draft/Random.js"
import { newMachine } from "../core/game/machines.js"
import { play } from "../core/game/play.js"
import { type Opening, startFrom } from "../core/game/start.js"
import type { Pool, State } from "../core/game/stateModel.js"

/** Each draw as a fraction of its limit. Where a tape runs out, the game's own chance is drawn, and recorded. */
export type Tape = ReadonlyArray<number>

/** The state that came of a run, unless the rules refused, and the tape that it used. */
export interface Run {
  readonly state: State | undefined
  readonly tape: Tape
}

/** A pool whose machine reads a tape while one is in it. */
interface Deck {
  readonly pool: Pool
  running: { readonly from: Tape; readonly used: Array<number> } | undefined
}

const decks = new WeakMap<Pool, Deck>()

const deckOf = (original: Pool): Deck => {
  const known = decks.get(original)
  if (known) return known
  const machine = newMachine(original)
  const deck: Deck = { pool: { ...original, idle: machine, held: undefined }, running: undefined }
  const { chance } = machine.draft
  const draw = chance.below.bind(chance)
  chance.below = (limit): number => {
    const drawn = draw(limit)
    if (deck.running === undefined || limit < 1) return drawn
    const fraction = deck.running.from.at(deck.running.used.length) ?? (drawn + 0.5) / limit
    deck.running.used.push(fraction)
    return Math.floor(fraction * limit)
  }
  decks.set(original, deck).set(deck.pool, deck)
  return deck
}

const run = (original: Pool, from: Tape, rules: (pool: Pool) => Either.Either<State, unknown>): Run => {
  const deck = deckOf(original)
  const { used } = (deck.running = { from, used: [] })
  const result = rules(deck.pool)
  deck.running = undefined
  if (Either.isLeft(result) && isRuleError(result.left)) throw result.left
  return { state: Either.getOrUndefined(result), tape: used }
}

export const startOn = (tape: Tape, opening: Opening, seed: number): Run =>
  run(opening.pool, tape, (pool) => startFrom({ ...opening, pool }, seed))

/** The state must have come from {@link startOn}. */
export const playOn = (tape: Tape, state: State, move: Move): Run => run(state.pool, tape, () => play(state, move))

export const fraction = (random: Random): number => random.below(2 ** 30) / 2 ** 30

/** The same tape, with one of its draws made again, or at times a few. */
export const spliced = (tape: Tape, random: Random): Tape => {
  const changed = tape.with(random.below(tape.length), fraction(random))
  return random.below(2) === 0 ? changed : spliced(changed, random)
}
