import { describe, expect, it } from "@effect/vitest"
import { Either, Equal } from "effect"
import * as fc from "fast-check"
import { Game, GameRecord, Series, State } from "gridrules"
import { candy, connectFour, games, mnk, reversi, ticTacToe, twentyFortyEight } from "gridrules/games"
import { rowOfN } from "../rowOfN.js"

const make = (game: Game.Game, beginning?: GameRecord.Beginning) => Either.getOrThrow(GameRecord.make(game, beginning))
const refusal = <E>(result: Either.Either<unknown, E>) => Either.getOrThrow(Either.flip(result))

/** Makes the legal move with some number, or takes one back for a negative number. */
const advance = (replay: GameRecord.Replay, pick: number) => {
  if (pick < 0) return Either.getOrElse(GameRecord.undo(replay), () => replay)
  const moves = Game.legalMoves(replay.state)
  if (moves.length === 0) return replay
  return GameRecord.append(replay, Either.getOrThrow(Game.trace(replay.state, moves[pick % moves.length])))
}
const picks = fc.array(fc.integer({ min: -2, max: 5 }), { maxLength: 12 })

describe("GameRecord", () => {
  it.each(games.map((game) => [game.name, game] as const))(
    "of %s replays from its text to the same state",
    (_, game) => {
      const survives = fc.property(fc.nat(), picks, (seed, chosen) => {
        const { record, state } = chosen.reduce(advance, make(game, { seed }))
        const read = Either.getOrThrow(GameRecord.fromText(GameRecord.toText(record)))
        const replayed = Either.getOrThrow(GameRecord.replay(read, game))
        expect(replayed.record).toEqual(record)
        expect(Equal.equals(replayed.state, state)).toBe(true)
      })
      fc.assert(survives, { numRuns: 5 })
    },
  )

  it("holds the options, the size, the starter and the given board", () => {
    const { record } = make(mnk, { options: { line: 2 }, first: "o", board: "x . .\n. . o", moves: "B1" })
    expect(record).toMatchObject({
      options: { line: 2 },
      start: { size: "2x3", first: "O", board: ["X..", "..O"] },
      moves: ["b1"],
      result: { status: "won", winner: "O", board: ["XO.", "..O"] },
    })
    expect(Either.getOrThrow(GameRecord.replay(record, mnk)).state.status).toBe("won")
  })

  it.for([
    [",,\n,X,\n,,\n", undefined, ["...", ".X.", "..."]],
    ["X\t\t\t\n\t\t\t\n\t\t\t\n", "3x4", ["X...", "....", "...."]],
  ] as const)(
    "holds the sheet %j, whose blanks are cells only at the game's size, as it was read",
    ([board, size, rows]) => {
      const { record } = make(ticTacToe, { board, size })
      expect(record.start.board).toEqual(rows)
      expect(State.toRows(Either.getOrThrow(GameRecord.replay(record, ticTacToe)).state)).toEqual(rows)
    },
  )

  it("replays under its family, though its options gave it another name", () => {
    const { record } = make(rowOfN, { options: { n: 4 }, moves: "a1" })
    expect(Either.getOrThrow(GameRecord.replay(record, rowOfN)).state.game.name).toBe("row-of-4")
    expect(refusal(GameRecord.replay({ ...record, game: "row-of-5" }, rowOfN)).message).toContain(
      'a game of "row-of-5"',
    )
  })

  it("keeps a move that was undone", () => {
    const before = make(twentyFortyEight, { seed: 1, moves: "left" })
    const undone = Either.getOrThrow(GameRecord.undo(make(twentyFortyEight, { seed: 1, moves: "left down" })))
    expect(undone.record).toMatchObject({ moves: ["left"], takenBack: [{ number: 2, move: "down" }] })
    expect(State.toRows(undone.state)).toEqual(State.toRows(before.state))
  })

  it("refuses to undo among two players, before a move, and after the end", () => {
    const replays = [make(ticTacToe, { moves: "b2" }), make(candy), make(candy, { board: "o*o/*o*", moves: "b1-b2" })]
    expect(replays.map((it) => refusal(GameRecord.undo(it))._tag)).toEqual(["CannotUndo", "CannotUndo", "CannotUndo"])
  })

  describe("takeBack", () => {
    const seated = (game: Game.Game, players: Array<string>, moves: string) =>
      make(game, { series: Either.getOrThrow(Series.make(game, { players })), moves })

    it("goes back over the bot's reply, to a record that continues the last and replays", () => {
      const before = seated(connectFour, ["Ann", "bot:random"], "a b c d")
      const { record, state } = Either.getOrThrow(GameRecord.takeBack(before))
      expect(record.moves).toEqual(["a", "b"])
      expect(record.takenBack).toEqual([
        { number: 4, move: "d" },
        { number: 3, move: "c" },
      ])
      expect(GameRecord.continues(record, before.record)).toBe(true)
      const read = Either.getOrThrow(GameRecord.fromText(GameRecord.toText(record)))
      expect(Equal.equals(Either.getOrThrow(GameRecord.replay(read, connectFour)).state, state)).toBe(true)
    })

    it("takes back one move if the bot has not replied", () => {
      const { record } = Either.getOrThrow(GameRecord.takeBack(seated(connectFour, ["bot:mcts", "Ann"], "a b")))
      expect(record.moves).toEqual(["a"])
    })

    it("goes back past a pass that was forced", () => {
      const passing = seated(reversi, ["Ann", "bot:random"], "d3 c3 b3 b2 f5 a3 a1 c1 pass e3")
      expect(Either.getOrThrow(GameRecord.takeBack(passing)).record.moves).toHaveLength(6)
    })

    it.for([
      [ticTacToe, ["Ann", "bot:random"], "a1 b2", /a move is final/],
      [connectFour, ["Ann", "Bob"], "a b", /for one person/],
      [connectFour, ["bot:mcts", "bot:random"], "a b", /for one person/],
      [connectFour, ["bot:mcts", "Ann"], "a", /no move to take back/],
      [connectFour, ["bot:mcts", "Ann"], "a b a b a b a", /The game is over/],
    ] as const)("is refused (%#)", ([game, players, moves, message]) => {
      const error = refusal(GameRecord.takeBack(seated(game, [...players], moves)))
      expect([error._tag, error.message]).toEqual(["CannotUndo", expect.stringMatching(message)])
    })
  })

  it("continues another exactly when it was played on from it, undoing included", () => {
    const start = make(twentyFortyEight, { seed: 1 })
    /** Every version that a record went through. */
    const versions = (chosen: Array<number>) =>
      chosen.reduce((all, pick) => [...all, advance(all[all.length - 1], pick)], [start]).map(({ record }) => record)
    const agrees = fc.property(picks, picks, picks, (shared, left, right) => {
      const ours = versions([...shared, ...left])
      const texts = ours.map(GameRecord.toText)
      for (const theirs of versions([...shared, ...right])) {
        expect(GameRecord.continues(ours[ours.length - 1], theirs)).toBe(texts.includes(GameRecord.toText(theirs)))
      }
    })
    fc.assert(agrees, { examples: [[[], [3, -1, 0, 0], [3, 0]]] })
  })

  const { record } = make(ticTacToe, { moves: "a1 a2 b1 b2 c1" })

  it.each([
    [{ moves: ["a1", "a1"] }, /Move 2 \(a1\)/],
    [{ result: { ...record.result, winner: "O" } }, /winner "X", but it holds "O"/],
    [{ moves: ["a1", "a3", "b1", "b2", "c1"] }, /the board/],
    [{ game: "./rules.ts" }, /It is a game of/],
    [{ options: { line: 9 } }, /no option "line"/],
    [{ players: [{ name: "Ann", mark: "X" }] }, /for 2 players/],
    [{ start: { ...record.start, first: "x" } }, /No player has the mark/],
    [{ takenBack: [{ number: 1, move: "c3" }] }, /only a solo game/],
  ])("does not replay with %j", (change, message) => {
    const error = refusal(GameRecord.replay({ ...record, ...change }, ticTacToe))
    expect(error._tag).toBe("RecordMismatch")
    expect(error.message).toMatch(message)
  })

  it.each(["2030-01-31T12:00:00Z", "2030-01-31 17:30:00+05:30", "2030-01-31T08:00:00.0000000-0400"])(
    "reads the time %s as UTC",
    (startedAt) => {
      expect(Either.getOrThrow(GameRecord.fromJson({ ...record, startedAt })).startedAt).toBe(
        "2030-01-31T12:00:00.000Z",
      )
    },
  )

  it.each([
    ["{", /not JSON/],
    ["[]", /not a game record/],
    [JSON.stringify({ ...record, version: 2 }), /version 2\. Update/],
    [JSON.stringify({ ...record, startedAt: "2030-13-01T12:00:00Z" }), /a time with its zone/],
    [JSON.stringify({ ...record, result: { ...record.result, status: "WON" } }), /playing, won, draw, lost or ended/],
    [JSON.stringify({ ...record, seed: -1 }), /field "seed"/],
    [JSON.stringify({ ...record, id: "../x" }), /field "id"/],
    [JSON.stringify({ ...record, startedAt: "yesterday" }), /field "startedAt"/],
    [JSON.stringify({ ...record, takenBack: [{ number: 2 ** 40, move: "a1" }] }), /field "takenBack"/],
  ])("names what is wrong with text that is no record (%#)", (text, message) => {
    const error = refusal(GameRecord.fromText(text))
    expect(error._tag).toBe("InvalidRecord")
    expect(error.message).toMatch(message)
  })
})
