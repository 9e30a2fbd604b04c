import { describe, expect, it } from "@effect/vitest"
import { FastCheck as fc } from "effect"
import { Change, Game, Rule } from "gridrules"
import { candy, gomoku, mnk, ticTacToe } from "gridrules/games"
import { Arbitraries, Laws } from "gridrules/laws"
import { place } from "gridrules/rules"
import { after, gameOf, left, refusal, right, rows } from "../playing.js"

const promising = (game: Game.Game, holds: Rule.Law["holds"], on: Rule.Law["on"] = "move") =>
  Game.variant(game, { name: "mine", add: [Rule.step("mine", () => [], { laws: [{ name: "my law", on, holds }] })] })
const broken = (game: Game.Game, options: Laws.Options = {}) =>
  right(Laws.check(game, options)).laws.filter((law) => !law.passed)

describe("Laws.check", () => {
  it("gives the same report for the same seed, and judges every law", () => {
    const [one, same, other] = [1, 1, 2].map((seed) => right(Laws.check(candy, { runs: 5, seed })))
    expect(one).toEqual(same)
    expect(one.laws).not.toEqual(other.laws)
    expect(one.laws.every((law) => law.passed && law.cases > 0)).toBe(true)
  })

  it("shrinks a long game to the moves that matter", () => {
    const [law] = broken(
      promising(gomoku, ({ after }) => after.positionsOf("O").length < 2),
      { setup: { size: "15x15", first: "X" } },
    )
    expect(law).toMatchObject({ name: "my law", seed: 0, setup: {}, moves: ["a1", "b1", "c1", "d1"] })
    expect(law.board[0]).toBe("XOX............")
  })

  it("gives a set-up and moves that reproduce a rule's fault", () => {
    const game = Game.variant(candy, {
      name: "mine",
      add: [Rule.step("mine", (view) => (view.score() > 8 ? [Change.put(view.positions[0], "?")] : []))],
    })
    const [{ setup, seed, moves, board, message }] = broken(game)
    expect(refusal(game, moves.join(" "), { ...setup, seed })._tag).toBe("RuleFailed")
    expect([rows(after(game, moves.slice(0, -1).join(" "), { ...setup, seed })), message]).toEqual([
      board.join("/"),
      expect.stringContaining('"mine"'),
    ])
  })

  it("tries other sizes and first players, unless the set-up fixes them", () => {
    const game = promising(
      ticTacToe,
      ({ before, after }) => after.size.columns === 3 || before.positionsOf("X").length > 0 || before.player === "X",
    )
    expect(broken(game)[0].setup).toEqual({ size: "3x4", first: "O" })
    expect([broken(game, { setup: { size: "3x3" } }), broken(game, { setup: { first: "X" } })]).toEqual([[], []])
  })

  it("shows a step's law only what that step did", () => {
    const game = promising(
      candy,
      ({ before, after, events }) => events.length === 0 && String(before.board) === String(after.board),
      "step",
    )
    expect(right(Laws.check(game, { runs: 3 })).laws.at(-1)).toMatchObject({ name: "my law", passed: true })
  })

  it("tells of its progress", () => {
    const told: Array<string> = []
    Laws.check(ticTacToe, { runs: 2, onProgress: (done, runs) => told.push(`${done}/${runs}`) })
    expect(told).toEqual(["1/2", "2/2"])
  })

  it("counts a law that throws as broken", () => {
    expect(broken(promising(ticTacToe, () => JSON.parse("{") === 1))).toMatchObject([{ name: "my law", moves: ["a1"] }])
  })

  it("writes the command that reproduces a failure, quoted for a shell", () => {
    const options = { setup: { board: "X.../....", options: { line: 3 } }, moves: "d2", seed: 4 }
    const [law] = broken(
      promising(mnk, ({ after }) => after.positionsOf("X").length < 2),
      options,
    )
    expect(Laws.explain(law, "Ann's game.ts").split("\n")).toEqual([
      "Broken: my law",
      "The move took the board from X.../...O to XX../...O.",
      "  X...",
      "  ...O",
      String.raw`To reproduce it: gridrules run 'Ann'\''s game.ts' --set line=3 --size 2x4 --board X.../.... --seed 4 --moves 'd2 b1' --events`,
    ])
  })

  it("refuses a game, a set-up, moves or a count that are wrong", () => {
    const wrong = [
      Laws.check(gameOf(place())),
      Laws.check(ticTacToe, { setup: { size: "9x9" } }),
      Laws.check(ticTacToe, { moves: "z9" }),
      Laws.check(ticTacToe, { runs: 0 }),
    ]
    expect(wrong.map((result) => left(result)._tag)).toEqual([
      "InvalidGame",
      "InvalidSize",
      "MoveRefused",
      "InvalidOption",
    ])
  })
})

describe("Laws.register", () => {
  it("registers a test for each law, and only that of a broken law fails", () => {
    const tests = new Map<string, () => void>()
    Laws.register(
      (name, test) => tests.set(name, test),
      promising(ticTacToe, () => false),
      { runs: 2, file: "mine.ts" },
    )
    expect(tests.get("mine: my law")).toThrow("gridrules run mine.ts")
    tests.delete("mine: my law")
    expect(tests.size).toBe(Laws.names(ticTacToe).length)
    for (const test of tests.values()) expect(test).not.toThrow()
  })
})

describe("Arbitraries.state", () => {
  it("reaches starts, wins and draws, on several sizes", () => {
    const states = fc.sample(Arbitraries.state(ticTacToe), 300)
    expect(new Set(states.map(({ status }) => status))).toEqual(new Set(["playing", "won", "draw"]))
    expect(new Set(states.map(({ board }) => String(board.size))).size).toBeGreaterThan(5)
  })

  it("shrinks toward the start", () => {
    const { counterexample } = fc.check(
      fc.property(Arbitraries.state(ticTacToe, { first: "X" }), (state) => !rows(state).includes("O")),
    )
    expect(counterexample?.map(rows)).toEqual(["XO./.../..."])
  })
})
