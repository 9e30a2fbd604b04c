import { describe, expect, it } from "@effect/vitest"
import { Effect, Either, Equal, FastCheck as fc, Schema } from "effect"
import { Count, Game, Move, Position, Rule, Solver, State } from "gridrules"
import { go, hex } from "gridrules/games"
import * as R from "gridrules/rules"
import { Random } from "../../src/core/engine/draft/Random.js"
import { machineFor } from "../../src/core/game/machines.js"
import { after, decisive, left, legal, refusal, right, rows, turn, winner } from "../playing.js"

const on = (size: string, ...rules: ReadonlyArray<Rule.Any>): Game.Game => Game.make({ name: "test", size, rules })
const stones = (size: string, ...rules: ReadonlyArray<Rule.Any>) => on(size, R.alternate("X", "O"), R.place(), ...rules)
const scores = (state: State.State) => state.game.parts.players.map((player) => State.score(state, player))
const KO = { board: ".XO./XO.O/.XO." }

describe("Go", () => {
  it("takes a group whose last liberty is filled, even from a point with no liberty", () => {
    const state = after(go, "c2", KO)
    expect([rows(state), State.count(state, R.Prisoners, "X")]).toEqual([".XO./X.XO/.XO.", 1])
  })

  it("refuses suicide, of one stone or of a group", () => {
    expect(refusal(go, "a1", { board: ".../O../.O." })).toBeInstanceOf(R.Suicide)
    expect(refusal(go, "a1", { board: "O../XO./.O." })._tag).toBe("Suicide")
  })

  it.each([true, false])("bars retaking a ko until both have played elsewhere, with superko %s", (superko) => {
    expect(refusal(go, "c2 b2", { ...KO, options: { superko } })).toBeInstanceOf(R.Repetition)
    expect(rows(after(go, "c2 e1 e3 b2", { board: ".XO../XO.O./.XO..", options: { superko } }))).toBe(
      ".XO.X/XO.O./.XO.O",
    )
  })

  it("bars a longer cycle only with superko", () => {
    const cycle = "a1 b2 b1 a2 a1 b1 a1"
    expect(refusal(go, cycle, { size: "2x2" })._tag).toBe("Repetition")
    expect(rows(after(go, cycle, { size: "2x2", options: { superko: false } }))).toBe("../X.")
  })

  it("never gives a refused move to the other player, though passing was the only move", () => {
    expect(refusal(go, "a2", { board: ".O/O.", first: "X" })._tag).toBe("Suicide")
  })

  it("remembers the earlier boards through its Schema", () => {
    const schema = State.schema(go)
    const state = Game.unsafePlayAll(Game.unsafeStart(go, KO), "c2")
    const decoded = Schema.decodeSync(schema)(
      JSON.parse(JSON.stringify(Schema.encodeSync(schema)(state))) as State.Encoded,
    )
    expect([Equal.equals(decoded, state), left(Game.play(decoded, "b2"))._tag]).toEqual([true, "Repetition"])
  })

  it("ends after two passes in a row, and scores the area and the komi", () => {
    const board = ".XO./.XO./.X.O"
    expect(after(go, "pass d3 pass", { board }).status).toBe("playing")
    const end = after(go, "pass pass", { board })
    expect([scores(end), winner(end)]).toEqual([[6, 12.5], "O"])
    expect(
      Game.alerts(end)
        .map(({ at, player }) => `${String(at)} ${player}`)
        .sort(),
    ).toEqual(["a1 X", "a2 X", "a3 X", "d2 O", "d3 O"])
    expect(after(go, "pass pass", { board, options: { komi: 1 } }).status).toBe("draw")
  })

  it("points out a typed group that has no liberty", () => {
    expect(Game.warnings(after(go, "", { board: "XO./O../..." })).join()).toMatch(/a3 has no liberty/)
  })

  it("has the known numbers of move sequences on 2x2", async () => {
    const paths = await Effect.runPromise(Count.paths(Game.unsafeStart(go, { size: "2x2" }), 8))
    expect(paths).toEqual([1, 5, 21, 68, 156, 316, 604, 1088, 2184])
  })

  it("takes the mover's own group where suicide is allowed", () => {
    const game = stones("3x3", R.captureSurrounded, R.drawWhenStuck)
    expect(rows(after(game, "a3", { board: "O../XO./.O.", first: "X" }))).toBe("O../.O./.O.")
  })
})

/** Go with no table: the board after a stone, or nothing if the stone is refused. */
const naiveMove = (
  board: string,
  at: number,
  mark: string,
  near: (at: number) => Array<number>,
  allowsSuicide: boolean,
) => {
  const cells = Array.from(board).with(at, mark)
  const surrounded = (isOwn: boolean) =>
    cells.flatMap((stone, from) => {
      if (stone === "." || (stone === mark) !== isOwn) return []
      const group = new Set([from])
      for (const member of group) for (const next of near(member)) if (cells[next] === stone) group.add(next)
      return [...group].flatMap(near).some((next) => cells[next] === ".") ? [] : [from]
    })
  for (const taken of surrounded(false)) cells[taken] = "."
  const lost = surrounded(true)
  for (const taken of lost) cells[taken] = "."
  return board[at] !== "." || (lost.length > 0 && !allowsSuicide) ? undefined : cells.join("")
}

it.prop(
  "the stones that can be played, and what they take, are those of a naive Go, however moves are made and taken back",
  {
    height: fc.integer({ min: 1, max: 4 }),
    width: fc.integer({ min: 2, max: 4 }),
    isHexagonal: fc.boolean(),
    players: fc.constantFrom(["X", "O"], ["X", "O", "T"]),
    allowsSuicide: fc.boolean(),
    within: fc.constantFrom(Infinity, 1, 3),
    // A rule that has not said what it does makes the demands try each move.
    isUnforeseen: fc.boolean(),
    seed: fc.nat(),
  },
  ({ height, width, isHexagonal, players, allowsSuicide, within, isUnforeseen, seed }) => {
    const game = on(
      `${height}x${width}`,
      ...[Rule.onlyIf(isHexagonal, R.hexagons()), R.alternate(...players), R.place(), R.captureSurrounded],
      Rule.onlyIf(
        isUnforeseen,
        Rule.step("idle", () => []),
      ),
      ...[Rule.onlyIf(!allowsSuicide, R.noSuicide), R.noRepetition({ within }), R.passFreely, R.areaScore()],
    )
    const steps = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
      ...(isHexagonal
        ? [
            [1, -1],
            [-1, 1],
          ]
        : []),
    ]
    const near = (at: number) =>
      steps
        .map(([down, across]) => [Math.floor(at / width) + down, (at % width) + across])
        .flatMap(([row, column]) =>
          row >= 0 && row < height && column >= 0 && column < width ? row * width + column : [],
        )
    const machine = machineFor(Game.unsafeStart(game))
    const { draft, view } = machine
    const [random, boards] = [new Random(seed), [".".repeat(height * width)]]
    for (let i = 0; i < 40; i++) {
      if (draft.ending !== 0 || (boards.length > 1 && random.below(5) === 0)) {
        draft.undo()
        boards.pop()
      }
      const board = boards[boards.length - 1]
      const results = Array.from(board, (_, at) => naiveMove(board, at, view.player, near, allowsSuicide))
      const expected = results.flatMap((next, at) =>
        next === undefined || boards.slice(-1 - within).includes(next) ? [] : at,
      )
      const moves = machine.legalMoves()
      const cellOf = (move: number) => Move.cells(view.moveOf(move)).map(Position.toIndex)
      expect(moves.flatMap(cellOf)).toEqual(expected)
      const move = moves[random.below(moves.length)]
      machine.play(move)
      boards.push(
        cellOf(move)
          .map((at) => results[at])
          .at(0) ?? board,
      )
      expect(view.positions.map((at) => view.kindAt(at).symbol).join("")).toBe(boards.at(-1))
    }
  },
  { fastCheck: { seed: 14, numRuns: 80 } },
)

describe("Hex", () => {
  it("is won by a chain between one's own edges, of which the shortest is shown", () => {
    const end = after(hex, "b3", { board: "OX./XX./O.O", first: "X" })
    expect([winner(end), decisive(end)]).toEqual(["X", "b1 b2 b3"])
    expect(after(hex, "a1 a2 b1 b2 c1", { size: "3x3" }).status).toBe("playing")
  })

  it("swaps as the second move, and at no other", () => {
    expect(rows(after(hex, "c1 swap", { size: "3x3" }))).toBe(".../.../O..")
    for (const moves of ["swap", "c1 swap swap", "c1 a1 swap", "c1 a1 b1 swap"]) {
      expect(refusal(hex, moves).message).toMatch(/Only the second move/)
    }
  })

  it("has no swap if it is turned off, or the board is not square", () => {
    expect(legal(after(hex, "a1", { size: "2x2", options: { swap: false } }))).toBe("b1 a2 b2")
    expect(refusal(hex, "a1 swap", { size: "2x3" }).message).toMatch(/has no swap/)
  })

  it("works out the turn and the swap of a typed board", () => {
    const standing = (board: string) => [
      turn(after(hex, "", { board })),
      legal(after(hex, "", { board })).includes("swap"),
    ]
    expect([".../.X./...", ".../.O./...", "X../.O./...", "XX./.O./..."].map(standing)).toEqual([
      ["O", true],
      ["X", false],
      ["X", false],
      ["O", false],
    ])
  })

  it("is won on 3x3 by the second player with the swap, and by the first without", async () => {
    const value = async (swap: boolean) =>
      Solver.toText(
        await Effect.runPromise(Solver.solve(Game.unsafeStart(hex, { size: "3x3", options: { swap } }))),
      ).split(" ")[0]
    expect([await value(true), await value(false)]).toEqual(["loses", "wins"])
  })
})

describe("joining", () => {
  const sides = [R.top, R.left, R.right]

  it("does not mirror a swap where both join the same zones", () => {
    expect(
      rows(after(stones("3x3", R.hexagons("triangle"), R.pieRule, R.connect(sides), R.drawWhenStuck), "c1 swap")),
    ).toBe("..O/.._/.__")
  })

  it("can ask for only some of the zones, and can join by corners", () => {
    const game = (options: R.Joining) => stones("3x3", R.connect(sides, options), R.drawWhenStuck)
    expect([{}, { atLeast: 2 }].map((it) => after(game(it), "a1").status)).toEqual(["playing", "won"])
    expect([{}, { ways: R.touching }].map((it) => after(game(it), "a2 a3 b1 b3 c2").status)).toEqual(["playing", "won"])
  })

  it("takes a function for a zone, and sees it change though no piece of the chain does", () => {
    const besideEnemy = R.nextTo((view, at, player) => !view.isEmpty(at) && view.cellAt(at) !== player)
    const game = stones("3x3", R.winOn(R.joining({ X: [R.top, besideEnemy] })), R.drawWhenStuck)
    expect(["a1 c3 a2", "a1 c3 a2 a3"].map((moves) => winner(after(game, moves)))).toEqual([null, "X"])
  })

  it("refuses a stranger, and no zones", () => {
    const problem = (rule: Rule.Any) =>
      Either.getOrThrow(Either.flip(Game.start(stones("3x3", rule, R.drawWhenStuck)))).message
    expect(problem(R.connect({ Z: [R.top] }))).toMatch(/"Z", who is no player/)
    expect(problem(R.connect([]))).toMatch(/needs from 1 to 30 zones/)
  })

  it("all in one group can come about by a move of one's own, or by a capture", () => {
    const game = on(
      "3x4",
      R.army(["X", "O"], { disc: R.step(R.compass) }),
      R.winOn(R.inOneGroup(R.touching)),
      R.drawWhenStuck,
    )
    const end = after(game, "a1-b1", { board: "X..O/..X./O..." })
    expect([winner(end), decisive(end)]).toEqual(["X", "b1 c2"])
    expect(winner(after(game, "c2-d1", { board: "X..O/..X./O..." }))).toBe("O")
  })
})

it("an easy rule can read a group and its liberties", () => {
  const { view } = machineFor(after(go, "", { board: "XX./OX./..X" }))
  const at = right(Position.fromText(view.size, "a3"))
  expect(
    [R.groupAt(view, at), R.libertiesAt(view, at), R.groupAt(view, at, R.touching)].map((it) =>
      it.map(String).sort().join(" "),
    ),
  ).toEqual(["a3 b2 b3", "b1 c2 c3", "a3 b2 b3 c1"])
})
