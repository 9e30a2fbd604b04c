// Between a view and its JSON. What a view shows need not be a position that the rules would take, so they are not asked.
import * as Data from "effect/Data"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { isNumber } from "effect/Predicate"
import { readBoard } from "../../data/board/boardText.js"
import { cellAt, tabulate } from "../../data/board/chunkedBoard.js"
import { orThrow } from "../../data/codec.js"
import { sameSize } from "../../data/board/coordinates.js"
import { InvalidBoard } from "../../data/errors.js"
import * as GameEvent from "../../data/declarations/GameEvent.js"
import type { Move } from "../../data/declarations/Move.js"
import * as Outcome from "../../data/Outcome.js"
import * as Position from "../../data/board/Position.js"
import { written } from "../../data/declarations/written.js"
import { NONE } from "../../engine/Ending.js"
import { fromOutcome } from "../../engine/outcomes.js"
import { Scalar } from "../../engine/draft/Scratch.js"
import { readings } from "../../notation/moveText.js"
import { messageOf, quote } from "../../text/wording.js"
import type { Game } from "../definition.js"
import { poolOf } from "../machines.js"
import { withOptions } from "../options.js"
import type { Trace } from "../play.js"
import { seenCount, UNSEEN } from "./secrecy.js"
import { kindOf, score, toRows } from "../State.js"
import { type Origin, type Pool, type State, StateImpl } from "../stateModel.js"
import type { Encoded, EncodedEvent, EncodedPosition } from "./viewEncoded.js"
import type { PlayerView } from "./viewModel.js"

/** @internal */
export const encodePosition = (state: State): EncodedPosition => {
  const { players, counters, underlays, hasScore } = state.game.parts
  const outcome = Option.getOrUndefined(state.outcome)
  const alerts = (state.origin?.seen?.alerts ?? []).map(({ at, label, player }) => ({
    at: Position.toText(at),
    label,
    ...(player !== undefined && { player }),
  }))
  return {
    board: toRows(state),
    turn: Option.getOrNull(state.turn),
    ...(outcome && {
      outcome: outcome._tag === "Won" ? { ...outcome, cells: outcome.cells.map(Position.toText) } : { ...outcome },
    }),
    scores: hasScore ? players.map((player) => score(state, player)) : [],
    counters: Object.fromEntries(
      counters.map((it) => [it.name, (it.perPlayer ? players : [undefined]).map((who) => seenCount(state, it, who))]),
    ),
    underlays: Object.fromEntries(underlays.map(({ name }, i) => [name, Array.from(state.underlays[i])])),
    ...(alerts.length > 0 && { alerts }),
  }
}

/** @internal */
export const encodeEvent = (state: State, event: GameEvent.GameEvent): EncodedEvent => {
  const { _tag, action, step, amount } = event
  const at = GameEvent.cells(event).map(Position.toText)
  return { _tag, action, at, cell: kindOf(state, event.cell).symbol, step, amount }
}

/**
 * A view as plain data. If the reader has the view as it was after `known` moves, those and the start are left out.
 *
 * @category schemas
 */
export const encode = ({ viewer, start, traces, state, legalMoves }: PlayerView, known?: number): Encoded => ({
  options: state.game.options,
  viewer: viewer ?? null,
  start: known ?? encodePosition(start),
  moves: traces.slice(known).map((trace) => ({
    move: written(state.game.parts, trace.move),
    events: trace.events.map((event) => encodeEvent(state, event)),
    ...(trace.state !== state && { position: encodePosition(trace.state) }),
  })),
  position: encodePosition(state),
  legalMoves: legalMoves.map((move) => written(state.game.parts, move)),
  ...(state.earlier.length > 0 && { history: state.earlier }),
})

const fail = (why: string): never => {
  throw new Error(why)
}

const placeOf = ({ size }: Pool, name: string): Position.Position => orThrow(Position.fromText(size, name))

const moveOf = ({ game, size }: Pool, text: string): Move => {
  if (text === UNSEEN._tag) return UNSEEN
  const nothing = (): undefined => undefined
  const found = readings(text, game.parts, size, nothing, nothing)
  return orThrow(found.find(Either.isRight) ?? found[0])
}

const eventOf = (pool: Pool, { at, cell: symbol, ...header }: EncodedEvent): GameEvent.GameEvent => {
  const { value: cell } =
    pool.game.parts.cells.find((it) => it.symbol === symbol) ?? fail(`${quote(symbol)} is no cell.`)
  const [from, to] = [at[0], at[at.length - 1]].map((name) => placeOf(pool, name))
  const { action } = header
  return Data.struct(
    action === "move" || action === "swap"
      ? { ...header, action, from, to, cell }
      : { ...header, action, at: to, cell },
  )
}

const outcomeOf = (pool: Pool, { outcome }: EncodedPosition): Outcome.Outcome | undefined => {
  if (outcome?._tag !== "Won")
    return [Outcome.draw, Outcome.lost, Outcome.ended].find((it) => it._tag === outcome?._tag)
  const cells = outcome.cells?.map((name) => placeOf(pool, name))
  return Outcome.won(outcome.winner ?? "", cells)
}

/** What the present position has, and the others lack. */
interface Present {
  readonly legal: ReadonlyArray<Move>
  readonly history: ReadonlyArray<number>
}

const stateOf = (
  pool: Pool,
  position: EncodedPosition,
  viewer: string | undefined,
  last: Origin["last"],
  { legal, history }: Present = { legal: [], history: [] },
): State => {
  const { layout, size, game } = pool
  const { parts } = game
  const board = orThrow(readBoard(position.board.join("\n"), parts.cells, size, parts))
  const planes = parts.underlays.map(({ name }) => position.underlays[name] ?? [])
  const slots = [...position.scores, ...parts.counters.flatMap(({ name }) => position.counters[name] ?? [])]
  const isWhole = planes.every(({ length }) => length === size.positions.length) && slots.length === layout.slotCount
  if (!isWhole || !sameSize(board.size, size)) fail("its board, counters or underlays are not those of the game.")
  const outcome = outcomeOf(pool, position)
  const [turn, ending] = outcome ? [0, fromOutcome(outcome, layout)] : [layout.player(position.turn ?? ""), NONE]
  const seen = {
    viewer,
    legal,
    alerts: (position.alerts ?? []).map((it) => ({ ...it, at: placeOf(pool, it.at) })),
    hidden: slots.flatMap((value, slot) => (value === null ? slot : [])),
  }
  return new StateImpl(
    pool,
    tabulate(size, (at) => cellAt(board, at)),
    planes.map((plane) => tabulate(size, (at) => plane[at])),
    [turn, ending, 0, 0, 0, ...slots.map((value) => value ?? 0)],
    Option.fromNullable(outcome),
    history,
    { due: outcome && last && last.before.scalars[Scalar.TURN] + 1, ...(layout.hasSecrets && { last, seen }) },
  )
}

const viewOf = (base: Game, encoded: Encoded, earlier: PlayerView | undefined): PlayerView => {
  const viewer = encoded.viewer ?? undefined
  const newPool = (): Pool => {
    const game = orThrow(withOptions(earlier?.state.game ?? base, encoded.options))
    const { size } = orThrow(readBoard(encoded.position.board.join("\n"), game.parts.cells, undefined, game.parts))
    return orThrow(poolOf(game, size))
  }
  const known = isNumber(encoded.start) ? encoded.start : 0
  const begun = isNumber(encoded.start) ? earlier?.start : stateOf(newPool(), encoded.start, viewer, undefined)
  const traces: Array<Trace> = earlier?.traces.slice(0, known) ?? []
  if (begun === undefined || traces.length < known) return fail(`it goes on from move ${known} of another.`)
  const { pool } = begun
  const present = { legal: encoded.legalMoves.map((text) => moveOf(pool, text)), history: encoded.history ?? [] }
  let state: State | undefined
  for (const made of encoded.moves) {
    const [move, events] = [moveOf(pool, made.move), made.events.map((event) => eventOf(pool, event))]
    const last = { before: traces.at(-1)?.state ?? begun, move, events }
    state = made.position ? undefined : stateOf(pool, encoded.position, viewer, last, present)
    traces.push({ move, events, state: state ?? stateOf(pool, made.position ?? encoded.position, viewer, last) })
  }
  const latest = traces.at(-1)
  state ??= stateOf(pool, encoded.position, viewer, latest?.state.origin?.last, present)
  // A game that was given up has ended with no move.
  if (state.status !== (latest?.state ?? begun).status) return { viewer, start: begun, traces, state, legalMoves: [] }
  if (latest && latest.state !== state) traces[traces.length - 1] = { ...latest, state }
  return { viewer, start: latest ? begun : state, traces, state, legalMoves: present.legal }
}

/**
 * Reads what {@link encode} gave. If that left moves out, they are taken from the `earlier` view.
 *
 * @category schemas
 */
export const decode = (game: Game, encoded: Encoded, earlier?: PlayerView): Either.Either<PlayerView, InvalidBoard> =>
  Either.try({
    try: () => viewOf(game, encoded, earlier),
    catch: (cause) => new InvalidBoard({ message: `No view of ${game.name}: ${messageOf(cause)}` }),
  })
