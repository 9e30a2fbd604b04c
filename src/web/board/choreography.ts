// Turns the events of a move into beats: what the pieces do together, one beat after another.
import * as Board from "../../core/data/board/Board.js"
import * as Declare from "../../core/data/declarations/Declare.js"
import * as GameEvent from "../../core/data/declarations/GameEvent.js"
import type { Move } from "../../core/data/declarations/Move.js"
import type { Position } from "../../core/data/board/Position.js"
import type { Parts } from "../../core/data/declarations/Parts.js"
import type { Point } from "../../drawing/plan.js"

/** A place on a piece's way. */
export interface Stop extends Point {
  /** Whether the piece has faded away there. From one such stop to the next it takes no time. */
  readonly isHidden?: boolean
}

/** A piece that flies to a cell before a beat. */
export interface Flight {
  readonly id: number
  readonly cell: unknown
  readonly from: Position
  readonly to: Position
}

/** What one piece does in a beat. */
export interface Act {
  /** The piece, as `GameEvent.identify` and `GameEvent.track` number it. */
  readonly id: number
  /** Where it starts, and each place that it goes to. */
  readonly path: Array<Stop>
  /** What it is at the end. */
  cell: unknown
  /** Whether it is new. */
  readonly enters: boolean
  /** Whether it is gone at the end. */
  leaves: boolean
}

/** Things that happen at once. */
export interface Beat {
  readonly kind: "swap" | "glide" | "travel" | "strike" | "appear"
  /** The step of the cascade. */
  readonly step: number
  readonly acts: Map<number, Act>
  /** The cells that something is told of. */
  readonly notes: Array<Position>
  /** The tags of its events. */
  readonly cues: Array<string>
  readonly flights: Array<Flight>
}

type Event = GameEvent.GameEvent

const KINDS = {
  swap: "swap",
  move: "travel",
  put: "appear",
  note: "strike",
  remove: "strike",
  change: "strike",
} as const

const motionOf = ({ events }: Parts, { _tag }: Event): GameEvent.Motion | undefined =>
  events.find(({ name }) => name === _tag)?.motion

/**
 * For each event, whether it puts a piece that comes in over the edge: a refill, or one that falls as soon as it is
 * put.
 */
const arrivals = (events: ReadonlyArray<Event>, parts: Parts): Array<boolean> => {
  // What a rule does once the board has filled, such as counting down, says nothing of the refill.
  const isPlain = (event: Event): boolean => event.action !== "change" && motionOf(parts, event) === undefined
  const lastInStep = new Map(events.filter(isPlain).map((event) => [event.step, event._tag]))
  let stepWithFall = 0
  return events.map((event, i) => {
    if (event.action === "move") stepWithFall = event.step
    if (event.action !== "put" || !isPlain(event)) return false
    const next = events.at(i + 1)
    if (event.step === 0) return next?.action === "move" && next.from === event.at && event.at.row === 0
    return (
      stepWithFall === event.step ||
      (parts.features.includes(Declare.refill.name) && lastInStep.get(event.step) === event._tag)
    )
  })
}

/** The way that pieces fall, as the first straight fall of a cascade shows it. */
const pullOf = (events: ReadonlyArray<Event>, parts: Parts): Point => {
  for (const event of events) {
    if (event.action !== "move" || event.step === 0 || motionOf(parts, event)) continue
    const [row, column] = [event.to.row - event.from.row, event.to.column - event.from.column].map(Math.sign)
    if (row === 0 || column === 0) return { row, column }
  }
  return { row: 1, column: 0 }
}

/** Where a piece waits outside the board, with `ahead` others before it in its lane. */
const outside = ({ row, column, size }: Position, pull: Point, ahead: number): Point => {
  const along = (at: number, step: number, length: number): number =>
    step === 0 ? at : step > 0 ? -1 - ahead : length + ahead
  return { row: along(row, pull.row, size.rows), column: along(column, pull.column, size.columns) }
}

/** The stops between two cells, for a piece that slips `out` of one and `into` the other. */
const warp = (from: Point, out: Point, to: Point, into = out): Array<Stop> => [
  { row: from.row + 0.6 * out.row, column: from.column + 0.6 * out.column, isHidden: true },
  { row: to.row - 0.6 * into.row, column: to.column - 0.6 * into.column, isHidden: true },
]

/** Takes each piece straight to its end. One that has far to go leaves as its follower comes, and comes as its leader leaves. */
const straighten = ({ acts }: Beat): void => {
  const trips = Array.from(acts.values(), ({ path }) => {
    const [from, to] = [path[0], path[path.length - 1]]
    const way = { row: to.row - from.row, column: to.column - from.column }
    return { path, from, to, way: Math.hypot(way.row, way.column) < 1.5 ? way : undefined }
  })
  const nowhere = { row: 0, column: 0 }
  for (const { path, from, to, way } of trips) {
    const [out, into] = [trips.find((it) => it.to === from), trips.find((it) => it.from === to)]
    path.splice(1, Infinity, ...(way ? [] : warp(from, out?.way ?? nowhere, to, into?.way ?? nowhere)), to)
  }
}

/** Whether an event takes a piece that the next one lands on. It then stays until the other has arrived. */
const isLandedOn = (event: Event, next: Event | undefined): boolean =>
  event.action === "remove" && event.step === 0 && next?.action === "move" && next.to === event.at

/** Starts a piece where a player has brought it already, by the cells of `trail`. */
const skipping = (beats: Array<Beat>, id: number, trail: ReadonlyArray<Position>): Array<Beat> => {
  let legs = trail.length - 1
  for (const { acts } of beats) {
    const path = acts.get(id)?.path
    if (path && legs > 0) legs -= path.splice(0, legs + 1, trail[trail.length - 1]).length - 1
  }
  return beats
}

/** The beats of a move that was made on a board. `trail` is the part of its piece's way that has been shown already. */
export const choreograph = (
  board: Board.Board<unknown>,
  { move, events }: { readonly move: Move; readonly events: ReadonlyArray<Event> },
  parts: Parts,
  trail: ReadonlyArray<Position> = [],
): Array<Beat> => {
  const [arriving, pull] = [arrivals(events, parts), pullOf(events, parts)]
  const beats: Array<Beat> = []
  const queues = new Map<number, number>()
  const cells = new Map<number, unknown>()
  let pieces = GameEvent.identify(board, parts.cells[0].value)
  const mover = trail.length > 0 ? Board.unsafeGetCellAt(pieces.ids, trail[0]) : 0

  for (const [i, event] of events.entries()) {
    const motion = motionOf(parts, event)
    const travels = arriving[i] || isLandedOn(event, events.at(i + 1))
    const kind = motion === "glide" ? motion : travels ? "travel" : KINDS[event.action]
    if (beats.at(-1)?.kind !== kind || beats.at(-1)?.step !== event.step) {
      beats.push({ kind, step: event.step, acts: new Map(), notes: [], cues: [], flights: [] })
      queues.clear()
    }
    const { acts, notes, cues, flights } = beats[beats.length - 1]
    cues.push(event._tag)
    /** Changes the act of the piece on a cell, if there is one. */
    const direct = (at: Position, change: (act: Act) => void): void => {
      const id = Board.unsafeGetCellAt(pieces.ids, at)
      if (id === 0) return
      const cell = cells.has(id) ? cells.get(id) : Board.unsafeGetCellAt(board, at)
      const act = acts.get(id) ?? { id, path: [at], cell, enters: false, leaves: false }
      change(act)
      acts.set(id, act)
      cells.set(id, act.cell)
    }
    const leave = (at: Position): void => direct(at, (act) => (act.leaves = true))
    const become = (at: Position): void => direct(at, (act) => (act.cell = event.cell))

    switch (event.action) {
      case "note":
        notes.push(event.at)
        if (motion === "flight") {
          const from = board.size.positions.at(event.amount) ?? event.at
          direct(from, ({ id, cell }) => flights.push({ id, cell, from, to: event.at }))
        }
        break
      case "remove":
        leave(event.at)
        break
      case "change":
        become(event.at)
        break
      case "put": {
        const lane = pull.row === 0 ? event.at.row : event.at.column
        const ahead = queues.get(lane) ?? 0
        const source = move.gesture === "fromTo" && move.shot === event.at ? [move.to] : []
        const path = [...(arriving[i] ? [outside(event.at, pull, ahead)] : source), event.at]
        queues.set(lane, ahead + 1)
        leave(event.at)
        acts.set(pieces.next, { id: pieces.next, path, cell: event.cell, enters: true, leaves: false })
        cells.set(pieces.next, event.cell)
        break
      }
      case "move":
      case "swap":
        if (event.action === "swap") direct(event.to, (act) => act.path.push(event.from))
        else if (event.from !== event.to) leave(event.to)
        direct(event.from, (act) =>
          act.path.push(...(motion === "warp" ? warp(event.from, pull, event.to) : []), event.to),
        )
        become(event.from)
    }
    pieces = GameEvent.track(pieces, [event])
  }
  beats.filter(({ kind }) => kind === "glide").forEach(straighten)
  return skipping(beats, mover, trail)
}
