import * as Either from "effect/Either"
import * as fc from "effect/FastCheck"
import { sizeName } from "../core/data/board/coordinates.js"
import type { MoveRefused, StartError } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { isRuleError } from "../core/engine/Chain.js"
import { deriveSeed } from "../core/engine/draft/Random.js"
import type { Game } from "../core/game/definition.js"
import { changedOptions, configure, optionsIn } from "../core/game/options.js"
import { type Moves, traceAll } from "../core/game/play.js"
import { secrecyOf } from "../core/game/views/secrecy.js"
import { checkSeed, givenRows, openingOf, type Setup, start, starterOf } from "../core/game/start.js"
import { toRows } from "../core/game/State.js"
import { isRule } from "../core/rule/model.js"
import { formatCodecs, generalLaws } from "./generalLaws.js"
import { type Breach, Referee, type Subject } from "./Referee.js"
import type { Broken, Report, Verdict } from "./Report.js"
import { secrecyLaws } from "./secrecy.js"
import { longestGame, trials, widened, type WideTrial } from "./trials.js"
import { variationsOf } from "./variations.js"

/**
 * How hard to look, and where.
 *
 * @category models
 */
export interface Options {
  /** How the games start. The size, the first player, the seed, the options and the board vary, unless it gives them. */
  readonly setup?: Setup | undefined
  /** Moves that every game begins with. With them, nothing of the start varies. */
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
 * The names of the laws that a game must keep: the general ones, and then those of its rules, under any option.
 *
 * @category checking
 */
export const names = (game: Game, setup: Setup = {}): Array<string> => {
  const given = optionsIn(game, setup)
  const others = variationsOf(game, given).flatMap(({ name, values }) => values.map((value) => ({ [name]: value })))
  const games = [{}, ...others].map((other) => Either.getOrElse(configure(game, { ...given, ...other }), () => game))
  const general = generalLaws.filter((law) => law !== formatCodecs || game.formats)
  const own = games.flatMap(({ rules }) => rules.filter(isRule)).flatMap(({ laws }) => laws)
  return [...new Set([...general, ...(games.some(secrecyOf) ? secrecyLaws : []), ...own].map(({ name }) => name))]
}

/** A rule that fails at the start is a broken law, which the trials will meet. Any other refusal is the caller's. */
const subjectOf = (
  base: Game,
  { setup = {}, moves = [], seed }: Options,
): Either.Either<Subject, StartError | MoveRefused> =>
  Either.gen(function* () {
    const given = optionsIn(base, setup)
    const game = yield* configure(base, given)
    const variations = variationsOf(game, given)
    // A board in a format may say who is to move, which the trials must then leave alone.
    const opening = Either.getOrUndefined(openingOf(game, { size: setup.size, board: setup.board }))
    const first = setup.first ?? (opening?.isFirstGiven ? game.parts.players[opening.first] : undefined)
    const open = { size: setup.size, first, board: setup.board, seed: setup.seed }
    const fixed = { ...open, first: starterOf(game, open), seed: setup.seed ?? seed ?? 0 }
    const state = start(game, fixed)
    if (Either.isLeft(state) && isRuleError(state.left)) return { game, setup: open, variations, prefix: [] }
    const prefix = (yield* traceAll(yield* state, moves)).map(({ move }) => move)
    if (prefix.length === 0) return { game, setup: open, variations, prefix }
    return { game, setup: { ...fixed, size: (yield* state).board.size }, variations: [], prefix }
  })

const shrink = (subject: Subject, arbitrary: fc.Arbitrary<WideTrial>, law: string, found: Breach): Breach => {
  let [shortest, work] = [found, 0]
  const holds = (trial: WideTrial): boolean => {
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

const broken = (base: Game, name: string, { message, game, setup: given, moves, state }: Breach): Broken => {
  const { size, first, seed } = given
  const sizeText = typeof size === "object" ? sizeName(size) : size
  const board = givenRows(game, given)
  const options = { ...changedOptions(game, base), ...given.options }
  const setup = {
    ...(sizeText !== undefined && sizeText !== sizeName(game.size) && { size: sizeText }),
    ...(first !== undefined && first !== starterOf(game, { ...given, first: undefined }) && { first }),
    ...(board && { board }),
    ...(Object.keys(options).length > 0 && { options }),
  }
  return { name, passed: false, message, seed, setup, moves, board: state ? toRows(state) : [] }
}

/** The first game is the one that people play. Even in a few games, one has every option changed, and one is typed. */
const planned = (drawn: WideTrial, run: number, mayType: boolean): WideTrial => {
  const usual = { trial: { ...drawn.trial, size: undefined }, options: drawn.options.map(() => 0), lead: undefined }
  if (run === 1) return { ...drawn, options: drawn.options.map((pick) => pick | 1) }
  return run === 0 ? usual : run === 2 && mayType ? { ...drawn, lead: [] } : drawn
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
    const mayType = setup.board === undefined && subject.prefix.length === 0
    const arbitrary = widened(trials(game, setup, longestGame(size)), subject.variations.length, mayType)

    const cases = new Map(names(base, options.setup).map((name) => [name, 0]))
    const pending = new Set(cases.keys())
    const failures = new Map<string, Broken>()
    for (let run = 0; run < runs; run++) {
      const [drawn] = fc.sample(arbitrary, { seed: deriveSeed(seed, run) | 0, numRuns: 1, unbiased: true })
      const trial = planned(drawn, run, mayType)
      const { judged, breaches } = new Referee(subject, trial, pending).run()
      for (const name of judged) cases.set(name, (cases.get(name) ?? 0) + 1)
      for (const [name, breach] of breaches) {
        failures.set(name, broken(base, name, shrink(subject, arbitrary, name, breach)))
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
