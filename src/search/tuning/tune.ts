// Tunes a level: changes its budget or its goals until a bot wins it as often as it should.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isString } from "effect/Predicate"
import type { InvalidOption, StartError } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { deriveSeed } from "../../core/engine/draft/Random.js"
import type { Game, Options } from "../../core/game/definition.js"
import { type Setup, start } from "../../core/game/start.js"
import type { Options as Games } from "../simulation/Options.js"
import type { Rate, Report } from "../simulation/Report.js"
import { type Aim, type Guess, percent, SCOUTING, TOLERANCE, type Trial } from "./Aim.js"
import { byBudget } from "./byBudget.js"
import { byGoals } from "./byGoals.js"
import { type Knob, knobsOf, turned } from "./knobs.js"
import { starsFor } from "./stars.js"

/** A level that can be tuned, and what it is to be tuned to. */
export interface Task {
  readonly game: Game
  /** If it has a seed, that one deal is tuned. */
  readonly setup: Setup
  /** All the level's options, with their defaults. */
  readonly options: Options
  readonly target: number
  readonly knobs: ReadonlyArray<Knob>
  readonly aim: Aim
}

export interface Tuned {
  /** The knobs, each with the value that it should have. */
  readonly settings: ReadonlyArray<Knob & { readonly to: number }>
  /** The level's options with those values. */
  readonly options: Options
  /** What that gives, in games that had no part in the choice. */
  readonly winRate: Rate
  /** How many games were played in all. */
  readonly games: number
  readonly stars: ReadonlyArray<number> | undefined
  readonly warnings: ReadonlyArray<string>
}

const CONFIRMING = 300
const LARGEST_TRIAL = 400
const MOST_GAMES = 3000

/** Checks that a level can be tuned: by its budget, or if the moves are locked, by those of its goals that are numbers. */
export const taskOf = (
  game: Game,
  setup: Setup,
  target: number,
  locksMoves: boolean,
): Either.Either<Task, StartError | InvalidOption> =>
  Either.flatMap(start(game, { seed: 0, ...setup }), (sample) => {
    const { parts, options } = sample.game
    if (parts.players.length > 1 || !parts.counters.some(({ role }) => role === "goal"))
      return invalidOption('Only a solo game with goals has a win rate to tune. Give the level "goals".')
    const knobs = knobsOf(game, setup, sample, locksMoves ? "goal" : "budget")
    const values = knobs.map(({ value }) => value)
    if (knobs.length === 0 && !locksMoves)
      return invalidOption("No option sets a budget of moves. With --lock-moves, the goals are tuned instead.")
    const stuck = "With the moves locked there is nothing to change, since no goal has a count or a score."
    const aim: Aim = !locksMoves
      ? byBudget(values[0], target)
      : knobs.length > 0
        ? byGoals(values, target)
        : () => stuck
    return Either.right({ game, setup, options, target, knobs, aim })
  })

const doubt = ({ report: { solo } }: Trial, target: number): string | undefined =>
  Math.abs(solo.winRate.rate - target) > TOLERANCE
    ? `The last ${CONFIRMING} games gave ${percent(solo.winRate.rate)}, and the earlier ones came nearer to ${percent(target)}. Another --seed will tell which was chance.`
    : undefined

/** Every trial has fresh seeds, which all come from `seed`. */
export const tune = <E>(
  { game, setup, options, target, knobs, aim }: Task,
  seed: number,
  simulate: (games: Omit<Games, "bots">) => Effect.Effect<Report, E>,
): Effect.Effect<Tuned, E> =>
  Effect.gen(function* () {
    const trials: Array<Trial> = []
    const played = (): number => trials.reduce((sum, { report }) => sum + report.games, 0)
    const setupFor = (values: Guess["values"]): Setup => ({ ...setup, options: turned(options, knobs, values) })
    const attempt = ({ values, games, playOn }: Guess): Effect.Effect<Trial, E> => {
      const terms = { seed: deriveSeed(seed, trials.length), fixedDeal: setup.seed !== undefined }
      // The report of a solo game has `solo`.
      const trial = Effect.map(simulate({ ...terms, games, playOn, setup: setupFor(values) }), (report) => ({
        values,
        report: report as Trial["report"],
      }))
      return Effect.tap(trial, (it) => trials.push(it))
    }
    const guessed = (): Guess | string => {
      const guess = aim(trials)
      const refusal = isString(guess) ? undefined : Either.flip(start(game, { seed, ...setupFor(guess.values) }))
      return refusal?._tag === "Right" ? `It would take options that the game refuses. ${refusal.right.message}` : guess
    }
    const result = ({ values, report: { solo } }: Trial, warning: string | undefined): Tuned => ({
      settings: knobs.map((knob, i) => ({ ...knob, to: values[i] })),
      options: turned(options, knobs, values),
      winRate: solo.winRate,
      games: played(),
      stars: starsFor(solo.winScore),
      warnings: warning === undefined ? [] : [warning],
    })

    for (;;) {
      const guess = guessed()
      if (isString(guess)) {
        const present = yield* attempt({ values: knobs.map(({ value }) => value), games: CONFIRMING, playOn: 0 })
        return result(present, `${percent(target)} cannot be reached, so the level stays as it is. ${guess}`)
      }
      if (guess.games > 0 && played() < MOST_GAMES) {
        yield* attempt({ ...guess, games: Math.min(LARGEST_TRIAL, Math.max(SCOUTING, guess.games)) })
        continue
      }
      const check = yield* attempt({ ...guess, games: CONFIRMING })
      const [{ low, high }, next] = [check.report.solo.winRate, guessed()]
      const stands = !isString(next) && next.values.join() === guess.values.join()
      if (low <= target && target <= high) return result(check, undefined)
      // A check that surprises is evidence like any other, and whatever it leads to is checked in its turn.
      if (stands || played() >= MOST_GAMES)
        return result(check, (stands ? next.caveat : guess.caveat) ?? doubt(check, target))
    }
  })
