// The laws that every game must keep. Each says what went wrong, or nothing.
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import * as Inspectable from "effect/Inspectable"
import * as Schema from "effect/Schema"
import * as Board from "../core/data/board/Board.js"
import { orThrow } from "../core/data/codec.js"
import { isRefusal } from "../core/data/isRefusal.js"
import * as GameEvent from "../core/data/declarations/GameEvent.js"
import * as Move from "../core/data/declarations/Move.js"
import { isRuleError } from "../core/engine/Chain.js"
import type { Random } from "../core/engine/draft/Random.js"
import { machineFor } from "../core/game/machines.js"
import { legalMoves, notateMove, play, readMove, type Trace, writeMove, writePosition } from "../core/game/play.js"
import { type Opening, start } from "../core/game/start.js"
import * as State from "../core/game/State.js"
import { writeRows } from "../core/data/board/boardText.js"
import { counted } from "../core/text/wording.js"
import { flawInAdvice } from "./advice.js"
import type { Probe } from "./probes.js"

/** What went wrong, and the move that shows it if the position alone does not. */
export interface Complaint {
  readonly message: string
  readonly move?: Move.Move | undefined
}

/** A position that a trial has reached. */
export interface Stop {
  readonly state: State.State
  readonly legal: ReadonlyArray<Move.Move>
  readonly probes: ReadonlyArray<Probe>
}

/** A move that a trial has made. */
export interface Turn {
  readonly before: State.State
  /** The `portrait` of that state, taken before anything was played from it. */
  readonly seen: string
  readonly made: Trace
  /** How many moves came before it. */
  readonly ply: number
  /** The same move, made as a search makes it, on a machine that has seen other games. */
  readonly searched: () => State.State
  /** The same move, with no rule let off looking at the whole board. */
  readonly scanned: () => State.State
  /** The legal moves afterwards, on a machine that has just made the move. */
  readonly movesAfter: () => ReadonlyArray<Move.Move>
  /** The least of what the hints have said, in the positions so far, that the score can come to. */
  readonly ceiling: number
}

/** Where a trial has stopped, and how it began. */
export interface Ended {
  readonly state: State.State
  readonly opening: Opening
  readonly seed: number
  readonly random: Random
}

export interface GeneralLaw {
  readonly name: string
  /** Judged on two starts from one set-up. */
  readonly atStart?: (first: State.State, second: State.State) => string | undefined
  readonly atStop?: (stop: Stop) => Complaint | undefined
  readonly atTurn?: (turn: Turn) => string | undefined
  /** Judged once, and only in a game with secrets. */
  readonly atEnd?: (ended: Ended) => string | undefined
}

/** `Equal.equals` compares hashes first, which would blame a bad hash on every law. */
const same = (a: Equal.Equal, b: Equal.Equal): boolean => a[Equal.symbol](b)

const shown = (state: State.State): string => State.toRows(state).join("/")

/** All that can be seen of a state, as text. */
export const portrait = (state: State.State, legal: ReadonlyArray<Move.Move>): string =>
  Inspectable.toStringUnknown([state, state.scalars, [...new Set(state.board)], legal.map(Move.toText)], 0)

const firstComplaint = <A extends { readonly move: Move.Move }>(
  items: ReadonlyArray<A>,
  judge: (item: A) => string | false | undefined,
): Complaint | undefined => {
  for (const item of items) {
    const message = judge(item)
    if (message) return { message: `${Move.toText(item.move)} ${message}`, move: item.move }
  }
  return undefined
}

/** Through JSON, as a save goes. */
const roundTrip = <A, I>(schema: Schema.Schema<A, I>, value: A): A =>
  Schema.decodeUnknownSync(schema)(JSON.parse(JSON.stringify(Schema.encodeSync(schema)(value))))

export const noFault: GeneralLaw = {
  name: "no rule throws, and every cascade settles",
  atStop: ({ probes }) =>
    firstComplaint(
      probes,
      ({ result }) => Either.isLeft(result) && isRuleError(result.left) && `fails. ${result.left.message}`,
    ),
}

export const legality: GeneralLaw = {
  name: "legalMoves is exactly what play accepts, each move in its canonical form",
  atStop: ({ legal, probes }) => {
    const keyOf = (move: Move.Move): string => `${move._tag} ${Move.toText(move)}`
    const listed = new Set(legal.map(keyOf))
    if (listed.size < legal.length) return { message: "legalMoves lists a move twice." }
    return firstComplaint(probes, ({ move, result }) => {
      const isListed = listed.has(keyOf(move))
      if (Either.isLeft(result)) return isListed && !isRuleError(result.left) && "is in legalMoves, but is refused."
      const canonical = result.right.move
      if (!listed.has(keyOf(canonical))) return `is accepted, but legalMoves lacks ${Move.toText(canonical)}.`
      return (
        isListed && keyOf(canonical) !== keyOf(move) && `is in legalMoves, but stands for ${Move.toText(canonical)}.`
      )
    })
  },
}

/** An error class with no message of its own has an empty one. */
const isExplained = (error: unknown): boolean => isRefusal(error) && error._tag !== "" && error.message !== ""

const typedErrors: GeneralLaw = {
  name: "any other move gets a typed error",
  atStop: ({ probes }) =>
    firstComplaint(
      probes,
      ({ result }) =>
        Either.isLeft(result) &&
        !isExplained(result.left) &&
        "is refused with something that lacks a `_tag` or a `message`.",
    ),
}

const persistence: GeneralLaw = {
  name: "playing never changes an earlier state",
  atTurn: ({ before, seen }) =>
    portrait(before, legalMoves(before)) === seen
      ? undefined
      : "The state that the move was made from now has other cells or other moves. Keep a rule's state in a counter.",
}

const hashing: GeneralLaw = {
  name: "equal states hash equally",
  atTurn: ({ before, made }) =>
    Either.match(play(before, made.move), {
      onLeft: () => undefined,
      onRight: (twin) =>
        same(twin, made.state) && Hash.hash(twin) !== Hash.hash(made.state)
          ? "The move was made twice, and the two equal states have different hashes. Look at the cells' values."
          : undefined,
    }),
}

const IMPURE = "Draw chance from `random`, keep state in counters, and write cells only through the draft."

const determinism: GeneralLaw = {
  name: "the same seed and moves give the same game, whether or not events are collected",
  atStart: (first, second) => (same(first, second) ? undefined : `A second start gave ${shown(second)}. ${IMPURE}`),
  atTurn: ({ before, made, searched }) => {
    const replayed = play(before, made.move)
    if (Either.isLeft(replayed)) return `The move was accepted once, and then refused. ${IMPURE}`
    const other = [replayed.right, searched()].find((state) => !same(state, made.state))
    if (other === undefined) return undefined
    const how = shown(other) === shown(made.state) ? "another turn, ending, count or seed" : shown(other)
    return `The move gave ${shown(made.state)}, but with nobody watching it gave ${how}. ${IMPURE}`
  },
}

/** Linking a new machine is costly, so on a large board only some moves are judged. */
const AREA_PER_LINK = 16

const statelessness: GeneralLaw = {
  name: "the legal moves depend on the state alone",
  atTurn: ({ made, movesAfter, ply }) => {
    if (ply % Math.ceil(made.state.board.size.positions.length / AREA_PER_LINK) > 0) return undefined
    const cold = machineFor(made.state)
    const [warm, fresh] = [movesAfter(), cold.legalMoves().map((move) => cold.view.moveOf(move))]
    return warm.map(Move.toText).join() === fresh.map(Move.toText).join()
      ? undefined
      : `Just after the move there are ${counted(warm.length, "legal move")}, but in a new engine the same state has others, ${fresh.length} in all. Keep what a rule remembers in a counter.`
  },
}

const scanning: GeneralLaw = {
  name: "looking only at what has changed gives the same as a full scan",
  atTurn: ({ made, scanned }) => {
    const other = scanned()
    return same(other, made.state)
      ? undefined
      : `The move gave ${shown(made.state)} (${made.state.status}), but with every watch on the whole board it gave ${shown(other)} (${other.status}).`
  },
}

const bounding: GeneralLaw = {
  name: "a bound on the score is never too low",
  atTurn: ({ made, ceiling }) =>
    State.score(made.state) > ceiling
      ? `The score is ${State.score(made.state)}, but a \`bound\` hook had said that it could not pass ${ceiling}.`
      : undefined,
}

const advising: GeneralLaw = {
  name: "a strategy changes nothing, and judges the players alike",
  atStop: ({ state }) => {
    const message = flawInAdvice(state)
    return message === undefined ? undefined : { message }
  },
}

const events: GeneralLaw = {
  name: "the events, applied to the old board, give the new one",
  atTurn: ({ before, made }) => {
    const { cells } = before.game.parts
    const told = GameEvent.applyAll(before.board, made.events, cells[0].value)
    return same(told, made.state.board)
      ? undefined
      : `The move gave ${shown(made.state)}, but its events give ${writeRows(told, cells).join("/")}.`
  },
}

const progress: GeneralLaw = {
  name: "a finished game has no move, and an unfinished one has",
  atStop: ({ state, legal, probes }) => {
    if (state.status === "playing")
      return legal.length > 0 ? undefined : { message: "The game is not over, yet has no move." }
    if (legal.length > 0) return { message: "The game is over, yet legalMoves lists some." }
    return firstComplaint(probes, ({ result }) => Either.isRight(result) && "is accepted after the end of the game.")
  },
}

const moveCodecs: GeneralLaw = {
  name: "moves survive their text and their Schema",
  atStop: ({ state, probes }) =>
    firstComplaint(
      probes.filter(({ result }) => Either.isRight(result)),
      ({ move }) => {
        const read = readMove(state, writeMove(state, move))
        if (Either.isLeft(read)) return `cannot be read back. ${read.left.message}`
        if (!Equal.equals(read.right, move)) return `is written for a ${move._tag}, but read as a ${read.right._tag}.`
        return !Equal.equals(roundTrip(Move.schema, move), move) && "is decoded as another move."
      },
    ),
}

const boardCodecs: GeneralLaw = {
  name: "boards survive their text and their Schema",
  atStop: ({ state }) => {
    const { cells } = state.game.parts
    const read = orThrow(Board.fromText(shown(state), cells))
    if (!same(read, state.board)) return { message: `It is read back as ${writeRows(read, cells).join("/")}.` }
    const symbols = Board.map(state.board, (cell) => State.kindOf(state, cell).symbol)
    return same(roundTrip(Board.schema(Schema.String), symbols), symbols)
      ? undefined
      : { message: "It is decoded as another board." }
  },
}

const stateCodecs: GeneralLaw = {
  name: "states survive their Schema",
  atStop: ({ state, legal }) => {
    const decoded = roundTrip(State.schema(state.game), state)
    if (!same(decoded, state)) return { message: "It is decoded as another state." }
    return legalMoves(decoded).map(Move.toText).join() === legal.map(Move.toText).join()
      ? undefined
      : { message: "Once decoded, it has other moves." }
  },
}

/** Writing a move takes a list of the others, so only some of a position's moves are judged. */
const MOST_NOTATED = 12

export const formatCodecs: GeneralLaw = {
  name: "positions and moves survive the game's formats",
  atStop: ({ state, legal }) => {
    const line = writePosition(state)
    const read = line === undefined ? undefined : start(state.game, { board: line, size: state.board.size })
    if (read?._tag === "Left") return { message: `It is written ${line}, which is refused. ${read.left.message}` }
    const again = read?.right ?? state
    // A line holds no history, so a game that was drawn by it goes on.
    const hasOtherMoves =
      state.status === "playing" && legalMoves(again).map(Move.toText).join() !== legal.map(Move.toText).join()
    const planes = [state.board, ...state.underlays]
    const isOther = [again.board, ...again.underlays].some((plane, i) => !same(plane, planes[i]))
    if (isOther || hasOtherMoves || writePosition(again) !== line) {
      return { message: `It is written ${line}, which is read as another position.` }
    }
    const some = legal.filter((_, i) => i % Math.ceil(legal.length / MOST_NOTATED) === 0).map((move) => ({ move }))
    return firstComplaint(some, ({ move }) => {
      const text = notateMove(state, move)
      const meant = readMove(state, text)
      if (Either.isLeft(meant)) return `is written ${text}, which cannot be read back. ${meant.left.message}`
      return !Equal.equals(meant.right, move) && `is written ${text}, which is read as ${Move.toText(meant.right)}.`
    })
  },
}

export const generalLaws: ReadonlyArray<GeneralLaw> = [
  noFault,
  legality,
  typedErrors,
  persistence,
  hashing,
  determinism,
  statelessness,
  scanning,
  bounding,
  advising,
  events,
  progress,
  moveCodecs,
  boardCodecs,
  stateCodecs,
  formatCodecs,
]
