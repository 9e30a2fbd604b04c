import { describe, expect, it } from "vitest"
import { Either, Equal, Option, Schema } from "effect"
import { Game, State } from "gridrules"
import { match3 } from "gridrules/games"
import { refusalOf } from "../match3/playing.js"
import { layers, played, SEEDS, SPARE, started, symbols } from "./playing.js"

describe("a cage", () => {
  it("loses a layer to a match, which leaves its candy, collects nothing there and wipes no jelly", () => {
    const options = { cages: ["200", "000"], jelly: ["111", "000"], goals: [{ collect: "o", count: 9 }] }
    const { rows, state } = played(["o * o", "# o @"], "b1-b2", options)
    expect([rows, layers(state, "cages"), layers(state, "jelly")]).toEqual([
      ["o . .", "# * @"],
      ["100", "000"],
      ["100", "000"],
    ])
    expect([State.count(state, "redLeft"), State.score(state)]).toEqual([7, 40])
  })

  it("loses a layer to a blast, and the special in it does not fire", () => {
    const { rows, state } = played(["o- * o #|", "# o @ %"], "b1-b2", { cages: ["0001", "0000"] })
    expect([rows, layers(state, "cages")]).toEqual([
      [". . . #|", "# * @ %"],
      ["0000", "0000"],
    ])
  })

  it("is not hurt by a match beside it", () => {
    expect(layers(played(["o * o", "# o @"], "b1-b2", { cages: ["000", "100"] }).state, "cages")).toEqual([
      "000",
      "100",
    ])
  })

  it("refuses a swap, whether or not that would match", () => {
    const start = started(["o * o @", "# o @ #", ...SPARE], { cages: ["0000", "0100", "0000", "0000"] })
    for (const move of ["b1-b2", "a2-b2"])
      expect(refusalOf(Game.play(start, move))).toMatch(/^FixedCell: b2 is held fast/)
  })

  it("holds a match that hits its neighbours, again in each step while it stands", () => {
    const { where, rows } = played(["# # # 5 _ o * o", "5 5 5 _ _ % o @"], "g1-g2", { cages: ["22200000", "00000000"] })
    expect([1, 2, 3].map((step) => where("Cracked", step).length)).toEqual([4, 4, 4])
    expect([where("Cleared", 3), rows[0]]).toEqual([["a1", "b1", "c1"], ". . . 2 _ . . ."])
  })

  it("lets nothing fall through it, so the cell below fills from the side", () => {
    const { rows, where } = played(["~ . .", "@ # .", "o * o", "% o %"], "b3-b4", {
      cages: ["000", "110", "000", "000"],
    })
    expect([rows, where("Slid")]).toEqual([["~ . .", "@ # .", ". . .", "% * %"], []])
    expect(
      played(["@ #", "o ~", "o ~", "* o"], "a4-b4", { cages: ["10", "00", "00", "00"] }).where("Slid"),
    ).not.toEqual([])
  })

  it("lets its candy fall once it is open", () => {
    expect(played(["o #", "o @", "* o"], "a3-b3", { cages: ["10", "00", "00"] }).rows).toEqual([". #", ". @", "o *"])
  })

  it("is left alone by a shuffle", () => {
    const cages = ["1111", "0000", "0000", "0000", "0000"]
    const board = ["o * # @", ...Array<string>(4).fill("? ? ? ?")]
    const { rows, where } = played(board, "shuffle", { cages, boosters: { shuffle: 1 } })
    expect([rows[0], where("Shuffled").length > 0]).toEqual(["o * # @", true])
  })

  it("is known to the deal, which has a move in spite of it", () => {
    const cages = ["11111", "11111", "00000", "00000"]
    for (const seed of SEEDS) expect(started(undefined, { cages, refill: false }, seed).status).toBe("playing")
  })

  it("never has a special born in it", () => {
    const board = ["o o o o", "# * # *", "* # * *"]
    expect(played(board, "b2-b3", { cages: ["0100", "0000", "0000"] }).where("Made", 1)).toContain("a1")
  })

  it("counts for its goal by layers", () => {
    const { start, state } = played(["o * o", "# o @"], "b1-b2", { cages: ["101", "000"], goals: [{ clear: "cages" }] })
    expect([State.count(start, "cagesLeft"), state.status]).toEqual([2, "won"])
  })

  it("may be empty in a state that is decoded", () => {
    const { state } = played(["o #", "o @", "* o"], "a3-b3", { cages: ["10", "00", "00"] })
    const schema = State.schema(match3 as Game.Game)
    expect(Equal.equals(Schema.decodeSync(schema)(Schema.encodeSync(schema)(state)).board, state.board)).toBe(true)
  })
})

describe("chocolate", () => {
  it("breaks beside a match, and then does not spread", () => {
    const { rows, state } = played(["o * o %", "c o @ ~", "# % ~ c"], "b1-b2", { goals: [{ clear: "chocolate" }] })
    expect([rows, State.count(state, "chocolateLeft")]).toEqual([[". . . %", ". * @ ~", "# % ~ c"], 1])
  })

  it("breaks under a blast", () => {
    expect(played(["o- * o @ c", "# o @ % ~"], "b1-b2").where("Melted")).toEqual(["e1"])
  })

  const board = ["o * o", "# o @", "@ % ~", "% c #", "~ * @"]
  const taken = (rows: ReadonlyArray<string>, options: Game.Options) =>
    new Set(
      SEEDS.flatMap(
        (seed) => Either.getOrThrow(Game.trace(started(rows, { refill: false, ...options }, seed), "b1-b2")).events,
      ).flatMap((it) => (it._tag === "Spread" && "at" in it ? String(it.at) : [])),
    )

  it("takes any plain neighbour, by chance", () => {
    expect(taken(board, {})).toEqual(new Set(["b3", "a4", "c4", "b5"]))
  })

  it("takes no special, no caged candy and no cell of a belt", () => {
    const options = { cages: ["000", "000", "000", "100", "000"], conveyors: [["b5", "c5"]] }
    expect(taken(board.with(3, "% c #!"), options)).toEqual(new Set(["b3"]))
  })

  it("does not spread after a booster, which does not stop the next move's spread", () => {
    const { state, where } = played([...board.map((row) => `${row} _`), "_ _ _ c"], "hammer@d6", {
      boosters: { hammer: 1 },
    })
    expect([where("Melted"), where("Spread")]).toEqual([["d6"], []])
    expect(symbols(Game.unsafePlayAll(state, "b1-b2")).filter((it) => it === "c")).toHaveLength(2)
  })

  it("does not spread after the move that wins", () => {
    expect(played(board, "b1-b2", { goals: [{ collect: "o", count: 3 }] }).where("Spread")).toEqual([])
  })
})

describe("a timed bomb", () => {
  const withBomb = (bomb: string) => ["o * o @", `${bomb} o @ #`, ...SPARE]
  const causeOf = (state: State.State) => Option.getOrUndefined(Game.cause(state))?.name

  it("is a candy of its colour to a match, a goal and a colour bomb", () => {
    const { rows, state } = played(["o:3 o * o", "@ # o @"], "c1-c2", { goals: [{ collect: "o", count: 4 }] })
    expect([rows, state.status]).toEqual([[". . o| .", "@ # * @"], "won"])
    expect(played(["b #:4 o #:9"], "a1-b1").rows).toEqual([". . o ."])
  })

  it("counts down after each move, and at 0 loses, even with no goal", () => {
    expect(played(withBomb("#:3"), "b1-b2").rows[1]).toBe("#:2 * @ #")
    const { state, rows } = played(withBomb("#:1"), "b1-b2")
    expect([rows[1], state.status, causeOf(state)]).toEqual(["#:0 * @ #", "lost", "bomb"])
  })

  it("does not count down in the move that wins", () => {
    const { state, rows } = played(withBomb("#:1"), "b1-b2", { goals: [{ score: 60 }] })
    expect([rows[1], state.status, causeOf(state)]).toEqual(["#:1 * @ #", "won", undefined])
  })

  it("is dealt its colour, with no match", () => {
    const dealt = SEEDS.map((seed) => symbols(started(["o o ?:7", "? ? ?", "? ? ?"], {}, seed))[2])
    expect(new Set(dealt)).toEqual(new Set(["*:7", "#:7", "@:7", "%:7"]))
  })

  it("does not count down in the move that dropped it, while the others do", () => {
    const board = ["o * o _ ~:9", "# o @ _ _", "5 5 5 5 5", "% ~ % % _", "~ % ~ ~ _", "5 5 5 5 5"]
    const options = { refill: true, spawners: [{ at: "a1", drops: "~:5" }] }
    const state = Game.unsafePlayAll(played(board, "b4-b5", options).state, "b1-b2")
    expect(
      symbols(state)
        .filter((it) => it.startsWith("~:"))
        .sort(),
    ).toEqual(["~:5", "~:7"])
  })

  it("is not rescued by more moves", () => {
    const { state } = played(withBomb("#:1"), "b1-b2", { moves: 1, boosters: { more: 1 }, goals: [{ score: 9000 }] })
    expect([state.status, causeOf(state)]).toEqual(["lost", "bomb"])
  })

  it("is one of three causes of a loss", () => {
    const goals = [{ score: 9000 }]
    expect(causeOf(played(withBomb("#"), "b1-b2", { moves: 1, goals }).state)).toBe("moves")
    expect(causeOf(played(["o * o", "# o @"], "b1-b2", { goals }).state)).toBe("stuck")
    expect(causeOf(played(withBomb("#"), "b1-b2", { goals }).state)).toBeUndefined()
  })
})
