import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Inspectable from "effect/Inspectable"
import * as Option from "effect/Option"
import { isNotNullable } from "effect/Predicate"
import * as Board from "../data/board/Board.js"
import * as BoardSize from "../data/board/BoardSize.js"
import { orThrow } from "../data/codec.js"
import { sameSize, sizeName } from "../data/board/coordinates.js"
import {
  InvalidBoard,
  InvalidGame,
  type InvalidOption,
  InvalidSize,
  type Refusal,
  type StartError,
} from "../data/errors.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import { invalidOption } from "../data/invalidOption.js"
import type { Move } from "../data/declarations/Move.js"
import { blaming } from "../engine/Chain.js"
import type { Machine } from "../engine/Machine.js"
import { Scalar } from "../engine/draft/Scratch.js"
import { readBoard, writeRows } from "../data/board/boardText.js"
import { listed, printable, quote } from "../text/wording.js"
import { type Chosen, type Game, isGame, type Options } from "./definition.js"
import { askFormats, type Diagram } from "./formats/formatModel.js"
import { borrow, catchingFaults, commit, handBack, poolOf } from "./machines.js"
import { configure, optionsIn } from "./options.js"
import type { Pool, State } from "./stateModel.js"

/**
 * How a game starts. Everything is optional.
 *
 * @category models
 */
export interface Setup<O extends Options = Options> {
  /** The size, as numbers or as `"4x5"`. By default the board's, or else the game's own. */
  readonly size?: BoardSize.Dimensions | string | undefined
  /** Who moves first. On a given board, the rules may work out that it must be someone else's turn. */
  readonly first?: string | undefined
  /** The board to start from: as text, as its rows of text, or as a `Board`. Text may be in one of the game's formats. */
  readonly board?: string | ReadonlyArray<string> | Board.Board<unknown> | undefined
  /** Fixes all chance: a whole number from 0 to 2^53 - 1. By default 0. */
  readonly seed?: number | undefined
  /** Values for the game's own options. They may also stand beside `size` and the rest. */
  readonly options?: (Options & { readonly [Name in keyof Chosen<O>]?: unknown }) | undefined
}

/**
 * A set-up that has been read and checked. Any seed can be dealt from it.
 *
 * @internal
 */
export interface Opening {
  readonly pool: Pool
  readonly first: number
  readonly isFirstGiven: boolean
  /** Whether the board is that of a decoded state. */
  readonly isUnderWay?: boolean
  /** The code on each cell, if a board was given. */
  readonly typed: Int32Array | undefined
  /** What was given beside the cells. */
  readonly extras?: Pick<Diagram, "counters" | "underlays" | "warn"> | undefined
}

interface Given {
  readonly board?: Board.Board<unknown> | undefined
  readonly diagram?: Omit<Diagram, "rows"> | undefined
}

/**
 * The size that a set-up's board is likely to be.
 *
 * @internal
 */
export const expectedSize = (game: Game, setup: Setup): BoardSize.Dimensions =>
  Either.getOrElse(sizeOf(game, setup), () => game.size)

const boardOf = (game: Game, setup: Setup): Either.Either<Given, StartError> => {
  const given = setup.board ?? undefined
  if (given === undefined || Board.isBoard(given)) return Either.right({ board: given })
  const expected = Either.getOrUndefined(sizeOf(game, setup))
  const text = Array.isArray(given) ? given.join("\n") : String(given)
  const context = { game, size: expected ?? game.size, isSized: isNotNullable(setup.size), isNamed: false }
  const read = askFormats(game, (it) => it.readBoard?.(text, context))
  if (read?._tag === "Left") return Either.left(new InvalidBoard({ message: printable(read.left) }))
  const diagram = read?.right
  const boardIn = (folds: boolean): Either.Either<Board.Board<unknown>, StartError> =>
    readBoard(diagram?.rows.join("\n") ?? text, game.parts.cells, expected, game.parts, folds)
  const plain = boardIn(false)
  const row = Either.getOrUndefined(plain)
  if (diagram || (row && row.size.rows > 1)) return Either.map(plain, (board) => ({ board, diagram }))
  // One line is one row where the game can start from that, and otherwise may be the whole board.
  const { rows, columns } = context.size
  const isRefused = row
    ? row.size.columns === rows * columns && Either.isLeft(start(game, { ...setup, board: row }))
    : Either.isLeft(plain) && plain.left._tag === "InvalidSize"
  if (!row || isRefused) return Either.map(isRefused ? boardIn(true) : plain, (board) => ({ board }))
  const { columns: length } = row.size
  const isDoubtful = length > 2 * columns && 2 * length >= rows * columns
  const doubt = `The board is read as one row of ${length} cells. Split its rows with /, or give its size.`
  return Either.right({ board: row, diagram: isDoubtful ? { warn: () => [doubt] } : undefined })
}

/**
 * The board of a set-up, if it has a readable one, as clean rows to store or pass on. The typed text will not do for
 * that, since how it is read depends on the rest of the set-up. A board in one of the game's formats is one line, which
 * holds its counters and underlays too.
 *
 * @internal
 */
export const givenRows = (game: Game, setup: Setup): Array<string> | undefined => {
  const { board, diagram } = Either.getOrElse(boardOf(game, setup), (): Given => ({}))
  return diagram?.line !== undefined ? [diagram.line] : board && writeRows(board, game.parts.cells)
}

const sizeOf = (
  game: Game,
  setup: Setup,
  board?: Board.Board<unknown>,
): Either.Either<BoardSize.BoardSize, InvalidSize> => {
  const given = setup.size ?? board?.size ?? game.size
  const { min, max } = game.sides ?? { min: 1, max: BoardSize.MAX_SIDE }
  const refuse = (message: string): Either.Either<never, InvalidSize> => Either.left(new InvalidSize({ message }))
  return Either.flatMap(
    typeof given === "string" ? BoardSize.fromText(given) : BoardSize.make(given.rows, given.columns),
    (size) => {
      if (board !== undefined && !sameSize(board.size, size)) {
        return refuse(`The size is ${sizeName(size)}, but the board is ${sizeName(board.size)}. Give just one of them.`)
      }
      return Math.min(size.rows, size.columns) < min || Math.max(size.rows, size.columns) > max
        ? refuse(`${game.name} cannot be played on ${sizeName(size)}: each side must be from ${min} to ${max}.`)
        : Either.right(size)
    },
  )
}

/**
 * A player's number, by their name in any letter case, or by an alias of the cell of that name. -1 if there is none.
 *
 * @internal
 */
export const playerNamed = ({ parts }: Game, name: string): number => {
  const exact = parts.players.indexOf(name)
  const typed = name.trim().toLowerCase()
  const symbol = parts.cells.find(({ aliases }) => aliases?.includes(typed))?.symbol
  return exact >= 0 ? exact : parts.players.findIndex((player) => player.toLowerCase() === typed || player === symbol)
}

/** @internal */
export const firstOf = (game: Game, name: unknown): Either.Either<number, InvalidOption> => {
  const typed = Inspectable.toStringUnknown(name ?? game.parts.players[0], 0)
  const first = playerNamed(game, typed)
  if (first >= 0) return Either.right(first)
  const message = `${quote(typed)} cannot start. Choose ${listed(game.parts.players, "or")}.`
  return invalidOption(message)
}

const codesOf = ({ layout, size }: Pool, board: Board.Board<unknown>): Either.Either<Int32Array, InvalidBoard> => {
  const cells = Array.from(board)
  const codes = Int32Array.from(cells, (cell) => layout.findCode(cell))
  const stranger = codes.indexOf(-1)
  if (stranger < 0) return Either.right(codes)
  const shown = printable(Inspectable.toStringUnknown(cells[stranger], 0))
  const message = `${size.positions[stranger].toString()} holds ${shown}, which is no cell of this game.`
  return Either.left(new InvalidBoard({ message }))
}

/** @internal */
export const checkSeed = (seed: number): Either.Either<number, InvalidOption> =>
  Number.isSafeInteger(seed) && seed >= 0
    ? Either.right(seed)
    : invalidOption(`The seed ${seed} is not a whole number from 0 to 2^53 - 1.`)

const notAGame = (): InvalidGame => {
  const message = "That is no game. Give what Game.make or Game.family returns; a state has its own in `state.game`."
  return new InvalidGame({ message, problems: [message] })
}

/** @internal */
export const openingOf = (base: Game, setup: Setup): Either.Either<Opening, StartError> =>
  Either.gen(function* () {
    if (!isGame(base)) return yield* Either.left(notAGame())
    const game = yield* configure(base, optionsIn(base, setup))
    // A game that is wrong is the first thing to say, since it may well be why its board cannot be read.
    const { board, diagram } = yield* Either.mapLeft(boardOf(game, setup), (unreadable) =>
      Either.flatMap(sizeOf(game, {}), (size) => poolOf(game, size)).pipe(
        Either.flip,
        Either.getOrElse(() => unreadable),
      ),
    )
    const pool = yield* poolOf(game, yield* sizeOf(game, setup, board))
    const named = setup.first ?? diagram?.first
    const first = yield* firstOf(game, named)
    const typed = board && (yield* codesOf(pool, board))
    return { pool, first, isFirstGiven: isNotNullable(named), typed, extras: diagram }
  })

/**
 * Runs the `start` hooks, or says why the board or its size is refused.
 *
 * @internal
 */
export const setUp = (machine: Machine, opening: Opening, seed: number): InvalidBoard | InvalidSize | undefined => {
  const { draft } = machine
  const { layout } = draft
  const { typed, isFirstGiven } = opening
  const extras = typed && opening.extras
  const scalars = new Array<number>(Scalar.SLOTS + layout.slotCount).fill(0)
  scalars[Scalar.TURN] = opening.first
  for (const counter of layout.parts.counters) {
    const slot = Scalar.SLOTS + layout.slot(counter)
    scalars.fill(counter.initial, slot, slot + layout.widthOf(counter))
    extras?.counters?.[counter.name]
      ?.slice(0, layout.widthOf(counter))
      .forEach((value, i) => (scalars[slot + i] = value))
  }
  draft.planes.fill(0)
  if (typed !== undefined) draft.cells.set(typed)
  layout.parts.underlays.forEach(({ name }, i) => {
    const { area } = draft.grid
    if (extras?.underlays?.[name]) draft.planes.set(extras.underlays[name].slice(0, area), (i + 1) * area)
  })
  draft.recount()
  draft.restoreScalars(scalars)
  draft.chance.seed(seed)
  for (let at = 0; at < draft.grid.area; at++) draft.touch(at)

  draft.mayDraw = true
  let problem: string | undefined
  for (const { rule, prepare } of machine.linked) problem ??= prepare && blaming(rule, prepare)
  for (const { rule, start } of machine.linked)
    problem ??= start && blaming(rule, () => start(typed !== undefined, isFirstGiven, opening.isUnderWay))
  if (problem === undefined) return undefined
  return typed === undefined ? new InvalidSize({ message: problem }) : new InvalidBoard({ message: problem })
}

/**
 * Sets a machine to the start of a game, or says why the board or its size is refused.
 *
 * @internal
 */
export const deal = (machine: Machine, opening: Opening, seed: number): InvalidBoard | InvalidSize | undefined => {
  const { draft } = machine
  const refusal = setUp(machine, opening, seed)
  if (refusal === undefined) machine.judgeStart()
  draft.mayDraw = draft.layout.parts.hasChance
  // A seed that can no longer matter would only make equal positions differ.
  if (!draft.mayDraw) draft.chance.counter = draft.chance.key = 0
  return refusal
}

/** @internal */
export const startFrom = (opening: Opening, seed: number): Either.Either<State, StartError> =>
  catchingFaults(() => {
    const { pool } = opening
    const machine = borrow(pool)
    machine.draft.highlights = []
    const refusal = deal(machine, opening, seed)
    const origin = { due: opening.isFirstGiven ? opening.first : undefined, warn: opening.extras?.warn }
    const state = refusal ? undefined : commit(pool, machine, undefined, origin)
    handBack(pool, machine, state)
    return Either.fromNullable(state, () => refusal as StartError)
  })

/**
 * The first state of a game.
 *
 * @category playing
 */
export const start = <C, M extends Move, E extends Refusal, V extends GameEvent, O extends Options = Options>(
  game: Game<C, M, E, V, O>,
  setup: NoInfer<Setup<O> | (Setup<O> & Chosen<O>)> = {},
): Either.Either<State<C, M, E, V>, StartError> =>
  // A state has the types of the game that it was started from.
  Either.flatMap(openingOf(game, setup), (opening) =>
    Either.flatMap(checkSeed(setup.seed ?? 0), (seed) => startFrom(opening, seed)),
  ) as Either.Either<State<C, M, E, V>, StartError>

/**
 * The `first` that gives the same start as a set-up does, for what has to name one, as a record does. On a given board,
 * that is whoever the rules find to be to move.
 *
 * @internal
 */
export const starterOf = (game: Game, setup: Setup): string => {
  const [standard] = game.parts.players
  if (isNotNullable(setup.first) || setup.board === undefined) return setup.first ?? standard
  const found = Either.getOrUndefined(start(game, setup))
  const first = found && (Option.getOrUndefined(found.turn) ?? game.parts.players[found.origin?.due ?? 0])
  return first !== undefined && Equal.equals(Either.getOrNull(start(game, { ...setup, first })), found)
    ? first
    : standard
}

/**
 * {@link start} for a set-up that is known to be right: it throws the error.
 *
 * @category playing
 */
export const unsafeStart = <C, M extends Move, E extends Refusal, V extends GameEvent, O extends Options = Options>(
  game: Game<C, M, E, V, O>,
  setup: NoInfer<Setup<O> | (Setup<O> & Chosen<O>)> = {},
): State<C, M, E, V> => orThrow(start<C, M, E, V, O>(game, setup))
