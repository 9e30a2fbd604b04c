// Imagines true states that fit what somebody has seen.
import * as Equal from "effect/Equal"
import { cellAt } from "../core/data/board/chunkedBoard.js"
import type { Move } from "../core/data/declarations/Move.js"
import { blaming } from "../core/engine/Chain.js"
import type { Machine } from "../core/engine/Machine.js"
import type { Random } from "../core/engine/draft/Random.js"
import { Scalar } from "../core/engine/draft/Scratch.js"
import { commit, machineFor } from "../core/game/machines.js"
import { legalMoves } from "../core/game/play.js"
import { lineageOf, UNSEEN } from "../core/game/views/secrecy.js"
import type { Opening } from "../core/game/start.js"
import type { State } from "../core/game/stateModel.js"
import { aspectsOf } from "./aspects.js"
import { fraction, playOn, type Run, spliced, startOn, type Tape } from "./tape.js"
import { veil } from "./Veil.js"

/** It gives nothing for each try that has led to no world yet, so that its caller can count them, and stop. */
type Worlds = Generator<State | undefined, never, void>

export const offersWorlds = ({ linked }: Machine): boolean => linked.some(({ imagine }) => imagine)

/** The worlds of the rules' own `imagine` hooks. */
function* offered(seen: State, machine: Machine, random: Random): Worlds {
  const { draft, linked } = machine
  const { players, hasChance } = draft.layout.parts
  const viewer = players.findIndex((player) => player === seen.origin?.seen?.viewer)
  const ways = linked.flatMap(({ rule, imagine }) =>
    imagine ? { rule, draw: blaming(rule, () => imagine(viewer)) } : [],
  )
  const blank = draft.snapshot()
  draft.mayDraw = true
  for (;;) {
    draft.restore(blank)
    draft.chance.seed(random.below(2 ** 30))
    const isWhole = ways.every(({ rule, draw }) => blaming(rule, draw))
    if (!hasChance) draft.chance.counter = draft.chance.key = 0
    yield isWhole ? commit(seen.pool, machine) : undefined
  }
}

/** A game that is meant to look as the true one did. Its first ply is the deal. */
interface Guess {
  readonly opening: Opening
  readonly seed: number
  readonly tapes: ReadonlyArray<Tape | undefined>
  /** For each hidden move, how far into the list of legal ones to begin to look for it. */
  readonly picks: ReadonlyArray<number>
  /** The states of its plies, for as long as they fit. */
  readonly states: ReadonlyArray<State>
  /** By how much the next one does not. */
  readonly misfit: number
}

/** After so many changes that bring a guess no further, a new one is begun. It grows with each that is given up. */
const Patience = { LEAST: 60, MOST: 2000 } as const
/** A world that has taken so many changes is too dear to drop. The next is the same one after a few more. */
const DEAR = 30

/** Finds games that the rules could have played, by changing one draw or one hidden move at a time. */
class Reenactment {
  private readonly seen: ReadonlyArray<State>
  private readonly texts: ReadonlyArray<string>
  private readonly viewer: string | undefined

  constructor(
    present: State,
    private readonly random: Random,
  ) {
    this.seen = lineageOf(present)
    this.texts = this.seen.map((state, ply) => this.textOf(state, ply))
    this.viewer = present.origin?.seen?.viewer
  }

  *worlds(): Worlds {
    const isWhole = (guess: Guess): boolean => guess.states.length === this.seen.length
    const lead = (a: Guess, b: Guess): number => a.states.length - b.states.length || b.misfit - a.misfit
    for (let [isTyped, patience]: [boolean, number] = [false, Patience.LEAST]; ;) {
      let guess = yield* this.extended(this.fresh(isTyped), 0)
      for (let [changes, stale] = [0, 0]; stale < patience; changes++, stale++) {
        if (isWhole(guess) && changes < DEAR) break
        if (isWhole(guess) && stale % DEAR === 0) yield guess.states.at(-1)
        const next = yield* this.changed(guess)
        if (next === undefined) break
        if (lead(next, guess) > 0) stale = -1
        if (lead(next, guess) >= 0) guess = next
      }
      if (isWhole(guess)) yield guess.states.at(-1)
      else patience = Math.min(Patience.MOST, 1.5 * patience)
      // If no deal looks like the start, it may have been a typed board.
      if (guess.states.length === 0 && patience === Patience.MOST) isTyped = !isTyped
    }
  }

  private fresh(isTyped: boolean): Guess {
    const { random, seen } = this
    const { pool, board, scalars } = seen[0]
    const typed = isTyped ? Int32Array.from(board, (cell) => pool.layout.findCode(cell)) : undefined
    const opening = { pool, first: scalars[Scalar.TURN], isFirstGiven: true, typed }
    const picks = seen.map(() => fraction(random))
    return { opening, seed: random.below(2 ** 30), tapes: [], picks, states: [], misfit: 0 }
  }

  private isUnseen(ply: number): boolean {
    return this.seen[ply].origin?.last?.move._tag === UNSEEN._tag
  }

  /** The guess with one thing changed, up to where it stops fitting; or nothing, if there is nothing to change. */
  private *changed(guess: Guess): Generator<undefined, Guess | undefined, void> {
    const { random } = this
    const { tapes, picks, states } = guess
    const draws = (ply: number): Tape => tapes[ply] ?? []
    const plies = [...this.seen.keys()].filter(
      (ply) => ply <= states.length && (draws(ply).length > 0 || this.isUnseen(ply)),
    )
    if (plies.length === 0) return undefined
    const ply = plies[random.below(plies.length)]
    const changesMove = this.isUnseen(ply) && (draws(ply).length === 0 || random.below(2) === 0)
    const change = changesMove
      ? { picks: picks.with(ply, fraction(random)) }
      : { tapes: tapes.with(ply, spliced(draws(ply), random)) }
    return yield* this.extended({ ...guess, ...change }, ply)
  }

  /** Plays a guess again from one of its plies on, for as long as it fits. */
  private *extended(guess: Guess, from: number): Generator<undefined, Guess, void> {
    const [states, tapes] = [guess.states.slice(0, from), [...guess.tapes]]
    for (let ply = from; ply < this.seen.length; ply++) {
      const tape = tapes[ply] ?? []
      let [best, misfit]: [Run | undefined, number] = [undefined, Infinity]
      for (const move of ply === 0 ? [undefined] : this.candidates(states[ply - 1], ply, guess.picks[ply])) {
        const run = move ? playOn(tape, states[ply - 1], move) : startOn(tape, guess.opening, guess.seed)
        const its = run.state ? this.misfitOf(run.state, ply) : Number.MAX_SAFE_INTEGER
        if (its < misfit) [best, misfit] = [run, its]
        yield
        if (its === 0) break
      }
      tapes[ply] = best?.tape
      if (misfit > 0 || best?.state === undefined) return { ...guess, states, tapes, misfit }
      states.push(best.state)
    }
    return { ...guess, states, tapes, misfit: 0 }
  }

  private candidates(before: State, ply: number, pick: number): Array<Move> {
    if (!this.isUnseen(ply)) return [this.seen[ply].origin?.last?.move ?? UNSEEN]
    const legal = legalMoves(before)
    const first = Math.floor(pick * legal.length)
    return [...legal.slice(first), ...legal.slice(0, first)]
  }

  /** 0 if a true state would be seen as that of a ply was, and otherwise the more, the more cells would not. */
  private misfitOf(state: State, ply: number): number {
    const [seen, { board }] = [veil(state, this.viewer), this.seen[ply]]
    const wrong = board.size.positions.filter((_, at) => !Equal.equals(cellAt(board, at), cellAt(seen.board, at)))
    return wrong.length > 0 ? 1 + wrong.length : Number(this.textOf(seen, ply) !== this.texts[ply])
  }

  private textOf(seen: State, ply: number): string {
    const aspects = aspectsOf(seen).filter(({ of }) => of !== "legalMoves" || ply === this.seen.length - 1)
    return aspects.map(({ text }) => text).join()
  }
}

/** Worlds that fit a state that somebody has seen, without end. */
export const worlds = (seen: State, random: Random): Worlds => {
  const machine = machineFor(seen)
  return offersWorlds(machine) ? offered(seen, machine, random) : new Reenactment(seen, random).worlds()
}
