import { describe, expect, it } from "@effect/vitest"
import { Either, Schema } from "effect"
import { GameRecord, Series } from "gridrules"
import { candy, ticTacToe } from "gridrules/games"
import threePlayers from "../../examples/variants/three-players.js"

const annAndBob = Either.getOrThrow(Series.make(ticTacToe, { players: ["Ann", "Bob"], rounds: 3 }))
const wonBy = (winner: string): Series.RoundResult => ({ status: "won", winner, scores: [] })
const drawn: Series.RoundResult = { status: "draw", winner: null, scores: [] }
const after = (...results: Array<Series.RoundResult>) => results.reduce((all, it) => Series.add(all, it), annAndBob)
const leaders = (series: Series.Series) => Series.leaders(series).map(({ name }) => name)

describe("Series", () => {
  it("lets a player choose a mark, and gives the others what is left", () => {
    const { seats } = Either.getOrThrow(Series.make(ticTacToe, { players: [{ name: " Ann ", mark: "o" }, "Bob"] }))
    expect(seats).toEqual([
      { name: "Bob", mark: "X" },
      { name: "Ann", mark: "O" },
    ])
  })

  it("has the next player start after every game, whoever won, and marks stay", () => {
    const rounds = [after(), after(wonBy("X")), after(wonBy("X"), drawn)]
    expect(rounds.map(({ starter }) => starter)).toEqual(["X", "O", "X"])
    expect(rounds[2].seats).toEqual(annAndBob.seats)
  })

  it("goes round three players", () => {
    const first = Either.getOrThrow(Series.make(threePlayers))
    const starters = [0, 1, 2, 3].map(
      (n) => Array.from({ length: n }, () => drawn).reduce((all, it) => Series.add(all, it), first).starter,
    )
    expect(starters).toEqual([...threePlayers.parts.players, threePlayers.parts.players[0]])
  })

  it("tallies wins, draws and losses, and is over after the agreed rounds", () => {
    const series = after(wonBy("O"), drawn, wonBy("O"))
    expect(Series.tally(series)).toEqual([
      { name: "Ann", mark: "X", played: 3, won: 0, drawn: 1, lost: 2, best: null },
      { name: "Bob", mark: "O", played: 3, won: 2, drawn: 1, lost: 0, best: null },
    ])
    expect([after(drawn, drawn), series].map(Series.isOver)).toEqual([false, true])
  })

  it("says who has won most: one, several in a tie, or nobody yet", () => {
    expect(leaders(after(wonBy("O")))).toEqual(["Bob"])
    expect(leaders(after(wonBy("O"), wonBy("X")))).toEqual(["Ann", "Bob"])
    expect(leaders(after(drawn))).toEqual([])
  })

  it("keeps a solo player's best score, and counts a plain end as neither won nor lost", () => {
    const ended = (score: number) => Series.add({ status: "ended", winner: null, scores: [score] })
    const series = ended(4)(ended(9)(Either.getOrThrow(Series.make(candy))))
    expect(Series.tally(series)).toMatchObject([{ played: 2, won: 0, lost: 0, best: 9 }])
  })

  it.each([
    [["Ann"], /for 2 players, but 1 is named/],
    [["Ann", " ann "], /named twice/],
    [["Straße", "STRASSE"], /named twice/],
    [["Zoë", "Zoe\u0308"], /named twice/],
    [["Ann", " "], /empty/],
    [["Ann", "B".repeat(101)], /too long/],
    [[{ name: "Ann", mark: "Z" }, "Bob"], /Choose X or O/],
    [["Ann", "Bob"].map((name) => ({ name, mark: "X" })), /Two players have chosen X/],
  ])("refuses the players %j", (players, message) => {
    const error = Either.getOrThrow(Either.flip(Series.make(ticTacToe, { players })))
    expect(error._tag).toBe("InvalidPlayers")
    expect(error.message).toMatch(message)
  })

  it("lets one bot take both seats", () => {
    expect(Either.isRight(Series.make(ticTacToe, { players: ["bot:mcts", "bot:mcts"] }))).toBe(true)
  })

  it("is rebuilt from its records, and survives JSON", () => {
    const round = (series: Series.Series, moves: string) =>
      Either.getOrThrow(GameRecord.make(ticTacToe, { series, moves })).record
    const [first, second] = [round(after(), "a1 a2 b1 b2 c1"), round(after(wonBy("X")), "b2")]
    const series = Series.fromRecords(second, [second, first, first])
    expect(series).toEqual(after(wonBy("X")))
    expect(Schema.decodeUnknownSync(Schema.parseJson(Series.schema))(JSON.stringify(series))).toEqual(series)
  })
})
