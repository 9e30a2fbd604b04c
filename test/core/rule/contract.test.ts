// What the engine promises to a rule that a user writes: it gets the same right answers as a built-in one.
import { describe, expect, it } from "@effect/vitest"
import { Effect, Either, Equal, Hash, Schema } from "effect"
import { Bot, Cell, Change, Count, Declare, Direction, Game, GameOption, Move, Outcome, Position } from "gridrules"
import { Rule, Simulation, Solver, State } from "gridrules"
import { candy, connectFour, gomoku, match3, ticTacToe, wild } from "gridrules/games"
import * as R from "gridrules/rules"
import { after, decisive, gameOf, left, legal, refusal, right, rows, turn, winner } from "../../playing.js"

const no = () => ({ _tag: "No", message: "No." })
const solved = (state: State.State) => Effect.runPromise(Solver.solve(state))
const varied = (game: Game.Game, differences: Omit<Game.Differences<Rule.Any>, "name">): Game.Game =>
  Game.variant(game, { name: "varied", ...differences })

describe("a hint relies only on what rules declare", () => {
  const pullLeft = (name: string) =>
    Rule.make(name, {
      gives: [R.Fell],
      link: (draft, linker) => {
        const fell = linker.channel(R.Fell)
        const step = () => {
          for (const lane of draft.grid.lanes("left").cells) {
            const held = Array.from(lane).filter((at) => draft.cells[at] !== 0)
            held.forEach((at, i) => at === lane[i] || draft.move(fell, at, lane[i]))
          }
        }
        return { step }
      },
    })

  it.each(["gravity", "mine"])("a gravity of one's own that is named %s is solved right", async (name) => {
    const game = varied(candy, { replace: { gravity: pullLeft(name) } })
    expect(await solved(Game.unsafeStart(game, { board: "##.*o/*#.*o/o#.##" }))).toMatchObject({
      exact: true,
      score: 12,
    })
  })

  it("points that a rule adds to another's score are not bounded away", async () => {
    const late = Rule.onCell("late", (view, at) =>
      at.column === 2 && view.isEmpty(view.positions[0]) ? [Change.score(5)] : [],
    )
    const game = gameOf(R.colors(2), R.pop(), late, R.bonusWhenEmpty(0))
    expect(await solved(Game.unsafeStart(game, { board: "0011" }))).toMatchObject({ exact: true, score: 5 })
  })

  it("a rule that can give another move keeps the counts from refusing a board", () => {
    const again = Rule.make("again", {
      link: (draft) => ({
        step: () => {
          draft.again = draft.first < 2
        },
      }),
    })
    const game = varied(ticTacToe, { add: [again] })
    expect(turn(after(game, "", { board: rows(after(game, "a1 b1")), first: "X" }))).toBe("X")
  })
})

describe("the key covers all that the future depends on", () => {
  const [Tap, Total] = [Move.kind("Tap", "column"), Declare.counter("total")]
  const Statistic = Declare.counter("total", { role: "statistic" })
  /** The board never changes, so only the counter tells positions apart. Column b adds to it. */
  const adding = (counter: Declare.Counter, amount: number, judge: Rule.Any) =>
    Game.unsafeStart(
      gameOf(
        Rule.move(Tap, { gives: [counter], play: (_, { column }) => [Change.add(counter, column === 1 ? amount : 0)] }),
        judge,
      ),
    )
  const easy = (counter: Declare.Counter, goal: number) =>
    Rule.end("enough", (view) => (view.move && view.count(counter) >= goal ? Outcome.won(Outcome.SOLO) : undefined))
  const fast = Rule.make("enough", {
    link: ({ slots }, linker) => {
      const slot = linker.slot(Statistic)
      return { end: () => (slots[slot] >= 3 ? 4 : 0) }
    },
  })

  it.each([
    ["a counter past 32 bits", () => adding(Total, 2 ** 31, easy(Total, 3 * 2 ** 31))],
    ["a statistic that an easy rule reads", () => adding(Statistic, 1, easy(Statistic, 3))],
    ["a statistic that a fast rule reads", () => adding(Statistic, 1, fast)],
  ])("%s", async (_, start) => {
    expect(Solver.toText(await solved(start()))).toBe("wins in 3 moves")
    expect((await Effect.runPromise(Count.count(start(), 2))).positions).toEqual([1, 2, 3])
  })

  it("a number that does not fit is the rule's fault, and never wraps", () => {
    const Depth = Declare.underlay("depth")
    const deep = Rule.onCell("deep", (_, at) => [Change.setUnder(Depth, at, 2 ** 31)], { gives: [Depth] })
    expect(refusal(varied(ticTacToe, { add: [deep] }), "a1").message).toMatch(/"deep" failed: an underlay holds/)
    const vast = Rule.step("vast", () => [Change.add(Total, Number.MAX_SAFE_INTEGER)], { gives: [Total] })
    expect(refusal(varied(ticTacToe, { add: [vast] }), "a1 b1").message).toMatch(/"vast" failed: .* past 2\^53/)
  })

  it("a listener hears an amount past 32 bits", () => {
    const boom = Rule.onCell("boom", (_, at) => [Change.note(R.Popped, at, 2 ** 40)], { gives: [R.Popped] })
    expect(State.score(after(varied(ticTacToe, { add: [boom, R.score(R.Popped)] }), "a1"))).toBe(2 ** 40)
  })

  it("a margin too great for the search is not called exact", async () => {
    const rich = Rule.step("rich", () => [Change.score(2 ** 40)], { gives: [Declare.score, Declare.margin] })
    const state = Game.unsafeStart(varied(ticTacToe, { add: [rich] }), { board: "XX./OO./XO." })
    expect(await solved(state)).toMatchObject({ exact: false })
  })
})

describe("legality is a function of the state", () => {
  const recent = Rule.forbid("recent", {
    on: R.Place,
    when: (view, { at }) => view.changed.flatMap(Position.neighbors).includes(at),
    error: no,
  })

  it("a guard sees no changed cell, on a warm machine or a cold one", () => {
    const game = varied(ticTacToe, { add: [recent] })
    const state = after(game, "c3", { size: "5x5" })
    expect(Game.legalMoves(state)).toHaveLength(24)
    after(game, "a1", { size: "5x5" })
    expect(Game.legalMoves(state)).toHaveLength(24)
  })

  it("a guard cannot end the game by what has changed", () => {
    const stale = Rule.forbid("stale", { when: (view) => view.changed.length > 0, error: no })
    expect(after(varied(ticTacToe, { add: [stale] }), "b2").status).toBe("playing")
  })

  it("`legal` sees no move", () => {
    const tap = Rule.move(Move.kind("Tap", "column"), {
      legal: (view) => [{ column: view.move ? 1 : 0 }],
      play: () => [],
    })
    expect(legal(after(gameOf(tap), "a a"))).toBe("a")
  })
})

describe("an incremental rule equals a full scan", () => {
  const trim = Rule.onCell("trim", (view, at) => (at.row === 2 ? [Change.remove(view.positions[3])] : []))

  it("a stone that goes can leave an exact line", () => {
    const game = gameOf(R.alternate("X", "O"), R.place(), trim, R.line(3, { exact: true }), R.drawWhenStuck)
    const state = after(game, "a3", { board: "XXXX/..../....", first: "O" })
    expect([winner(state), decisive(state)]).toEqual(["X", "a1 b1 c1"])
  })

  it("a line that was made while its rule did not count is found once it does", () => {
    const late = Rule.when((view) => view.positionsOf(null).length <= 3, R.line(3))
    const game = varied(ticTacToe, { replace: { line: late } })
    expect(after(game, "a1 a2 b1 b2 c1").status).toBe("playing")
    expect(winner(after(game, "a1 a2 b1 b2 c1 a3"))).toBe("X")
  })

  it.each([
    ["mover", "X"],
    ["other", "O"],
    ["draw", null],
  ] as const)("lines for both go to the %s", (ifBoth, expected) => {
    const gift = Rule.step("gift", ({ positions }) => [Change.put(positions[5], "O")])
    const game = varied(ticTacToe, { after: { place: gift }, replace: { line: R.line(3, { ifBoth }) } })
    const state = after(game, "c1", { board: "XX./OO./..." })
    expect([state.status === "playing", winner(state)]).toEqual([false, expected])
  })
})

describe("decoding checks what starting checks", () => {
  const decoded = (fields: Partial<State.Encoded>) =>
    Schema.decodeEither(State.schema(ticTacToe))({
      ...Schema.encodeSync(State.schema(ticTacToe))(Game.unsafeStart(ticTacToe)),
      ...fields,
    })
  const wonBy = (winner: string) => ({ turn: null, outcome: { _tag: "Won", winner, cells: [] } as const })

  it.each<[string, Partial<State.Encoded>, RegExp]>([
    ["counts that play cannot reach", { board: ["OOO", "O..", "..."] }, /players take turns/],
    ["a size that the game lacks", { board: ["..", ".."] }, /each side must be from 3 to 8/],
    ["the wrong turn", { board: ["X..", "...", "..."] }, /the turn of O/],
    ["a line in a game that goes on", { board: ["XXX", "OO.", "..."], turn: "O" }, /it is over: X wins/],
    ["the wrong winner", { board: ["XXX", "OO.", "..."], ...wonBy("O") }, /it is over: X wins/],
  ])("%s", (_, fields, message) => {
    expect(left(decoded(fields)).message).toMatch(message)
  })

  it("a state keeps its options, and one that was stored without them gets the game's", () => {
    const [schema, state] = [State.schema(gomoku), Game.unsafeStart(gomoku, { exact: true })]
    const { options, ...older } = Schema.encodeSync(schema)(state)
    expect(Equal.equals(Schema.decodeUnknownSync(schema)({ ...older, options }), state)).toBe(true)
    expect(Schema.decodeSync(schema)(older).game.options).toEqual({ exact: false })
  })

  it("a game that takes no typed board still decodes its states", () => {
    const shut = Rule.make("shut", { link: () => ({ start: (typed) => (typed ? "No boards." : undefined) }) })
    const state = after(varied(ticTacToe, { add: [shut] }), "b2")
    const schema = State.schema(state.game)
    expect(rows(Schema.decodeSync(schema)(Schema.encodeSync(schema)(state)))).toBe(".../.X./...")
  })
})

describe("a board that play cannot reach is pointed out", () => {
  it.each<[Game.Game, string, RegExp]>([
    [ticTacToe, "XXX/OO./OO.", /a move was made after X had won/],
    [ticTacToe, "XXX.O/O.O../XXX.O/.O...", /whichever mark came last/],
    [wild, "XXX/.../OOO", /whichever mark came last/],
    [connectFour, "O.../X.../X.../XO../XO..", /whichever mark came last/],
  ])("%#: %s", (game, board, warning) => {
    expect(Game.warnings(Game.unsafeStart(game, { board })).join()).toMatch(warning)
  })

  it.each(["a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2", "a1 b1 c1 a2 a3 c2 c3 b3 b2"])("but not the end of %s", (moves) => {
    expect(Game.warnings(after(ticTacToe, moves))).toEqual([])
  })
})

describe("play accepts only what legalMoves lists", () => {
  const listing = (kind: Move.Kind) =>
    Game.unsafeStart(
      gameOf(
        Rule.make("one", {
          gives: [kind],
          link: () => ({
            move: { kind, play: () => undefined, candidates: (add) => add(0, kind.gesture === "fromTo" ? 1 : 0) },
          }),
        }),
      ),
    )

  it.each([
    ["fromTo", "a1-b1", "c3-a2"],
    ["cell", "a1", "c3"],
  ] as const)("a fast %s rule with no guard", async (gesture, listed, other) => {
    const state = listing(Move.kind("Go", gesture))
    expect(Either.isRight(Game.play(state, listed))).toBe(true)
    expect(left(Game.play(state, other)).message).toBe(`${other} is not a legal move here. Try ${listed}.`)
    expect(Move.toText((await Effect.runPromise(Bot.choose(state, { name: "random" }))).move)).toBe(listed)
  })

  it("advice names legal moves, after the rule's own reason", () => {
    const tap = Rule.move(Move.kind("Tap", "cell"), {
      legal: ({ positions }) => positions.slice(0, 2).map((at) => ({ at })),
      reason: (_, { at }) => (at.row === 2 ? "That piece is not yours" : undefined),
      play: () => [],
    })
    const game = gameOf(tap, Rule.forbid("corner", { when: (_, move) => Move.toText(move) === "a1", error: no }))
    expect(refusal(game, "b2").message).toBe("b2 is not a legal move here. Try b1.")
    expect(refusal(game, "c3").message).toBe("That piece is not yours. Try b1.")
  })
})

it("shared values are frozen, and still hash", () => {
  const state = after(candy, "", { board: "o*o/*o*" })
  const [move] = Game.legalMoves(state)
  const { parts } = candy
  const declarations = [
    parts.cells[1],
    parts.cells[1].look,
    parts.cells[1].value,
    parts.moves[0],
    parts.events[0],
    R.MovesLeft,
  ]
  const shared = [move, candy, candy.size, candy.rules, candy.rules[0], parts, parts.cells, parts.players]
  for (const value of [...shared, ...declarations, gomoku.options, match3.options.goals, Outcome.draw]) {
    expect(Object.isFrozen(value)).toBe(true)
  }
  expect(Hash.hash(move)).toBe(Hash.hash(right(Game.readMove(state, Move.toText(move)))))
})

describe("slips in a call", () => {
  it("an option beside the set-up takes effect, and other keys are allowed", async () => {
    const bag = { exact: true, note: "mine" }
    expect(Game.unsafeStart(gomoku, bag).game.options).toEqual({ exact: true })
    expect(Game.unsafeStart(gomoku, { ...bag, options: { exact: false } }).game.options).toEqual({ exact: false })
    expect(Game.unsafeStart(match3, { moves: 3 }).game.options.moves).toBe(3)
    expect(Game.unsafeStart(match3, { ...{ seed: 1, moves: "a1-a2" } }).game.options.moves).toBe(20)
    const setup = { line: 1 } as Game.Setup
    expect((await Effect.runPromise(Simulation.simulate(connectFour, { setup, games: 3 }))).moves).toBe(3)
  })

  it("a game in the place of a state, or the reverse, is a typed error", async () => {
    const state = ticTacToe as unknown as State.State
    for (const result of [
      Game.play(state, "a1"),
      Game.trace(state, "a1"),
      Game.playAll(state, "a1"),
      Game.readMove(state, "a1"),
    ]) {
      expect(left<unknown, { message: string }>(result).message).toMatch(/That is a game, where a state is needed/)
    }
    expect(() => Game.legalMoves(state)).toThrow(/That is a game/)
    for (const work of [Solver.solve(state), Count.count(state, 1), Bot.choose(state, { name: "random" })]) {
      expect((await Effect.runPromise(Effect.flip<unknown, { _tag: string }, never>(work)))._tag).toBe("InvalidOption")
    }
    expect(left(Game.start(Game.unsafeStart(ticTacToe) as unknown as Game.Game))._tag).toBe("InvalidGame")
  })

  it("a look that cannot be drawn gets a warning, and is left out", () => {
    const odd = Cell.kind("odd", { symbol: "?", look: { shape: "circle", color: "red" } as unknown as Cell.Look })
    const Tint = Declare.underlay("tint", { color: "mauve" as Cell.Color })
    const state = after(varied(ticTacToe, { add: [Rule.make("odd", { gives: [odd, Tint] })] }), "")
    expect([odd.look, Tint.color]).toEqual([{ color: "red" }, "gray"])
    expect(Game.warnings(state).join()).toMatch(
      /cell "\?" has the shape "circle".*underlay "tint" has the color "mauve"/,
    )
  })
})

describe("facets", () => {
  it("are read wherever the rule that says them stands", () => {
    const Wind = Declare.facet<number>("wind")
    let heard: unknown
    const vane = Rule.make("vane", {
      link: (_, { parts, earlier }) => ((heard = [Wind.in(earlier), Wind.in(parts.facts)]), []),
    })
    const blowing = (force: number) => Rule.make("blow", { says: [Wind.of(force)] })
    after(varied(ticTacToe, { add: [blowing(1), vane, blowing(2)] }), "")
    expect(heard).toEqual([[1], [1, 2]])
  })

  describe("let a special of one's own take its rank", () => {
    const Gem = Cell.kind("gem", { symbol: "g", traits: ["sturdy"] })
    const gem = Rule.make("gem", {
      gives: [Gem, R.Made],
      says: [R.Facets.Rank.of({ rule: "gem", rank: 15 })],
      link: (draft, linker) => {
        const [births, code] = [R.birthsOf(draft, linker), linker.code(Gem)]
        return { step: () => births.award(({ length }) => (length === 4 ? code : 0)) }
      },
    })

    it("above the striped candy", () => {
      const state = after(varied(match3, { before: { striped: gem } }), "c1-c2", {
        board: "**o*/oo*o",
        options: { refill: false },
      })
      expect(rows(state).match(/g/g)).toHaveLength(2)
    })

    it("and only in its place", () => {
      expect(left(Game.start(varied(match3, { after: { striped: gem } }))).message).toMatch(
        /"striped" must come after "gem"/,
      )
    })
  })
})

describe("small words", () => {
  it("atEveryStart runs on a typed board too, and can refuse it", () => {
    const Marks = Declare.counter("marks")
    const count = Rule.step("count", (view) => [Change.set(Marks, view.positionsOf("X").length + 10)], {
      gives: [Marks],
    })
    const few = Rule.ensure("few", { that: (view) => view.count(Marks) < 12, error: no })
    const game = varied(ticTacToe, { add: [Rule.atEveryStart(count, few)] })
    expect([undefined, "X../.../..."].map((board) => State.count(after(game, "", { board }), Marks))).toEqual([10, 11])
    expect(left(Game.start(game, { board: "XX./OO./..." }))).toMatchObject({ _tag: "InvalidBoard", message: "No." })
  })

  it("a step with `on` runs only after its kind of move", () => {
    const rest = Rule.move(Move.kind("Rest", "button"), { play: () => [] })
    const paid = Rule.step("paid", (_, { at }) => [Change.score(at.column)], { on: R.Place, gives: [Declare.score] })
    expect(State.score(after(varied(ticTacToe, { add: [rest, paid] }), "c1 rest rest rest b1"), "X")).toBe(3)
  })

  it("a cell alone is read where one piece can go there, and otherwise the choices are listed", () => {
    expect(rows(after(gameOf(R.marks(["X"], { shared: true }), R.placeAny()), "a1"))).toBe("X../.../...")
    expect(refusal(wild, "a1").message).toBe('"a1" could be a1=X or a1=O. Say which.')
  })

  it("a layout is the start, unless a board is given", () => {
    const game = varied(ticTacToe, { add: [R.layout("O2/3/2O")] })
    expect([undefined, "X../.../..."].map((board) => rows(after(game, "", { board })))).toEqual([
      "O../.../..O",
      "X../.../...",
    ])
    expect(left(Game.start(game, { size: "4x4" })).message).toMatch(/laid out on 3x3/)
    expect(left(Game.start(varied(ticTacToe, { add: [R.layout("Z")] }))).message).toMatch(/"layout" cannot be read/)
  })

  it("edges, corners, opposites and a choice's default", () => {
    const { positions } = after(ticTacToe, "").board.size
    expect([Position.isCorner, Position.isEdge].map((is) => positions.filter(is).join(""))).toEqual([
      "a1c1a3c3",
      "a1b1c1a2c2a3b3c3",
    ])
    expect(Direction.all.map(Direction.opposite)).toEqual(["down", "right", "left", "up"])
    const options = GameOption.all({ pace: GameOption.choice(["slow", "quick"], { default: "quick" }) })
    expect(Game.family(options, () => ticTacToe).options).toEqual({ pace: "quick" })
  })
})
