import { describe, expect, it } from "vitest"
import { Either } from "effect"
import { Game, GameEvent, State } from "gridrules"
import { clearedIn, refusalOf } from "../match3/playing.js"
import { played, SEEDS, started } from "./playing.js"

const squares = true

describe("a square", () => {
  it("is a match, and leaves a fish on the swapped cell", () => {
    expect(played(["o o #", "o * o"], "b2-c2", { squares }).rows).toEqual([". . #", ". o> *"])
  })

  it("is nothing in a level that does not ask for it", () => {
    expect(refusalOf(Game.play(started(["o o # b", "o * o @"]), "b2-c2"))).toMatch(/^NoMatch/)
  })

  it("is not made by a swap within it", () => {
    expect(refusalOf(Game.play(started(["o o # b", "o * @ #"], { squares }), "a2-b2"))).toMatch(/^NoMatch/)
  })

  it("hits the blockers beside it, and leaves nothing without specials", () => {
    expect(played(["o o 2", "o * o"], "b2-c2", { squares, specials: false }).rows).toEqual([". . 1", ". . *"])
  })

  it("with a line of three is one shape, and leaves one fish", () => {
    expect(played(["# o #", "o * o", "o o @"], "b1-b2", { squares }).rows).toEqual([". . .", ". * #", "# o> @"])
  })

  it("with a line of four goes too, and leaves only the striped candy", () => {
    const move = played(["# o # @", "o * o o", "o o @ #"], "b1-b2", { squares })
    expect(clearedIn(move, 1)).toEqual([". . . .", "x x x x", "x x . ."])
    expect(move.rows.join(" ").match(/o[>|]/g)).toEqual(["o|"])
  })

  it("that a cascade makes leaves its fish at the top left", () => {
    expect(played(["@ @ . .", "o o * o", "@ @ # %"], "c2-d2", { squares }).where("Made", 2)).toEqual(["a2"])
  })

  it("is in no deal", () => {
    for (const seed of SEEDS) {
      const rows = State.toRows(started(undefined, { squares, colors: 3 }, seed)).map((row) => row.split(" "))
      const isSquare = (r: number, c: number) =>
        [rows[r][c + 1], rows.at(r + 1)?.[c], rows.at(r + 1)?.[c + 1]].every((it) => it === rows[r][c])
      expect(rows.some((row, r) => row.some((_, c) => isSquare(r, c)))).toBe(false)
    }
  })
})

describe("a fish", () => {
  /** Where the fish of the first step flew, for each of many seeds. */
  const flights = (board: ReadonlyArray<string>, move: string, options: Game.Options = {}) =>
    SEEDS.map((seed) =>
      Either.getOrThrow(Game.trace(started(board, { refill: false, ...options }, seed), move))
        .events.filter(({ _tag, step }) => _tag === "Flew" && step === 1)
        .flatMap(GameEvent.cells)
        .join(),
    )
  const targets = (...given: Parameters<typeof flights>) => [...new Set(flights(...given))].sort()
  const board = ["o> * o _ % ~", "# o @ _ 2 %"]
  const jelly = ["000000", "000001"]

  it("goes for the bomb that is nearest to going off, before any goal", () => {
    expect(targets(board.with(0, "o> * o _ %:9 ~:4"), "b1-b2", { jelly, goals: [{ clear: "jelly" }] })).toEqual(["f1"])
  })

  it.each<[object, Array<string>]>([
    [{ clear: "jelly" }, ["f2"]],
    [{ clear: "blockers" }, ["e2"]],
    [{ clear: "cages" }, ["f1"]],
    [{ collect: "%", count: 2 }, ["e1", "f2"]],
  ])("goes where it helps %j, and chance breaks a tie", (goal, cells) => {
    expect(targets(board, "b1-b2", { jelly, cages: ["000001", "000000"], goals: [goal] })).toEqual(cells)
  })

  it("goes for chocolate, and for what an ingredient stands on", () => {
    expect(targets(["o> * o _ c", "# o @ _ %"], "b1-b2", { goals: [{ clear: "chocolate" }] })).toEqual(["e1"])
    expect(targets(["o> * o _ i", "# o @ _ %"], "b1-b2", { goals: [{ collect: "i", count: 1 }] })).toEqual(["e2"])
  })

  it("goes for the goal that has the largest share left", () => {
    const options = {
      jelly: ["000000", "100009"],
      goals: [{ clear: "jelly" }, { clear: "blockers" }],
      boosters: { hammer: 1 },
    }
    const after = (hammer: string) => {
      const start = started(["o> * o _ % ~", "# o @ _ 2 %", "@ # % _ 1 ~"], {
        ...options,
        jelly: [...options.jelly, "000000"].with(2, "900000"),
        refill: true,
      })
      const state = Game.unsafePlayAll(start, hammer)
      return Either.getOrThrow(Game.trace(state, "b1-b2"))
        .events.filter(({ _tag }) => _tag === "Flew")
        .flatMap(GameEvent.cells)
        .map(String)[0]
    }
    expect(["a2", "f2", "a3"]).toContain(after("hammer@e2"))
    expect(["e2", "e3"]).toContain(after("hammer@f2"))
  })

  it("goes anywhere if nothing helps", () => {
    expect(targets(["o> * o", "# o @"], "b1-b2")).toEqual(["a2", "b2", "c2"])
  })

  it("shares its target with no other fish, nor with a blast", () => {
    const options = { jelly: ["00001", "00001"], goals: [{ clear: "jelly" }] }
    expect(targets(["o> * o> _ %", "# o @ _ ~"], "b1-b2", options)).toEqual(["e1,e2", "e2,e1"])
    expect(targets(["o> * o- _ %", "# o @ _ ~"], "b1-b2", options)).toEqual(["e2"])
  })

  const field = ["% ~ % ~ %", "# @ # @ #", "% ~ % ~ %"]
  const aimed = { jelly: ["00000", "00000", "00010", "00000"], goals: [{ clear: "jelly" }] }

  it("carries the blast of a striped candy to its target", () => {
    expect(clearedIn(played(["o> *| _ _ _", ...field], "a1-b1", aimed), 1)).toEqual([
      "x x . . .",
      ". . . x .",
      ". . . x .",
      ". . . x .",
    ])
  })

  it("carries both blasts of a wrapped candy", () => {
    const move = played(["*! o> _ * _", ...field], "a1-b1", aimed)
    expect([clearedIn(move, 1), move.where("Cleared", 2)]).toEqual([
      ["x x . . .", ". . x x x", ". . x x x", ". . x x x"],
      ["d4"],
    ])
  })

  it("and another make three", () => {
    expect(new Set(played(["o> *> _ _ _", ...field], "a1-b1").where("Flew", 1)).size).toBe(3)
  })

  it("and a colour bomb make fish of its colour", () => {
    const { where } = played(["#> b _ _ _", ...field], "a1-b1")
    expect([where("Charged"), where("Flew", 1).length]).toEqual([["a3", "c3", "e3"], 4])
  })
})

it.each([
  ["striped", "o- * o"],
  ["wrapped", "o! * o"],
  ["bomb", "o- * o b"],
  ["fish", "o> * o"],
])("a goal collects each %s that goes off", (collect, row) => {
  const { state } = played([row, "# o @ %".slice(0, row.length - 1)], "b1-b2", { goals: [{ collect, count: 1 }] })
  expect(state.status).toBe("won")
})
