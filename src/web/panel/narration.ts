// What the page says, on the screen and to screen readers.
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import type { Counter } from "../../core/data/declarations/Declare.js"
import * as Outcome from "../../core/data/Outcome.js"
import type { Parts } from "../../core/data/declarations/Parts.js"
import { warnings } from "../../core/game/play.js"
import { seenCount, seenState, UNSEEN } from "../../core/game/views/secrecy.js"
import * as State from "../../core/game/State.js"
import { counted } from "../../core/text/wording.js"
import { isBot } from "../../session/records/names.js"
import type { Seat } from "../../session/records/recordModel.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { sideName } from "../../drawing/names.js"
import { isOutOfMoves } from "../../drawing/news.js"
import { starsOf } from "../../drawing/stars.js"
import { hasGesture } from "../board/surface.js"
import { explain } from "../faults.js"

/** A name from code, such as `connect-four` or `specialOneIn`, as words. */
export const wordsOf = (name: string): string => {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase()
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** The bots that the page offers: first the levels for people, and then the others from weak to strong. */
export const BOTS: ReadonlyMap<string, string> = new Map([
  ["bot:easy", "Easy bot"],
  ["bot:medium", "Medium bot"],
  ["bot:hard", "Hard bot"],
  ["bot:random", "Random bot"],
  ["bot:greedy", "Greedy bot"],
  ["bot:mcts", "Monte Carlo bot"],
  ["bot:perfect", "Solver bot"],
  ["bot:strong", "Strong bot"],
])

/** What a player is called. One with no name goes by their side. */
export const nameOf = (parts: Parts, { name, mark }: Seat): string =>
  name === mark ? sideName(parts, mark) : (BOTS.get(name) ?? name)

/** What looks wrong with the way that a game starts, as one text. */
export const warningsOf = ({ start }: Snapshot): string =>
  Either.merge(Either.try({ try: () => warnings(seenState(start, undefined)).join(" "), catch: explain }))

/** The counters that players are told of, apart from the stocks of boosters. */
export const shownCounters = ({ counters }: Parts): Array<Counter> =>
  counters.filter(({ label, stockOf }) => label !== undefined && !stockOf)

/** The seat of the player to move. */
export const moverOf = ({ state, record }: Snapshot): Seat | undefined =>
  record.players.find(({ mark }) => Option.contains(state.turn, mark))

const promptOf = (state: State.State): string => {
  const { parts } = state.game
  if (isOutOfMoves(state)) return "The moves have run out"
  if (hasGesture(parts, "swap")) return "Swap two neighbours"
  if (hasGesture(parts, "direction")) return "Swipe, or use the arrow keys"
  return hasGesture(parts, "fromTo") ? "Move a piece" : "Your move"
}

/** Whose turn it is, or how the game ended. */
export const standingOf = (snapshot: Snapshot): string => {
  const { state, record } = snapshot
  const { parts } = state.game
  const [mover, isSolo] = [moverOf(snapshot), parts.players.length === 1]
  if (mover && isBot(mover.name)) return `${nameOf(parts, mover)} is thinking…`
  if (mover) return isSolo ? promptOf(state) : `${nameOf(parts, mover)} to move`
  const winner = record.players.find(({ mark }) => mark === record.result.winner)
  if (winner && !isSolo) return `${nameOf(parts, winner)} wins`
  const points = isSolo && parts.hasScore ? `: ${counted(State.score(state), "point")}` : ""
  const earned = starsOf(state)?.earned
  return Outcome.toText(Option.getOrThrow(state.outcome)) + points + (earned ? `, ${counted(earned, "star")}` : "")
}

/** The last move in words, if the board cannot show it: a pass, or another press of a button among several players. */
export const pressOf = ({ start, traces, record }: Snapshot): string => {
  const { turn } = traces.at(-2)?.state ?? start
  const seat = record.players.find(({ mark }) => Option.contains(turn, mark))
  if (seat === undefined || record.players.length === 1 || traces.at(-1)?.move.gesture !== "button") return ""
  const move = record.moves[traces.length - 1]
  return `${nameOf(start.game.parts, seat)} played ${move === UNSEEN._tag ? "unseen" : `"${move}"`}.`
}

/** A move and what came of it, for someone who cannot see the board. */
export const accountOf = (before: Snapshot, after: Snapshot): string => {
  const { state, traces } = after
  const { parts } = state.game
  const { events } = traces[traces.length - 1]
  const mover = moverOf(before)
  const who = mover && parts.players.length > 1 ? `${nameOf(parts, mover)} played` : "Played"
  const tell = (action: string, verb: string): Array<string> => {
    const count = events.filter((event) => event.action === action).length
    return count > 0 ? [`${count} ${verb}`] : []
  }
  return [
    `${who} ${after.record.moves[traces.length - 1].replace(UNSEEN._tag, "unseen")}`,
    ...tell("remove", "cleared"),
    ...tell("change", "changed"),
    ...(parts.hasScore ? [`Score ${State.score(state, mover?.mark)}`] : []),
    ...shownCounters(parts).map((counter) => `${counter.label} ${seenCount(state, counter, mover?.mark) ?? "hidden"}`),
    standingOf(after),
  ].join(". ")
}
