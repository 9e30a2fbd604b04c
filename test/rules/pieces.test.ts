// The words for pieces, one by one. `a1` is the top left unless a game says otherwise, and W faces up.
import { describe, expect, it } from "@effect/vitest"
import { Effect, Equal, Schema } from "effect"
import { BoardSize, Cell, Change, Count, Declare, Game, Move, Position, Rule, Solver, State } from "gridrules"
import { amazons, chess, draughts } from "gridrules/games"
import * as R from "gridrules/rules"
import { after, events, left, legal, refusal, right, rows, turn, winner } from "../playing.js"

const rock = Cell.kind("rock", { symbol: "#" })
const hole = Cell.kind("hole", { symbol: "_", traits: ["hole"] })

/** `A` and `a` go as described, and `K` and `k` as kings. */
const gameOf = (moves: R.Movements, ...rules: ReadonlyArray<Rule.Any>): Game.Game =>
  Game.make({
    name: "test",
    size: "4x4",
    rules: [
      R.army(["W", "B"], { ant: moves, king: R.step(R.compass) }),
      Rule.cells(rock, hole),
      ...rules,
      R.drawWhenStuck,
    ],
  })
const king = R.step(R.compass)
const played = (game: Game.Game, board: string, moves: string) => after(game, moves, { board })
const problem = (game: Game.Game, setup: Game.Setup = {}) => left(Game.start(game, setup)).message

describe("what a piece may take", () => {
  it.each<[string, R.Movements, string, string]>([
    ["a zone says where, and not whom", R.step(R.sideways, { onto: R.edge }), "AAa/.A#", "b1-c1 b2-a2"],
    ["friends only when asked", R.step(R.sideways, { friends: true }), "AA", "a1-b1 b1-a1"],
    ["what belongs to nobody, when named", R.step(R.sideways, { onto: rock }), "#Aa", "b1-a1"],
    [
      "never a hole",
      [R.step(R.sideways, { onto: "hole" }), R.hop(R.sideways, { over: R.not(R.empty) })],
      "._A#.",
      "c1-e1",
    ],
  ])("%s", (_, moves, board, expected) => {
    expect(legal(played(gameOf(moves), board, ""))).toBe(expected)
  })
})

describe("a chain", () => {
  it("can mix several movements", () => {
    const game = gameOf(R.chain([R.hop(R.orthogonal), R.hop(R.diagonal)]))
    expect(legal(played(game, "Aa../.a../...a", ""))).toBe("a1-c1-a3 a1-c3")
  })

  it("cannot cross a piece that it has taken, if those stay to the end", () => {
    const flying = (takesAtEnd: boolean) => gameOf(R.chain(R.hop(R.sideways, { flying: true }), { takesAtEnd }))
    expect([false, true].map((stays) => legal(played(flying(stays), ".aAa.", "")))).toEqual([
      "c1-a1-e1 c1-e1-a1",
      "c1-a1 c1-e1",
    ])
  })

  it("may end where it began, by either route unless they are merged", () => {
    const round = (mergesRoutes: boolean) =>
      played(gameOf(R.chain(R.hop(R.orthogonal), { mergesRoutes })), "Aa./a.a/.a.", "")
    expect(legal(round(false))).toBe("a1-c1-c3-a3-a1 a1-a3-c3-c1-a1")
    expect(legal(round(true))).toBe("a1-c1-c3-a3-a1")
    const { move, state } = right(Game.trace(round(true), "a1-a3-c3-c1-a1"))
    expect([Move.toText(move), rows(state)]).toEqual(["a1-c1-c3-a3-a1", "A../.../..."])
  })
})

describe("a refusal says why", () => {
  it.each<[Game.Game, string | undefined, string, string]>([
    [chess, undefined, "g1-g3", "A knight on g1 can go to f3 or h3."],
    [chess, undefined, "a1-a3", "A rook on a1 has no move now."],
    [chess, undefined, "e4-e5", "There is no piece on e4. It is the turn of White."],
    [chess, undefined, "e7-e5", "The pawn on e7 is not yours. It is the turn of White."],
    [chess, "....r..k/......../....N.../....K...", "e2-c3", "That leaves the king attacked by the rook on e4."],
    [
      chess,
      "k....r../......../......../....K..R",
      "e1-g1",
      "The king cannot castle out of or through an attack, and the rook on f4 makes one.",
    ],
    [chess, "..../P.../..../K..k", "a3-a4=K", "A pawn on a3 goes to a4 directly, and becomes Q, R, B or N."],
    [chess, "..../P.../..../K..k", "a3-a4", '"a3-a4" could be a3-a4=Q, a3-a4=R, a3-a4=B or a3-a4=N. Say which.'],
    [draughts, "b...b/.w.../...../...w./.....", "e5-d4", "You must capture when you can. Move the piece on a5."],
    [draughts, "b...b/.w.../...../...w./.....", "a5-c3", "A man on a5 cannot stop on c3: it must go on, to e1."],
    [amazons, "W../.x./..B", "a3-c3/a1", "An amazon on a3 goes to c3 directly, and then shoots at a3, b3 or c2."],
  ])("%#: %s %s %s", (game, board, move, message) => {
    expect(refusal(game, move, { board }).message).toBe(message)
  })
})

describe("a move in parts", () => {
  it.each<[Game.Game, string, string, string]>([
    [draughts, "b...b/.w.../...../...w./.....", "a5xe1", "a5-c3-e1"],
    [draughts, "b...b/.w.../...../...w./.....", "a5xc3xe1=B", "a5-c3-e1"],
    [chess, "..../P.../..../K..k", "a3a4=n", "a3-a4=N"],
    [amazons, "W../.x./..B", "a3-c3/a3", "a3-c3/a3"],
  ])("%#: is one move, read from %s %s", (game, board, typed, written) => {
    const state = played(game, board, "")
    const { move } = right(Game.trace(state, typed))
    expect(Game.writeMove(state, move)).toBe(written)
    expect(Game.legalMoves(state).filter(Equal.equals(move))).toHaveLength(1)
    const decoded = Schema.decodeUnknownSync(Move.schema)(
      JSON.parse(JSON.stringify(Schema.encodeSync(Move.schema)(move))),
    )
    expect([Equal.equals(decoded, move), Move.toText(decoded)]).toEqual([true, written])
  })

  it("can be listed by a rule that is written by hand", () => {
    const zigzag = Rule.move(Move.kind("Zigzag", "fromTo"), {
      legal: ({ positions: [a, b, c] }) => [
        { from: a, via: [b], to: c },
        { from: a, to: c, shot: b },
      ],
      play: (_, move) => [Change.put(move.shot ?? move.to, rock)],
    })
    const game = Game.make({ name: "zigzag", size: "1x3", rules: [Rule.cells(rock), zigzag] })
    expect([legal(after(game, "")), rows(after(game, "a1-c1/b1"))]).toEqual(["a1-b1-c1 a1-c1/b1", ".#."])
  })

  it("is found by the solver", async () => {
    const solution = await Effect.runPromise(Solver.solve(played(draughts, "b..../.w.../...../...w./.....", "")))
    expect([Solver.toText(solution), solution.line.map(Move.toText)]).toEqual(["wins in 1", ["a5-c3-e1"]])
  })
})

describe("coordinates", () => {
  const go = Game.make({
    name: "go",
    size: "3x10",
    rules: [R.coordinates({ origin: "bottom", skips: "i" }), R.alternate("X", "O"), R.place(), R.drawWhenStuck],
  })

  it("are followed by moves, events and messages", () => {
    expect(rows(after(go, "j1 a3"))).toBe("O........./........../........X.")
    expect(events(after(go, ""), "k2")).toEqual(["Placed k2"])
    expect(refusal(go, "j1 j1").message).toMatch(/^j1 is taken/)
    expect(refusal(go, "i1").message).toMatch(/run from a1 to k3/)
    expect(problem(go, { board: "..Z/..." })).toMatch(/\(c2\)/)
  })

  it("are read from a board as the terminal draws it", () => {
    expect(rows(after(go, "", { board: "  a b\n2 X .\n1 . ." }))).toBe("X./..")
  })

  it("name a move that was made for a plain size", () => {
    const move = R.Place.make({ at: Position.unsafeMake(BoardSize.unsafeMake(3, 10), 0, 0) })
    expect(Game.writeMove(after(go, ""), move)).toBe("a3")
  })
})

describe("effects", () => {
  it.each<[string, Rule.Any, string, string, string]>([
    ["bracketing takes in every line at once", R.captureByBracketing(), "A.aA/.a../.A..", "a1-b1", ".A.A/..../.A.."],
    ["a piece that walks between two is safe", R.captureByBracketing(), "a.a/.A.", "b2-b1", "aAa/..."],
    [
      "bracketing can take a pair",
      R.captureByBracketing({ least: 2 }),
      "A.aaA/.a.../.A...",
      "a1-b1",
      ".A..A/.a.../.A...",
    ],
    ["bracketing spares friends", R.captureByBracketing({ victims: "king" }), "A.KA", "a1-b1", ".AKA"],
    ["the edge and a hole close a side", R.captureBySurrounding(), "a.A/_..", "c1-b1", ".A./_.."],
    ["unless edges do not count", R.captureBySurrounding({ edges: false }), "a.A/A..", "c1-b1", "aA./A.."],
    ["a converted piece keeps its sort", R.convertNeighbors(), "A.k/#a.", "a1-b1", ".AK/#A."],
    ["something is left behind", R.leaveBehind(Cell.kind("ash", { symbol: "x" })), "A.a", "a1-b1", "xAa"],
    ["a promotion may be declined", R.promote("ant", R.farRow, ["ant", "king"]), ".a/A.", "a2-a1=A", "Aa/.."],
  ])("%s", (_, rule, board, move, expected) => {
    expect(rows(played(gameOf(king, rule), board, move))).toBe(expected)
  })

  it("follow a piece that is put down, too", () => {
    const pente = Game.make({
      name: "pente",
      size: "1x5",
      rules: [R.alternate("X", "O"), R.place(), R.captureByBracketing({ least: 2 }), R.drawWhenStuck],
    })
    expect(rows(after(pente, "d1", { board: "XOO..", first: "X" }))).toBe("X..X.")
  })
})

describe("demands", () => {
  it("a capture that another rule forbids is not demanded", () => {
    const truce = Rule.forbid("truce", {
      on: R.March,
      when: (view, { to }) => !view.isEmpty(to),
      error: () => ({ _tag: "Truce", message: "No." }),
    })
    expect(legal(played(gameOf(R.step(R.sideways), R.mustCapture(), truce), ".Aa", ""))).toBe("b1-a1")
  })

  it("a check that a later effect lifts is no check", () => {
    const game = gameOf(R.ride(R.orthogonal), R.captureByBracketing(), R.royal("king"))
    expect(legal(played(game, ".K../..../Aa../..A.", "")).split(" ")).toContain("c4-c3")
  })

  it("the side in check is to move on a typed board, and is marked", () => {
    const state = played(chess, "k..R/..../..../K...", "")
    expect([turn(state), Game.alerts(state).map(({ at, label }) => `${String(at)} ${label}`)]).toEqual([
      "Black",
      ["a4 check"],
    ])
    expect(problem(chess, { board: "k..R/..../..../K...", first: "White" })).toMatch(/Black's king is attacked/)
  })
})

describe("endings", () => {
  const race = (options: R.EndOptions) => gameOf(king, R.winOn(R.reaching(R.farRow), options))

  it.each<[string, Game.Game, string, string, string | null]>([
    ["reaching wins", race({}), "../Aa/..", "a2-a1", "W"],
    ["but not for another player", race({ for: "B" }), "../Aa/..", "a2-a1 b2-b3", "B"],
    ["the reply can equal it", race({ afterReply: true, ifBoth: "draw" }), "../Aa/..", "a2-a1 b2-b3", null],
    ["or fail to", race({ afterReply: true }), ".../A.a/...", "a2-a1 c2-c1", "W"],
    ["reaching can lose", gameOf(king, R.loseOn(R.reaching(R.corners))), ".../A.a/...", "a2-a1", "B"],
    ["taking the last wins", gameOf(king, R.loseOn(R.downTo(0, "king"))), "Aka/K..", "a1-b1", "W"],
    ["all must arrive", gameOf(king, R.winOn(R.allIn(R.farRow))), "A../.A./a../...", "b2-b1", "W"],
    [
      "conditions combine",
      gameOf(king, R.drawOn(R.allOf(R.ofEveryone(R.downTo(1)), R.reaching(R.edge)))),
      "Aaa",
      "a1-b1",
      null,
    ],
    [
      "a function will do",
      gameOf(
        king,
        R.winOn((view, player) => view.kindAt(view.positions[1]).owner === player),
      ),
      "A.a",
      "a1-b1",
      "W",
    ],
  ])("%s", (_, game, board, moves, expected) => {
    const state = played(game, board, moves)
    expect([state.status === "playing", winner(state)]).toEqual([false, expected])
  })
})

describe("history", () => {
  const there = "g1-f3 g8-f6 f3-g1 f6-g8"

  it("is part of the state, and survives its Schema", () => {
    const [schema, state] = [State.schema(after(chess, "").game), after(chess, there)]
    const decoded = Schema.decodeUnknownSync(schema)(JSON.parse(JSON.stringify(Schema.encodeSync(schema)(state))))
    expect([state.status, Equal.equals(decoded, state), Game.unsafePlayAll(decoded, there).status]).toEqual([
      "playing",
      true,
      "draw",
    ])
  })

  it("tells apart two ways to one position", () => {
    expect(Equal.equals(after(chess, "g1-f3 g8-f6 b1-c3"), after(chess, "b1-c3 g8-f6 g1-f3"))).toBe(false)
  })

  it("is forgotten after a move that cannot be undone, and not kept by a game that does not declare it", () => {
    const kept = (state: State.State) => Schema.encodeSync(State.schema(state.game))(state).history?.length ?? 0
    expect(
      [after(chess, there), after(chess, `${there} e2-e3`), after(chess, there, { options: { draws: false } })].map(
        kept,
      ),
    ).toEqual([4, 0, 0])
  })

  it("is not forgotten where a piece can come back", () => {
    const revive = Rule.step("revive", (view) =>
      view.positionsOf("B ant").length === 0 ? [Change.put(view.positions[3], "B ant")] : [],
    )
    const game = gameOf(R.step(R.sideways), revive, R.drawOn(R.repetition(2)))
    expect(played(game, ".A.a/....", "b1-a1 d1-c1 a1-b1 c1-d1").status).toBe("draw")
  })

  it("counts a lost right to castle as another position", () => {
    const shuffle = "h1-g1 a8-b8 g1-h1 b8-a8"
    const board = "k......./......../......../......../......../......../......../....K..R"
    const twice = played(chess, board, `${shuffle} ${shuffle}`)
    expect([twice.status, Game.unsafePlayAll(twice, "h1-g1").status]).toEqual(["playing", "draw"])
  })

  it("keeps a search from calling exact what a repetition would change", async () => {
    // Each side can only shuffle, and whoever brings a position back loses. So the value depends on the path alone.
    const game = gameOf(R.step(R.sideways, { onto: R.empty }), R.loseOn(R.repetition(2)))
    const value = (state: State.State): number =>
      state.status === "playing"
        ? Math.max(...Game.legalMoves(state).map((move) => -value(right(Game.play(state, move)))))
        : Number(winner(state) !== null)
    for (const board of ["A../a..", "A.../.a.#", ".A../a..."]) {
      const start = played(game, board, "")
      const solution = await Effect.runPromise(Solver.solve(start))
      expect(solution).toMatchObject({ exact: true, value: value(start) > 0 ? "win" : "loss" })
    }
  })
})

describe("an opening", () => {
  it("binds the first moves to zones", () => {
    const game = Game.make({
      name: "pro",
      size: "3x3",
      rules: [R.alternate("X", "O"), R.place(), R.opening([R.center, R.corners]), R.drawWhenStuck],
    })
    expect(["", "b2", "b2 a1"].map((moves) => Game.legalMoves(after(game, moves)).length)).toEqual([1, 4, 7])
    expect(refusal(game, "a1").message).toBe("That move is not allowed in the opening. Choose b2.")
  })

  it("can have moves of its own, which end with it", () => {
    const game = gameOf(R.step(R.sideways), R.opening([R.anywhere], R.lift()))
    expect(["", "a1"].map((moves) => legal(played(game, "AAaa", moves)))).toEqual(["a1 b1", "c1-b1"])
  })

  it("that puts pieces down warns of a given board on which some are missing", () => {
    const rules = [R.army(["X", "O"], { man: R.step(R.compass) }), R.opening(Array(4).fill(R.anywhere), R.place())]
    const game = Game.make({ name: "drops", size: "2x3", rules: [...rules, R.loseWhenStuck] })
    const warnings = [".../...", "X../..O", "XX./.OO"].map((board) => Game.warnings(Game.unsafeStart(game, { board })))
    expect(warnings).toEqual([[], [expect.stringContaining("past the opening")], []])
  })
})

describe("a slip in a description is refused when the game starts", () => {
  it.each<[Game.Game, RegExp]>([
    [gameOf(king, R.royal("kin")), /"royal" names the piece "kin"/],
    [gameOf(king, R.promote("ant", R.farRow, "quen")), /names the piece "quen"/],
    [gameOf(R.step(R.compass, { onto: "rok" })), /names the piece "rok"/],
    [gameOf(R.step(R.compass, { onto: R.cells("z9") })), /names a cell which is not there/],
    [gameOf(R.step(R.compass, { onto: R.perPlayer({ Whit: R.edge }) })), /"Whit", who is no player/],
    [gameOf(king, R.winOn(R.downTo(0), { for: "Blak" })), /"Blak", who is no player/],
    [gameOf(R.step(R.ahead)), /need a part of the move before them/],
    [gameOf(R.sequence(R.chain(king), king)), /cannot be a part of a sequence/],
    [gameOf(king, R.drawWhenStuck, R.royal("king")), /"royal" must come before "drawWhenStuck"/],
    [gameOf(king, R.drawOn(R.noProgress(9))), /add moveClock/],
    [gameOf(king, R.lineUp("ant", R.darkCells)), /Two players would line up on/],
    [gameOf(R.ride(R.compass, { exactly: () => NaN }), R.lineUp("ant", R.homeRow(1))), /a function gave NaN/],
  ])("%#: %s", (game, message) => {
    expect(problem(game)).toMatch(message)
  })
})

it("a zone can be drawn, as any player sees it", () => {
  const { parts } = gameOf(king, R.tint(R.or(R.farRow, R.empty), "green", "Goal"))
  const [{ covers, label }] = Declare.marking.in(parts.facts)
  expect([
    label,
    BoardSize.positions(BoardSize.unsafeMake(3, 1))
      .filter((at) => covers(at, parts))
      .join(),
  ]).toEqual(["Goal", "a1,a3"])
})

it("counting only the paths gives the same as counting all", async () => {
  const state = played(draughts, "b.b./..../..../.w.w", "")
  expect(await Effect.runPromise(Count.paths(state, 7))).toEqual((await Effect.runPromise(Count.count(state, 7))).paths)
})
