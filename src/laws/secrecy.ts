// The laws of a game with secrets. A trial's game gets twins, which differ from it in a draw, in a hidden move, or in all
// that a rule has imagined. For as long as a viewer has the same clues in both, they must learn nothing else.
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Option from "effect/Option"
import type { Move } from "../core/data/declarations/Move.js"
import type { Random } from "../core/engine/draft/Random.js"
import { machineFor } from "../core/game/machines.js"
import { legalMoves, play, writeMove } from "../core/game/play.js"
import { lineageOf, secrecyOf, seenState, UNSEEN } from "../core/game/views/secrecy.js"
import type { Opening } from "../core/game/start.js"
import { toRows } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import { choosing } from "../search/bots/choosing.js"
import { finish } from "../search/work.js"
import { type Aspect, aspectsOf } from "../secrets/aspects.js"
import { playOn, spliced, startOn, type Tape } from "../secrets/tape.js"
import { offersWorlds } from "../secrets/worlds.js"
import type { Ended, GeneralLaw } from "./generalLaws.js"
import { probesOf } from "./probes.js"

type Viewer = string | undefined

/** How many twins of each sort a viewer gets in one trial. */
const TWINS = 4
/** How many moves a twin is followed for, past the point where it differs. */
const FOLLOWED = 24
const MOST_TRIES = 50
const BOT = { name: "strong", playouts: 5 } as const

const viewersOf = ({ game }: State): Array<Viewer> => [...game.parts.players, undefined]
const nameOf = (viewer: Viewer, { game }: State): string =>
  viewer === undefined ? "a watcher" : game.parts.players.length === 1 ? "the player" : viewer
const shown = (state: State): string => toRows(state).join("/")
const clipped = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text)
const pickOf = <A>(items: ReadonlyArray<A>, random: Random): A | undefined => items.at(random.below(items.length))

/** The aspects in which two true states are seen to differ, each with its text in the second. */
const differences = (one: State, other: State, viewer: Viewer): Array<readonly [Aspect, string]> => {
  const [mine, theirs] = [one, other].map((state) => aspectsOf(seenState(state, viewer)))
  const isComparable = ({ of }: Aspect): boolean => of !== "move" || other.origin?.last !== undefined
  return mine.flatMap((it, i) =>
    it.text !== theirs[i].text && isComparable(it) ? [[it, theirs[i].text] as const] : [],
  )
}

/** The game of a trial, as one viewer sees it. */
class Twins {
  private readonly states: ReadonlyArray<State>
  private readonly tapes: Array<Tape> = []

  constructor(
    private readonly ended: Ended,
    private readonly viewer: Viewer,
  ) {
    this.states = lineageOf(ended.state)
    this.replay(this.states.length - 1)
  }

  /** The first leak that some twins show. */
  leak(): string | undefined {
    for (let i = 0; i < TWINS; i++) {
      const found = this.ofDealt(i === 0) ?? this.ofImagined()
      if (found) return found
    }
    return undefined
  }

  /** Plays the true game again up to a ply, and records its draws. */
  private replay(ply: number): void {
    const { opening, seed } = this.ended
    let run = startOn([], opening, seed)
    for (let i = 0; run.state; run = playOn([], run.state, this.moveTo(i))) {
      this.tapes[i] = run.tape
      if (++i > ply) return
    }
  }

  private moveTo(ply: number): Move {
    return this.states[ply].origin?.last?.move ?? UNSEEN
  }

  private isUnseen(ply: number): boolean {
    return seenState(this.states[ply], this.viewer).origin?.last?.move._tag === UNSEEN._tag
  }

  /** A twin with one other draw, or one other hidden move. */
  private ofDealt(asksBot: boolean): string | undefined {
    const { random, opening, seed } = this.ended
    const plies = [...this.states.keys()].filter((ply) => this.tapes[ply].length > 0 || this.isUnseen(ply))
    const changed = pickOf(plies, random)
    if (changed === undefined) return undefined
    const tapes = this.tapes.map((tape, ply) => (ply === changed && tape.length > 0 ? spliced(tape, random) : tape))
    const moves: Array<Move | undefined> = []
    const next = (twin: State | undefined, ply: number): State | undefined => {
      if (twin === undefined) return startOn(tapes[0], opening, seed).state
      const move = (moves[ply] ??= this.twinsMove(twin, ply, ply === changed))
      return move && playOn(tapes[ply], twin, move).state
    }
    const upTo = (ply: number): State | undefined => {
      let twin = next(undefined, 0)
      for (let i = 1; twin && i <= ply; i++) twin = next(twin, i)
      return twin
    }
    return this.follow(upTo(changed), changed, next, asksBot ? upTo : undefined)
  }

  /** A twin that the rules have imagined. */
  private ofImagined(): string | undefined {
    const ply = this.ended.random.below(this.states.length)
    const world = imagined(this.states[ply], this.viewer, this.ended.random)
    return this.follow(world, ply, (twin, next) => {
      const move = this.twinsMove(twin, next, false)
      return move && Either.getOrUndefined(play(twin, move))
    })
  }

  /** The true move, unless it was hidden and is to differ, or cannot be made. */
  private twinsMove(twin: State, ply: number, differs: boolean): Move | undefined {
    const move = this.moveTo(ply)
    if (!this.isUnseen(ply)) return move
    const legal = legalMoves(twin)
    return !differs && legal.some(Equal.equals(move)) ? move : pickOf(legal, this.ended.random)
  }

  /** Compares a twin with the true game from a ply on. `again` plays the twin afresh up to one. */
  private follow(
    first: State | undefined,
    from: number,
    next: (twin: State, ply: number) => State | undefined,
    again?: (ply: number) => State | undefined,
  ): string | undefined {
    const { states, viewer } = this
    const turns: Array<readonly [number, State]> = []
    for (let [ply, twin] = [from, first]; twin; twin = next(twin, ply)) {
      const found = differences(states[ply], twin, viewer)
      if (found.some(([{ isClue }]) => isClue)) break
      if (found.length > 0) {
        const [[{ name, text }, other]] = found
        const cure = "Make it follow from what is seen, hide it with Secret.hide, or declare it with Secret.tell."
        return `${this.told(ply, twin, name, text, other)} ${cure}`
      }
      if (Option.contains(twin.turn, viewer)) turns.push([ply, twin])
      if (++ply === states.length || ply > from + FOLLOWED) break
    }
    const turn = pickOf(turns, this.ended.random)
    return turn && (this.ofRefusals(...turn) ?? (again && this.ofBot(...turn, again)))
  }

  private ofRefusals(ply: number, twin: State): string | undefined {
    const state = this.states[ply]
    const wording = (result: Either.Either<unknown, { _tag: string; message: string }>): string =>
      Either.isLeft(result) ? `${result.left._tag}: "${result.left.message}"` : "none"
    for (const { move, result } of probesOf(state, [], this.ended.random)) {
      const [mine, theirs] = Either.isLeft(result) ? [result, play(twin, move)].map(wording) : []
      if (mine !== theirs) return this.told(ply, twin, `refusal of ${writeMove(state, move)}`, mine, theirs)
    }
    return undefined
  }

  /** A bot is given only the view, but a rule may have kept a secret for it outside the state, as each game was played. */
  private ofBot(ply: number, twin: State, again: (ply: number) => State | undefined): string | undefined {
    const choice = (state: State): string => writeMove(state, finish(choosing(state, BOT, { ply })).move)
    this.replay(ply)
    const mine = choice(this.states[ply])
    const theirs = choice(again(ply) ?? twin)
    return mine === theirs ? undefined : this.told(ply, twin, "bot's choice", mine, theirs)
  }

  private told(ply: number, twin: State, what: string, mine: string, theirs: string): string {
    const state = this.states[ply]
    const games = `After move ${ply}, ${nameOf(this.viewer, state)} cannot tell ${shown(state)} from ${shown(twin)}`
    return `${games}. Yet the ${what} is ${clipped(mine)} in one, and ${clipped(theirs)} in the other.`
  }
}

const hooked = new WeakMap<Opening["pool"], boolean>()

/** A world that the rules offer for what a viewer sees of a state, if they offer any. */
const imagined = (state: State, viewer: Viewer, random: Random): State | undefined => {
  if (!hooked.has(state.pool)) hooked.set(state.pool, offersWorlds(machineFor(state)))
  if (!hooked.get(state.pool) || state.status !== "playing") return undefined
  const worlds = secrecyOf(state.game)?.worlds(seenState(state, viewer), random)
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const world = worlds?.next().value
    if (world) return world
  }
  return undefined
}

const firstOf = <A>(items: ReadonlyArray<A>, judge: (item: A) => string | undefined): string | undefined =>
  items.reduce<string | undefined>((found, item) => found ?? judge(item), undefined)

const noLeak: GeneralLaw = {
  name: "two games that differ only in a secret give a player the same view, legal moves, events and bot's choice",
  atEnd: (ended) => firstOf(viewersOf(ended.state), (viewer) => new Twins(ended, viewer).leak()),
}

const fitting: GeneralLaw = {
  name: "a world that a rule imagines fits the view",
  atEnd: ({ state: last, random }) =>
    firstOf(viewersOf(last), (viewer) => {
      const state = pickOf(lineageOf(last), random) ?? last
      const world = imagined(state, viewer, random)
      const clue = world && differences(state, world, viewer).find(([{ isClue }]) => isClue)
      if (world === undefined || clue === undefined) return undefined
      const [{ name, text }, other] = clue
      return `The world ${shown(world)} shows ${nameOf(viewer, state)} the ${name} ${clipped(other)}, and not ${clipped(text)}.`
    }),
}

export const secrecyLaws: ReadonlyArray<GeneralLaw> = [noLeak, fitting]
