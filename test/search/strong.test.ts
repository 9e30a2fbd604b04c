import { describe, expect, it } from "@effect/vitest"
import { Effect, Either, Option } from "effect"
import { Bot, Change, Declare, Game, Move, Position, Rule, State } from "gridrules"
import * as G from "gridrules/games"
import * as R from "gridrules/rules"
import connect6 from "../../examples/variants/connect6.js"
import yavalath from "../../examples/variants/yavalath.js"
import { Random } from "../../src/core/engine/draft/Random.js"
import { machineFor } from "../../src/core/game/machines.js"
import { counselOf } from "../../src/search/bots/Counsel.js"
import { decide } from "../../src/search/bots/decide.js"
import { Field } from "../../src/search/bots/Mcts.js"
import { GuidedMcts } from "../../src/search/bots/GuidedMcts.js"
import { keepTree, recallTree } from "../../src/search/bots/keptTrees.js"
import { finish } from "../../src/search/work.js"
import brandubh from "../examples/unseen/brandubh.js"
import konane from "../examples/unseen/konane.js"
import shatranj from "../examples/unseen/shatranj.js"

const strong = (playouts: number): Bot.Any => ({ name: "strong", playouts })
const choose = async (state: State.State, bot: Bot.Any, seed = 0, ply = 0) =>
  Move.toText((await Effect.runPromise(Bot.choose(state, bot, { seed, ply }))).move)
const after = (game: Game.Game, moves: string, setup: Game.Setup = {}) =>
  Game.unsafePlayAll(Game.unsafeStart(game, setup), moves)
const on = (game: Game.Game, board: string, first?: string) => after(game, "", { board, ...(first && { first }) })
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

/** Plays on with a bot for each player, and gives the last state. */
const playOut = async (state: State.State, bots: ReadonlyArray<Bot.Any>, most = 300, seed = 0) => {
  for (let ply = 0; state.status === "playing" && ply < most; ply++) {
    const seat = state.game.parts.players.indexOf(Option.getOrThrow(state.turn))
    state = Game.unsafePlayAll(state, await choose(state, bots[seat], seed, ply))
  }
  return state
}
const winnerOf = (state: State.State) => Option.getOrNull(State.winner(state))

describe("as text", () => {
  it.each(["bot:strong", "bot:strong:0.5s", "bot:strong:500", "bot:easy", "bot:medium", "bot:hard", "bot:mcts:9"])(
    "%s is read and written",
    (text) => expect(Either.map(Bot.parse(text), Bot.toText)).toEqual(Either.right(text)),
  )

  it("fromText gives only the bots that its type names, and says what reads the others", () => {
    expect(Either.getOrThrow(Either.flip(Bot.fromText("bot:strong"))).message).toContain("Bot.parse")
  })
})

describe("tactics", () => {
  it.for<[string, State.State, string]>([
    ["blocks an open three", after(G.gomoku, "h8 a1 i8 a3 j8"), "g8 k8"],
    ["makes an open four", after(G.gomoku, "h8 a1 i8 a3 j8 o15"), "g8 k8"],
    ["takes a hanging piece", after(G.chess, "e4 e5 Nf3 Qg5"), "f3-g5"],
    ["mates in two by a sacrifice", on(G.chess, "r6k/6pp/7N/8/8/1Q6/6PP/6K1 w - - 0 1"), "b3-g8"],
    ["mates in two by a quiet move", on(G.chess, "7k/8/5K2/8/8/8/8/R7 w - - 0 1"), "f6-g6 f6-f7"],
    ["forks with a knight of promotion", on(G.chess, "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1"), "e7-e8=N"],
    ["spoils the second eye", on(G.go, "...OX../OOOOX../XXXXX../..XXXXX/..XOOOO/XXXOOOO/XOOO.O.", "X"), "b7"],
    ["stops three in a row that would be open at both ends", after(G.connectFour, "d d e"), "c f"],
    ["takes the stones that cut its own apart", on(G.go, ".XOX./.XOX./OXOXO/OO.OO/.O.O.", "X"), "c2"],
  ])("%s", async ([, state, best]) => {
    for (const seed of seeds(2)) expect(best.split(" ")).toContain(await choose(state, strong(60), seed))
  })

  it("leaves a pawn that is defended", async () => {
    expect(await choose(after(G.chess, "e4 e5 Qh5 Nc6"), strong(20))).not.toMatch(/^h5-(e5|f7|h7)/)
  })

  it("prefers a double capture", async () => {
    const stones = R.army(["X", "O"], { man: [R.step(R.diagonal, { onto: R.empty }), R.chain(R.hop(R.diagonal))] })
    const game = Game.make({ name: "hops", size: "8x8", rules: [stones, R.loseWhenStuck] })
    const state = on(game, "......../......../.X....X./..O..O../......../....O.../......../O......O", "X")
    expect(await choose(state, strong(50))).toBe("b3-d5-f7")
  })

  it("wins with Connect6's two stones, and blocks them", async () => {
    const four = "j10 a1 a3 k10 l10 a5 s1 m10 c17"
    expect(winnerOf(await playOut(after(connect6, `${four} s3 s5`), [strong(20), strong(20)], 2))).toBe("X")
    expect((await playOut(after(connect6, four), [strong(20), strong(20)], 4)).status).toBe("playing")
  })

  it("forces the block that makes a losing line", async () => {
    const game = Game.variant(G.gomoku, {
      name: "squava",
      replace: { line: Rule.all("lines", [R.line(4), R.misere(R.line(3))]) },
    })
    const end = await playOut(after(game, "c5 e3 d5 e4"), [strong(20), strong(20)], 3)
    expect(winnerOf(end)).toBe("X")
  })

  it("never fills its own eye, and passes once nothing is left to gain", async () => {
    expect(await choose(on(G.go, ".XXO./XXXOO/.XXO./XXXOO/XXXOO", "X"), strong(50))).toBe("pass")
    expect(await choose(after(G.go, "e5 e4"), strong(5))).not.toBe("pass")
  })

  it("mends a bridge in its playouts", () => {
    const machine = machineFor(after(G.hex, "e5 a1 f6", { options: { swap: false } }))
    const named = (text: string) => machine.legalMoves().find((it) => Move.toText(machine.view.moveOf(it)) === text)
    machine.play(named("f5") ?? NaN)
    expect(counselOf(machine).suggest(new Random())).toBe(named("e6"))
  })

  it("gives its pieces away where that wins", () => {
    const rooks = R.army(["X", "O"], { rook: R.ride(R.orthogonal) })
    const leadUnder = (ending: Rule.Any) => {
      const game = Game.make({ name: "rooks", size: "3x3", rules: [rooks, ending] })
      return Math.sign(counselOf(machineFor(on(game, "XX./.../..O"))).judge(0))
    }
    expect([R.loseWhenStuck, R.misere(R.loseWhenStuck)].map(leadUnder)).toEqual([1, -1])
  })
})

describe("it beats mcts, which has as many playouts", () => {
  const rules = [R.army(["X", "O"], { disc: R.step(R.compass) }), R.winOn(R.inOneGroup(R.compass)), R.loseWhenStuck]
  const gathering = Game.make({ name: "gathering", size: "5x5", rules })

  it.for<[string, State.State]>([
    ["Brandubh", after(brandubh, "")],
    ["gathering", on(gathering, ".XXX./O...O/O...O/O...O/.XXX.", "X")],
    ["Konane", after(konane, "")],
    ["Shatranj", after(shatranj, "")],
    ["Yavalath", after(yavalath, "")],
    ["Hex", after(G.hex, "", { size: "7x7" })],
    ["Amazons", on(G.amazons, ".B..B./....../....../....../....../.W..W.")],
  ])("at %s, with either side", async ([, start]) => {
    const bots = [strong(30), { name: "mcts", playouts: 30 } as const]
    const winners = [await playOut(start, bots), await playOut(start, bots.toReversed())].map(winnerOf)
    expect(winners).toEqual(start.game.parts.players)
  })
})

describe("any game", () => {
  const all = G.games.map((game) => ({ name: game.name, start: after(game, "") }))

  it.for(all)("in $name it leaves the position as it was, and repeats its move on a used machine", ({ start }) => {
    const machine = machineFor(start)
    const before = JSON.stringify(machine.draft.snapshot())
    const moveOf = (bot: Bot.Any) => finish(decide(machine, bot, new Random(), 2 ** 24)).move
    const first = moveOf(strong(8))
    expect(machine.allows(moveOf({ name: "strong", seconds: 1e-9 }))).toBe(true)
    expect([moveOf(strong(8)), JSON.stringify(machine.draft.snapshot()) === before]).toEqual([first, true])
  })

  it("plays a small game perfectly, and says so", async () => {
    const { move, exact } = await Effect.runPromise(Bot.choose(after(G.ticTacToe, "a1"), { name: "strong" }))
    expect([Move.toText(move), exact]).toEqual(["b2", true])
  })

  it("blocks the next of three players", async () => {
    const three = Game.variant(G.mnk, { name: "three", replace: { alternate: R.alternate("X", "O", "Z") } })
    expect(await choose(after(three, "a4 a1 d2 b3 b1 a3 c4 c1 d3"), strong(20))).toBe("d1")
  })

  it("chooses the same whatever chance holds in store", async () => {
    const wipe = Rule.step(
      "wipe",
      (view) => (view.random(3) === 0 ? [Change.remove(view.positions[view.random(9)])] : []),
      {
        gives: [Declare.chance],
      },
    )
    const game = Game.variant(G.ticTacToe, { name: "shaky", add: [wipe] })
    const moves = await Promise.all(seeds(6).map((seed) => choose(after(game, "", { seed }), strong(100))))
    expect(new Set(moves).size).toBe(1)
  })

  it("heeds a user's judge, only while its condition holds", async () => {
    const { judge, when } = Rule.kit(G.gomoku)
    const corners = judge("corners", (view, player) => 500 * view.positionsOf(player).filter(Position.isCorner).length)
    const moveIf = (holds: boolean) =>
      choose(after(Game.variant(G.gomoku, { name: "cornered", add: [when(() => holds, corners)] }), ""), strong(20))
    expect([await moveIf(true), await moveIf(false)].map((move) => /^[ao]15?$/.test(move))).toEqual([true, false])
  })
})

describe("its tree", () => {
  const searchOf = (state: State.State) => {
    const machine = machineFor(state)
    return { machine, search: new GuidedMcts(machine, counselOf(machine), machine.legalMoves(), new Random(), 2 ** 24) }
  }

  it("proves a win, and stops there", () => {
    const { search } = searchOf(after(G.wild, "b2=X a1=O"))
    finish(search.run(100_000))
    expect(search.playouts).toBeLessThan(20_000)
  })

  it("is taken over two moves later, and only if the game went that way", () => {
    const start = after(G.hex, "", { size: "5x5", options: { swap: false } })
    const { machine, search } = searchOf(start)
    const root = machine.draft.snapshot()
    finish(search.run(1500))
    machine.draft.restore(root)
    const [best, other] = search.ranking()
    keepTree(machine, search, best)
    const inherited = (move: number) => {
      const state = Game.unsafePlayAll(start, [machine.view.moveOf(move)])
      return Game.legalMoves(state).reduce((visits, reply) => {
        const later = searchOf(Game.unsafePlayAll(state, [reply]))
        recallTree(later.machine, later.search)
        return visits + later.search.tree[Field.VISITS]
      }, 0)
    }
    expect([inherited(best) > 100, inherited(other)]).toEqual([true, 0])
  })
})

describe("the levels", () => {
  const choices = (state: State.State, name: Bot.AnyName) =>
    Promise.all(seeds(20).map((seed) => choose(state, { name }, seed)))

  it("easy always takes a win in one, and only mostly blocks one", async () => {
    expect(new Set(await choices(after(G.connectFour, "1 2 1 2 1 2"), "easy"))).toEqual(new Set("a"))
    const blocks = (await choices(after(G.connectFour, "7 2 7 2 7"), "easy")).filter((move) => move === "g")
    expect([blocks.length > 8, blocks.length < 20]).toEqual([true, true])
  })

  it("medium beats easy", async () => {
    const end = await playOut(after(G.reversi, "", { size: "6x6" }), [{ name: "medium" }, { name: "easy" }])
    expect(winnerOf(end)).toBe("X")
  })
})
