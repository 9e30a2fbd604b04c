// A faulty rule for each law, to show that the law catches it.
import { describe, expect, it } from "@effect/vitest"
import { Equal, Hash } from "effect"
import { Cell, Change, Declare, Ending, type Format, Game, type GameEvent, GameOption, Move, Rule } from "gridrules"
import {
  candy,
  candyArcade,
  chess,
  connectFour,
  draughts,
  games,
  match3,
  ticTacToe,
  twentyFortyEight,
} from "gridrules/games"
import { Laws } from "gridrules/laws"
import * as R from "gridrules/rules"
import { gameOf, right } from "../playing.js"
import { LEAKS } from "./leaks.js"

const mumble: Format.Format = { name: "mumble", writeMove: () => "a1" }
const adding = (...rules: ReadonlyArray<Rule.Any>) => Game.variant(ticTacToe, { name: "faulty", add: rules })
const replacing = (game: Game.Game, name: string, rule: Rule.Any) =>
  Game.variant(game, { name: "faulty", replace: { [name]: rule } })
const putting = (kind: Cell.Kind) => [
  Rule.cells(kind),
  Rule.step("put", (view) => [Change.put(view.positions[0], kind.value)]),
]

/** A rule that declares and promises what a real one does, but has other hooks. */
const impostor = (real: Rule.Any, link: (draft: Rule.Draft, linker: Rule.Linker) => Rule.Hooks) =>
  Rule.make(real.name, { gives: real.gives, laws: real.laws, link })

const Tap = Move.kind("Tap", "cell")
const tapping = (hooks: Partial<Rule.MoveHook>) =>
  gameOf(
    Rule.make("tap", {
      gives: [Tap],
      link: () => ({
        move: { kind: Tap, play: () => undefined, ...hooks },
        guard: { allows: () => true, refuse: () => ({ _tag: "No", message: "No." }) },
      }),
    }),
  )

let calls = 0
const lamp = { lit: 0 }
const Half = Declare.counter("half")

const GENERAL: ReadonlyArray<readonly [law: string, fault: string, game: Game.Game]> = [
  ["a strategy", "both players lead", adding(Rule.make("rosy", { link: () => ({ strategy: { judge: () => 50 } }) }))],
  ["a strategy", "a judge gives no number", adding(Rule.judge("vague", () => NaN))],
  [
    "a strategy",
    "rating a move makes it",
    adding(Rule.make("hasty", { link: (draft) => ({ strategy: { rate: (at) => (draft.set(at, 1), 0) } }) })),
  ],
  [
    "no rule throws",
    "a step that throws",
    adding(Rule.onCell("mine", (view, at) => [Change.remove(view.positions[at.row * 99])])),
  ],
  [
    "no rule throws",
    "a guard that throws",
    adding(Rule.forbid("mine", { when: () => JSON.parse("{") === 1, error: () => ({ _tag: "No", message: "No." }) })),
  ],
  ["no rule throws", "a link that throws", adding(Rule.make("mine", { link: (_, linker) => (linker.code("Z"), {}) }))],
  [
    "no rule throws",
    "an endless cascade",
    adding(Rule.untilStable(Rule.onCell("blink", (view, at) => [Change.put(at, view.isEmpty(at) ? "X" : null)]))),
  ],
  [
    "legalMoves is exactly",
    "candidates that are said to be exact, and leave a move out",
    tapping({
      isExact: true,
      candidates: (add) => {
        add(0, 0)
      },
    }),
  ],
  [
    "positions and moves survive",
    "a format that writes every move alike",
    Game.make({
      name: "faulty",
      size: { rows: 3, columns: 3 },
      formats: [mumble],
      rules: [R.alternate("X", "O"), R.place(), R.drawWhenStuck],
    }),
  ],
  ["legalMoves is exactly", "a listed move that is not canonical", tapping({ canonical: () => 0 })],
  [
    "legalMoves is exactly",
    "a move listed twice",
    tapping({
      candidates: (add) => {
        add(0, 0)
        add(0, 0)
      },
    }),
  ],
  [
    "no rule throws",
    "a rule that throws only under an option",
    Game.family(GameOption.all({ risky: GameOption.flag(false) }), ({ risky }) =>
      adding(Rule.step("mine", () => (risky ? [Change.score(1)] : []))),
    ),
  ],
  [
    "no rule throws",
    "a family that cannot be made under an option",
    Game.family(GameOption.all({ text: GameOption.choice(["[]", "{"]) }), ({ text }) =>
      adding(...(JSON.parse(text) as [])),
    ),
  ],
  [
    "no rule throws",
    "a rule that needs a set-up which a typed board skips",
    adding(
      Rule.atStart(Rule.step("prime", () => [Change.set(Half, 1)], { gives: [Half] })),
      Rule.step("mine", (view) => [Change.add(Half, 1 / view.count(Half) - 1)]),
    ),
  ],
  [
    "the legal moves depend",
    "a guard that remembers the last move",
    adding(
      Rule.make("grudge", {
        link: (draft) => {
          let last = -9
          const refuse = () => ({ _tag: "No", message: "No." })
          return {
            step: () => {
              last = draft.first
            },
            guard: { allows: (at) => at !== last + 1, refuse },
          }
        },
      }),
    ),
  ],
  [
    "looking only at",
    "a watch that looks at too little",
    adding(
      Rule.make("lazy", {
        link: (draft, linker) => {
          const watch = linker.watch()
          const end = () => {
            for (let i = watch.look() - 1; i >= 0; i--)
              if (watch.cell(i) === 0 && draft.cells[8] !== 0) return Ending.DRAW
            watch.rest()
            return Ending.NONE
          }
          return { end }
        },
      }),
    ),
  ],
  [
    "a bound on the score",
    "a bound that is too low",
    replacing(
      candy,
      "pointPerCandy",
      Rule.make("modest", {
        gives: [Declare.score],
        link: ({ slots }) => ({
          step: () => {
            slots[0]++
          },
          bound: () => 1,
        }),
      }),
    ),
  ],
  [
    "any other move gets",
    "an error with no message",
    adding(
      Rule.forbid("mute", {
        on: R.Place,
        when: (_, { at }) => at.row === 1,
        error: () => ({ _tag: "Mute", message: "" }),
      }),
    ),
  ],
  [
    "playing never changes",
    "a cell that is mutated",
    adding(
      ...putting(Cell.kind(lamp, { symbol: "L" })),
      Rule.step("light", () => (lamp.lit++, [])),
    ),
  ],
  [
    "equal states hash",
    "a cell with an unsteady hash",
    adding(...putting(Cell.kind({ [Equal.symbol]: () => false, [Hash.symbol]: () => calls++ }, { symbol: "H" }))),
  ],
  [
    "the same seed and moves",
    "chance of its own",
    adding(Rule.step("dice", () => [Change.score(calls++)], { gives: [Declare.score] })),
  ],
  [
    "the same seed and moves",
    "a deal with chance of its own",
    adding(Rule.atStart(Rule.step("dice", () => [Change.score(calls++)], { gives: [Declare.score] }))),
  ],
  [
    "the same seed and moves",
    "a rule that acts only when watched",
    adding(
      Rule.make("shy", {
        link: (draft) => ({
          step: () => {
            draft.again = draft.isShown
          },
        }),
      }),
    ),
  ],
  [
    "the same seed and moves",
    "a write past the draft",
    adding(
      Rule.make("sly", {
        link: ({ cells }) => ({
          step: () => {
            cells[0] = 1
          },
        }),
      }),
    ),
  ],
  [
    "the events, applied",
    "a change with no event",
    adding(
      Rule.make("silent", {
        link: (draft) => ({
          step: () => {
            draft.set(0, 0)
          },
        }),
      }),
    ),
  ],
  [
    "a finished game has no move",
    "candidates that list nothing",
    tapping({ candidates: () => undefined, isExact: true }),
  ],
  [
    "moves survive",
    "a button that is written like a column",
    Game.variant(connectFour, { name: "faulty", add: [Rule.move(Move.kind("A", "button"), { play: () => [] })] }),
  ],
  [
    "boards survive",
    "a symbol that joins the one before it",
    adding(
      Rule.cells(Cell.kind("\u0307")),
      Rule.step("dot", (view) => [Change.put(view.positions[1], "\u0307")]),
    ),
  ],
  [
    "states survive",
    "half a count",
    adding(
      Rule.make("half", {
        gives: [Half],
        link: ({ slots }, linker) => ({
          step: () => {
            slots[linker.slot(Half)] += 0.5
          },
        }),
      }),
    ),
  ],
]

const dealing = (code: number) =>
  impostor(R.deal, (draft) => ({
    start: () => {
      for (const at of draft.cells.keys()) draft.set(at, code)
      return undefined
    },
  }))

/** A step that reports one kind of event. */
const stepping = <A extends GameEvent.Action>(
  real: Rule.Any,
  kind: GameEvent.Kind<string, A>,
  step: (draft: Rule.Draft, channel: Rule.Channel<A>) => void,
) =>
  impostor(real, (draft, linker) => ({
    step: () => {
      step(draft, linker.channel(kind))
    },
  }))
const once = Rule.scoped("once", (draft) => () => draft.step === 1, [R.match(3), R.clear])

const rejelly = Rule.onCell("rejelly", (_, at) => [Change.setUnder(R.Jelly, at, 5)])
const jellied = right(Game.configure(match3, { jelly: ["1111", "1111", "1111", "1111"] }))

const smallChess = replacing(chess, "layout", R.layout("rk1n/pp2/2PP/N1KR"))

/** A promotion that crowns whatever has moved. */
const crowning = (piece: string, cell: string) =>
  impostor(R.promote(piece, R.farRow, "king"), (draft, linker) => {
    const [promoted, code] = [linker.channel(R.Promoted), linker.code(cell)]
    return { step: () => draft.put(promoted, draft.second, code) }
  })

const stones = (...rules: ReadonlyArray<Rule.Any>) =>
  gameOf(R.alternate("X", "O"), R.place(), ...rules, R.drawWhenStuck)
const idle = (rule: Rule.Any) => impostor(rule, () => ({}))
const takingNew = (rule: Rule.Any) =>
  Rule.make(rule.name, {
    gives: [...rule.gives.filter((it) => it !== R.Captured), R.Captured],
    laws: rule.laws,
    link: (draft, linker) => {
      const captured = linker.channel(R.Captured)
      return { step: () => (draft.first === 0 ? draft.remove(captured, 0) : undefined) }
    },
  })

const OWN: typeof GENERAL = [
  ["captureSurrounded takes only", "a capture of a free stone", stones(takingNew(R.captureSurrounded))],
  ["a move leaves no group beside it", "a rule that does nothing", stones(idle(R.captureSurrounded))],
  ["no move leaves a group of the mover's", "a rule that does nothing", stones(idle(R.noSuicide))],
  ["a move that touches the board", "a stone that is taken at once", stones(takingNew(R.noRepetition()))],
  ["when no move is left, each player scores", "a rule that does nothing", stones(idle(R.areaScore()))],
  [
    "nothing stands outside",
    "a step that writes there",
    stones(
      R.hexagons("hexagon"),
      Rule.step("stray", (view) => [Change.put(view.positions[0], "X")]),
    ),
  ],
  [
    "a piece goes as its description",
    "a move that no piece has",
    gameOf(
      impostor(R.army({ peg: R.step(R.forward) }), () => ({
        move: { kind: R.March, play: () => undefined, candidates: (add) => add(0, 1) },
      })),
    ),
  ],
  [
    "a pawn that is promoted",
    "a crown for any piece",
    replacing(smallChess, "promote", crowning("pawn", "White queen")),
  ],
  [
    "a man that is promoted",
    "a crown on any cell",
    replacing(replacing(draughts, "lineUp", R.layout("b.b./..../..../.w.w")), "promote", crowning("man", "Black king")),
  ],
  [
    "no move leaves the mover's king",
    "a rule that does nothing",
    replacing(
      smallChess,
      "royal",
      impostor(R.royal("king"), () => ({})),
    ),
  ],
  ["jelly loses a layer", "jelly that grows back", Game.variant(jellied, { name: "faulty", add: [rejelly] })],
  [
    "holes stay",
    "a step that digs one",
    Game.variant(match3, { name: "faulty", add: [Rule.onCell("dig", (_, at) => [Change.put(at, R.Piece.Hole)])] }),
  ],
  [
    "gravity keeps the pieces",
    "a fall that crushes",
    replacing(
      connectFour,
      "gravity",
      stepping(R.gravity(), R.Fell, (draft, fell) => {
        draft.move(fell, draft.first, draft.grid.at(draft.grid.rows - 1, draft.first))
      }),
    ),
  ],
  [
    "gravity leaves no piece floating",
    "no fall",
    replacing(
      connectFour,
      "gravity",
      stepping(R.gravity(), R.Fell, () => undefined),
    ),
  ],
  [
    "a cascade leaves no match",
    "a cascade that matches once",
    replacing(candy, "untilStable", Rule.untilStable(once, R.gravity())),
  ],
  ["a deal has a move", "a deal of nothing", replacing(candy, "deal", dealing(0))],
  ["a deal holds no match", "a deal of one colour", replacing(candy, "deal", dealing(1))],
  [
    "a cell is cleared, and hit",
    "clearing twice",
    replacing(
      candy,
      "clear",
      stepping(R.clear, R.Cleared, (draft, cleared) => {
        for (const at of [0, 0]) draft.remove(cleared, at)
      }),
    ),
  ],
  [
    "a refill only fills",
    "a refill over a candy",
    replacing(
      candyArcade,
      "refill",
      stepping(R.refill(), R.Spawned, (draft, spawned) => {
        draft.put(spawned, draft.grid.area - 1, 5)
      }),
    ),
  ],
  [
    "a shuffle leaves a move",
    "a shuffle that changes nothing",
    Game.variant(candy, {
      name: "faulty",
      add: [
        impostor(R.shuffleWhenStuck, (draft, linker) => ({
          rescue: () => {
            draft.swap(linker.channel(R.Shuffled), 0, 0)
          },
        })),
      ],
    }),
  ],
  [
    "merging keeps the sum",
    "a merge that loses a tile",
    replacing(
      twentyFortyEight,
      "merge",
      stepping(R.merge("up"), R.Merged, (draft, merged) => {
        draft.move(merged, 1, 0)
      }),
    ),
  ],
  [
    "a piece slides one cell",
    "a slide along a row",
    Game.variant(candy, {
      name: "faulty",
      add: [
        stepping(R.fillDiagonally, R.Slid, (draft, slid) => {
          draft.move(slid, 1, 0)
        }),
      ],
    }),
  ],
]

/** Each rule of levels, and a board on whose first swap it must act. It is replaced by one that does nothing. */
const IDLE: ReadonlyArray<readonly [law: string, rule: Rule.Any, board: string, move: string]> = [
  ["a striped candy clears", R.striped(), "o- * o #/# o @ %", "b1-b2"],
  ["a wrapped candy clears", R.wrapped(), "o! * o #/# o @ %", "b1-b2"],
  ["a bomb that is swapped", R.colorBomb(), "b * o */# # # %", "a1-b1"],
  ["two specials have", R.pairings, "o- *| o #/# # # %", "a1-b1"],
  ["a blocker stays put", R.blockers, "o * o 2/# o @ %", "b1-b2"],
  ["each red candy", R.collect(0, 9), "o * o #/# o @ %", "b1-b2"],
]
const level = { refill: false, jelly: ["1111", "0000"], goals: [{ collect: "o", count: 9 }] }

const instead = (rule: Rule.Any, fault = idle(rule)) => replacing(match3, rule.name, fault)
const besides = (fault: Rule.Any) => Game.variant(match3, { name: "faulty", add: [fault] })
const spawner = [{ at: "a1", drops: "b", every: 5 }]
const eager = impostor(R.spawners(spawner), (draft, linker) => {
  const [spawned, bomb] = [linker.channel(R.Spawned), linker.code(R.Piece.Bomb)]
  return { step: () => (draft.counts[bomb] === 0 && draft.cells[0] === 0 ? draft.put(spawned, 0, bomb) : undefined) }
})
const recage = Rule.onCell("recage", (_, at) => [Change.setUnder(R.Cages, at, 1)])
const toll = Rule.step("toll", () => [Change.add(R.MovesLeft, -1)])
const [portal, belt, won] = [[{ from: "d1", to: "c1" }], [["a2", "d2"]], [{ score: 1 }]]
const PLAIN = "o * o #/# o @ %"

/** Each law of a mechanic, a game that breaks it, and a level in which that shows after `b1-b2`, or other moves. */
const MECHANICS: ReadonlyArray<
  readonly [law: string, game: Game.Game, options: Game.Options, board?: string | undefined, moves?: string]
> = [
  ["a cage keeps its piece", besides(recage), { cages: "0001/0000" }, PLAIN],
  ["chocolate breaks when it is hit", instead(R.chocolate), {}, "o * o c/# o @ %"],
  ["an ingredient leaves at an exit", instead(R.ingredients()), {}, "o * o #/# o @ i"],
  [
    "each ingredient that is delivered",
    instead(R.collectIngredients(1)),
    { goals: [{ collect: "i", count: 1 }] },
    "o * o #/# o @ i",
  ],
  ["a timed bomb counts down", instead(R.timedBombs()), {}, "o * o #:5/# o @ %"],
  ["a piece on a portal", instead(R.portals(portal)), { portals: portal }, PLAIN],
  ["a conveyor takes each piece", instead(R.conveyors(belt)), { conveyors: belt }, PLAIN],
  ["each fish flies", instead(R.fish()), {}, "o> * o #/# o @ %"],
  [
    "each special of a goal",
    instead(R.collectSpecials("fish", 1)),
    { goals: [{ collect: "fish", count: 1 }] },
    "o> * o #/# o @ %",
  ],
  ["no square is left", instead(R.fish()), { squares: true }, "o * o # #/# o @ # #"],
  ["no square is dealt", instead(R.fish()), { squares: true, colors: 3 }, undefined, ""],
  [
    "a colour of no weight",
    instead(R.weights({ o: 0 })),
    { weights: { o: 0 }, refill: true },
    "b b . . ./. . . . ./. . . . .",
    "a1-b1",
  ],
  ["a spawner drops only when", instead(eager, eager), { spawners: spawner }, PLAIN],
  ["a spawner's wait", instead(R.spawners(spawner)), { spawners: spawner }, PLAIN],
  ["a booster does its work", besides(toll), { boosters: { more: 1 } }, PLAIN, "more"],
  ["a win, and nothing else", instead(R.finale), { finale: true, goals: won }, PLAIN],
  ["a win has the stars", instead(R.stars([1, 2, 3])), { stars: [1, 2, 3], goals: won }, PLAIN],
]

describe("a planted fault is caught", () => {
  it.each([...GENERAL, ...OWN])("by “%s”: %s", (law, _, game) => {
    const { passed, laws } = right(Laws.check(game, { runs: 4, setup: { size: "4x4" } }))
    expect([passed, laws.find(({ name }) => name.startsWith(law))?.passed]).toEqual([false, false])
  })

  it.each(IDLE)("by “%s”: a rule that does nothing", (law, rule, board, moves) => {
    const { laws } = right(
      Laws.check(replacing(match3, rule.name, idle(rule)), { runs: 1, setup: { board, options: level }, moves }),
    )
    expect(laws.find(({ name }) => name.startsWith(law))?.passed).toBe(false)
  })

  it.each(LEAKS)("by “%s”: a leak by the %s", (law, names, game) => {
    const { laws } = right(Laws.check(game, { runs: 6, setup: { size: "5x5" } }))
    const broken = laws.filter((it) => !it.passed).find(({ name }) => name.startsWith(law))
    expect(broken?.message).toContain(`the ${names}`)
  })

  for (const [law, game, options, board, moves = "b1-b2"] of MECHANICS) {
    it(`by “${law}”, of a mechanic`, () => {
      const setup = {
        ...(board ? { board } : { size: "9x9" }),
        options: { version: 2, refill: false, moves: 3, ...options },
      }
      const { laws } = right(Laws.check(game, { runs: board ? 1 : 4, setup, moves: moves || undefined }))
      expect(laws.find(({ name }) => name.startsWith(law))?.passed).toBe(false)
    })
  }

  it("for every law of a mechanic", () => {
    const planted = [...GENERAL, ...OWN, ...IDLE, ...MECHANICS].map(([law]) => law)
    const laws = MECHANICS.flatMap(([, , options]) => Laws.names(match3, { options: { version: 2, ...options } }))
    expect(laws.filter((name) => !planted.some((law) => name.startsWith(law)))).toEqual([])
  })

  it("for every law", () => {
    const planted = [...GENERAL, ...OWN, ...LEAKS, ...IDLE].map(([law]) => law)
    const laws = [...games.flatMap((game) => Laws.names(game)), ...Laws.names(match3, { options: level })]
    expect(laws.filter((name) => !planted.some((law) => name.startsWith(law)))).toEqual([])
  })
})
