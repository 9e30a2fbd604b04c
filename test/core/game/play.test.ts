import { describe, expect, it } from "@effect/vitest"
import { BoardSize, Cell, Change, Declare, Game, Move, Position, Rule, State } from "gridrules"
import { Effect, Either, Equal, FastCheck as fc, HashSet, pipe } from "effect"
import { candyArcade, games, gomoku, mnk, ticTacToe } from "gridrules/games"
import { alternate, drawWhenStuck, line, Place, place } from "gridrules/rules"
import { after, gameOf, left, legal, refusal, right, rows, turn } from "../../playing.js"

const withRule = (rule: Rule.Any) => gameOf(alternate("X", "O"), place(), rule, line(3), drawWhenStuck)
const b2 = Position.unsafeMake(BoardSize.unsafeMake(3, 3), 1, 1)

describe("Game.play", () => {
  it.effect("can be yielded, and piped", () =>
    Effect.gen(function* () {
      const state = yield* pipe(yield* Game.start(ticTacToe), Game.play(Place.make({ at: b2 })))
      expect((yield* Effect.flip(Game.play(state, "b2")))._tag).toBe("CellOccupied")
    }),
  )

  it("refuses a move that names a player out of turn", () => {
    const state = Game.unsafeStart(ticTacToe)
    expect(left(Game.play(state, Move.by(Place.make({ at: b2 }), "O")))._tag).toBe("NotYourTurn")
    expect(turn(right(Game.play(state, Move.by(Place.make({ at: b2 }), "X"))))).toBe("O")
  })

  it("refuses a cell of another size", () => {
    expect(left(Game.play(after(mnk, ""), Place.make({ at: b2 })))._tag).toBe("OutOfBounds")
  })

  const junkFields = Object.fromEntries(
    ["player", "at", "piece", "column", "first", "second", "direction"].map((name) => [
      name,
      fc.oneof(fc.constant(b2), fc.anything({ maxDepth: 1, withBigInt: true })),
    ]),
  )
  it.prop(
    "never throws, whatever it is given",
    [
      fc.constantFrom(...games),
      fc.oneof(fc.anything(), fc.string({ unit: "binary" })),
      fc.record(junkFields, { requiredKeys: [] }),
    ],
    ([game, junk, fields]) => {
      const state = Either.getOrElse(Game.start(game, { size: "3x3" }), () => Game.unsafeStart(game))
      const [{ name, gesture }] = game.parts.moves
      // JavaScript callers can pass anything.
      for (const move of [junk, { _tag: name, gesture, ...fields }] as Array<Move.Move>) {
        for (const result of [Game.play(state, move), Game.playAll(state, [move])] as Array<
          Either.Either<unknown, { message: string }>
        >) {
          if (Either.isLeft(result)) expect(result.left.message).toMatch(/[.:]/)
        }
      }
    },
    { fastCheck: { numRuns: 400 } },
  )

  it("lets play branch from any earlier state", () => {
    const root = after(ticTacToe, "b2")
    const [one, other] = [Game.unsafePlayAll(root, "a1 c3"), Game.unsafePlayAll(root, "c1")]
    expect([root, one, other].map(rows)).toEqual([".../.X./...", "O../.X./..X", "..O/.X./..."])
    expect(legal(one)).toBe("b1 c1 a2 c2 a3 b3")
  })

  it("shares what a move left unchanged of a large board", () => {
    const before = after(gomoku, "a1", { size: "128x128" })
    const { chunks } = Game.unsafePlayAll(before, "h8").board
    expect(chunks.filter((chunk, i) => chunk !== before.board.chunks[i])).toHaveLength(1)
  })

  it("can be called by a rule of the game that is being played", () => {
    const seen: Array<string> = []
    const game: Game.Game = withRule(
      Rule.step("peek", (view) => {
        if (view.player === "O") seen.push(rows(after(game, "c3")))
        return []
      }),
    )
    expect([rows(after(game, "a1 b1 a2")), ...seen]).toEqual(["XO./X../...", ".../.../..X"])
  })

  it("blames the rule that throws, and plays on afterwards", () => {
    const cause = new Error("boom")
    const state = after(
      withRule(
        Rule.onCell("mine", (_, at) => {
          if (at.row === 1) throw cause
          return []
        }),
      ),
      "a1",
    )
    expect(left(Game.play(state, "b2"))).toMatchObject({ _tag: "RuleFailed", rule: "mine", cause })
    expect(rows(Game.unsafePlayAll(state, "c3"))).toBe("X../.../..O")
  })

  it("stops a cascade that never settles, and names its rules", () => {
    const blink = Rule.step("blink", (view) => [Change.put(b2, view.isEmpty(b2) ? "X" : null)])
    expect(refusal(withRule(Rule.untilStable(blink)), "a1")).toMatchObject({ _tag: "EndlessCascade", rules: ["blink"] })
  })

  it("allows a cascade of 10,000 steps, and no longer", () => {
    const lasting = (steps: number) => {
      const Left = Declare.counter("left", { initial: steps })
      const blink = Rule.step(
        "blink",
        (view) => (view.count(Left) === 0 ? [] : [Change.put(b2, view.isEmpty(b2) ? "X" : null), Change.add(Left, -1)]),
        { gives: [Left] },
      )
      return Game.play(after(withRule(Rule.untilStable(blink)), ""), "a1")._tag
    }
    expect([lasting(10_000), lasting(10_001)]).toEqual(["Right", "Left"])
  })
})

describe("Game.start", () => {
  it.each([
    [{ first: "Z" }, "InvalidOption"],
    [{ first: 3 }, "InvalidOption"],
    [{ seed: -1 }, "InvalidOption"],
    [{ seed: 0.5 }, "InvalidOption"],
    [{ size: "big" }, "InvalidSize"],
    [{ size: {} }, "InvalidSize"],
    [{ size: "4x4", board: ".../.../..." }, "InvalidSize"],
    [{ board: 3 }, "InvalidBoard"],
  ])("refuses the set-up %j", (setup, tag) => {
    expect(left(Game.start(ticTacToe, setup as Game.Setup))._tag).toBe(tag)
  })

  it("refuses a Board that holds a cell of another game", () => {
    expect(left(Game.start(ticTacToe, { board: after(candyArcade, "").board })).message).toContain(
      "no cell of this game",
    )
  })

  it("blames an unreadable board on the board, even in a game that cannot be linked on every size", () => {
    const corner = Rule.make("corner", {
      gives: [Cell.kind("#")],
      link: ({ size }) => (Position.unsafeMake(size, 2, 2), {}),
    })
    expect(left(Game.start(withRule(corner), { board: "Z" }))._tag).toBe("InvalidBoard")
  })
})

describe("a state", () => {
  it("is equal to one reached by other moves, or from another seed in a game with no chance", () => {
    const states = [
      after(ticTacToe, "a1 b2 c3"),
      after(ticTacToe, "c3 b2 a1", { seed: 9 }),
      after(ticTacToe, "", { board: "X../.O./..X" }),
    ]
    expect(HashSet.size(HashSet.fromIterable(states))).toBe(1)
  })

  it("differs by its turn, its options and its chance", () => {
    const board = "o*o/*o*"
    expect(Equal.equals(after(ticTacToe, ""), after(ticTacToe, "", { first: "O" }))).toBe(false)
    expect(Equal.equals(after(mnk, "", { options: { line: 3 } }), after(mnk, ""))).toBe(false)
    expect(Equal.equals(after(mnk, "", { options: { line: 3 } }), after(mnk, "", { options: { line: 3 } }))).toBe(true)
    expect(Equal.equals(after(candyArcade, "", { board }), after(candyArcade, "", { board, seed: 1 }))).toBe(false)
  })

  it("prints as its board, and reads 0 for what its game lacks", () => {
    const state = after(ticTacToe, "b2")
    expect(JSON.parse(JSON.stringify(state))).toMatchObject({ board: ["...", ".X.", "..."], turn: "O" })
    expect([State.score(state), State.count(state, "movesLeft")]).toEqual([0, 0])
  })
})
