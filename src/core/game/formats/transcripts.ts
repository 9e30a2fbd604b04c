// From the text of a file to a game that has been set up and played.
import { splitAt } from "effect/Array"
import * as Either from "effect/Either"
import * as Iterable from "effect/Iterable"
import * as Option from "effect/Option"
import { isString } from "effect/Predicate"
import { sameSize, sizeName } from "../../data/board/coordinates.js"
import { InvalidBoard, type InvalidOption, MoveRefused, type StartError } from "../../data/errors.js"
import { invalidOption } from "../../data/invalidOption.js"
import { listed, printable, quote } from "../../text/wording.js"
import type { Game, Options } from "../definition.js"
import { askFormats, type Context, type Format, type Heading, type Transcript } from "./formatModel.js"
import { configure, optionsIn } from "../options.js"
import { type Passage, type Trace, tracePassages } from "../play.js"
import { expectedSize, type Setup, start } from "../start.js"
import type { State } from "../stateModel.js"

/**
 * How a file is to be read.
 *
 * @category models
 */
export interface Reading {
  /** What the file leaves open. Its size, first player and options overrule the file's. */
  readonly setup?: Setup | undefined
  /** The name of the file's format, where that is in doubt. */
  readonly format?: string | undefined
}

/**
 * A game of a file, played to its last move.
 *
 * @category models
 */
export interface Read<out S extends State = State> extends Heading {
  /** The whole set-up, with what the file brought. */
  readonly setup: Setup
  /** The state before the first move. */
  readonly start: S
  /** Each move, with its events and the state after it. */
  readonly traces: ReadonlyArray<Trace>
  /** The state after the last move. */
  readonly state: S
  /** What may not have been read as it was meant, a sentence each. `Game.warnings` has those about the start. */
  readonly warnings: ReadonlyArray<string>
}

/** The format of a game that has some name. */
export const formatNamed = (game: Game, name: string): Either.Either<Format, InvalidOption> => {
  const namesOf = (format: Format): Array<string> => [format.name, ...(format.aliases ?? [])]
  const found = askFormats(game, (it) => (namesOf(it).includes(name.trim().toLowerCase()) ? it : undefined))
  const known = (game.formats ?? []).flatMap(namesOf)
  const advice = known.length > 0 ? `Choose ${listed(known, "or")}.` : "It lists none."
  return found ? Either.right(found) : invalidOption(`${game.name} has no format ${quote(name)}. ${advice}`)
}

const contextOf = (game: Game, setup: Setup, isNamed: boolean): Context => ({
  game,
  size: expectedSize(game, setup),
  isSized: setup.size !== undefined,
  isNamed,
})

/** The games of a text, if it is in one of a game's formats. The one that is named is asked first. */
export const transcriptsIn = (
  game: Game,
  text: string,
  setup: Setup,
  named?: Format,
): Iterable<Transcript> | undefined =>
  named?.readGames?.(text, contextOf(game, setup, true)) ??
  askFormats(game, (format) => format.readGames?.(text, contextOf(game, setup, false)))

/** Whether a line begins something that must be read together with the lines after it. */
export const opensFile = (game: Game, line: string): boolean =>
  askFormats(game, (format) => format.opens?.(line) || undefined) ?? false

/** A set-up and some texts, sorted into the set-up that is left and what is to be played. */
export interface Script {
  readonly setup: Setup
  readonly passages: ReadonlyArray<Passage>
}

/** Reads a board and records of moves. Of one that holds several games, `pick` says which is meant, counted from 1. */
export const scriptOf = (
  game: Game,
  given: Setup,
  records: ReadonlyArray<string>,
  named?: Format,
  pick?: number,
): Either.Either<Script, InvalidOption | InvalidBoard> =>
  Either.gen(function* () {
    let [setup, wasPicked] = [given, false]
    const passagesIn = (text: string): Either.Either<Array<Passage>, InvalidOption> | undefined => {
      const all = text.trim() === "" ? undefined : transcriptsIn(game, text, setup, named)
      if (all === undefined) return undefined
      const some = Array.from(Iterable.take(all, Math.max(2, pick ?? 0)))
      const isFile = text.trim().includes("\n")
      if (some.length < 2) return Either.right(some.map((it) => ({ ...it, number: isFile ? 1 : undefined })))
      if (pick === undefined) {
        const advice = "Choose one with --pick N, or give the file to --each."
        return invalidOption(`This holds several games or levels, the second at line ${some[1].line}. ${advice}`)
      }
      wasPicked = true
      return pick <= some.length
        ? Either.right([{ ...some[pick - 1], number: pick }])
        : invalidOption(`There are only ${some.length} games or levels, so number ${pick} cannot be picked.`)
    }

    const passages: Array<Passage> = []
    const { board } = given
    if (game.formats && isString(board)) {
      const isRecord = pick !== undefined || board.split(/[\r\n]/, 1000).some((line) => opensFile(game, line))
      const recorded = isRecord ? passagesIn(board) : undefined
      const drawn = recorded ? undefined : named?.readBoard?.(board, contextOf(game, setup, true))
      if (drawn?._tag === "Left") return yield* Either.left(new InvalidBoard({ message: printable(drawn.left) }))
      if (recorded) passages.push(...(yield* recorded))
      setup = { ...given, board: passages.length > 0 ? undefined : (drawn?.right.line ?? drawn?.right.rows ?? board) }
    }
    for (const text of records) passages.push(...(yield* passagesIn(text) ?? Either.right([text])))
    if ((pick ?? 1) > 1 && !wasPicked) return yield* invalidOption(`There is no game or level number ${pick} to pick.`)
    return { setup, passages }
  })

/** Plays some passages, but not the moves that a record can spare once the game is over. */
const traceSparing = (first: State, all: ReadonlyArray<Passage>): Either.Either<Array<Trace>, MoveRefused> => {
  const passages = all.filter((it) => !isString(it) || it.trim() !== "")
  return Either.orElse(tracePassages(first, passages), (refusal) => {
    const [only] = passages
    if (refusal.reason._tag !== "GameOver" || passages.length > 1 || isString(only)) return Either.left(refusal)
    const [played, late] = splitAt(only.moves, refusal.number - 1)
    return late.every(({ isSpare }) => isSpare)
      ? tracePassages(first, [{ ...only, moves: played }])
      : Either.left(refusal)
  })
}

const attempt = (
  game: Game,
  setup: Setup,
  passages: ReadonlyArray<Passage>,
  blame: (error: StartError) => StartError,
): Either.Either<Omit<Read, "warnings">, StartError | MoveRefused> =>
  Either.flatMap(Either.mapLeft(start(game, setup), blame), (first) =>
    Either.map(traceSparing(first, passages), (traces) => ({
      setup,
      start: first,
      traces,
      state: traces.at(-1)?.state ?? first,
    })),
  )

/** How many moves an attempt made before it was refused. */
const reachOf = (tried: ReturnType<typeof attempt>): number =>
  tried._tag === "Right" ? Infinity : tried.left._tag === "MoveRefused" ? tried.left.number : 0

/** A warning, if a record gives another result than its moves do. One that stops early may give any. */
const dispute = ({ winner, isDrawn }: Heading, end: State): Array<string> => {
  const outcome = Option.getOrUndefined(end.outcome)
  const won = outcome?._tag === "Won" ? outcome.winner : undefined
  if (outcome === undefined || (winner === undefined ? !isDrawn || end.status === "draw" : winner === won)) return []
  const [said, found] = [winner ? `${winner} won` : "the game was drawn", won ? `${won} wins` : "nobody wins"]
  return [printable(`The record says that ${said}, but by the rules ${found}.`)]
}

/** What was in doubt may be why a move is refused. */
const withDoubts = (error: StartError | MoveRefused, doubts: ReadonlyArray<string>): StartError | MoveRefused => {
  if (error._tag !== "MoveRefused" || doubts.length === 0) return error
  const { number, reason, message } = error
  return new MoveRefused({ number, reason, message: [message, ...doubts.slice(0, 3)].join(" ") })
}

/**
 * Starts a game and plays a script. The options of the script's set-up are taken to be the game's already, so only those
 * that a file brings make another member of its family.
 */
export const perform = (game: Game, { setup, passages }: Script): Either.Either<Read, StartError | MoveRefused> => {
  const transcripts = passages.filter((it) => typeof it !== "string")
  const boards = [setup, ...transcripts].flatMap(({ board }) => (board === undefined ? [] : [board]))
  if (boards.length > 1) return invalidOption("The record brings a start position of its own, so give no other board.")
  const own = transcripts.find(({ board, size, first, options }) => board ?? size ?? first ?? options)
  const blame = (error: StartError): StartError =>
    own?.number !== undefined && error._tag === "InvalidBoard"
      ? new InvalidBoard({ message: `Game ${own.number}, line ${own.line}: ${error.message}` })
      : error
  const fixed = optionsIn(game, setup)
  const open = (options: Options = {}): Options =>
    Object.fromEntries(Object.entries(options).filter(([name]) => name in game.options && fixed[name] === undefined))
  const playWith = (options: Options): ReturnType<typeof attempt> => {
    const whole = {
      size: setup.size ?? own?.size,
      first: setup.first ?? own?.first,
      board: boards.at(0),
      seed: setup.seed,
    }
    return Either.map(attempt(game, { ...whole, options }, passages, blame), (it) => ({
      ...it,
      setup: { ...whole, options: { ...fixed, ...options } },
    }))
  }

  const { names, date, winner, isDrawn, fallback: agreed } = transcripts.at(0) ?? {}
  const warnings = transcripts.flatMap((it) => it.warnings ?? []).map(printable)
  const asked = expectedSize(game, setup)
  if (own?.size && setup.size !== undefined && !sameSize(own.size, asked)) {
    warnings.push(`The record is for a board of ${sizeName(own.size)}, but is played on ${sizeName(asked)}.`)
  }
  const brought = open(own?.options)
  const fallback = open(agreed ?? askFormats(game, (format) => format.fallback))
  let tried = playWith(brought)
  // A draw that the file calls a win was declined, too.
  const isDeclined = winner !== undefined && tried._tag === "Right" && tried.right.state.status === "draw"
  if (Object.keys(fallback).length > 0 && (isDeclined || tried._tag === "Left")) {
    const again = playWith({ ...brought, ...fallback })
    if (reachOf(again) > reachOf(tried) || (again._tag === "Right" && again.right.state.status === "playing")) {
      const settings = Object.entries(fallback).map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      warnings.push(
        `The record goes on where the usual rules would not, so it is read with ${listed(settings, "and")}.`,
      )
      tried = again
    }
  }
  const heading = { names, date, winner, isDrawn }
  return Either.mapBoth(tried, {
    onLeft: (error) => withDoubts(error, warnings),
    onRight: (read) => ({ ...read, ...heading, warnings: [...warnings, ...dispute(heading, read.state)] }),
  })
}

/** The game under a reading's options, and the format that it names. */
export const prepared = (
  base: Game,
  { setup = {}, format }: Reading,
): Either.Either<{ readonly game: Game; readonly named: Format | undefined }, InvalidOption> =>
  Either.all({
    game: configure(base, optionsIn(base, setup)),
    named: format === undefined ? Either.right(undefined) : formatNamed(base, format),
  })
