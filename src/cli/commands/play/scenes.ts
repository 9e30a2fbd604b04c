// What is shown of a game, as lines of text. All of it comes from what the rules declare.
import * as Option from "effect/Option"
import type { Tip } from "../../../core/data/declarations/Declare.js"
import * as GameEvent from "../../../core/data/declarations/GameEvent.js"
import type { Position } from "../../../core/data/board/Position.js"
import { alerts, cause } from "../../../core/game/play.js"
import { isUnseen } from "../../../core/game/views/PlayerView.js"
import * as State from "../../../core/game/State.js"
import { counted, listed, printable } from "../../../core/text/wording.js"
import { newsOf } from "../../../drawing/news.js"
import { liesTurned } from "../../../session/shown/sides.js"
import { isNumbered, spokenMove, stateAt } from "../../../session/shown/moveList.js"
import { placesOf } from "../../../session/announce.js"
import type { GameRecord, Replay } from "../../../session/records/GameRecord.js"
import type { Screen } from "../../../session/shown/Screen.js"
import * as Series from "../../../session/series/Series.js"
import type { CascadeStep } from "../../../session/sessionModel.js"
import { describeStatus, drawBoard, drawCounters, drawMarkings, drawUnderlays } from "../../output/draw.js"
import { table } from "../../output/table.js"
import { wrap } from "./Dialog.js"

/** How a player has chosen to see the board. It lasts for a session. */
export interface Viewpoint {
  /** Whether the board is turned from the way in which it would lie. */
  isFlipped: boolean
  readonly screen: Screen
}

const isTurned = ({ state, record }: Replay, viewpoint: Viewpoint | undefined): boolean =>
  liesTurned(state.game.parts, record.players) !== (viewpoint?.isFlipped ?? false)

/** `Ann (X)`, or the name alone where the mark adds nothing. */
export const seatText = ({ players }: Pick<GameRecord, "players">, mark: string): string => {
  const name = players.find((seat) => seat.mark === mark)?.name ?? mark
  return printable(name === mark || players.length === 1 ? name : `${name} (${mark})`)
}

const standingText = (record: GameRecord, state: State.State): string => {
  if (record.players.length === 1) return describeStatus(state)
  const told = (mark: Option.Option<string>, what: string): Option.Option<string> =>
    Option.map(mark, (it) => `${seatText(record, it)} ${what}`)
  return Option.getOrElse(
    Option.orElse(told(state.turn, "to move"), () => told(State.winner(state), "wins")),
    () => describeStatus(state),
  )
}

/** Whose turn it is, or how the game ended, with the players' names. */
export const statusText = (record: GameRecord, state: State.State): string => {
  const { forfeit } = record
  const why = forfeit ? `${seatText(record, forfeit.mark)} forfeits. ${printable(forfeit.reason)}\n` : ""
  const reason = Option.match(cause(state), { onNone: () => "", onSome: ({ message }) => `${printable(message)} ` })
  return why + reason + standingText(record, state)
}

/** `3. Ann (X) plays b2` */
export const moveText = (replay: Replay, ply: number): string => {
  const move = isUnseen(replay.traces[ply - 1].move) ? "unseen" : printable(replay.record.moves[ply - 1])
  const mover = seatText(replay.record, Option.getOrThrow(stateAt(replay, ply - 1).turn))
  return replay.record.players.length === 1 ? `${ply}. ${move}` : `${ply}. ${mover} plays ${move}`
}

/** `6 cleared, 4 fell` */
const summary = (events: ReadonlyArray<GameEvent.GameEvent>): string => {
  const counts = new Map<string, number>()
  for (const { _tag } of events) counts.set(_tag, (counts.get(_tag) ?? 0) + 1)
  const words = (tag: string): string => printable(tag.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase())
  return Array.from(counts, ([tag, count]) => `${count} ${words(tag)}`).join(", ")
}

export const stepText = ({ step, events }: Pick<CascadeStep, "step" | "events">): string => {
  const changes = events.filter(({ action }) => action !== "note")
  return `Step ${step}: ${summary(changes.length > 0 ? changes : events)}`
}

const MOST_STEPS = 6

/** A line for each of the first steps of a move's cascade. */
export const steps = ({ traces }: Replay, ply: number): Array<string> => {
  const { events } = traces[ply - 1]
  const all = [...new Set(events.map(({ step }) => step))].filter((step) => step > 0)
  return [
    ...all.slice(0, MOST_STEPS).map((step) => stepText({ step, events: events.filter((it) => it.step === step) })),
    ...(all.length > MOST_STEPS ? [counted(all.length - MOST_STEPS, "more step")] : []),
  ]
}

/** A line for what a move took or changed outside a cascade, and for its points; and then the rules' own news of it. */
export const gains = (replay: Replay, ply: number): Array<string> => {
  const { events, state } = replay.traces[ply - 1]
  const points = state.game.parts.players.length === 1 ? State.score(state) - State.score(stateAt(replay, ply - 1)) : 0
  const changes = summary(events.filter(({ step, action }) => step === 0 && !["put", "move", "swap"].includes(action)))
  return [
    [changes, points > 0 ? `+${counted(points, "point")}` : ""].filter(Boolean).join(", "),
    ...wrap(printable(newsOf(replay.traces[ply - 1]).join(" "))),
  ].filter(Boolean)
}

/** `1. e4 e5 2. Nf3` */
export const moveList = (replay: Replay): string => {
  let number = 0
  const words = replay.traces.map(
    (_, i) => (isNumbered(replay, i + 1) ? `${++number}. ` : "") + spokenMove(replay, i + 1),
  )
  return printable(words.join(" ")) || "No move has been made."
}

/** The board after some moves, and all the numbers. Among several players, the last move is in brackets. */
export const position = (replay: Replay, ply: number, viewpoint?: Viewpoint): Array<string> => {
  const state = stateAt(replay, ply)
  const isByLine = Option.exists(state.outcome, (it) => it._tag === "Won" && it.cells.length > 0)
  const last = ply > 0 && replay.record.players.length > 1 ? replay.traces[ply - 1] : undefined
  const marksMove = last && (state.status === "playing" || (last.move.gesture === "fromTo" && !isByLine))
  const warned = alerts(state).filter(({ player }) => player === undefined)
  const sight = { isTurned: isTurned(replay, viewpoint), alerts: warned.map(({ at }) => at) }
  return [
    ...drawBoard(state, { marked: marksMove ? placesOf(last) : undefined, sight }),
    ...drawMarkings(state),
    ...drawUnderlays(state, { sight }),
    ...drawCounters(state),
    ...warned.map(({ at, label }) => printable(`${at.toString()}: ${label}`)),
  ]
}

/** Some sentences of the legend, each after its symbol. */
export const legend = (tips: ReadonlyArray<Tip>): Array<string> =>
  tips.flatMap(({ symbol = "", label, about }) =>
    wrap(printable(`${label}. ${about}`), 6).map((line, i) => `${printable(i > 0 ? "" : symbol).padEnd(5)} ${line}`),
  )

/** The board with a piece in brackets, and a star where it can go. */
export const reach = (
  replay: Replay,
  at: Position,
  targets: ReadonlyArray<Position>,
  viewpoint: Viewpoint,
): Array<string> => drawBoard(replay.state, { marked: [at], sight: { isTurned: isTurned(replay, viewpoint), targets } })

/** A step of a cascade in up to three pictures: what goes, the gaps that it leaves, and how they are filled. */
export const stepPictures = (
  { snapshot, events, before, after }: CascadeStep,
  viewpoint: Viewpoint,
): Array<Array<string>> => {
  const { state } = snapshot
  const sight = { isTurned: isTurned(snapshot, viewpoint) }
  const going = events.flatMap((it): Array<Position> => (it.action === "remove" ? [it.at] : []))
  const settling = events.findIndex(({ action }) => action === "move" || action === "put")
  const gaps =
    settling > 0 ? GameEvent.applyAll(before, events.slice(0, settling), state.game.parts.cells[0].value) : after
  const last = drawBoard(state, { board: after, marked: [], sight })
  if (going.length === 0) return [last]
  const first = drawBoard(state, { board: before, marked: going, sight })
  return gaps === after ? [first, last] : [first, drawBoard(state, { board: gaps, marked: [], sight }), last]
}

/** The tally of a series, and who has won most. The players have the marks of one round. */
export const tally = (series: Series.Series, round: number): Array<string> => {
  const lines = Series.tallyIn(series, round)
  const hasScores = lines.some(({ best }) => best !== null)
  const nameOf = ({ mark }: Series.Seat): string => seatText({ players: lines }, mark)
  const rows = lines.map((it) => [nameOf(it), it.won, it.drawn, it.lost, ...(hasScores ? [it.best ?? ""] : [])])
  const header = [`After ${counted(series.results.length, "round")}`, "Won", "Drawn", "Lost"]
  const leaders = lines.filter(({ won }) => won === Series.leaders(series).at(0)?.won).map(nameOf)
  const verdict =
    leaders.length === 0
      ? "Nobody has won a round."
      : leaders.length === 1
        ? `${leaders[0]} has won most.`
        : `${listed(leaders, "and")} are tied.`
  return [...table(rows, hasScores ? [...header, "Best"] : header), ...(lines.length > 1 ? [verdict] : [])]
}
