// The flags that set up a position, which every command with a GAME shares.
import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { isString } from "effect/Predicate"
import * as Random from "effect/Random"
import type { Refusal, StartError } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Move } from "../../core/data/declarations/Move.js"
import type { Game } from "../../core/game/definition.js"
import type { Format } from "../../core/game/formats/formatModel.js"
import { configure } from "../../core/game/options.js"
import { type Passage, type Trace, writeMove } from "../../core/game/play.js"
import { type Setup, start } from "../../core/game/start.js"
import type { State } from "../../core/game/stateModel.js"
import { formatNamed, perform, scriptOf } from "../../core/game/formats/transcripts.js"
import type { GameSource } from "../../node/games/gameSource.js"
import { parseLevel, setupOf } from "../../node/files/level.js"
import { inputName, readText } from "../../node/files/readText.js"
import { boardSetup } from "./boardSetup.js"
import { type LazyCatalogue, CurrentCatalogue, openGame } from "../Catalogue.js"
import type { Values } from "../running/command.js"
import { ctrlCKills } from "../running/ctrlC.js"
import { optional, text, wholeNumber } from "./flags.js"
import { printNote } from "../output/output.js"
import { parseSettings } from "./parseSettings.js"

/** The argument GAME. */
export const gameArgument: Args.Args<string> = Args.text({ name: "GAME" }).pipe(
  Args.withDescription("A built-in game, or a .ts or .js file whose default export is a game"),
)

/** All the flags, for a command whose GAME is optional. */
export const setupFlags = {
  size: optional(text("size", "RxC", "Rows x columns, such as 4x5")),
  line: optional(text("line", "N", "The length of a winning line")),
  first: optional(text("first", "PLAYER", "Who starts")),
  set: Options.repeated(text("set", "NAME=VALUE", "Any option of the game; may be repeated")),
  board: optional(text("board", "TEXT", "Start from this board: its rows, split by /, or a FEN")),
  boardFile: optional(text("board-file", "FILE", "Start from the board in a file; - is standard input")),
  level: Options.repeated(text("level", "FILE", "The game's options, as a JSON file; - is standard input")),
  moves: optional(text("moves", "MOVES", 'Moves to make first, such as "b2 a1"')),
  movesFile: optional(text("moves-file", "FILE", "Moves to make first, from a file; - is standard input")),
  format: optional(text("format", "NAME", "The format of the board or the moves, such as pgn, where that is in doubt")),
  pick: optional(wholeNumber("pick", "Which game or level to take from a file of several", { min: 1 })),
  seed: optional(wholeNumber("seed", "Fixes all chance; without it one is drawn", { min: 0 })),
}

/** GAME and all the flags. Spread them into a command's own. */
export const positionFlags = { game: gameArgument, ...setupFlags }

export type PositionValues = Values<typeof positionFlags>

/** What the flags ask for, read but not yet started. */
export interface Request {
  /** The game as it was loaded. */
  readonly base: Game
  /** The game, with the options that were given. */
  readonly game: Game
  /** Where the game comes from. It resolves to `base`, to which `setup` adds the options. */
  readonly source: GameSource
  /** Only `seed` is always there: `size`, `first` and `board` are `undefined` unless they were given. */
  readonly setup: Setup
  readonly seed: number
  /** Whether nobody gave the seed. */
  readonly seedDrawn: boolean
  /** The moves to make first, as they were typed. */
  readonly record: string
  /** What `--each` adds to them: a line's moves as they were typed, or a game of a collection. */
  readonly more?: Passage | undefined
  /** The format that `--format` names. */
  readonly format: Format | undefined
  /** Which game or level is meant, of a file that has several. */
  readonly pick: number | undefined
  /** The path of the level file, if there is one. */
  readonly level: string | undefined
}

/** A request, started and played. */
export interface GamePosition extends Request {
  /** The state before the moves. */
  readonly start: State
  /** The moves in their canonical form, forced passes included. */
  readonly moves: ReadonlyArray<Move>
  readonly traces: ReadonlyArray<Trace>
  /** The state after the moves. */
  readonly state: State
  /** What may not have been read as it was meant, a sentence each. */
  readonly doubts: ReadonlyArray<string>
}

const textOrFile = (name: string, typed?: string, path?: string): Effect.Effect<string | undefined, Refusal> => {
  if (path === undefined) return Effect.succeed(typed)
  return typed === undefined ? readText(path) : invalidOption(`Give --${name} or --${name}-file, but not both.`)
}

/** What is given later wins. */
export const mergeSetups = (...setups: ReadonlyArray<Setup>): Setup =>
  setups.reduce((under, over) => ({
    size: over.size ?? (over.board === undefined ? under.size : undefined),
    first: over.first ?? under.first,
    board: over.board ?? under.board,
    seed: over.seed ?? under.seed,
    options: { ...under.options, ...over.options },
  }))

/** Standard input can be read only once. */
export const checkOneStdin = (values: PositionValues, ...more: ReadonlyArray<unknown>): Effect.Effect<void, Refusal> =>
  [values.boardFile, values.movesFile, ...values.level, ...more].filter((path) => path === "-").length > 1
    ? invalidOption("Only one flag can read standard input. Give the others as files.")
    : Effect.void

/** Names the level file in an error that it may have caused. */
export const blamingLevel = (level: string | undefined, error: Refusal): Refusal =>
  level === undefined || !["InvalidOption", "InvalidBoard", "InvalidSize"].includes(error._tag)
    ? error
    : { _tag: error._tag, message: `${inputName(level)}: ${error.message}` }

/** The game with the options of a level file, if there is one, and then of the flags. */
const configured = (
  base: Game,
  level: string | undefined,
  flagged: Setup,
): Effect.Effect<Pick<Request, "setup" | "game">, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    const text = level === undefined ? "{}" : yield* readText(level)
    const read = Either.gen(function* () {
      const setup = mergeSetups(yield* parseLevel(text, inputName(level ?? "")), flagged)
      return {
        setup,
        game: yield* Either.mapLeft(configure(base, setup.options ?? {}), (it) => blamingLevel(level, it)),
      }
    })
    if (Either.isRight(read) || level === undefined || !(yield* CurrentCatalogue).dialect) return yield* read
    const { cureFor } = yield* Effect.promise(() => import("../commands/convert/recognise.js"))
    return yield* Effect.fail({ _tag: read.left._tag, message: cureFor(text, level) ?? read.left.message })
  })

/** Reads the flags and their files: a request for each `--level`, or just one if there is none. */
export const readRequests = (values: PositionValues): Effect.Effect<Array<Request>, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    yield* checkOneStdin(values)
    const { game: base, source } = yield* openGame(values.game)
    const shorthands = Object.entries({ size: values.size, line: values.line, first: values.first })
    const settings = [...values.set, ...shorthands.filter(([, it]) => isString(it)).map((it) => it.join("="))]
    const flagged = mergeSetups(
      yield* boardSetup(base, yield* textOrFile("board", values.board, values.boardFile)),
      yield* Either.flatMap(parseSettings(base, settings), setupOf),
      { seed: values.seed },
    )
    const record = (yield* textOrFile("moves", values.moves, values.movesFile)) ?? ""
    const format = values.format === undefined ? undefined : yield* formatNamed(base, values.format)
    const drawn = yield* Random.nextIntBetween(0, 1_000_000)

    return yield* Effect.forEach(values.level.length > 0 ? values.level : [undefined], (level) =>
      Effect.gen(function* () {
        const { setup, game } = yield* configured(base, level, flagged)
        const seed = setup.seed ?? drawn
        return {
          base,
          game,
          source,
          setup: { ...setup, seed },
          seed,
          seedDrawn: setup.seed === undefined,
          record,
          format,
          pick: values.pick,
          level,
        }
      }),
    )
  })

/** The one request of a command that takes one level. */
export const readRequest = (values: PositionValues): Effect.Effect<Request, Refusal, LazyCatalogue> =>
  values.level.length > 1
    ? invalidOption("--level is given twice. Only simulate, tune, serve and build take several levels.")
    : Effect.map(readRequests(values), ([request]) => request)

/** The game already has its options, and giving them again would make and link another. */
const startWith = ({ game, setup }: Request, seed: number): Either.Either<State, StartError> =>
  start(game, { ...setup, seed, options: undefined })

/** Starts the game, and makes the moves. A record may bring a set-up and options, which the position then has. */
export const startAndPlay = (request: Request): Either.Either<GamePosition, Refusal> => {
  const { game, setup, seed, record, more = "", format, pick, level } = request
  const [typed, read] = isString(more) ? [more, []] : ["", [more]]
  const records = game.formats ? [record, typed] : [`${record}\n${typed}`]
  return scriptOf(game, { ...setup, seed }, records, format, pick).pipe(
    Either.flatMap((script) => perform(game, { ...script, passages: [...script.passages, ...read] })),
    Either.mapBoth({
      onLeft: (error) => blamingLevel(level, error),
      onRight: ({ setup, start, traces, state, warnings }) => ({
        ...request,
        game: start.game,
        setup,
        // What the file brought is in the set-up now, so its moves alone are left to hand on.
        record: game.formats ? traces.map(({ move }) => writeMove(start, move)).join(" ") : record,
        start,
        moves: traces.map(({ move }) => move),
        traces,
        state,
        doubts: [...warnings, ...(start.origin?.warn?.(start) ?? [])],
      }),
    }),
  )
}

/** In characters. A shorter record is played before anyone can wait for Ctrl-C. */
const LONG_RECORD = 2000

/** {@link startAndPlay}, which Ctrl-C can stop. */
export const reach = (request: Request): Effect.Effect<GamePosition, Refusal> => {
  const work = Effect.suspend(() => startAndPlay(request))
  const { record, more = "" } = request
  return isString(more) && record.length + more.length < LONG_RECORD ? work : ctrlCKills(work)
}

/** For a command whose answer has no place for warnings. */
export const tellDoubts = ({ doubts }: GamePosition): Effect.Effect<void> =>
  Effect.forEach(doubts, (doubt) => printNote(`Warning: ${doubt}`), { discard: true })

/** The position that the flags set up. */
export const loadPosition = (values: PositionValues): Effect.Effect<GamePosition, Refusal, LazyCatalogue> =>
  Effect.tap(Effect.flatMap(readRequest(values), reach), tellDoubts)

/** Whether another seed could give another game. A drawn seed is worth showing only then, or when bots play. */
export const seedMatters = (position: GamePosition): boolean =>
  position.game.parts.hasChance ||
  [1, 2, 3].some((other) => !Equal.equals(Either.getOrUndefined(startWith(position, other)), position.start))
