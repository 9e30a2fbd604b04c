import { describe, expect, it } from "vitest"
import { Either, Schema } from "effect"
import { Board, Game, Rule, State } from "gridrules"
import { match3 } from "gridrules/games"
import { Laws } from "gridrules/laws"
import * as R from "gridrules/rules"
import { refusalOf, shippedLevels } from "../match3/playing.js"
import { played, refusal, started } from "./playing.js"
import chocolate from "./released/chocolate.js"
import ingredients from "./released/ingredients.js"

const playedOut = (start: State.State) => {
  let state = start
  while (state.status === "playing") state = Game.unsafePlayAll(state, [Game.legalMoves(state)[0]])
  return [State.toRows(state), State.score(state)]
}

describe("a level of version 1", () => {
  it("has the options that it always had", () => {
    expect(JSON.stringify(match3.options)).toBe(
      '{"version":1,"colors":5,"moves":20,"refill":true,"specials":true,"goals":[]}',
    )
  })

  it.each(shippedLevels)("plays the same game as version 2: $file", ({ setup }) => {
    expect(playedOut(started(setup.board, { ...setup.options, version: 2 }))).toEqual(
      playedOut(Game.unsafeStart(match3, setup)),
    )
  })

  it.each<[Game.Options, string]>([
    [{ squares: true }, "?"],
    [{ portals: [] }, "?"],
    [{ goals: [{ clear: "chocolate" }] }, "?"],
    [{ goals: [{ collect: "fish", count: 1 }] }, "?"],
    ...["c", "i", "o>", "?:7"].map((cell): [Game.Options, string] => [{}, cell]),
  ])("refuses %j and %s with the cure", (options, cell) => {
    expect(refusalOf(Game.start(match3, { board: [`? ? ${cell}`], options }))).toMatch(
      /[Aa]dd "version": 2 to the level\.$/,
    )
  })

  it("is all that Level.schema reads", () => {
    expect(() => Schema.decodeSync(R.Level.schema)({ version: 2 })).toThrow(/Level.schemaV2/)
  })
})

describe("a level of version 2", () => {
  const board = ["? ? ?", "? 2 _", "? ? ."]

  it.each<[Game.Options, RegExp]>([
    [{ cages: ["00", "01"] }, /The cages are 2x2, but the board is 3x3/],
    [{ cages: ["000", "010", "000"] }, /\(b2\) has a cage on "2".*Write 0 there/],
    [{ cages: ["000", "001", "000"] }, /\(c2\) has a cage on "_"/],
    [{ cages: ["000", "000", "001"] }, /\(c3\) has a cage on "\."/],
    [{ cages: ["0x0"] }, /"cages".*\(b1\) holds "x"/],
    [{ goals: [{ clear: "cages" }] }, /the level has none. Add "cages"/],
    [{ exits: ["c9"] }, /"exits" names c9, which is off the board. The cells are a1 to c3/],
    [{ exits: ["c2"] }, /"exits" names c2, where the board has "_"/],
    [{ exits: [] }, /"exits".*from 1 to 1000 items/],
    [{ exits: "c3" }, /"exits".*\["c9"\]/],
    [{ exits: [3] }, /"exits\[0\]".*a cell in quotes/],
    [{ portals: [{ from: "a3", to: "a1" }] }, /"portals\[0\]" makes a loop/],
    [
      {
        portals: [
          { from: "a3", to: "b1" },
          { from: "b3", to: "a2" },
        ],
      },
      /"portals\[0\]" makes a loop/,
    ],
    [{ portals: [{ from: "a1", to: "a1" }] }, /makes a loop/],
    [
      {
        portals: [
          { from: "a3", to: "c1" },
          { from: "b3", to: "C1" },
        ],
      },
      /"portals\[1\]" leads to C1, as "portals\[0\]" does/,
    ],
    [{ portals: [{ from: "a3" }] }, /"portals\[0\].to" is missing/],
    [{ portals: [{ from: "a3", too: "b1" }] }, /"portals\[0\].*to/],
    [{ portals: [{ from: "z9", to: "a1" }] }, /"portals\[0\]" names z9/],
    [{ conveyors: [["a2", "b2"]] }, /"conveyors\[0\]" names b2, where the board has "2"/],
    [{ conveyors: [["c1", "c2"]] }, /names c2, where the board has "_"/],
    [{ conveyors: [["a1", "b1"]], cages: ["010", "000", "000"] }, /names b1, which has a cage/],
    [{ conveyors: [["a1", "b1", "a1"]] }, /names a1, which is on a belt already/],
    [{ conveyors: ["a1", "b1"] }, /"conveyors\[0\]".*\["a3", "b3", "c3"\]/],
    [{ conveyors: [["a1"]] }, /"conveyors\[0\]".*from 2/],
    [{ weights: { o: -1 } }, /"weights.o".*from 0 to 1000/],
    [{ weights: { o: 0, "*": 0, "#": 0 } }, /fewer than three colours/],
    [{ weights: { "~": 2 } }, /"weights.~".*Set "colors" to 6/],
    [{ weights: { o: 2, red: 2 } }, /has a weight already/],
    [{ weights: { rde: 2 } }, /no field "rde"/],
    [{ spawners: [{ at: "a1", drops: "c" }] }, /"spawners\[0\]" drops "c", which is no piece that can fall/],
    [{ spawners: [{ at: "a1", drops: "zz" }] }, /drops "zz"/],
    [{ spawners: [{ at: "a1", drops: "i", every: 0 }] }, /"spawners\[0\].every".*from 1/],
    [{ boosters: { hamer: 1 } }, /Did you mean "hammer"/],
    [{ stars: [3, 2, 1] }, /"stars".*from the lowest to the highest/],
    [{ finale: "yes" }, /"finale".*true or false/],
  ])("%j is refused by name", (options, message) => {
    expect(refusal(board, options)).toMatch(message)
  })

  it("explains a cell that it cannot read in a few words", () => {
    expect(refusal(["o:100 ? ?"], {})).toMatch(/\(a1\) holds "o:100".*from 1 to 99/)
    expect(refusal(["z ? ?"], {})).toMatch(/^.{0,300} o:0…o:99 .{0,100}$/)
  })
})

describe("a warning names the cells", () => {
  const open = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]
  const apart = (cell: string) => [...open, "_ _ _ _ _", `_ _ ${cell} _ _`]

  it.each<[Array<string>, Game.Options, RegExp, string]>([
    [["i _ ? ? ?", "? _ ? ? ?", "? _ ? ? ?"], { exits: ["e3"] }, /a1 can reach no exit\./, "a1"],
    [open.with(0, "i ? ? ? ?"), { exits: ["e3"] }, /must be swapped over/, "a1"],
    [open, { exits: ["e3"], spawners: [{ at: "b1", drops: "i" }] }, /must be swapped over/, "b1"],
    [open, { goals: [{ collect: "i", count: 2 }] }, /has 0, and none drops/, ""],
    [
      open,
      { goals: [{ collect: "i", count: 4 }], spawners: [{ at: "a1", drops: "i", every: 5 }] },
      /at most 3 can drop/,
      "",
    ],
    [open, { goals: [{ collect: "fish", count: 2 }] }, /Turn on "squares"/, ""],
    [open, { goals: [{ collect: "wrapped", count: 2 }], specials: false }, /Turn on "specials"/, ""],
    [open, { goals: [{ collect: "o", count: 30 }], weights: { o: 0 } }, /never drops/, ""],
    [open, { goals: [{ clear: "chocolate" }, { score: 9 }] }, /the board has none/, ""],
    [apart("c"), { goals: [{ clear: "chocolate" }] }, /only a blast/, "c5"],
    [apart("?"), { goals: [{ clear: "cages" }], cages: "00000/00000/00000/00000/00100" }, /open a cage/, "c5"],
    [apart("o:5"), {}, /timed bomb/, "c5"],
    [open.with(0, "~:5 ? ? ? ?"), {}, /lacks candies of its colour/, "a1"],
    [open, { spawners: [{ at: "a1", drops: "b" }], refill: false }, /never drops/, "a1"],
    [open, { spawners: [{ at: "a2", drops: "b" }] }, /top of its column/, "a2"],
    [
      apart("."),
      { jelly: "00000/00000/00000/00000/00100", goals: [{ clear: "jelly" }], portals: [{ from: "c3", to: "a1" }] },
      /nothing can bring/,
      "c5",
    ],
    [open, { stars: [1, 2, 3] }, /never earned/, ""],
    [open, { finale: true }, /never begins/, ""],
  ])("%j with %j", (board, options, message, cells) => {
    const warnings = Game.warningsAt(started(board, options))
    expect(warnings.map((it) => [it.message, it.cells.join()])).toEqual([[expect.stringMatching(message), cells]])
  })

  it("but not where a portal or a belt leads on", () => {
    const board = ["i _ ? ? ?", "? _ ? ? ?", "? _ ? ? ?"]
    for (const way of [{ portals: [{ from: "a3", to: "e1" }] }, { conveyors: [["a3", "e2"]] }]) {
      expect(Game.warnings(started(board, { exits: ["e3"], ...way }))).toEqual([])
    }
  })
})

describe.each([1, 2])("in a level of version %i, the released variant", (version) => {
  it("chocolate has its own c", () => {
    const { rows, where, state } = played(["o * o", "# o @", "c %! _"], "b1-b2", { version }, chocolate)
    expect([rows, where("Spread"), State.count(state, "chocolateLeft")]).toEqual([[". . .", "c * @", "c %! _"], [], 2])
  })

  it("ingredients has its own i", () => {
    const { state } = played(["i # %", "o * o", "_ o ~"], "b2-b3", { version }, ingredients)
    expect([state.status, state.game.parts.cells.find(({ symbol }) => symbol === "i")?.value]).toEqual([
      "won",
      "cherry",
    ])
  })

  it.each([chocolate, ingredients])("$name keeps the laws", (game) => {
    const goals = version === 1 ? [] : [{ clear: "chocolate" }, { collect: "i", count: 1 }]
    const report = Laws.check(game, { runs: 2, setup: { size: "6x6", options: { version, moves: 5, goals } } })
    expect(Either.getOrThrow(report).laws.flatMap((law) => (law.passed ? [] : Laws.explain(law, game.name)))).toEqual(
      [],
    )
  })
})

describe("each mechanic", () => {
  const cages = Board.map(started(Array<string>(5).fill("? ? ? ? ?")).board, (_, at) => Number(String(at) === "a4"))
  const names = [
    "cages",
    "chocolate",
    "ingredients",
    "timedBombs",
    "portals",
    "conveyors",
    "weights",
    "spawners",
    "boosters",
    "finale",
    "stars",
  ]
  const everything = {
    ...{
      cages: Board.toRows(cages),
      portals: [{ from: "a5", to: "e1" }],
      conveyors: [["b3", "c3", "d3"]],
      weights: { o: 2 },
    },
    ...{ spawners: [{ at: "c1", drops: "b", every: 2 }], boosters: { more: 1 }, finale: true, stars: [1, 2, 3] },
  }
  const broken = (game: Game.Game, setup: Game.Setup) =>
    Either.getOrThrowWith(Laws.check(game, { runs: 1, setup }), (error) => error).laws.flatMap((law) =>
      law.passed ? [] : Laws.explain(law, game.name),
    )

  it.each([...names, "fish"])("can be left out: %s", (name) => {
    const game = Game.variant(match3, { name: "less", remove: [name] })
    const options = { version: 2, moves: 3, squares: false, goals: [{ score: 300 }], ...everything }
    expect(broken(game, { options })).toEqual([])
  })

  it("works in a game of one's own, which has no level and falls to the left", () => {
    const fall = Rule.untilStable(
      R.gravity("left"),
      R.ingredients(),
      R.spawners([{ at: "e1", drops: "i" }]),
      R.refill(),
      R.fillDiagonally,
    )
    const specials = [R.striped(), R.fish(), R.boosters({ hammer: 1 }), R.finale]
    const cascade = Rule.untilStable(
      R.match(3),
      ...specials,
      R.clear,
      R.cages(cages),
      R.chocolate,
      R.pointPerCandy,
      fall,
      R.conveyors([["b3", "c3"]]),
    )
    const moves = [R.swap(), Rule.anyOf(R.mustMatch, R.squareSwap)]
    const endings = [R.collectIngredients(1), R.stars([1, 50, 100]), R.winOnGoals, R.timedBombs(), R.moveBudget(8)]
    const rules = [
      R.pieces(5),
      R.weights({ o: 2 }),
      R.portals([{ from: "a1", to: "e5" }]),
      ...moves,
      cascade,
      ...endings,
    ]
    const board = ["? ? ? ? ?", "? i ? ? ?:9", "? ? ? ? ?", "? ? ? ? ?", "c ? ? ? ?"]
    expect(broken(Game.make({ name: "own", size: "5x5", rules }), { board })).toEqual([])
  })

  it("that waits for a cascade is refused outside one", () => {
    const game = Game.variant(match3, { name: "wrong", add: [R.conveyors([["a1", "b1"]])] })
    expect(refusalOf(Game.start(game))).toMatch(/"conveyors" waits for a cascade: put it inside untilStable/)
  })
})
