import { Effect, Either } from "effect"
import { Game, GameRecord, Player, Rule, Series, Session } from "gridrules"
import { chess, draughts, reversi, ticTacToe } from "gridrules/games"
import { expect, it } from "vitest"
import breakthrough from "../../examples/variants/breakthrough.js"
import { again, reseat, resume } from "../../src/web/table/rounds.js"

const [WHITE, BLACK] = [
  ["f3", "g4"],
  ["e5", "Qh4"],
]

/** Three fool's mates, so that whoever has Black wins. */
const playSeries = async (players?: Array<string>) => {
  const records = new Map<number, GameRecord.GameRecord>()
  const save = (record: GameRecord.GameRecord) => Effect.sync(() => void records.set(record.series.round, record))
  const scripts = [
    [WHITE, BLACK, WHITE],
    [BLACK, WHITE, BLACK],
  ].map((it) => Player.script(it.flat()))
  const last = await Session.make(chess, { players, rounds: 3, save }).pipe(
    Effect.flatMap(Session.run),
    Effect.provideService(Player.Player, Player.bySeat(scripts)),
    Effect.runPromise,
  )
  return { last, records: [...records.values()] }
}
const seating = ({ start, players }: GameRecord.GameRecord) => [start.first, ...players.map(({ name }) => name)]
const wins = (lines: Array<Series.TallyLine>) => lines.map(({ name, mark, won }) => `${name} ${mark} ${won}`)

it("in chess White opens every round, and the people change seats with their wins", async () => {
  const { last, records } = await playSeries(["Ann", "Bob"])
  expect(records.map(seating)).toEqual([
    ["White", "Ann", "Bob"],
    ["White", "Bob", "Ann"],
    ["White", "Ann", "Bob"],
  ])
  expect(wins(Series.tally(last.series))).toEqual(["Ann White 1", "Bob Black 2"])
  expect(wins(Series.tallyIn(last.series, 2))).toEqual(["Bob White 2", "Ann Black 1"])
})

it("people with no names go by the side that they have", async () => {
  const { records } = await playSeries()
  expect(seating(records[1])).toEqual(["White", "White", "Black"])
})

it("stored rounds replay, and give the tally back even if one is missing", async () => {
  const { last, records } = await playSeries(["Ann", "Bob"])
  for (const record of records) expect(Either.getOrThrow(GameRecord.replay(record, chess)).record).toEqual(record)
  expect(Series.fromRecords(records[2], records)).toEqual(last.series)
  expect(wins(Series.tally(Series.fromRecords(records[1])))).toEqual(["Ann White 1", "Bob Black 0"])
})

it("a page resumes and renames a round in which the seats are changed", async () => {
  const { records } = await playSeries(["Ann", "Bob"])
  const resumed = Either.getOrThrow(resume(chess, { record: records[1], series: Series.fromRecords(records[1]) }))
  const [renamed] = Either.getOrThrow(reseat(resumed, ["Bob", "Anna"]))
  const [next] = Either.getOrThrow(again(renamed, "next"))
  expect(wins(Series.tallyIn(next.series, 3))).toEqual(["Anna White 1", "Bob Black 0"])
  expect(seating(next.record)).toEqual(["White", "Anna", "Bob"])
})

const sided = Game.variant(ticTacToe, {
  name: "sided",
  add: [Rule.make("sides", { says: [Series.sidesDiffer.of(true)], link: () => ({}) })],
})

it.each([
  [ticTacToe, "O", "Ann"],
  [reversi, "O", "Ann"],
  [breakthrough, "O", "Ann"],
  [draughts, "Black", "Bob"],
  [sided, "X", "Bob"],
] as ReadonlyArray<[Game.Game, string, string]>)("who starts the second round, case %#", (game, starter, first) => {
  const fresh = Either.getOrThrow(Series.make(game, { players: ["Ann", "Bob"] }))
  const series = Series.add(fresh, { status: "won", winner: fresh.starter, scores: [3, 1] })
  expect([series.starter, Series.seatsIn(series)[0].name]).toEqual([starter, first])
  const later = Series.add(series, { status: "draw", winner: null, scores: [9, 0] })
  expect(Series.tally(later).map(({ best }) => best)).toEqual(first === "Ann" ? [9, 1] : [3, 9])
})
