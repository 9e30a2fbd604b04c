import * as Data from "effect/Data"
import * as Option from "effect/Option"
import { cellAt, tabulate } from "../core/data/board/chunkedBoard.js"
import { indexOf } from "../core/data/board/coordinates.js"
import * as GameEvent from "../core/data/declarations/GameEvent.js"
import * as Outcome from "../core/data/Outcome.js"
import { blame } from "../core/engine/Chain.js"
import type { DraftView } from "../core/engine/DraftView.js"
import { NO_HISTORY, Scalar } from "../core/engine/draft/Scratch.js"
import { borrow, handBack } from "../core/game/machines.js"
import { alerts, legalMoves } from "../core/game/play.js"
import { UNSEEN } from "../core/game/views/secrecy.js"
import { type Origin, type Seen, type State, StateImpl } from "../core/game/stateModel.js"
import { type Audience, Covered, type Glance, Hidden, type Named } from "./declarations.js"

type Event = GameEvent.GameEvent
type Last = NonNullable<Origin["last"]>

/** One viewer's look at the true state that a draft holds. */
class Veil {
  private readonly covers: ReadonlyArray<{ has: ReadonlyArray<boolean>; as: number; isSeen: Audience<never> }>
  private readonly hidden: ReturnType<typeof Hidden.in>

  constructor(
    private readonly state: State,
    private readonly view: DraftView,
    private readonly viewer: string | undefined,
  ) {
    const { layout } = state.pool
    const { facts, cells } = layout.parts
    this.covers = Covered.in(facts).map((it) => ({
      has: cells.map(it.covers),
      as: layout.code(it.as),
      isSeen: it.isSeen,
    }))
    this.hidden = Hidden.in(facts)
  }

  /** The state as it is seen. `last` is its true move, from the state before as that was seen. */
  seen(last: Last | undefined, told: Pick<Seen, "legal" | "alerts">): State {
    const { state, viewer } = this
    const { pool } = state
    const { layout, size } = pool
    const { cells, underlays, counters, players } = layout.parts
    const truth = this.view.draft.cells
    const codes = truth.map((code, at) => this.shown(code, at))
    const planes = underlays.map((underlay, i) => {
      const plane = state.underlays[i]
      const sees = (at: number): boolean => this.sees(underlay, cells[truth[at]].owner, { at: size.positions[at] })
      return tabulate(size, (at) => (cellAt(plane, at) !== 0 && sees(at) ? cellAt(plane, at) : 0))
    })
    const hidden = counters.flatMap((counter) =>
      layout.slotsOf(counter).filter((_, i) => !this.sees(counter, counter.perPlayer ? players[i] : undefined, {})),
    )
    // Chance, the count of writes and the watches would all tell something.
    const slots = state.scalars.slice(Scalar.SLOTS, Scalar.SLOTS + layout.slotCount)
    const [turn, ending] = state.scalars
    const scalars = [turn, ending, 0, 0, 0, ...slots.map((value, slot) => (hidden.includes(slot) ? 0 : value))]
    const isPlain = (at: number): boolean => codes[at] === truth[at]
    const outcome = Option.map(state.outcome, (it) =>
      it._tag === "Won"
        ? Outcome.won(
            it.winner,
            it.cells.filter((at) => isPlain(indexOf(at))),
          )
        : it,
    )
    const origin = { due: state.origin?.due, last: last && this.move(last, codes), seen: { viewer, hidden, ...told } }
    const board = tabulate(size, (at) => cells[codes[at]].value)
    return new StateImpl(pool, board, planes, scalars, outcome, NO_HISTORY, origin)
  }

  private asks(isSeen: Audience<never>, owner: string | undefined, subject: object): boolean {
    const glance: Glance = { view: this.view, viewer: this.viewer, owner, isOver: Option.isSome(this.state.outcome) }
    // Each caller gives the subject that suits the declaration.
    return isSeen(Object.assign(glance, subject) as never)
  }

  private sees({ _tag, name }: Named, owner: string | undefined, subject: object): boolean {
    return this.hidden.every((it) => it._tag !== _tag || it.name !== name || this.asks(it.isSeen, owner, subject))
  }

  /** What a piece on a cell looks like. */
  private shown(code: number, at: number): number {
    const { layout, size } = this.state.pool
    for (const { has, as, isSeen } of this.covers) {
      if (has[code] && !this.asks(isSeen, layout.parts.cells[code].owner, { at: size.positions[at] })) return as
    }
    return code
  }

  private move({ before, move, events }: Last, after: Int32Array): Last {
    const mover = Option.getOrUndefined(before.turn)
    const open = events.filter((event) => this.sees({ _tag: "EventKind", name: event._tag }, mover, { event }))
    const isSeen = this.sees({ _tag: "MoveKind", name: move._tag }, mover, { move })
    return { before, move: isSeen ? move : UNSEEN, events: this.events(before, open, after) }
  }

  /** The events that can be watched, and then others for whatever else has come into sight or gone out of it. */
  private events(before: State, events: ReadonlyArray<Event>, after: Int32Array): Array<Event> {
    const { layout, size } = this.state.pool
    const { cells } = layout.parts
    const board = Array.from(before.board, (cell) => layout.findCode(cell))
    // A cover that lies on empty cells too is a fog, in which nobody sees pieces come and go.
    const isPiece = (code: number): boolean => code !== 0 && !this.covers.some(({ has, as }) => has[0] && as === code)
    const watched = events.flatMap((event): Array<Event> => {
      const [from, to = from] = GameEvent.cells(event).map(indexOf)
      const { action } = event
      const code = action === "remove" ? board[from] : this.shown(layout.code(event.cell), to)
      const isWatched = {
        note: true,
        remove: isPiece(code),
        put: isPiece(code) && code !== board[to],
        change: isPiece(code) && code !== board[to] && isPiece(board[to]),
        move: isPiece(code) && isPiece(board[from]),
        swap: isPiece(code) && isPiece(board[from]),
      }[action]
      if (!isWatched) return []
      if (action !== "note") board[from] = action === "swap" ? board[to] : 0
      if (action !== "note" && action !== "remove") board[to] = code
      return [Data.struct({ ...event, cell: cells[code].value })]
    })
    const rest = board.flatMap((was, index): Array<Event> => {
      const now = after[index]
      if (was === now) return []
      const action = now === 0 ? "remove" : was === 0 ? "put" : "change"
      const _tag = this.covers.some(({ as }) => as === now) ? "Hidden" : "Revealed"
      return [
        Data.struct({ _tag, action, at: size.positions[index], cell: cells[now || was].value, step: 0, amount: 1 }),
      ]
    })
    return [...watched, ...rest]
  }
}

const look = (state: State, viewer: string | undefined, last: Last | undefined): State => {
  const isMover = Option.contains(state.turn, viewer)
  const told = { legal: isMover ? legalMoves(state) : [], alerts: isMover ? alerts(state) : [] }
  const machine = borrow(state.pool, state)
  try {
    const seen = machine.draft.aside(() => new Veil(state, machine.view, viewer).seen(last, told), undefined, undefined)
    handBack(state.pool, machine, state)
    return seen
  } catch (cause) {
    throw blame("Secret", cause)
  }
}

const known = new WeakMap<State, Map<string | undefined, State>>()

/** What a viewer sees of a state. Each state of a game is looked at once. */
export const veil = (state: State, viewer: string | undefined): State => {
  const found = known.get(state)?.get(viewer)
  if (found) return found
  // The earliest go first, so that a long game does not overflow the stack.
  const earlier: Array<State> = []
  for (let it = state.origin?.last; it && !known.get(it.before)?.has(viewer); it = it.before.origin?.last) {
    earlier.push(it.before)
  }
  for (const it of earlier.reverse()) veil(it, viewer)
  const last = state.origin?.last
  const seen = look(state, viewer, last && { ...last, before: veil(last.before, viewer) })
  known.set(state, (known.get(state) ?? new Map<string | undefined, State>()).set(viewer, seen))
  return seen
}
