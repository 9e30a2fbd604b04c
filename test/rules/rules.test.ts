import { describe, expect, it } from "@effect/vitest"
import { Cell, Change, Declare, Game, GameRecord, Outcome, Position, Rule, State } from "gridrules"
import { candy, candyArcade, connectFour, reversi, sameGame, ticTacToe, wild } from "gridrules/games"
import { Laws } from "gridrules/laws"
import * as R from "gridrules/rules"
import { after, events, gameOf, left, legal, refusal, right, rows, turn, winner } from "../playing.js"

const obstacles = Rule.cells(Cell.kind("W", { traits: ["fixed"] }), Cell.kind("_", { traits: ["hole"] }))

describe("turns", () => {
  it.each([
    ["X../.../...", undefined, "O"],
    ["O../.../...", undefined, "X"],
    ["XO./.../...", undefined, "X"],
    ["XO./.../...", "O", "O"],
    ["X../.../...", "X", "O"],
  ])("on %s, with %s to start, it is the turn of %s", (board, first, expected) => {
    expect(turn(after(ticTacToe, "", { board, first }))).toBe(expected)
  })

  it("counts that are two apart are refused, but not where either mark may be put down", () => {
    expect(left(Game.start(ticTacToe, { board: "XX./.../..." })).message).toContain("X has 2, O has 0")
    expect(turn(after(wild, "", { board: "XX./.../..." }))).toBe("X")
  })

  it("beside an easy rule, the turn follows from the counts if it can, and no counts are refused", () => {
    const game = Game.variant(ticTacToe, { name: "easy", add: [Rule.step("idle", () => [])] })
    expect(["X../.../...", "XX./.../..."].map((board) => turn(after(game, "", { board })))).toEqual(["O", "X"])
  })

  it("there, a `first` that is given overrules the counts, and a record keeps either turn", () => {
    const game = Game.variant(ticTacToe, { name: "easy", add: [Rule.step("idle", () => [])] })
    const turns = [undefined, "X", "O"].map((first) => {
      const { record } = right(GameRecord.make(game, { board: "X../.../...", first }))
      return turn(right(GameRecord.replay(record, game)).state)
    })
    expect(turns).toEqual(["O", "X", "O"])
  })

  it("in turns of two moves, equal counts fall within a turn: the second player's, or that of `first`", () => {
    const game = gameOf(
      R.takeTurns(["X", "O"], { opening: 1, each: 2 }),
      R.marks(["X", "O"]),
      R.place(),
      R.drawWhenStuck,
    )
    const states = [undefined, "X", "O"].map(
      (first) => right(GameRecord.make(game, { board: "XO./.../...", first })).state,
    )
    expect(states.map((it) => [turn(it), State.count(it, "movesInTurn")])).toEqual([
      ["O", 1],
      ["X", 1],
      ["O", 1],
    ])
  })

  it("a player may not pass while they have a move", () => {
    expect(refusal(reversi, "pass")._tag).toBe("CannotPass")
  })

  it("with three players, a stuck one loses to the one before, and a misère line to the one after", () => {
    const three = [R.alternate("X", "O", "Y"), R.place()]
    expect(winner(after(gameOf(...three, R.loseWhenStuck), "a1 b1", { size: "1x2" }))).toBe("O")
    expect(winner(after(gameOf(...three, R.misere(R.line(1)), R.drawWhenStuck), "a1"))).toBe("O")
  })
})

describe("falling", () => {
  const falling = (...rules: ReadonlyArray<Rule.Any>) => gameOf(R.colors(2), obstacles, R.pop(), ...rules)

  it("goes through holes, and stops on fixed cells", () => {
    expect(rows(after(falling(R.gravity()), "a4", { board: "11/_W/../00" }))).toBe(".1/_W/../1.")
  })

  it("fills a sheltered cell diagonally", () => {
    expect(rows(after(falling(Rule.untilStable(R.gravity(), R.fillDiagonally)), "b2", { board: "1W./W00" }))).toBe(
      ".W./W1.",
    )
  })

  it("refills only what is open to the top", () => {
    expect(rows(after(falling(R.gravity(), R.refill()), "a2", { board: "W_/00" }))).toMatch(/^W_\/\.[01]$/)
  })

  it("refills from the side that pieces fall from", () => {
    const state = after(falling(R.gravity("left"), R.refill()), "", { board: "001" })
    expect(events(state, "a1").slice(3)).toEqual(["Fell c1-a1", "Spawned b1", "Spawned c1"])
  })

  it("closes empty columns to the left", () => {
    expect(rows(after(sameGame, "b1", { board: "1023/2034" }))).toBe("123./234.")
  })

  it("a typed board on which a dropped mark floats is refused", () => {
    expect(left(Game.start(connectFour, { board: "X./.O" })).message).toContain("a1 floats")
  })
})

describe("matching", () => {
  it("reports a swap, its matches, what clears and what falls, in that order", () => {
    expect(events(after(candy, "", { board: "#../o*o/@o@" }), "b2-b3")).toEqual([
      "Swapped b2-b3",
      "Matched a2",
      "Matched b2",
      "Matched c2",
      "Cleared a2",
      "Cleared b2",
      "Cleared c2",
      "Fell a1-a2",
    ])
  })

  it("refuses a swap with an empty cell, a fixed one or an equal candy", () => {
    const game = Game.variant(candy, { name: "walls", add: [obstacles] })
    expect(["a1-b1", "c1-d1", "a2-b2"].map((move) => refusal(game, move, { board: ".*oW/oo*o" })._tag)).toEqual([
      "EmptyCell",
      "FixedCell",
      "NoMatch",
    ])
  })

  it("a match that stands on a typed board stays, and clears with the first swap", () => {
    const state = after(candy, "", { board: "ooo#@" })
    expect([rows(state), legal(state), rows(Game.unsafePlayAll(state, "d1-e1"))]).toEqual(["ooo#@", "d1-e1", "...@#"])
  })

  it("a size on which no board with a move can be dealt is refused", () => {
    expect(left(Game.start(candy, { size: "2x2" }))._tag).toBe("InvalidSize")
  })

  it("so is a size on which an earlier set-up leaves nothing to deal", () => {
    const wall = Rule.atStart(Rule.step("wall", (view) => view.positions.slice(0, 4).map((at) => Change.put(at, "W"))))
    const game = Game.variant(candy, { name: "walled", before: { candies: wall }, add: [obstacles] })
    expect(left(Game.start(game, { size: "1x4" }))._tag).toBe("InvalidSize")
  })

  it("a board with no swap is shuffled free of charge, into the same candies", () => {
    const board = "o*#@/*#@o/#@o*/@o*#"
    const state = after(candyArcade, "", { board })
    expect([state.status, State.count(state, R.MovesLeft), State.count(state, R.Shuffles)]).toEqual(["playing", 20, 1])
    expect([
      Array.from(rows(state)).sort(),
      R.CandyBoard.findAllMatches(R.CandyBoard.unsafeFromText(rows(state))),
    ]).toEqual([Array.from(board).sort(), []])
  })

  it("a board that no shuffle helps is over, and stays as it was", () => {
    const state = after(candyArcade, "", { board: "o*#/@o*" })
    expect([state.status, rows(state)]).toEqual(["ended", "o*#/@o*"])
  })

  it("two crossing matches each score in full, and leave a special", () => {
    const state = after(candyArcade, "a4-a3", { board: "o*#@/o#@*/*oo#/o@*@", options: { refill: false } })
    expect([State.score(state), rows(state)]).toEqual([
      18,
      expect.stringMatching(/^\.\.\.@\/\.\*#\*\/[x+$&]#@#\/\*@\*@$/),
    ])
  })

  it.each([
    ["rowSnapper", "x"],
    ["multiCandy", "+"],
    ["rareCandy", "$"],
    ["turnMaster", "&"],
  ])("without %s, its candy is a plain one", (rule, s) => {
    const game = Game.variant(candyArcade, { name: "fewer", remove: [rule] })
    const state = after(game, "b1-b2", { board: `${s}*${s}/#${s}@/o@*`, options: { refill: false } })
    expect([rows(state), State.score(state), State.count(state, R.MovesLeft)]).toEqual([".../#*@/o@*", 9, 19])
  })

  it("a match that a rule makes after the cascade breaks no law", () => {
    const row = Rule.step("row", (view) => view.positions.slice(0, 3).map((at) => Change.put(at, R.Candy.RareCandy)))
    const game = Game.variant(candyArcade, { name: "row", add: [row] })
    expect(right(Laws.check(game, { runs: 2, setup: { size: "5x5" } })).passed).toBe(true)
  })
})

describe("groups", () => {
  it("a group is named by its first cell, and popped by any", () => {
    const state = after(sameGame, "", { board: "100/120" })
    expect([legal(state), State.score(Game.unsafePlayAll(state, "c2"))]).toEqual(["a1 b1", 1])
    expect(right(Game.trace(state, "c2")).move).toEqual(Game.legalMoves(state)[1])
  })

  it("a lone piece and an empty cell are refused", () => {
    expect(["b2", "c1"].map((move) => refusal(sameGame, move, { board: "10./123" })._tag)).toEqual([
      "NoMatch",
      "EmptyCell",
    ])
  })
})

describe("endings", () => {
  const ones = R.goal("ones", { label: "Ones", remaining: (view) => view.positionsOf(1).length })
  const solo = (...rules: ReadonlyArray<Rule.Any>) => gameOf(R.colors(3), R.pop(), R.score(R.Cleared), ...rules)

  it("a game is won when every goal is met, even by the last move, and lost if it stops before", () => {
    const game = solo(R.moveBudget(2), ones, R.reachScore(5), R.winOnGoals)
    expect(["a1", "a1 c1", "a1 f1", "c1 f1"].map((moves) => after(game, moves, { board: "1100022" }).status)).toEqual([
      "playing",
      "won",
      "lost",
      "lost",
    ])
    expect(after(game, "a1", { board: "001" }).status).toBe("lost")
  })

  it("warns of goals that are met before the first move", () => {
    expect(Game.warnings(after(solo(ones, R.winOnGoals), "", { board: "00" }))).toEqual([
      "Every goal is met before the first move.",
    ])
  })

  it("a goal is up to date when an earlier rule ends the game", () => {
    expect(
      State.count(after(solo(R.winWhenEmpty, ones, R.winOnGoals), "a1", { board: "11" }), Declare.counter("ones")),
    ).toBe(0)
  })

  it("the pieces are counted when an earlier rule ends the game", () => {
    const sudden = Rule.end("sudden", (view) => (view.move ? Outcome.draw : undefined))
    const state = after(Game.variant(reversi, { name: "sudden", before: { mostPieces: sudden } }), "d3")
    expect([State.score(state, "X"), State.score(state, "O")]).toEqual([4, 1])
  })

  it("a draw in pieces shares the empty cells", () => {
    const state = after(reversi, "", { board: "X..O" })
    expect([state.status, State.score(state, "X"), State.score(state, "O")]).toEqual(["draw", 2, 2])
  })
})

it("marks with long names can be written by symbols", () => {
  const discs = R.discs({ Down: "blue", Across: "red" }, { symbols: "VH" })
  const game = Game.make({
    name: "long",
    size: "1x3",
    rules: [R.takeTurns(["Down", "Across"]), discs, R.place(), R.drawWhenStuck],
  })
  expect(rows(after(game, "a1 b1"))).toBe("VH.")
})

it("a rule that gives an Option for a position is told to read it first", () => {
  const careless = Rule.onCell("careless", (_, at) => [Change.remove(Position.shift(at, "right") as never)])
  const game = Game.variant(ticTacToe, { name: "careless", after: { place: careless } })
  expect(refusal(game, "a1").message).toMatch(/"careless" failed: it gave an Option .* Option.getOrUndefined/)
})
