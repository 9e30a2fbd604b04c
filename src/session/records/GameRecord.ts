/**
 * A game as JSON: what a store keeps, `gridrules export` writes and `gridrules import` reads. A record only ever grows,
 * since a move that is undone goes to `takenBack`.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { GameRecord } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const { record } = Either.getOrThrow(GameRecord.make(ticTacToe, { moves: "a1 a2 b1 b2 c1" }))
 * record.result.winner // => "X"
 * const read = Either.getOrThrow(GameRecord.fromText(GameRecord.toText(record)))
 * Either.getOrThrow(GameRecord.replay(read, ticTacToe)).state.status // => "won"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as Option from "effect/Option"
import * as ParseResult from "effect/ParseResult"
import { isRecord } from "effect/Predicate"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { sizeName } from "../../core/data/board/coordinates.js"
import * as Declare from "../../core/data/declarations/Declare.js"
import type { MoveRefused, StartError } from "../../core/data/errors.js"
import * as Game from "../../core/game/Game.js"
import { commit, machineFor } from "../../core/game/machines.js"
import { isGameOf } from "../../core/game/options.js"
import { givenRows, starterOf } from "../../core/game/start.js"
import type * as State from "../../core/game/State.js"
import { messageOf, printable, quote } from "../../core/text/wording.js"
import { forfeit as endByForfeit } from "../../search/bots/forfeit.js"
import { CannotUndo, type InvalidPlayers, InvalidRecord, RecordMismatch } from "../errors.js"
import { isBot, nameKey } from "./names.js"
import { type GameRecord, RecordSchema, type Result } from "./recordModel.js"
import { resultOf } from "./result.js"
import { firstSeats } from "../series/rotation.js"
import * as Series from "../series/Series.js"
import { seatsOf } from "../series/seats.js"

export type { GameRecord, Result }

/**
 * A record, and the states that it stands for.
 *
 * @category models
 */
export interface Replay<out S extends State.State = State.State> {
  /** The record, with its moves in their canonical form. */
  readonly record: GameRecord
  /** The state before the first move. */
  readonly start: S
  /** Each move, with its events and the state after it. */
  readonly traces: ReadonlyArray<Game.Trace>
  /** The state after the last move. */
  readonly state: S
}

/**
 * How a recorded game begins: a set-up, and whose game it is.
 *
 * @category models
 */
export interface Beginning extends Game.Setup {
  /** The series whose present round this is. It says who starts, in place of `first`. By default a new one. */
  readonly series?: Series.Series | undefined
  /** The moves that have been made so far. */
  readonly moves?: Game.Moves | undefined
  /** By default now. */
  readonly startedAt?: Date | undefined
}

/**
 * Starts a game, makes the moves, and gives its record.
 *
 * @category constructors
 */
export const make = (
  game: Game.Game,
  beginning: Beginning = {},
): Either.Either<Replay, StartError | InvalidPlayers | MoveRefused> =>
  Either.gen(function* () {
    const { options = {} } = beginning
    // Configuring makes a new game, which must be linked afresh, and of which no bot remembers anything.
    const configured = options === game.options ? game : yield* Game.configure(game, options)
    // A set-up may hold a game's options beside its fields, so each layer takes out the fields that are its own.
    const setup = Struct.omit(beginning, "options", "series", "startedAt", "moves")
    const series = beginning.series ?? (yield* Series.make(configured, { first: starterOf(configured, setup) }))
    const start = yield* Game.start(configured, { ...setup, first: series.starter })
    const traces = yield* Game.traceAll(start, beginning.moves ?? [])
    const state = traces.at(-1)?.state ?? start
    const { id, round, rounds, changesSeats } = series
    // The rules may change a given board as they start, so it is the given one that must be kept.
    const board = givenRows(start.game, beginning) ?? null
    const record: GameRecord = {
      format: "gridrules-game",
      version: 1,
      id: `${id}-${round}`,
      game: start.game.name,
      options: start.game.options,
      start: { size: sizeName(start.board.size), first: series.starter, board },
      seed: beginning.seed ?? 0,
      players: yield* seatsOf(start.game, Series.seatsIn(series)),
      series: { id, round, rounds: Math.max(round, rounds), ...(changesSeats && { changesSeats }) },
      startedAt: (beginning.startedAt ?? new Date()).toISOString(),
      moves: traces.map(({ move }) => Game.writeMove(start, move)),
      takenBack: [],
      result: resultOf(state),
    }
    return { record, start, traces, state }
  })

/**
 * What `Game.start` needs to start the game of a record.
 *
 * @category getters
 */
export const setup = ({ start, seed, options }: GameRecord): Game.Setup => ({
  size: start.size,
  first: start.first,
  board: start.board ?? undefined,
  seed,
  options,
})

/**
 * The name of the winner, if there is one.
 *
 * @category getters
 */
export const winner = ({ players, result }: GameRecord): Option.Option<string> =>
  Option.fromNullable(players.find(({ mark }) => mark === result.winner)?.name)

/**
 * Adds a move that `Game.trace` has made on the replay's state.
 *
 * @category combinators
 */
export const append: {
  (trace: Game.Trace): (self: Replay) => Replay
  (self: Replay, trace: Game.Trace): Replay
} = dual(2, ({ record, start, traces }: Replay, trace: Game.Trace): Replay => ({
  record: { ...record, moves: record.moves.concat([Game.writeMove(start, trace.move)]), result: resultOf(trace.state) },
  start,
  // Joining two arrays is one block copy, and three times as quick as a spread.
  traces: traces.concat([trace]),
  state: trace.state,
}))

/**
 * The game after the player to move has lost it in place of moving. With three or more players it ends with no winner.
 * A game that is over stays as it is.
 *
 * @category combinators
 */
export const forfeit: {
  (reason: string): (self: Replay) => Replay
  (self: Replay, reason: string): Replay
} = dual(2, (self: Replay, reason: string): Replay =>
  lostBy(self, { mark: Option.getOrElse(self.state.turn, () => ""), reason }),
)

/**
 * {@link forfeit} for any player, whoever is to move. With a mark that nobody has, the game stays as it is.
 *
 * @category combinators
 */
export const resign: {
  (mark: string): (self: Replay) => Replay
  (self: Replay, mark: string): Replay
} = /* @__PURE__ */ dual(2, (self: Replay, mark: string): Replay => lostBy(self, { mark, reason: "They resigned." }))

const lostBy = (self: Replay, forfeit: NonNullable<GameRecord["forfeit"]>): Replay => {
  const loser = self.state.game.parts.players.indexOf(forfeit.mark)
  if (self.state.status !== "playing" || loser < 0) return self
  const machine = machineFor(self.state)
  endByForfeit(machine.draft, loser)
  const state = commit(self.state.pool, machine)
  return { ...self, record: { ...self.record, forfeit, result: resultOf(state) }, state }
}

/** Takes back every move after the first `standing`, the latest first. */
const rewind = ({ record, start, traces }: Replay, standing: number): Either.Either<Replay, CannotUndo> => {
  if (record.result.status !== "playing") return cannotUndo("The game is over, and its result stands.")
  if (standing < 0) return cannotUndo("There is no move to take back.")
  const state = standing === 0 ? start : traces[standing - 1].state
  const undone = record.moves.slice(standing).map((move, i) => ({ number: standing + i + 1, move }))
  const takenBack = [...record.takenBack, ...undone.reverse()]
  return Either.right({
    record: { ...record, moves: record.moves.slice(0, standing), takenBack, result: resultOf(state) },
    start,
    traces: traces.slice(0, standing),
    state,
  })
}

const cannotUndo = (message: string): Either.Either<never, CannotUndo> => Either.left(new CannotUndo({ message }))

const isFinal = ({ start }: Replay): boolean => start.game.parts.features.includes(Declare.final.name)

const peopleOf = ({ players }: GameRecord): Array<Series.Seat> => players.filter(({ name }) => !isBot(name))

/**
 * Takes back the last move of a solo game that is not over.
 *
 * @category combinators
 */
export const undo = (self: Replay): Either.Either<Replay, CannotUndo> => {
  const { game, players, moves } = self.record
  if (isFinal(self)) return cannotUndo(`There is no taking back in ${game}: a move is final.`)
  if (players.length > 1) return cannotUndo(`There is no taking back in ${game}: undo is for solo games.`)
  return rewind(self, moves.length - 1)
}

/**
 * Whether {@link takeBack} is on offer: one person plays, alone or against bots, and the game's moves are not final.
 *
 * @category getters
 */
export const offersTakeBack = (self: Replay): boolean => !isFinal(self) && peopleOf(self.record).length === 1

/** A pass that had to be made was nobody's choice. */
const wasForced = (before: State.State, { move }: Game.Trace): boolean =>
  move.gesture === "button" && Game.legalMoves(before).length === 1

/**
 * Goes back to the person's last choice, in a game that is not over: it takes back that move, and the bots' replies.
 * A bot is a player whose name starts with `bot:`.
 *
 * @category combinators
 */
export const takeBack = (self: Replay): Either.Either<Replay, CannotUndo> => {
  const { record, start, traces } = self
  const people = peopleOf(record)
  if (isFinal(self)) return cannotUndo(`There is no taking back in ${record.game}: a move is final.`)
  if (people.length !== 1) return cannotUndo("Taking back is for one person, who plays alone or against bots.")
  const lastChoice = traces.findLastIndex((trace, i) => {
    const before = i === 0 ? start : traces[i - 1].state
    return Option.contains(before.turn, people[0].mark) && !wasForced(before, trace)
  })
  return rewind(self, lastChoice)
}

/** Equal as JSON, whatever the order of the keys. */
const same = (a: unknown, b: unknown): boolean => {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1))) : value
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted)
}

/**
 * Plays a record through under a game's rules, and checks that it leads to its result.
 *
 * @category checking
 */
export const replay: {
  <G extends Game.Game>(game: G): (self: GameRecord) => Either.Either<Replay<State.Of<G>>, RecordMismatch>
  <G extends Game.Game>(self: GameRecord, game: G): Either.Either<Replay<State.Of<G>>, RecordMismatch>
} = dual(2, (self: GameRecord, game: Game.Game) => {
  const mismatch = (why: string): RecordMismatch =>
    new RecordMismatch({ message: `The record ${self.id} does not replay under the rules of ${game.name}. ${why}` })
  if (!isGameOf(game, self)) return Either.left(mismatch(`It is a game of ${quote(self.game)}.`))
  const series = {
    ...self.series,
    seats: firstSeats(self.players, self.series),
    starter: self.start.first,
    results: [],
  }
  return make(game, { ...setup(self), series, moves: self.moves }).pipe(
    Either.mapLeft(({ message }) => mismatch(message)),
    Either.map((made) => (self.forfeit ? lostBy(made, self.forfeit) : made)),
    Either.flatMap((made) => {
      const { moves, players, result } = made.record
      if (self.forfeit?.mark !== made.record.forfeit?.mark) {
        return Either.left(mismatch("It is forfeited after its end, or by nobody who plays."))
      }
      const differing = (["status", "winner", "scores", "board"] as const).find(
        (field) => !same(result[field], self.result[field]),
      )
      if (differing !== undefined) {
        const [found, claimed] = [result, self.result].map((it) => quote([it[differing] ?? "none"].flat().join("/")))
        return Either.left(mismatch(`Its moves lead to the ${differing} ${found}, but it holds ${claimed}.`))
      }
      if (!players.some(({ mark }) => mark === self.start.first)) {
        return Either.left(mismatch(`No player has the mark ${quote(self.start.first)}, which is to start.`))
      }
      return peopleOf(self).length > 1 && self.takenBack.length > 0
        ? Either.left(mismatch("It has moves taken back, which only a solo game or one against bots can have."))
        : Either.right({ ...made, record: { ...self, moves, players } })
    }),
  )
})

const origin = ({ id, game, options, start, seed, players, series }: GameRecord): unknown => [
  [id, game, options, start, seed, series.id, series.round],
  players.map(({ name, mark }) => [nameKey(name), mark]),
]

/**
 * Whether a record is the same game as an earlier one, at the same point or played on from there.
 *
 * @category checking
 */
export const continues: {
  (earlier: GameRecord): (self: GameRecord) => boolean
  (self: GameRecord, earlier: GameRecord): boolean
} = dual(2, (self: GameRecord, earlier: GameRecord) => {
  const known = earlier.takenBack.length
  if (!same(origin(self), origin(earlier)) || !same(self.takenBack.slice(0, known), earlier.takenBack)) return false
  // Putting back what was undone since, the latest first, gives the line as it stood before the first of those.
  const line = [...self.moves]
  for (const { number, move } of self.takenBack.slice(known).reverse()) line.splice(number - 1, Infinity, move)
  if (!earlier.moves.every((move, i) => move === line[i])) return false
  const isForfeited = self.forfeit !== undefined && earlier.forfeit === undefined
  const hasGoneOn = self.takenBack.length > known || self.moves.length > earlier.moves.length || isForfeited
  return hasGoneOn ? earlier.result.status === "playing" : same(self.result, earlier.result)
})

/**
 * The shape of a record. Whether its moves are legal is for {@link replay} to say.
 *
 * @category schemas
 */
export const schema: Schema.Schema<GameRecord> = RecordSchema

const invalid = (message: string): Either.Either<never, InvalidRecord> => Either.left(new InvalidRecord({ message }))

/**
 * Checks that parsed JSON has the shape of a record.
 *
 * @category text
 */
export const fromJson = (value: unknown): Either.Either<GameRecord, InvalidRecord> => {
  if (!isRecord(value) || value.format !== "gridrules-game") {
    return invalid(`This is not a game record: it lacks "format": "gridrules-game". "gridrules export" writes one.`)
  }
  if (typeof value.version === "number" && value.version > 1) {
    return invalid(`This record has format version ${value.version}. Update gridrules to read it: this one knows 1.`)
  }
  return Either.orElse(Schema.decodeUnknownEither(schema)(value), (error) => {
    const [{ path, message }] = ParseResult.ArrayFormatter.formatErrorSync(error)
    return invalid(`The record's field ${quote(path.join("."))} is wrong: ${printable(message.slice(0, 200))}.`)
  })
}

/**
 * Reads a record from its JSON text.
 *
 * @category text
 */
export const fromText = (text: string): Either.Either<GameRecord, InvalidRecord> =>
  Either.match(
    Either.try((): unknown => JSON.parse(text.trim())),
    {
      onLeft: (cause) => invalid(`This is not a game record, since it is not JSON: ${printable(messageOf(cause))}.`),
      onRight: fromJson,
    },
  )

/**
 * Writes a record as JSON, a field a line.
 *
 * @category text
 */
export const toText = (self: GameRecord): string => {
  // JSON leaves some control characters as they are, and their escapes mean the same to it.
  const fields = Object.entries(self).map(([key, value]) => `  "${key}": ${printable(JSON.stringify(value))}`)
  return `{\n${fields.join(",\n")}\n}\n`
}
