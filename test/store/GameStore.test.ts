import { describe, expect, it } from "@effect/vitest"
import { Effect, Layer, Option } from "effect"
import { type GameRecord, Session } from "gridrules"
import { sameGame, ticTacToe, twentyFortyEight } from "gridrules/games"
import { GameStore, StoreUnavailable } from "gridrules/store"
import { join } from "node:path"
import { folderWith } from "../cli/gridrules.js"
import { DRAW, O_WINS, recordOf, X_WINS } from "./records.js"

const layers = [
  ["in memory", GameStore.layerMemory],
  ["on SQLite", Layer.suspend(() => GameStore.layerSqlite(join(folderWith(), "new", "a ?#%41 folder", "games.db")))],
] as const

describe.each(layers)("a store %s", (_, layer) => {
  const holding = (
    rule: string,
    records: Array<GameRecord.GameRecord>,
    check: (store: GameStore.GameStore) => Effect.Effect<void, unknown, GameStore.GameStore>,
  ) => {
    it.live(rule, () =>
      Effect.gen(function* () {
        const store = yield* GameStore.GameStore
        yield* Effect.forEach(records, (record) => store.save(record))
        yield* check(store)
      }).pipe(Effect.provide<GameStore.GameStore, unknown, never>(layer)),
    )
  }
  const idsIn = (store: GameStore.GameStore, filter?: GameStore.HistoryFilter) =>
    Effect.map(store.history(filter), (games) => games.map(({ record }) => record.id).join(" "))

  holding("makes one game of a record, adds the moves of a longer one, and never shortens it", [], (store) =>
    Effect.gen(function* () {
      const saved = yield* Effect.forEach(["a1", "a1", X_WINS, "a1 a2"], (moves) => store.save(recordOf("g", moves)))
      expect(saved).toEqual(["created", "unchanged", "extended", "unchanged"])
      expect(yield* store.history()).toEqual([{ record: recordOf("g", X_WINS), file: null }])
    }),
  )

  holding("refuses a record that departs from the stored one, and keeps that", [recordOf("g", "a1 a2")], (store) =>
    Effect.gen(function* () {
      const error = yield* Effect.flip(store.save(recordOf("g", "a1 b2 c3")))
      expect([error._tag, error.message]).toEqual(["RecordConflict", expect.stringContaining('move 2 is "b2"')])
      for (const other of [{ seed: 1 }, { size: "4x4" }, { players: ["Ann", "Cy"] }]) {
        expect((yield* Effect.flip(store.save(recordOf("g", "a1 a2 b1", other))))._tag).toBe("RecordConflict")
      }
      expect((yield* store.get("g-1")).record).toEqual(recordOf("g", "a1 a2"))
      expect(yield* store.standings()).toHaveLength(2)
    }),
  )

  holding("takes one of several racing continuations", [recordOf("g", "a1")], (store) =>
    Effect.gen(function* () {
      const save = (move: string) => store.save(recordOf("g", `a1 ${move}`))
      const [refused, taken] = yield* Effect.partition(["a2", "b2", "c2"], save, { concurrency: "unbounded" })
      expect([refused.length, taken]).toEqual([2, ["extended"]])
    }),
  )

  holding("stores nothing of a record that is malformed, or of an import that does not replay", [], (store) =>
    Effect.gen(function* () {
      const record = recordOf("g", X_WINS)
      expect((yield* Effect.flip(store.save({ ...record, seed: NaN })))._tag).toBe("InvalidRecord")
      const forged = { ...record, result: { ...record.result, winner: "O" } }
      expect((yield* Effect.flip(GameStore.importRecord(forged, ticTacToe)))._tag).toBe("RecordMismatch")
      expect([yield* store.history(), yield* store.standings()]).toEqual([[], []])
    }),
  )

  holding("remembers a game's file, which a record cannot set", [], (store) =>
    Effect.gen(function* () {
      yield* store.save(recordOf("g", "a1"), "/games/mine.ts")
      const naming = { ...recordOf("g", "a1 a2"), file: "/games/other.ts" }
      yield* store.save(naming)
      expect(yield* store.get("g")).toEqual({ record: recordOf("g", "a1 a2"), file: "/games/mine.ts" })
    }),
  )

  const rounds = [recordOf("abc", X_WINS), recordOf("abc", "b2", { round: 2 }), recordOf("abd", "")]
  holding("finds a game by its first letters, and the round to resume", rounds, (store) =>
    Effect.gen(function* () {
      const found = yield* Effect.forEach(["abc-1", " ABC ", "abd"], store.get)
      expect(found.map(({ record }) => record.id)).toEqual(["abc-1", "abc-2", "abd-1"])
      expect((yield* Effect.flip(store.get("ab"))).message).toMatch(/several ids/)
      for (const id of ["", "x", "%", "' OR 1 --"])
        expect((yield* Effect.flip(store.get(id)))._tag).toBe("GameNotFound")
      expect(yield* GameStore.resumable("abc-1")).toMatchObject({ record: rounds[1], earlier: [rounds[0]] })
    }),
  )

  const solo = (id: string, player: string, board: string, day: number) =>
    recordOf(id, "a1", { game: sameGame, players: [player], board, day })
  const season = [
    recordOf("c", DRAW, { day: 3 }),
    recordOf("a", X_WINS, { day: 1 }),
    recordOf("b", O_WINS, { day: 2, players: ["Cy", " ann "] }),
    recordOf("d", "b2", { day: 3, players: ["BOB", "Di"] }),
    solo("e", "Cy", "0001", 5),
    solo("f", "Ann", "00001", 6),
    solo("g", "Bob", "0001", 4),
    solo("h", "Di", "00000011", 7),
  ]

  holding("lists games newest first, by player, game, result and series", season, (store) =>
    Effect.gen(function* () {
      expect(yield* idsIn(store)).toBe("h-1 f-1 e-1 g-1 d-1 c-1 b-1 a-1")
      expect(yield* idsIn(store, { game: "tic-tac-toe", limit: 2 })).toBe("d-1 c-1")
      expect(yield* idsIn(store, { player: "ANN" })).toBe("f-1 c-1 b-1 a-1")
      expect(yield* idsIn(store, { result: "playing" })).toBe("h-1 d-1")
      expect(yield* idsIn(store, { player: "bob", result: "lost", game: "tic-tac-toe" })).toBe("a-1")
      expect(yield* idsIn(store, { series: "b" })).toBe("b-1")
      expect(yield* idsIn(store, { limit: 0 })).toBe("")
      expect(yield* idsIn(store, { olderThan: "d-1", limit: 2 })).toBe("c-1 b-1")
      expect(yield* idsIn(store, { olderThan: "e-1", player: "bob" })).toBe("g-1 d-1 c-1 a-1")
      expect(yield* idsIn(store, { olderThan: "none" })).toBe("")
    }),
  )

  holding("gives standings, head-to-head and best scores of finished games", season, (store) =>
    Effect.gen(function* () {
      expect(yield* store.standings({ game: "tic-tac-toe" })).toEqual([
        { name: "Ann", played: 3, won: 2, drawn: 1, lost: 0 },
        { name: "Bob", played: 2, won: 0, drawn: 1, lost: 1 },
        { name: "Di", played: 0, won: 0, drawn: 0, lost: 0 },
        { name: "Cy", played: 1, won: 0, drawn: 0, lost: 1 },
      ])
      expect(yield* store.standings({ limit: 1 })).toMatchObject([{ name: "Ann", played: 4 }])
      expect(yield* store.headToHead("bob", "ann")).toEqual({ name: "Bob", played: 2, won: 0, drawn: 1, lost: 1 })
      expect(yield* store.headToHead("Ann", "Ann")).toMatchObject({ played: 0 })
      expect(yield* store.bestScores("same-game")).toEqual([
        { name: "Ann", score: 4, id: "f-1" },
        { name: "Bob", score: 1, id: "g-1" },
        { name: "Cy", score: 1, id: "e-1" },
      ])
      expect(yield* store.bestScores("same-game", { player: "cy" })).toMatchObject([{ id: "e-1" }])
    }),
  )

  const mirror = [recordOf("g", X_WINS, { players: ["bot:mcts", "bot:mcts"] })]
  holding("lists a bot's game against itself once, and counts both seats", mirror, (store) =>
    Effect.gen(function* () {
      expect(yield* idsIn(store, { player: "bot:mcts" })).toBe("g-1")
      expect(yield* store.headToHead("bot:mcts", "bot:mcts")).toMatchObject({ played: 2, won: 1, lost: 1 })
    }),
  )

  const names = [
    "李雷",
    "مريم",
    'O\'Neil "Q"',
    "'); DROP TABLE games; --",
    "a\0b",
    "a\0c",
    "\x1b[2J",
    "\ud800",
    "%",
    "🙂",
  ]
  const odd = names.map((name, i) => recordOf(`g${i}`, X_WINS, { players: [name, "Bob"] }))
  holding("keeps any name as text", odd, (store) =>
    Effect.forEach(names, (name, i) =>
      Effect.gen(function* () {
        expect(yield* store.history({ player: name })).toEqual([{ record: odd[i], file: null }])
        expect(yield* store.standings({ player: name })).toEqual([{ name, played: 1, won: 1, drawn: 0, lost: 0 }])
      }),
    ).pipe(Effect.asVoid),
  )

  holding("keeps each move and each undo of a session", [], (store) =>
    Effect.gen(function* () {
      const { save } = yield* GameStore.keeper({ tell: Effect.die })
      const session = yield* Session.make(twentyFortyEight, { seed: 1, save })
      for (const step of ["left", "down", "", "right", "up", "", "", "down", "left"].map((it) =>
        it ? Session.play(it) : Session.undo,
      )) {
        const { record } = yield* step(session)
        expect(yield* store.history()).toEqual([{ record, file: null }])
      }
    }),
  )

  holding("notices, between two moves of a session, that its game was played on elsewhere", [], (store) =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { id: "g", players: ["Ann", "Bob"] })
      const saved = (move: string) => Effect.flatMap(Session.play(session, move), ({ record }) => store.save(record))
      expect(yield* Effect.forEach(["a1", "a2"], saved)).toEqual(["created", "extended"])
      yield* store.save(recordOf("g", "a1 a2 b1 b2"))
      expect(yield* saved("b1")).toBe("unchanged")
      expect((yield* Effect.flip(saved("c3")))._tag).toBe("RecordConflict")
      expect((yield* store.get("g")).record.moves).toEqual(["a1", "a2", "b1", "b2"])
    }),
  )

  const begun = recordOf("g", "a1 a2")
  holding("checks a record that shares its parts with the last one like any other", [begun], (store) =>
    Effect.gen(function* () {
      const moves = ["a1", "a2", "b1"]
      const changes = [
        { moves: ["a1", "c3", "b1"] },
        { moves, seed: 7 },
        { moves, result: { ...begun.result, scores: [NaN] } },
      ]
      const errors = yield* Effect.forEach(changes, (change) => Effect.flip(store.save({ ...begun, ...change })))
      expect(errors.map(({ _tag }) => _tag)).toEqual(["RecordConflict", "RecordConflict", "InvalidRecord"])
    }),
  )

  holding("keeps both ways of a game that was played on in two places", [recordOf("g", "a1 a2")], (store) =>
    Effect.gen(function* () {
      const told: Array<string> = []
      const keeper = yield* GameStore.keeper({ tell: (news) => Effect.sync(() => void told.push(news)) })
      yield* Effect.forEach(["a1 b2", "a1 b2 c3"], (moves) => keeper.save(recordOf("g", moves)))
      const copy = Option.getOrThrow(keeper.storedAs(recordOf("g", "a1 b2 c3")))
      expect((yield* store.get(copy)).record.moves).toEqual(["a1", "b2", "c3"])
      expect((yield* store.get("g-1")).record.moves).toEqual(["a1", "a2"])
      expect(told).toEqual([expect.stringContaining(copy)])
    }),
  )

  holding("keeps the moves of many sessions that save at once, and one way of a game that goes two", [], (store) =>
    Effect.gen(function* () {
      const lines = ["a1 a2 b1", "b2 c3 a3", "c1 c2 c3"]
      const save = (record: GameRecord.GameRecord) => Effect.orDie(Effect.asVoid(store.save(record)))
      const playOut = (line: string, i: number) =>
        Effect.flatMap(Session.make(ticTacToe, { id: `g${i}`, save }), (session) =>
          Effect.forEach(line.split(" "), (move) => Session.play(session, move)),
        )
      const played = yield* Effect.forEach(lines, playOut, { concurrency: "unbounded" })
      const last = played.map((snapshots) => snapshots[2].record)
      for (const record of last) expect((yield* store.get(record.id)).record).toEqual(record)

      const further = (i: number, move: string) => ({ ...last[i], moves: [...last[i].moves, move] })
      const racing = [further(1, "a1"), further(0, "b3"), further(0, "c3")]
      const [refused] = yield* Effect.partition(racing, (record) => store.save(record), { concurrency: "unbounded" })
      expect(refused.map(({ _tag }) => _tag)).toEqual(["RecordConflict"])
    }),
  )

  holding("tells once that storing fails, and catches up on every round when it works again", [], (store) =>
    Effect.gen(function* () {
      const told: Array<string> = []
      let isFull = true
      const save: typeof store.save = (record) =>
        isFull ? new StoreUnavailable({ message: "Full." }) : store.save(record)
      const keeper = yield* GameStore.keeper({ tell: (news) => Effect.sync(() => void told.push(news)) }).pipe(
        Effect.provideService(GameStore.GameStore, { ...store, save }),
      )
      yield* Effect.forEach(["a1", X_WINS], (moves) => keeper.save(recordOf("g", moves)))
      expect(keeper.storedAs(recordOf("g", X_WINS))).toEqual(Option.none())
      isFull = false
      yield* keeper.save(recordOf("g", "b2", { round: 2 }))
      expect(yield* idsIn(store)).toBe("g-2 g-1")
      expect(told).toEqual([expect.stringMatching(/^Full\. The game goes on/), expect.stringMatching(/works again/)])
    }),
  )
})
