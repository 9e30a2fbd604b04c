import { Either } from "effect"
import { Game, GameRecord, Move, Series } from "gridrules"
import { candy, games, match3, mnk, ticTacToe } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { fromFragment, toFragment } from "../../src/web/table/link.js"
import { rowOfN } from "../rowOfN.js"
import type { Change } from "../../src/session/changes.js"
import { again, begin, oppose, reseat } from "../../src/web/table/rounds.js"

const after = (attempt: Either.Either<Change, unknown>) => Either.getOrThrow(attempt)[0]
const won = after(begin(ticTacToe, { moves: "a1 a2 b1 b2 c1", seed: 7 }))

describe("a link", () => {
  it.for(games)("to $name holds its position", (game) => {
    const moves = [Move.toText(Game.legalMoves(Game.unsafeStart(game, { seed: 7 }))[0])]
    const { record, state } = after(begin(game, { seed: 7, moves }))
    expect(after(fromFragment(`#${toFragment(record, game)}`, game)).state).toEqual(state)
  })

  it("holds a level's board and options", () => {
    const options = { jelly: ["0100", "0020", "0000"], goals: [{ clear: "jelly" }], name: "A & B #1" }
    const { record } = after(begin(match3, { options, board: ["_ ? ? ?", "? o- ? ?", "? ? ? 2"] }))
    const { record: opened } = after(fromFragment(toFragment(record, match3), match3))
    expect([GameRecord.setup(opened), opened.result]).toEqual([GameRecord.setup(record), record.result])
  })

  it("opens a family's member that has a name of its own", () => {
    const { record } = after(begin(rowOfN, { options: { n: 4 }, moves: "a1" }))
    expect(after(fromFragment(toFragment(record, rowOfN), rowOfN)).record).toMatchObject({
      game: "row-of-4",
      moves: ["a1"],
    })
  })

  it("to a finished game counts in nobody's tally", () => {
    const { state, series } = after(fromFragment(toFragment(won.record, ticTacToe), ticTacToe))
    expect([state.status, series.results]).toEqual(["won", []])
  })

  it("that is cut short anywhere is refused", () => {
    const whole = toFragment(after(begin(mnk, { moves: "a1 a2 b1", seed: 123 })).record, mnk)
    const opened = Array.from(whole, (_, length) => whole.slice(0, length)).filter((it) =>
      Either.isRight(fromFragment(it, mnk)),
    )
    expect(opened).toEqual([])
  })

  it.for([
    ["game=wild&seed=1&end=1", 'It is for "wild"'],
    ["game=mnk&seed=x&end=1", "Its seed is not a whole number"],
    ["game=mnk&seed=1&options={&end=1", "Its options cannot be read"],
    ['game=mnk&seed=1&options={"line":0}&end=1', "from 1 to 128"],
    ["game=mnk&seed=1&size=999x999&end=1", "128"],
    ["game=mnk&seed=1&moves=a1+%zz&end=1", "Move 2"],
  ])("%s is refused with its cause", ([fragment, cause]) => {
    expect(Either.getOrThrow(Either.flip(fromFragment(fragment, mnk))).message).toContain(cause)
  })
})

describe("another game", () => {
  it("in place of an unfinished one keeps the tally, and has a record of its own", () => {
    const second = after(again(won, "next"))
    const third = after(again(second, "next"))
    expect(Series.tally(third.series).map((it) => it.won)).toEqual([1, 0])
    expect(new Set([won, second, third].map(({ record }) => record.id)).size).toBe(3)
  })

  it("has the same deal only if that is asked for", () => {
    const first = after(begin(candy, { seed: 7 }))
    expect(after(again(first, "same")).state).toEqual(first.state)
    expect(after(again(first, "next")).state).not.toEqual(first.state)
  })

  it("with a new opponent does not count a finished one against them", () => {
    const { series, record } = after(reseat(won, ["Ann", "bot:mcts"]))
    expect([series.results, record.moves]).toEqual([[], []])
  })
})

it.for([
  [["Ann", "Bob"], "bot:mcts", ["Ann", "bot:mcts"]],
  [["bot:random", "Ann"], "bot:mcts", ["bot:mcts", "Ann"]],
  [["bot:random", "Ann"], undefined, ["X", "Ann"]],
] as const)("another opponent for %j leaves the first person in their seat", ([players, bot, expected]) => {
  const { record } = after(oppose(after(begin(ticTacToe, { players })), bot))
  expect(record.players.map(({ name }) => name)).toEqual(expected)
})
