import { Equal, Option, Schema } from "effect"
import { Game, GameEvent, GameRecord, Move, PlayerView, Secret, State } from "gridrules"
import { minesweeper, ticTacToe } from "gridrules/games"
import { Laws } from "gridrules/laws"
import { describe, expect, it } from "vitest"
import battleship from "../../examples/variants/battleship.js"
import phantom from "../../examples/variants/phantom-tic-tac-toe.js"
import { Glow, glowing, Sum, summing, Tick, ticking } from "../laws/leaks.js"
import { after, left, right, rows } from "../playing.js"
import { foggyChess, mastermind, memory, stratego } from "./games.js"

const GAMES: ReadonlyArray<Game.Game> = [minesweeper, phantom, battleship, memory, mastermind, stratego, foggyChess]

const played = (game: Game.Game, plies: number, seed = 3) => {
  let state = Game.unsafeStart(game, { seed })
  for (let ply = 0; ply < plies; ply++) {
    const legal = Game.legalMoves(state)
    const next = right(Game.play(state, legal[(5 * ply + seed) % legal.length]))
    if (next.status === "playing") state = next
  }
  return state
}
const encoded = (state: State.State, viewer?: string) => PlayerView.encode(PlayerView.of(state, viewer))
const told = (view: PlayerView.PlayerView) => view.traces.map(({ events }) => events.map(GameEvent.toText).join(", "))
const broken = (game: Game.Game) =>
  right(Laws.check(game, { runs: 4 })).laws.flatMap((law) => (law.passed ? [] : law.message))

describe.each(GAMES.map((game) => [game.name, game] as const))("%s", (_, game) => {
  const viewers = [...game.parts.players, undefined]

  it("has events that turn each board of a view into the next", () => {
    for (const viewer of viewers) {
      const { start, traces } = PlayerView.of(played(game, 30), viewer)
      traces.forEach(({ events, state }, i) => {
        const before = i === 0 ? start : traces[i - 1].state
        expect(Equal.equals(GameEvent.applyAll(before.board, events, null), state.board)).toBe(true)
      })
    }
  })

  it("has views that survive their Schema, with no chance and no history", () => {
    for (const viewer of viewers) {
      const view = PlayerView.of(played(game, 12), viewer)
      const json = JSON.stringify(Schema.encodeSync(PlayerView.schema(game))(view))
      const read = Schema.decodeUnknownSync(PlayerView.schema(game))(JSON.parse(json))
      expect([Equal.equals(read.state, view.state), JSON.stringify(PlayerView.encode(read))]).toEqual([true, json])
      expect(json).not.toMatch(/seed|chance|history/)
    }
  })

  it("is imagined so that it fits the view", () => {
    const state = played(game, 4)
    const viewer = Option.getOrThrow(state.turn)
    const world = Option.getOrThrow(PlayerView.imagine(PlayerView.of(state, viewer), 1))
    const [mine, its] = [state, world].map((it) => encoded(it, viewer))
    expect([its.position, its.legalMoves]).toEqual([mine.position, mine.legalMoves])
    expect(Game.play(world, mine.legalMoves[0])._tag).toBe("Right")
  })
})

describe("a view", () => {
  it("of phantom tic-tac-toe has one's own marks, and those that one has run into", () => {
    const state = after(phantom, "b2 b2 a1 c3")
    const seen = ["X", "O", undefined].map((viewer) => PlayerView.of(state, viewer))
    expect(seen.map((view) => rows(view.state))).toEqual([".../.X./..X", "O../.X./...", ".../.../..."])
    expect(seen.map(({ traces }) => traces.map(({ move }) => Move.toText(move)).join(" "))).toEqual([
      "b2 ? ? c3",
      "? b2 a1 ?",
      "? ? ? ?",
    ])
    expect(encoded(state, "X")).toEqual(encoded(after(phantom, "b2 b2 c1 c3"), "X"))
  })

  it("of Battleship has one fleet of 17 cells, or for a watcher none", () => {
    const count = (viewer?: string) => rows(PlayerView.of(played(battleship, 0), viewer).state).replace(/[^rb]/g, "")
    expect([count("Red"), count("Blue"), count()]).toEqual(["r".repeat(17), "b".repeat(17), ""])
  })

  it("shows a covered piece move, and nothing move in a fog", () => {
    const [move] = Game.legalMoves(played(stratego, 0))
    const marched = PlayerView.of(right(Game.play(played(stratego, 0), move)), "Blue")
    expect(marched.traces[0].events).toMatchObject([{ action: "move", cell: "R" }])
    expect(told(PlayerView.of(after(foggyChess, "e4"), "Black"))).toEqual([""])
    expect(told(PlayerView.of(after(foggyChess, "e4 d5"), "White"))[1]).toBe("Revealed d5")
  })

  it("has no value for a hidden counter, until its audience sees it", () => {
    const code = (state: State.State) => encoded(state, "player").position.counters.code
    const start = Game.unsafeStart(mastermind, { seed: 1 })
    const secret = State.count(start, "code")
    expect([code(start), code(right(Game.play(start, Game.legalMoves(start)[secret])))]).toEqual([[null], [secret]])
  })

  it("cannot be played on, and keeps its secrets in a game that was given up", () => {
    const replay = GameRecord.forfeit(right(GameRecord.make(battleship, { moves: "l1" })), "It resigns.")
    const view = PlayerView.of(replay, "Red")
    expect([view.state.status, view.traces.length, rows(view.state).includes("b")]).toEqual(["won", 1, false])
    expect(left(Game.play(view.start, "l1")).message).toContain("PlayerView.imagine")
  })

  it("lists only the winning cells that are seen", () => {
    const game = Game.variant(ticTacToe, { name: "shy", add: [Secret.cover(["X"], null, Secret.owner)] })
    const state = after(game, "a1 a2 b1 b2 c1")
    expect(["X", "O"].map((it) => encoded(state, it).position.outcome?.cells)).toEqual([["a1", "b1", "c1"], []])
  })
})

describe("imagining", () => {
  it("remembers cards that have been turned down again", () => {
    const state = after(memory, "a1 b1 c1 d1 a2", { seed: 2 })
    const worlds = [1, 2, 3].map((seed) => Option.getOrThrow(PlayerView.imagine(PlayerView.of(state, "player"), seed)))
    expect(worlds.map((it) => rows(it).slice(0, 6))).toEqual(worlds.map(() => rows(state).slice(0, 6)))
  })

  it("finds every place where a hidden mark may be, and no other", () => {
    const view = PlayerView.of(after(phantom, "b2 a1"), "X")
    const places = Array.from({ length: 60 }, (_, seed) => rows(Option.getOrThrow(PlayerView.imagine(view, seed))))
    expect(new Set(places).size).toBe(8)
  })

  it("lays mines in each way that fits about as often", () => {
    const view = PlayerView.of(Game.unsafeStart(minesweeper, { board: "*1##*" }), "player")
    const laid = Array.from({ length: 400 }, (_, seed) => rows(Option.getOrThrow(PlayerView.imagine(view, seed))))
    const shares = ["*1#*#", "*1##*", "#1**#", "#1*#*"].map((way) => laid.filter((it) => it === way).length)
    expect([shares.reduce((a, b) => a + b), Math.min(...shares) > 70]).toEqual([400, true])
  })
})

describe("check", () => {
  it.each([memory, mastermind, stratego].map((game) => [game.name, game] as const))(
    "finds no leak in %s",
    (_, game) => {
      expect(broken(game)).toEqual([])
    },
  )

  it.each([Secret.hide, Secret.tell])("takes what is declared for no leak", (declare) => {
    const add = [summing, glowing, ticking, declare(Sum), declare(Glow), declare(Tick)]
    expect(broken(Game.variant(minesweeper, { name: "declared", add }))).toEqual([])
  })
})

it("a secret that the game lacks is refused at the start", () => {
  const refusal = (rule: Secret.Hiding<string>) =>
    left(Game.start(Game.variant(ticTacToe, { name: "odd", add: [rule] })))
  expect(refusal(Secret.cover(["Z"], null)).message).toContain("Z is no cell of this game")
  expect(refusal(Secret.hide(Sum)).message).toContain('needs "sum"')
})
