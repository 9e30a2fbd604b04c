import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { GameOver, Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { deriveSeed } from "../../core/engine/draft/Random.js"
import { starterOf } from "../../core/game/start.js"
import { counted } from "../../core/text/wording.js"
import type { ArenaReport } from "../../search/arena/ArenaReport.js"
import { type Bout, Crosstable } from "../../search/arena/Crosstable.js"
import type { Any } from "../../search/bots/botModel.js"
import { checkPlaying, Unsuitable } from "../../search/errors.js"
import type { Controls, Options, SimulateError } from "../../search/Simulation.js"
import { checkContender, type Plan, planOf, seated } from "../../search/simulation/plan.js"
import { checkWhole } from "../../search/work.js"
import * as GameRecord from "../../session/records/GameRecord.js"
import * as Series from "../../session/series/Series.js"
import { type BotFile, botName, botText, isBotFile } from "../bots/botFile.js"
import { aborted, crewSize, type Hand, hire } from "./crew.js"
import type { InvalidBotFile, WorkerFailed } from "../errors.js"
import { type GameSource, type LoadError, resolveSource } from "../games/gameSource.js"
import type { Threads } from "./threads.js"
import type { Done } from "./workerMessages.js"

/**
 * Who meets in an arena, and how often.
 *
 * @category arena
 */
export interface ArenaOptions
  extends Omit<Options, "games" | "bots" | "playOn" | "fixedDeal" | "listsWins">, Controls, Threads {
  /** From 2 to 32 bots. */
  readonly players: ReadonlyArray<Any | BotFile>
  /** How many games each two of them play, 20 by default. An odd number is rounded up, to give each both sides. */
  readonly games?: number | undefined
  /** How many moves are made at random before the bots take over, 2 by default. */
  readonly opening?: number | undefined
  /** Gets the record of each game as it ends, one at a time. */
  readonly save?: ((record: GameRecord.GameRecord) => Effect.Effect<void>) | undefined
}

/**
 * Why an arena could not be held.
 *
 * @category errors
 */
export type ArenaError = SimulateError | LoadError | InvalidBotFile | WorkerFailed | Unsuitable | GameOver

const MOST_PLAYERS = 32

const namesOf = (players: ArenaOptions["players"]): Array<string> =>
  players.map(botText).map((text, i, all) => {
    const earlier = all.slice(0, i).filter((other) => other === text).length
    return earlier === 0 ? text : `${text} #${earlier + 1}`
  })

const checkTerms = (plan: Plan, { players, save }: ArenaOptions): Either.Either<void, ArenaError> => {
  const { name, parts } = plan.sample.game
  if (parts.players.length !== 2) {
    const problem = `An arena is for games of two players, and ${name} has ${parts.players.length}.`
    return Either.left(new Unsuitable({ message: `${problem} Compare its bots with simulate.` }))
  }
  if (players.length < 2 || players.length > MOST_PLAYERS) {
    return invalidOption(`An arena takes from 2 to ${MOST_PLAYERS} bots, not ${counted(players.length, "bot")}.`)
  }
  return save && plan.fromSample && parts.hasChance
    ? invalidOption("Games with chance that go on from given moves cannot be saved, since no seed replays them.")
    : checkPlaying(plan.sample)
}

const recordOf = (
  { sample: { game }, seed, fromSample }: Plan,
  { setup: given }: ArenaOptions,
  { opening }: Bout,
  players: ReadonlyArray<string>,
  { story, tally }: Done,
): Either.Either<GameRecord.GameRecord, Refusal> =>
  Either.gen(function* () {
    const setup = { ...given, options: undefined, seed: fromSample ? seed : deriveSeed(seed, opening) }
    const series = yield* Series.make(game, { players, first: starterOf(game, setup) })
    const replay = yield* GameRecord.make(game, { ...setup, series, moves: story?.moves })
    const forfeit = tally.forfeits.find(({ games }) => games > 0)
    return (forfeit ? GameRecord.forfeit(replay, forfeit.reason) : replay).record
  })

/**
 * Plays a round robin between some bots on all cores, and rates them. Each two play every opening twice, with the sides
 * changed. If `signal` is aborted, the report has the games that were finished.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { arena } from "gridrules/node"
 *
 * const source = { _tag: "BuiltIn", module: import.meta.resolve("gridrules/games"), name: "tic-tac-toe" } as const
 * const report = await Effect.runPromise(arena(source, { players: [{ name: "random" }, { name: "perfect" }] }))
 * report.standings[0].name // => "bot:perfect"
 * ```
 *
 * @category arena
 */
export const arena = (source: GameSource, options: ArenaOptions): Effect.Effect<ArenaReport, ArenaError> =>
  Effect.gen(function* () {
    const { players: entrants, games: each = 20, opening = 2, save, signal } = options
    const planned = { ...options, games: each, bots: [] }
    const plan = yield* planOf(yield* resolveSource(source), planned)
    const contenders = seated(entrants, isBotFile)
    yield* checkTerms(plan, options)
    yield* Either.all(contenders.map(checkContender))
    yield* checkWhole("The number of opening moves", opening, 0, 10_000)

    const table = new Crosstable(namesOf(entrants))
    const games = entrants.length * (entrants.length - 1) * Math.ceil(each / 2)
    const count = yield* crewSize(options, contenders, games)
    const inTurn = (yield* Effect.makeSemaphore(1)).withPermits(1)
    let [next, started] = [0, Infinity]

    const settle = (bout: Bout, done: Done): Effect.Effect<void> =>
      Effect.gen(function* () {
        const seats = done.story?.first === 0 ? bout.sides : bout.sides.toReversed()
        const names = seats.map((entrant) => botName(entrants[entrant]))
        // These moves have just been played from this set-up.
        if (save) yield* Effect.flatMap(Effect.orDie(recordOf(plan, options, bout, names, done)), save)
        table.add(bout, seats, done.tally)
        yield* options.onProgress?.({ done: table.played, games }) ?? Effect.void
      }).pipe(Effect.uninterruptible, inTurn)
    const feed = ({ play }: Hand): Effect.Effect<void, ArenaError> =>
      Effect.gen(function* () {
        while (next < games) {
          const bout = table.bout(next++)
          const pairing = { bots: bout.sides.map((entrant) => contenders[entrant]), opening }
          yield* settle(bout, yield* play({ first: bout.opening, end: bout.opening + 1, pairing }))
        }
      })
    const all = hire({ source, game: plan.sample.game, options: planned, entrants }, count).pipe(
      Effect.tap(() => (started = performance.now())),
      Effect.tap(() => options.onProgress?.({ done: 0, games })),
      Effect.flatMap(Effect.forEach(feed, { concurrency: "unbounded" })),
    )
    yield* Effect.raceFirst(all, aborted(signal))
    return { ...table.report(), seed: plan.seed, seconds: Math.max(0, performance.now() - started) / 1000 }
  }).pipe(Effect.scoped)
