// What would be lost if one game took the place of another.
import * as GameRecord from "../../session/records/GameRecord.js"
import { isBot } from "../../session/records/names.js"
import type { Snapshot } from "../../session/sessionModel.js"

/** A game and its tally, as plain data. */
export type Sitting = Pick<Snapshot, "record" | "series">

/** Whether two values are written alike as JSON. */
export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

const startsWith = (whole: ReadonlyArray<unknown>, part: ReadonlyArray<unknown>): boolean =>
  part.every((it, i) => same(it, whole[i]))

/** Whether it is the same game, played on or taken back. Its players may have new names, and its rules new scores. */
const goesOn = ({ record: old }: Sitting, { record }: Sitting): boolean =>
  record.id === old.id && GameRecord.continues({ ...record, players: old.players, result: old.result }, old)

const dealOf = ({ record }: Sitting): unknown => [record.game, GameRecord.setup(record)]

/** Moves between people are not kept by a game in which a bot plays on from them. */
const keepsMoves = (old: Sitting, now: Sitting): boolean => {
  const [{ moves, players }, { record }] = [old.record, now]
  if (moves.length === 0) return true
  const keepsPeople = players.every(({ name }, i) => isBot(name) || !isBot(record.players.at(i)?.name ?? ""))
  return keepsPeople && startsWith(record.moves, moves) && same(dealOf(old), dealOf(now))
}

const keepsTally = ({ series: old }: Sitting, { series }: Sitting): boolean =>
  old.results.length === 0 || (same(old.seats, series.seats) && startsWith(series.results, old.results))

const keepsNames = ({ record: old }: Sitting, { record }: Sitting): boolean =>
  old.players.every(({ name, mark }) => name === mark || isBot(name) || record.players.some((it) => it.name === name))

/** Whether the present game has all the results and the people's names of the old one. */
export const keepsSeries = (old: Sitting, now: Sitting): boolean => keepsTally(old, now) && keepsNames(old, now)

/** Whether the old game has moves, results or people's names that the present one lacks. */
export const loses = (old: Sitting, now: Sitting): boolean =>
  !goesOn(old, now) && !(keepsMoves(old, now) && keepsSeries(old, now))

/** Whether the old game is a finished round that the present tally counts, as after "Next round". */
export const isCounted = (old: Sitting, now: Sitting): boolean =>
  old.record.result.status !== "playing" && keepsSeries(old, now)

/** Whether nobody has made a move, finished a round or taken a seat. */
export const isUntouched = ({ record, series }: Sitting): boolean =>
  record.moves.length + series.results.length === 0 && record.players.every(({ name, mark }) => name === mark)
