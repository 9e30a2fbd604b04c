// The events that each change of a session gives.
import * as Arr from "effect/Array"
import * as Equal from "effect/Equal"
import * as Option from "effect/Option"
import * as GameEvent from "../core/data/declarations/GameEvent.js"
import * as Move from "../core/data/declarations/Move.js"
import type { Position } from "../core/data/board/Position.js"
import type { Trace } from "../core/game/play.js"
import type { Seat } from "./records/recordModel.js"
import type { CascadeStep, Event, Snapshot } from "./sessionModel.js"

/** Only for a game that is not over. */
const seatToMove = ({ state, record }: Snapshot): Seat =>
  record.players[state.game.parts.players.indexOf(Option.getOrThrow(state.turn))]

/** How a session stands: the event that ends every change. */
export const standing = (snapshot: Snapshot): Event =>
  Option.match(snapshot.state.outcome, {
    onNone: () => ({ _tag: "TurnBegan", snapshot, seat: seatToMove(snapshot) }),
    onSome: (outcome) => ({ _tag: "GameEnded", snapshot, outcome }),
  })

const resting = (places: Array<Position>, event: GameEvent.GameEvent): Array<Position> => {
  if (event.action === "put") return [...places, event.at]
  return event.action === "move" ? [...places.filter((it) => !Equal.equals(it, event.from)), event.to] : places
}

/** The cells that a move is made on. One that names none, such as a drop, is made where its pieces come to rest. */
export const placesOf = ({ move, events }: Pick<Trace, "move" | "events">): Array<Position> => {
  const named = Move.cells(move)
  return named.length > 0 ? named : events.filter(({ step }) => step === 0).reduce(resting, [])
}

const cascade = ({ state }: Snapshot, { events }: Trace, snapshot: Snapshot): Array<CascadeStep> => {
  if (!Arr.isNonEmptyReadonlyArray(events) || events.every(({ step }) => step === 0)) return []
  const empty = state.game.parts.cells[0].value
  let after = state.board
  return Arr.groupWith(events, (a, b) => a.step === b.step).flatMap((group): Array<CascadeStep> => {
    const [{ step }, before] = [group[0], after]
    after = GameEvent.applyAll(before, group, empty)
    return step === 0 ? [] : [{ _tag: "CascadeStep", snapshot, step, events: group, before, after }]
  })
}

export const ofMove = (before: Snapshot, trace: Trace, snapshot: Snapshot): Array<Event> => [
  { _tag: "MoveMade", snapshot, seat: seatToMove(before), move: trace.move, events: trace.events },
  ...cascade(before, trace, snapshot),
]
