import { describe, expect, it } from "@effect/vitest"
import { Equal, Schema } from "effect"
import { Board, BoardSize, Game, GameEvent, Move, Outcome, State } from "gridrules"
import { candy, candyArcade, reversi, ticTacToe } from "gridrules/games"
import { Candy, Mark, Match, Switch } from "gridrules/rules"
import { after, right } from "../../playing.js"

const [a1, b1, c1] = BoardSize.positions(BoardSize.unsafeMake(1, 3))

const survives = <A, I>(schema: Schema.Schema<A, I>, value: A): boolean =>
  Equal.equals(Schema.decodeUnknownSync(schema)(JSON.parse(JSON.stringify(Schema.encodeSync(schema)(value)))), value)

describe("Schemas", () => {
  it.each([
    ["b1", Move.kind("A", "cell").make({ at: b1 })],
    ["b1=O", Move.kind("A", "piece").make({ at: b1, piece: "O" })],
    ["c", Move.kind("A", "column").make({ column: 2 })],
    ["a1-b1", Move.kind("A", "swap").make({ first: b1, second: a1 })],
    ["c1-a1", Move.kind("A", "fromTo").make({ from: c1, to: a1 })],
    ["up", Move.kind("A", "direction").make({ direction: "up" })],
    ["X:pass", Move.by(Move.kind("Pass", "button").make({}), "X")],
  ])("carry the move written %s through JSON", (text, move) => {
    expect([Move.toText(move), survives(Move.schema, move)]).toEqual([text, true])
  })

  it("carry outcomes, marks, candies, switches and matches through JSON", () => {
    for (const outcome of [Outcome.won("X", [a1, b1]), Outcome.draw, Outcome.lost, Outcome.ended]) {
      expect(survives(Outcome.schema, outcome)).toBe(true)
    }
    for (const { value } of Candy.kinds) expect(survives(Candy.schema, value)).toBe(true)
    expect(survives(Mark, "O")).toBe(true)
    expect(survives(Switch.schema, Switch.unsafeMake(b1, a1))).toBe(true)
    expect(survives(Match.schema, Match.unsafeMake([a1, b1, c1]))).toBe(true)
  })

  it("carry the events of a cascade through JSON", () => {
    const { events } = right(Game.trace(Game.unsafeStart(candy, { board: "#*@/o@*/o*@/#o#" }), "a4-b4"))
    expect(new Set(events.map(({ action }) => action))).toEqual(new Set(["swap", "note", "remove", "move"]))
    for (const event of events) expect(survives(GameEvent.schema(Candy.schema), event)).toBe(true)
  })

  it("refuse a fifth colour, a switch of cells apart and a ragged board", () => {
    const far = Schema.encodeSync(Match.schema)(Match.unsafeMake([a1, b1, c1]))
    expect(() => Schema.decodeUnknownSync(Candy.schema)({ _tag: "NormalCandy", color: 4 })).toThrow("color")
    expect(() => Schema.decodeSync(Switch.schema)({ first: far[0], second: far[2] })).toThrow("share no side")
    expect(() => Schema.decodeSync(Board.schema(Schema.Number))([[1], []])).toThrow("Row 2")
  })

  it("keep a state's future: its counters, its score and its chance", () => {
    const state = after(candyArcade, "", { seed: 5 })
    const schema = State.schema(state.game)
    const decoded = Schema.decodeSync(schema)(Schema.encodeSync(schema)(state))
    const [move] = Game.legalMoves(state)
    expect(right(Game.play(decoded, move))).toEqual(right(Game.play(state, move)))
  })

  it.each([
    [{ turn: "Z" }, "no player"],
    [{ turn: null }, "either a turn or an outcome"],
    [{ board: ["XOX", "XOO", "OXX"] }, "has no move"],
    [{ board: ["Z.."] }, "no cell"],
    [{ scores: [1, 2] }, "not those of the game"],
  ])("refuse a state with %j", (change, reason) => {
    const encoded = Schema.encodeSync(State.schema(ticTacToe))(Game.unsafeStart(ticTacToe))
    expect(() => Schema.decodeSync(State.schema(ticTacToe))({ ...encoded, ...change })).toThrow(reason)
  })
})

describe("GameEvent.track", () => {
  it("lets a piece keep its id while it falls", () => {
    const state = Game.unsafeStart(candy, { board: "#*@/o*o/*o*" })
    const { events } = right(Game.trace(state, "b2-b3"))
    const { ids } = GameEvent.track(GameEvent.identify(state.board, Candy.NoCandy), events)
    expect(Board.toRows(ids)).toEqual([
      [0, 0, 0],
      [0, 0, 0],
      [1, 2, 3],
    ])
  })

  it("gives a new piece the next id, and lets a flipped one keep its own", () => {
    const state = Game.unsafeStart(reversi, { board: "XO.." })
    const { ids } = GameEvent.track(GameEvent.identify(state.board, null), right(Game.trace(state, "c1")).events)
    expect(Board.toRows(ids)).toEqual([[1, 2, 3, 0]])
  })
})
