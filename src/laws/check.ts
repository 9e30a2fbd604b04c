import * as Either from "effect/Either"
import * as fc from "effect/FastCheck"
import { sizeName } from "../core/data/coordinates.js"
import type { MoveRefused, StartError } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { isRuleError } from "../core/engine/Chain.js"
import { deriveSeed } from "../core/engine/Random.js"
import type { Game } from "../core/game/definition.js"
import { changedOptions, configure } from "../core/game/options.js"
import { type Moves, traceAll } from "../core/game/play.js"
import { checkSeed, givenRows, type Setup, start, starterOf } from "../core/game/start.js"
import { toRows } from "../core/game/State.js"
import { isRule } from "../core/rule/model.js"
import { generalLaws } from "./generalLaws.js"
import { type Breach, Referee, type Subject } from "./Referee.js"
import type { Broken, Report, Verdict } from "./Report.js"
import { longestGame, setupOf, type Trial, trials } from "./trials.js"

/**
 * How hard to look, and where.
 *
 * @category models
 */
export interface Options {
  /** How the games start. The size, the first player and the game's seed vary, unless it gives them. */
  readonly setup?: Setup | undefined
  /** Moves that every game begins with. They fix the size, the first player and the game's seed. */
  readonly moves?: Moves | undefined
  /** How many random games to play, from 1 to 1,000,000. By default 25. */
  readonly runs?: number | undefined
  /** Fixes the random games. By default 0. */
  readonly seed?: number | undefined
  /** Is told, after each game, how many have been played. */
  readonly onProgress?: ((done: number, runs: number) => void) | undefined
}

const MOST_RUNS = 1_000_000
/** Shrinking one law stops after this much of a referee's `work`, with the shortest game found by then. */
const SHRINKING_WORK = 300_000

/**
 * The names of the laws that a game must keep: the general ones, and then those of its rules.
 *
 * @category checking
 */
export const names = (game: Game, setup: Setup = {}): Array<string> => {
  const { rules } = Either.getOrElse(configure(game, setup.options ?? {}), () => game)
  const own = rules.filter(isRule).flatMap(({ laws }) => laws)
  return [...new Set([...generalLaws, ...own].map(({ name }) => name))]
}

/** A rule that fails at the start is a broken law, which the trials will meet. Any other refusal is the caller's. */
const subjectOf = (
  base: Game,
  { setup = {}, moves = [], seed }: Options,
): Either.Either<Subject, StartError | MoveRefused> =>
  Either.gen(function* () {
    const game = yield* configure(base, setup.options ?? {})
    const open = { ...setup, options: undefined }
    const fixed = { ...open, first: starterOf(game, open), seed: setup.seed ?? seed ?? 0 }
    const state = start(game, fixed)
    if (Either.isLeft(state) && isRuleError(state.left)) return { game, setup: open, prefix: [] }
    const prefix = (yield* traceAll(yield* state, moves)).map(({ move }) => move)
    return { game, setup: prefix.length > 0 ? { ...fixed, size: (yield* state).board.size } : open, prefix }
  })

const shrink = (subject: Subject, arbitrary: fc.Arbitrary<Trial>, law: string, found: Breach): Breach => {
  let [shortest, work] = [found, 0]
  const holds = (trial: Trial): boolean => {
    if (work > SHRINKING_WORK) return true
    const referee = new Referee(subject, trial, new Set([law])).run()
    const breach = referee.breaches.get(law)
    work += referee.work
    if (breach === undefined || breach.moves.length > shortest.moves.length) return true
    shortest = breach
    return false
  }
  fc.check(fc.property(arbitrary, holds), { examples: [[found.trial]], numRuns: 1, seed: 0, endOnFailure: false })
  return shortest
}

const broken = (
  base: Game,
  { game, setup: given }: Subject,
  name: string,
  { message, trial, moves, state }: Breach,
): Broken => {
  const { size, first, seed } = setupOf(game, given, trial)
  const sizeText = typeof size === "object" ? sizeName(size) : size
  const board = givenRows(game, given)
  const options = changedOptions(game, base)
  const setup = {
    ...(sizeText !== undefined && sizeText !== sizeName(game.size) && { size: sizeText }),
    ...(first !== undefined && first !== starterOf(game, { ...given, first: undefined }) && { first }),
    ...(board && { board }),
    ...(Object.keys(options).length > 0 && { options }),
  }
  return { name, passed: false, message, seed, setup, moves, board: state ? toRows(state) : [] }
}

/**
 * Judges every law of a game on random games. It is pure: the same options give the same report. A rule that throws, or
 * a cascade that never settles, is a broken law; only a game, a set-up or moves that are refused give an error.
 *
 * @category checking
 */
export const check = (base: Game, options: Options = {}): Either.Either<Report, StartError | MoveRefused> =>
  Either.gen(function* () {
    const { runs = 25 } = options
    const seed = yield* checkSeed(options.seed ?? 0)
    if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS) {
      return yield* invalidOption(`The runs must be from 1 to 1,000,000, not ${runs}.`)
    }
    const subject = yield* subjectOf(base, options)
    const { game, setup } = subject
    const size = Either.match(start(game, setup), { onLeft: () => game.size, onRight: ({ board }) => board.size })
    const arbitrary = trials(game, setup, longestGame(size))

    const cases = new Map(names(game).map((name) => [name, 0]))
    const pending = new Set(cases.keys())
    const failures = new Map<string, Broken>()
    for (let run = 0; run < runs; run++) {
      const [drawn] = fc.sample(arbitrary, { seed: deriveSeed(seed, run) | 0, numRuns: 1, unbiased: true })
      // The first game is always on the size that is played.
      const trial = run === 0 ? { ...drawn, size: undefined } : drawn
      const { judged, breaches } = new Referee(subject, trial, pending).run()
      for (const name of judged) cases.set(name, (cases.get(name) ?? 0) + 1)
      for (const [name, breach] of breaches) {
        failures.set(name, broken(base, subject, name, shrink(subject, arbitrary, name, breach)))
        pending.delete(name)
      }
      options.onProgress?.(run + 1, runs)
    }
    const laws = Array.from(
      cases,
      ([name, count]): Verdict => failures.get(name) ?? { name, passed: true, cases: count },
    )
    return { passed: failures.size === 0, seed, runs, laws }
  })
