// All that a viewer learns from one position and the move that led to it, piece by piece, so that two can be compared.
import { written } from "../core/data/declarations/written.js"
import type { State } from "../core/game/stateModel.js"
import { encodeEvent, encodePosition } from "../core/game/views/viewCodec.js"
import { Hidden, type Named, Told } from "./declarations.js"

export interface Aspect {
  /** What it is, for a message. */
  readonly name: string
  readonly text: string
  /** Whether the rules mean it to tell something of what is hidden. Any other aspect must follow from those that do. */
  readonly isClue: boolean
  /** A view has the legal moves of its present position only, and a move only where its history goes back that far. */
  readonly of: "position" | "move" | "legalMoves"
}

/** The aspects of a state that somebody has seen. Those of one game always come in the same order. */
export const aspectsOf = (seen: State): Array<Aspect> => {
  const { parts } = seen.game
  const [told, hidden] = [Told.in(parts.facts), Hidden.in(parts.facts)]
  const isAmong = (all: ReadonlyArray<Named>, _tag: string, name: string): boolean =>
    all.some((it) => it._tag === _tag && it.name === name)
  const isDeclared = (_tag: string, name: string): boolean => isAmong([...told, ...hidden], _tag, name)
  const aspect = (name: string, value: unknown, isClue: boolean, of: Aspect["of"] = "position"): Aspect => ({
    name,
    text: JSON.stringify(value ?? null),
    isClue,
    of,
  })
  const { board, turn, outcome, scores, counters, underlays, alerts } = encodePosition(seen)
  const { last, seen: { legal = [] } = {} } = seen.origin ?? {}
  const events = (last?.events ?? []).map((event) => encodeEvent(seen, event))
  const toldEvents = events.filter(({ _tag }) => isDeclared("EventKind", _tag))
  return [
    aspect("board", board, true),
    aspect("turn", [turn, outcome?._tag, outcome?.winner], true),
    aspect("move", last && written(parts, last.move), true, "move"),
    aspect("events", toldEvents, true, "move"),
    aspect("score", scores, isDeclared("Feature", "score")),
    ...Object.entries(counters).map(([name, it]) => aspect(`counter "${name}"`, it, isDeclared("Counter", name))),
    ...Object.entries(underlays).map(([name, it]) => aspect(`underlay "${name}"`, it, isDeclared("Underlay", name))),
    aspect("list of events", events, false, "move"),
    aspect("list of winning cells", outcome?.cells, false),
    aspect("list of alerts", alerts, false),
    ...parts.moves.map(({ name }) => {
      const moves = legal.flatMap((move) => (move._tag === name ? written(parts, move) : []))
      return aspect(`list of legal "${name}" moves`, moves.join(" "), isAmong(told, "MoveKind", name), "legalMoves")
    }),
  ]
}
