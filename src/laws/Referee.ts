import * as Either from "effect/Either"
import * as Option from "effect/Option"
import type { StartError } from "../core/data/errors.js"
import type * as Move from "../core/data/declarations/Move.js"
import { isRuleError } from "../core/engine/Chain.js"
import { deriveSeed, Random } from "../core/engine/draft/Random.js"
import type { Game } from "../core/game/definition.js"
import { configure, UNMADE } from "../core/game/options.js"
import { legalMoves, play, trace, writeMove, writePosition } from "../core/game/play.js"
import { openingOf, type Setup, start, startFrom } from "../core/game/start.js"
import { toRows } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import { written } from "../core/data/declarations/written.js"
import { messageOf } from "../core/text/wording.js"
import { type Complaint, generalLaws, legality, noFault, portrait } from "./generalLaws.js"
import { probesOf } from "./probes.js"
import { secrecyLaws } from "./secrecy.js"
import { setupOf, type Trial, type WideTrial } from "./trials.js"
import { suited, varied, type Variation } from "./variations.js"
import { Witness } from "./Witness.js"

/** Where and how a law broke. */
export interface Breach {
  readonly message: string
  /** The trial, with only the picks that it used. */
  readonly trial: WideTrial
  /** The game under the trial's options, and how it was started. */
  readonly game: Game
  readonly setup: Setup & { readonly seed: number }
  readonly moves: ReadonlyArray<string>
  readonly state: State | undefined
}

/** What all the trials of one check have in common. */
export interface Subject {
  readonly game: Game
  readonly setup: Setup
  readonly variations: ReadonlyArray<Variation>
  /** Moves that every trial begins with. */
  readonly prefix: ReadonlyArray<Move.Move>
}

/** Offering a position many moves is the costly part, so on a large board it is done once in several moves. */
const CELLS_PER_STOP = 8
const LINKING_WORK = 500
/** What each move adds to `work` in a game with secrets, which is played again several times. */
const TWINS_WORK = 300
/** What a rule's fault adds to `work`, since it may have been a cascade of 10,000 steps. */
const FAULT_WORK = 20_000

/** Plays one trial, and judges some laws on it. */
export class Referee {
  /** The first breach of each law. */
  readonly breaches = new Map<string, Breach>()
  /** The name of a law, for each time that it was judged. */
  readonly judged: Array<string> = []
  /** Roughly how many cells were handled. Unlike a clock, it is the same on every run. */
  work = 0
  private readonly picks: Array<number> = []
  private readonly moves: Array<string> = []
  private state: State | undefined
  private readonly trial: Trial
  /** The most that the rules' hints have said the score can come to. */
  private ceiling = Infinity
  private game: Game
  private setup: Breach["setup"]
  /** The move that is being judged. */
  private making: Move.Move | undefined

  constructor(
    private readonly subject: Subject,
    private readonly wide: WideTrial,
    private readonly laws: ReadonlySet<string>,
  ) {
    this.trial = wide.trial
    this.game = subject.game
    this.setup = setupOf(subject.game, subject.setup, wide.trial)
  }

  run(): this {
    try {
      this.play()
    } catch (thrown) {
      if (!isRuleError(thrown)) throw thrown
      this.record(noFault.name, { message: thrown.message })
    }
    return this
  }

  private record(law: string, { message, move = this.making }: Complaint): void {
    if (law === noFault.name) this.work += FAULT_WORK
    if (!this.laws.has(law) || this.breaches.has(law)) return
    const moves = [...this.moves, ...(move ? [written(this.game.parts, move)] : [])]
    const trial = { ...this.wide, trial: { ...this.trial, picks: [...this.picks] } }
    this.breaches.set(law, { message, trial, game: this.game, setup: this.setup, moves, state: this.state })
  }

  /** A law that throws is broken, unless a rule is to blame. */
  private readonly judge = (law: string, judgement: () => Complaint | string | undefined): void => {
    if (!this.laws.has(law) || this.breaches.has(law)) return
    this.judged.push(law)
    try {
      const complaint = judgement()
      if (complaint) this.record(law, typeof complaint === "string" ? { message: complaint } : complaint)
    } catch (thrown) {
      this.record(isRuleError(thrown) ? noFault.name : law, { message: lastLine(messageOf(thrown)) })
    }
  }

  /** A game may refuse some options, sizes and boards, such as those on which nothing can be dealt. It may not fail. */
  private unlessRefused<A>(result: Either.Either<A, StartError>): A | undefined {
    if (Either.isRight(result)) return result.right
    if (isRuleError(result.left)) throw result.left
    const isFault = result.left._tag === "InvalidOption" && result.left.message.startsWith(UNMADE)
    if (isFault || (result.left._tag === "InvalidGame" && this.trial.size === undefined)) {
      this.record(noFault.name, { message: result.left.message })
    }
    return undefined
  }

  /** Settles the options and the board of the trial, and says whether the game takes them. */
  private prepare(): boolean {
    const { game: base, setup, variations } = this.subject
    const options = suited(base, varied(variations, this.wide.options))
    this.setup = { ...this.setup, options }
    const game = this.unlessRefused(configure(base, options))
    if (game === undefined) return false
    this.game = game
    this.setup = setupOf(game, setup, this.trial)
    if (this.wide.lead === undefined) return true

    let state = this.unlessRefused(start(game, this.setup))
    if (state === undefined) return false
    for (const pick of this.wide.lead) {
      const legal: ReadonlyArray<Move.Move> = legalMoves(state)
      const next: Either.Either<State, unknown> | undefined =
        legal.length > 0 ? play(state, legal[pick % legal.length]) : undefined
      if (next === undefined || Either.isLeft(next)) break
      state = next.right
    }
    const line = writePosition(state)
    const typed = line === undefined ? { board: toRows(state) } : { board: [line], size: state.board.size }
    this.setup = { ...typed, first: Option.getOrUndefined(state.turn), seed: this.setup.seed }
    return true
  }

  private play(): void {
    if (!this.prepare()) return
    const { setup } = this
    const begun = this.unlessRefused(
      Either.flatMap(openingOf(this.game, setup), (opening) =>
        Either.all({ first: startFrom(opening, setup.seed), second: startFrom(opening, setup.seed) }).pipe(
          Either.map((starts) => ({ opening, ...starts })),
        ),
      ),
    )
    if (begun === undefined) return
    const { opening, first, second } = begun
    const witness = new Witness(opening.pool, this.judge)
    this.work += LINKING_WORK
    this.state = first
    for (const { name, atStart } of generalLaws) if (atStart) this.judge(name, () => atStart(first, second))
    witness.start(opening, setup.seed)
    let state: State | undefined = first
    while (state !== undefined && this.breaches.size < this.laws.size) state = this.visit(state, witness)
    if (!opening.pool.layout.hasSecrets) return
    const ended = { state: this.state, opening, seed: setup.seed, random: new Random(this.trial.seed) }
    this.work += TWINS_WORK * (1 + this.moves.length)
    for (const { name, atEnd } of secrecyLaws) this.judge(name, () => atEnd?.(ended))
  }

  /** Judges a position and the next move from it, and gives the state after that. */
  private visit(state: State, witness: Witness): State | undefined {
    const { prefix } = this.subject
    const [ply, area] = [this.moves.length, state.board.size.positions.length]
    const legal = legalMoves(state)
    const seen = portrait(state, legal)
    const pick = legal.length > 0 ? this.trial.picks.at(this.picks.length) : undefined
    const move = prefix.at(ply) ?? (pick === undefined ? undefined : legal[pick % legal.length])
    this.work += area
    if (move === undefined || ply % Math.ceil(area / CELLS_PER_STOP) === 0) this.stop(state, legal)
    if (move === undefined) return undefined

    if (ply >= prefix.length) this.picks.push(legal.indexOf(move))
    this.making = move
    const made = trace(state, move)
    if (Either.isLeft(made)) {
      if (isRuleError(made.left)) throw made.left
      this.record(legality.name, { message: `${writeMove(state, move)} is in legalMoves, but is refused.` })
      return undefined
    }
    const turn = {
      before: state,
      seen,
      ply,
      made: made.right,
      searched: (): State => witness.search(state, move),
      scanned: (): State => witness.scan(state, move),
      movesAfter: (): ReadonlyArray<Move.Move> => witness.movesAfter(state, move),
      ceiling: (this.ceiling = Math.min(this.ceiling, witness.ceiling(state))),
    }
    for (const { name, atTurn } of generalLaws) if (atTurn) this.judge(name, () => atTurn(turn))
    witness.move(state, move)
    this.making = undefined
    this.moves.push(writeMove(state, move))
    return (this.state = made.right.state)
  }

  private stop(state: State, legal: ReadonlyArray<Move.Move>): void {
    const laws = generalLaws.filter(({ name, atStop }) => atStop && this.laws.has(name))
    if (laws.length === 0) return
    const probes = probesOf(state, legal, new Random(deriveSeed(this.trial.seed, this.moves.length)))
    this.work += probes.length * CELLS_PER_STOP
    for (const { name, atStop } of laws) this.judge(name, () => atStop?.({ state, legal, probes }))
  }
}

/** A Schema's error is a tree, whose last line is the cause. */
const lastLine = (message: string): string => message.slice(message.lastIndexOf("─") + 1).trim()
