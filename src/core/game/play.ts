import { getRights } from "effect/Array"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { dual } from "effect/Function"
import * as Iterable from "effect/Iterable"
import * as Option from "effect/Option"
import { isNumber, isRecord, isString } from "effect/Predicate"
import { aidOf } from "../data/declarations/aids.js"
import { orThrow } from "../data/codec.js"
import type { Position } from "../data/board/coordinates.js"
import { writtenPasses } from "../data/declarations/Declare.js"
import {
  GameOver,
  InvalidMove,
  MoveRefused,
  NotYourTurn,
  type OutOfBounds,
  type PlayError,
  type Refusal,
} from "../data/errors.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import { flawsIn } from "../data/declarations/looks.js"
import * as Move from "../data/declarations/Move.js"
import * as Outcome from "../data/Outcome.js"
import { written } from "../data/declarations/written.js"
import { blaming } from "../engine/Chain.js"
import * as Ending from "../engine/Ending.js"
import type { Alert, Cause, Warning } from "../engine/Hooks.js"
import type { Machine } from "../engine/Machine.js"
import { packChecked } from "../engine/draft/packedMove.js"
import { Scalar } from "../engine/draft/Scratch.js"
import { completions, notationHelp, type Reading, readings, renamed, splitRecord } from "../notation/moveText.js"
import { listed, printable, quote } from "../text/wording.js"
import type { Game } from "./definition.js"
import { askFormats, type Transcript } from "./formats/formatModel.js"
import { borrow, catchingFaults, commit, handBack } from "./machines.js"
import { playerNamed, start } from "./start.js"
import { isState, notAState, type Origin, type Seen, type State } from "./stateModel.js"

/**
 * One move, and what came of it.
 *
 * @category models
 */
export interface Trace<
  out C = unknown,
  out M extends Move.Move = Move.Move,
  out E extends Refusal = Refusal,
  out V extends GameEvent = GameEvent,
> {
  /** The move in its canonical form, as `legalMoves` lists it. */
  readonly move: M
  /** What happened, in order. */
  readonly events: ReadonlyArray<V>
  /** The state afterwards. */
  readonly state: State<C, M, E, V>
}

const stateless = (value: unknown): Either.Either<never, InvalidMove> =>
  Either.left(new InvalidMove({ message: notAState(value) ?? "" }))

const seenIn = (state: State): Seen | undefined => (isState(state) ? state.origin?.seen : undefined)

/** Asks the machine something that leaves its position alone. */
const consulting = <A>(state: State, ask: (machine: Machine) => A): A => {
  if (!isState(state)) return orThrow(stateless(state))
  const machine = borrow(state.pool, state)
  const answer = ask(machine)
  handBack(state.pool, machine, state)
  return answer
}

const listMoves = (machine: Machine): Array<Move.Move> => {
  const { moves, view } = machine
  const legal = new Array<Move.Move>(machine.pushLegalMoves(true))
  moves.length -= legal.length
  for (let i = 0; i < legal.length; i++) legal[i] = view.moveOf(moves.items[moves.length + i])
  return legal
}

/**
 * Exactly the moves that `play` accepts, each in its canonical form. A finished game has none. If a rule's own code
 * throws while the moves are tested, this throws its `RuleFailed`.
 *
 * @category playing
 */
export const legalMoves = <M extends Move.Move>(state: State<unknown, M>): Array<M> =>
  // The machine makes only moves of the game's own kinds.
  (seenIn(state)?.legal.slice() ?? consulting(state, listMoves)) as Array<M>

/**
 * The legal moves that a bot may choose from.
 *
 * @internal
 */
export const movesForBots = (state: State): Array<Move.Move> =>
  legalMoves(state).filter(({ _tag }) => aidOf(state.game.parts, _tag)?.isForBots !== false)

/**
 * {@link warnings}, each with the cells that it is about.
 *
 * @category playing
 */
export const warningsAt = (state: State): Array<Warning<Position>> =>
  consulting(state, ({ linked, draft }) => {
    const { cells, counters, underlays } = state.game.parts
    const nowhere = (message: string): Warning<never> => ({ message, cells: [] })
    const ofRules = (): Array<Warning> =>
      (seenIn(state) ? [] : linked).flatMap(({ rule, warn, warnAt }) =>
        blaming(rule, () => [...(warn?.() ?? []).map(nowhere), ...(warnAt?.() ?? [])]),
      )
    const flaws = [...cells, ...counters, ...underlays].flatMap(flawsIn)
    return [
      ...[...flaws, ...(state.origin?.warn?.(state) ?? [])].map(nowhere),
      ...draft
        .aside(ofRules, undefined, undefined)
        .map((it) => ({ ...it, cells: it.cells.map((at) => draft.size.positions[at]) })),
    ]
  })

/**
 * What looks wrong with a position although it can be played, such as a goal that is out of reach, a sentence each.
 *
 * @category playing
 */
export const warnings = (state: State): Array<string> => warningsAt(state).map(({ message }) => message)

/**
 * Why a solo game was lost or has ended, if the rules can tell. In `match3` its name is `moves`, `bomb` or `stuck`.
 *
 * @category playing
 */
export const cause = (state: State): Option.Option<Cause> =>
  consulting(state, (machine) => Option.fromNullable(seenIn(state) ? undefined : machine.cause()))

/**
 * The cells that the player to move should be shown, such as a king in check. A mated king is shown too.
 *
 * @category playing
 */
export const alerts = (state: State): Array<Alert<Position>> =>
  seenIn(state)?.alerts.slice() ??
  consulting(state, ({ linked, draft }) => {
    const ofRules = (): Array<Alert> => linked.flatMap(({ rule, alerts }) => (alerts ? blaming(rule, alerts) : []))
    return draft.aside(ofRules, undefined, undefined).map((it) => ({ ...it, at: draft.size.positions[it.at] }))
  })

const MOST_MEANINGS = 8

const readInFormats = (state: State, text: string): ReadonlyArray<Reading> | undefined => {
  const meant = askFormats(state.game, (format) => format.readMove?.(text, state))
  if (meant?._tag !== "Left") return meant?.right.length ? meant.right.map(Either.right) : undefined
  return [Either.left(new InvalidMove({ message: printable(meant.left) }))]
}

/** Of some moves that are all refused, the one that came nearest: a piece could make it, but another rule forbids it. */
const nearest = (state: State, moves: ReadonlyArray<Move.Move>): Move.Move | undefined =>
  moves.find((move) => Option.getOrUndefined(Either.getLeft(step(state, move, false)))?._tag !== "InvalidMove")

const read = (state: State, text: string): Either.Either<Move.Move, InvalidMove | OutOfBounds> => {
  if (!isState(state)) return stateless(state)
  const { game, board } = state
  const named = (name: string): string => game.parts.players[playerNamed(game, name)]
  const found = readings(text, game.parts, board.size, named, (it) => readInFormats(state, it))
  const isLegal = (reading: (typeof found)[number]): boolean =>
    Either.isRight(reading) && Either.isRight(step(state, reading.right, false))
  const [first] = found
  if (found.length === 1 && (Either.isLeft(first) || first.right.gesture !== "fromTo")) return first
  const exact = getRights(found.filter(isLegal))
  const shortened = exact.length > 0 ? [] : getRights(found).filter(({ gesture }) => gesture === "fromTo")
  const listing =
    shortened.length > 0
      ? Either.getOrElse(
          catchingFaults(() => Either.right(legalMoves(state))),
          () => [],
        )
      : []
  const legal = [...exact, ...shortened.flatMap((typed) => completions(typed, listing))]
  // Kinds that share a gesture are tried in their order. Within one kind, text must mean one move.
  const meanings = legal.filter(({ _tag }) => _tag === legal[0]._tag)
  if (meanings.length < 2) {
    const meant = meanings.at(0) ?? (game.formats && nearest(state, shortened))
    return meant ? Either.right(meant) : (found.find(Either.isRight) ?? first)
  }
  const some = meanings.slice(0, MOST_MEANINGS).map((move) => written(game.parts, move))
  const all = meanings.length > MOST_MEANINGS ? [...some, `${meanings.length - MOST_MEANINGS} more`] : some
  return Either.left(new InvalidMove({ message: `${quote(text)} could be ${listed(all, "or")}. Say which.` }))
}

/**
 * Reads one move in notation, for the game and size of a state. Whether it is legal is for `play` to say. A move in
 * parts may leave out whatever the legal moves make clear, such as the stops on its way.
 *
 * @category notation
 */
export const readMove: {
  (text: string): <M extends Move.Move>(state: State<unknown, M>) => Either.Either<M, InvalidMove | OutOfBounds>
  <M extends Move.Move>(state: State<unknown, M>, text: string): Either.Either<M, InvalidMove | OutOfBounds>
} = dual(2, read)

/**
 * Writes a move as {@link readMove} reads it. That is `Move.toText`, unless an earlier kind of move in the game is
 * written the same way: then the kind's name comes first, as in `build@b2`.
 *
 * @category notation
 */
export const writeMove: {
  (move: Move.Move): (state: State) => string
  (state: State, move: Move.Move): string
} = dual(2, (state: State, move: Move.Move) => written(state.game.parts, renamed(move, state.board.size)))

/**
 * Writes a legal move of a state as its players would, such as `Nf3`: in the first of the game's formats that can, and
 * otherwise as {@link writeMove} does. {@link readMove} reads it back in that same state.
 *
 * @category notation
 */
export const notateMove: {
  (move: Move.Move): (state: State) => string
  (state: State, move: Move.Move): string
} = dual(
  2,
  (state: State, move: Move.Move) =>
    askFormats(state.game, (it) =>
      seenIn(state) ? undefined : it.writeMove?.(renamed(move, state.board.size), state),
    ) ?? writeMove(state, move),
)

/**
 * The position on one line, such as its FEN, if one of the game's formats has such a form. `start` takes it as a `board`.
 *
 * @category notation
 */
export const writePosition = (state: State): string | undefined => {
  if (seenIn(state)) return undefined
  const { players } = state.game.parts
  const outcome = Option.getOrUndefined(state.outcome)
  // A finished game is nobody's turn, so one that was decoded can only be taken to have ended on the winner's move.
  const due = state.origin?.due ?? (outcome?._tag === "Won" ? players.indexOf(outcome.winner) + 1 : 0)
  const turn = Option.getOrElse(state.turn, () => players[due % players.length])
  return askFormats(state.game, (format) => format.writeBoard?.(state, turn))
}

/**
 * How the moves of a state's game are written, such as `a cell, such as b2 or pass`.
 *
 * @category notation
 */
export const describeNotation = (state: State): string => notationHelp(state.game.parts, state.board.size)

const ONLY_A_VIEW = "That is a view, which lacks what is hidden. Play on a world from PlayerView.imagine."

const NO_EVENTS: ReadonlyArray<never> = Object.freeze([])

/** Why nobody, or not this player, may move now. */
const outOfTurn = (state: State, player: string | undefined): GameOver | NotYourTurn | undefined => {
  if (state.outcome._tag === "Some") {
    const how = state.outcome.value._tag === "Won" ? `: ${Outcome.toText(state.outcome.value)}` : ""
    return new GameOver({ message: `The game is over${how}. No more moves can be made.` })
  }
  if (player === undefined || Option.contains(state.turn, player)) return undefined
  return new NotYourTurn({ message: `It is the turn of ${Option.getOrThrow(state.turn)}, not of ${quote(player)}.` })
}

/** A move may come from JSON or from JavaScript, where the types promise nothing. `packChecked` tests the rest. */
const looksLikeMove = (given: unknown): boolean =>
  isRecord(given) &&
  (given.player === undefined || isString(given.player)) &&
  (given.gesture !== "piece" || isString(given.piece)) &&
  (given.gesture !== "fromTo" ||
    ((given.via === undefined || Array.isArray(given.via)) && isString(given.piece ?? ""))) &&
  (given.gesture !== "column" || isNumber(given.column))

/** What a message calls a move of a record, which may be no move at all. */
const labelOf = (move: Move.Move | string): string =>
  Either.try(() => printable((isString(move) ? move : Move.toText(move)).slice(0, 20))).pipe(
    Either.getOrElse(() => "?"),
  )

const hasPieces = ({ formats, parts }: Game): boolean =>
  formats !== undefined && parts.moves.some(({ gesture }) => gesture === "fromTo")

const step = (state: State, given: Move.Move | string, traced: boolean): Either.Either<Trace, Refusal> => {
  if (!isState(state)) return stateless(state)
  if (typeof given === "string") {
    // A format may read a move by the pieces of the player to move, and a finished game has none.
    const over = hasPieces(state.game) ? outOfTurn(state, undefined) : undefined
    return over ? Either.left(over) : Either.flatMap(read(state, given), (move) => step(state, move, traced))
  }
  if (!looksLikeMove(given)) return Either.left(new InvalidMove({ message: "A move is a Move, or its text." }))
  const early = outOfTurn(state, given.player)
  if (early !== undefined) return Either.left(early)
  const { pool } = state
  const { hasSecrets } = pool.layout
  if (hasSecrets && state.origin?.seen) return Either.left(new InvalidMove({ message: ONLY_A_VIEW }))
  return catchingFaults((): Either.Either<Trace, Refusal> => {
    const machine = borrow(pool, state)
    const { draft } = machine
    const packed = packChecked(draft, given)
    if (Either.isLeft(packed)) {
      handBack(pool, machine, state)
      return Either.left(packed.left)
    }
    const log = (draft.log = traced || hasSecrets ? [] : undefined)
    draft.highlights = []
    const refusal = machine.offer(packed.right)
    draft.log = undefined
    if (refusal !== undefined) {
      handBack(pool, machine, state)
      return Either.left(refusal)
    }
    const move = machine.view.moveOf(draft.current)
    const events = log ?? NO_EVENTS
    let origin: Origin | undefined = draft.ending === Ending.NONE ? undefined : { due: state.scalars[Scalar.TURN] + 1 }
    if (hasSecrets) origin = { ...origin, last: { before: state, move, events } }
    const next = commit(pool, machine, state, origin)
    handBack(pool, machine, next)
    return Either.right({ move, events, state: next })
  })
}

/**
 * Makes a move, given as a value or in notation. The state that it was given stays as it was.
 *
 * @category playing
 */
export const play: {
  (
    move: Move.Move | string,
  ): <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
  ) => Either.Either<State<C, M, E, V>, E | PlayError>
  <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
    move: NoInfer<M> | string,
  ): Either.Either<State<C, M, E, V>, E | PlayError>
} = dual(2, (state: State, move: Move.Move | string) => {
  const result = step(state, move, false)
  return result._tag === "Left" ? result : Either.right(result.right.state)
})

/**
 * {@link play}, which also gives the move's canonical form and its events.
 *
 * @category playing
 */
export const trace: {
  (
    move: Move.Move | string,
  ): <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
  ) => Either.Either<Trace<C, M, E, V>, E | PlayError>
  <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
    move: NoInfer<M> | string,
  ): Either.Either<Trace<C, M, E, V>, E | PlayError>
} = dual(2, (state: State, move: Move.Move | string) => step(state, move, true))

/**
 * Some moves: a list, or a record in notation. In a record they are split by spaces, commas, semicolons or new lines,
 * or run together as in `4453` and `f5d6c3`. Move numbers are skipped, and a forced pass may be left out. It may
 * also be one game in one of the game's formats, such as PGN.
 *
 * @category models
 */
export type Moves<M extends Move.Move = Move.Move> = string | ReadonlyArray<M | string>

/**
 * Whether a record need not mention a button, such as a pass, that is the only legal move.
 *
 * @internal
 */
export const impliesPasses = ({ parts }: Game): boolean =>
  parts.moves.some(({ gesture }) => gesture === "button") && !parts.features.includes(writtenPasses.name)

const stepsFor = (state: State, move: Move.Move | string, traced: boolean): Either.Either<Array<Trace>, Refusal> => {
  const direct = Either.map(step(state, move, traced), (made) => [made])
  if (Either.isRight(direct) || !impliesPasses(state.game)) return direct
  return catchingFaults(() => {
    const legal = legalMoves(state)
    if (legal.length !== 1 || legal[0].gesture !== "button") return direct
    return Either.flatMap(step(state, legal[0], traced), (passed) =>
      Either.map(step(passed.state, move, traced), (made) => [passed, made]),
    )
  })
}

/** Moves in the game's own notation, or a game that a format has read. It has a `number` if it is one of a file's. */
export type Passage = string | (Transcript & { readonly number?: number | undefined })

/** A move, or in its place why a file cannot be read on; and where in the file that is. */
interface Entry {
  readonly move: Move.Move | string
  readonly isFault?: boolean
  readonly game?: number | undefined
  readonly line?: number
}

function* entriesOf({ game, board }: State, passages: ReadonlyArray<Passage>): Generator<Entry> {
  for (const passage of passages) {
    if (isString(passage)) for (const move of splitRecord(passage, game.parts, board.size)) yield { move }
    else {
      const { moves, fault, number } = passage
      for (const { text, line } of moves) yield { move: text, game: number, line }
      if (fault) yield { move: fault.text, isFault: true, game: number, line: fault.line }
    }
  }
}

/** A record that is played from a given state can be only one game, which starts there. */
const passagesOf = (state: State, text: string): ReadonlyArray<Passage> => {
  const { game } = state
  const all = askFormats(game, (format) => format.readGames?.(text, { game, size: state.board.size, isNamed: false }))
  if (all === undefined) return [text]
  const some = Array.from(Iterable.take(all, 2))
  const [first, second] = [some.at(0), some.at(1)]
  if (first === undefined) return []
  const { board, size, options, first: starter } = first
  const setup = { board, options, first: starter, size: size ?? state.board.size }
  const startsElsewhere =
    (board ?? size ?? options ?? starter) !== undefined && !Equal.equals(Either.getOrNull(start(game, setup)), state)
  const why = second
    ? "Another game begins here. Format.readGames reads"
    : startsElsewhere && "The record has a start of its own. Format.readGame reads"
  const fault = why && { moves: [], fault: { text: `${why} such a file.`, line: (second ?? first).line } }
  return [{ ...first, ...fault, number: text.trim().includes("\n") ? 1 : undefined }]
}

const stepThrough = (
  state: State,
  entries: Iterable<Entry>,
  traced: boolean,
  visit: (made: Trace) => void,
): Either.Either<State, MoveRefused> => {
  let [last, number] = [state, 0]
  for (const { move, isFault, game, line } of entries) {
    number++
    const made =
      isFault && isString(move)
        ? Either.left(new InvalidMove({ message: printable(move) }))
        : stepsFor(last, move, traced)
    if (Either.isLeft(made)) {
      const which = isFault ? `${number}` : `${number} (${labelOf(move)})`
      const where = game === undefined ? `Move ${which}` : `Game ${game}, move ${which}, line ${line}`
      return Either.left(new MoveRefused({ number, reason: made.left, message: `${where}: ${made.left.message}` }))
    }
    made.right.forEach(visit)
    last = made.right[made.right.length - 1].state
  }
  return Either.right(last)
}

const stepAll = (
  state: State,
  moves: Moves,
  traced: boolean,
  visit: (made: Trace) => void,
): Either.Either<State, MoveRefused> => {
  if (!isState(state)) {
    return Either.mapLeft(stateless(state), (reason) => new MoveRefused({ number: 1, reason, message: reason.message }))
  }
  const entries = isString(moves) ? entriesOf(state, passagesOf(state, moves)) : Array.from(moves, (move) => ({ move }))
  return stepThrough(state, entries, traced, visit)
}

/** @internal */
export const tracePassages = (
  state: State,
  passages: ReadonlyArray<Passage>,
): Either.Either<Array<Trace>, MoveRefused> => {
  const traces: Array<Trace> = []
  return Either.map(
    stepThrough(state, entriesOf(state, passages), true, (made) => traces.push(made)),
    () => traces,
  )
}

/**
 * Makes some moves, one after another.
 *
 * @category playing
 */
export const playAll: {
  (
    moves: Moves,
  ): <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
  ) => Either.Either<State<C, M, E, V>, MoveRefused<E | PlayError>>
  <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
    moves: Moves<NoInfer<M>>,
  ): Either.Either<State<C, M, E, V>, MoveRefused<E | PlayError>>
} = dual(2, (state: State, moves: Moves) => stepAll(state, moves, false, () => undefined))

/**
 * {@link playAll} for moves that are known to be legal: it throws the error.
 *
 * @category playing
 */
export const unsafePlayAll: {
  (moves: Moves): <S extends State>(state: S) => S
  <S extends State>(state: S, moves: Moves): S
} = dual(2, (state: State, moves: Moves) => orThrow(playAll(state, moves)))

/**
 * {@link playAll}, which gives the trace of each move, forced passes included.
 *
 * @category playing
 */
export const traceAll: {
  (
    moves: Moves,
  ): <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
  ) => Either.Either<Array<Trace<C, M, E, V>>, MoveRefused<E | PlayError>>
  <C, M extends Move.Move, E extends Refusal, V extends GameEvent>(
    state: State<C, M, E, V>,
    moves: Moves<NoInfer<M>>,
  ): Either.Either<Array<Trace<C, M, E, V>>, MoveRefused<E | PlayError>>
} = dual(2, (state: State, moves: Moves) => {
  const traces: Array<Trace> = []
  return Either.map(
    stepAll(state, moves, true, (made) => traces.push(made)),
    () => traces,
  )
})
