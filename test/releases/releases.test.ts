import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { Game, GameRecord, State } from "gridrules"
import { games, match3 } from "gridrules/games"
import { readLevel } from "gridrules/node"
import { GameStore } from "gridrules/store"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { folderWith } from "../cli/gridrules.js"
import { boardOf, enter, runHost } from "../host/clients.js"
import { right, rows } from "../playing.js"
import { fileIn, pathIn } from "./fixtures.js"

/** A replay fails unless it comes to the board and the result that the record holds. */
const replayed = (record: GameRecord.GameRecord) =>
  right(GameRecord.replay(record, games.filter(({ name }) => name === record.game)[0])).state

const firstMove = (state: State.State) =>
  Game.legalMoves(state)
    .map((it) => Game.writeMove(state, it))
    .sort()[0]

/** Every name of an API report, with its module, and the fields of its interfaces. */
const namesIn = (report: string) => {
  let [module, owner] = ["", ""]
  return report.split("\n").flatMap((line) => {
    module = /^\/\/ ===== (.*)/.exec(line)?.[1] ?? module
    const declared = /^(?:\/\/ exported as|const|function|class|interface|type) (\w+)/.exec(line)?.[1]
    owner = declared ?? owner
    const field = /^ {4}(?:readonly )?(\w+)\??[:(]/.exec(line)?.[1]
    return declared ? `${module}: ${declared}` : field ? `${module}: ${owner}.${field}` : []
  })
}

it("every name of the first release's API remains", () => {
  const [then, now] = [fileIn("1.0", "api-report.txt"), readFileSync("test/package/api-report.txt")]
    .map(String)
    .map(namesIn)
  expect(then).toEqual(expect.arrayContaining(["gridrules Game: play", "gridrules Game: Setup.seed"]))
  expect(then.filter((name) => !now.includes(name))).toEqual([])
})

describe.each([
  {
    release: "1.0",
    stored: 4,
    exported: "playing",
    level:
      "_ # ~ * * o * % _/% ~ @ * o o ~ # */* o # % @ @ o @ ~/~ * ~ * # o ~ # %/# ~ @ # ~ 2 ~ o o/# % o @ 1 2 * # o/* * % o # ~ ~ * @/* % * ~ @ ~ @ ~ */_ @ # # o # @ @ _ for 2800",
  },
  {
    release: "1.1",
    stored: 11,
    exported: "won",
    level:
      "_ ~ % % o o @ # _/* % # # @:0 ~ o o ~/o @ o * # ~ @ % #/@ % * o * 2 i ~ %/% o @ @ ~ 2 o @ o/@ * ~ # * # c c c/c i % o % ~ % @ c/c c c @ c c c c c/_ c c c c c c c _ for 4060",
  },
])("release $release", ({ release, stored, exported, level }) => {
  it.live("wrote a database whose games all replay", () =>
    Effect.gen(function* () {
      const file = join(folderWith({ "games.db": fileIn(release, "games.db") }), "games.db")
      const history = Effect.flatMap(GameStore.GameStore, (store) => store.history())
      const all = yield* Effect.provide(history, GameStore.layerSqlite(file))
      expect(all).toHaveLength(stored)
      for (const { record } of all) expect(State.toRows(replayed(record))).toEqual(record.result.board)
    }),
  )

  it("exported a game that replays", () => {
    expect(replayed(right(GameRecord.fromText(String(fileIn(release, "export.json"))))).status).toBe(exported)
  })

  it.live("had a level that plays as it did", () =>
    Effect.gen(function* () {
      let state = yield* Game.start(match3, { ...(yield* readLevel(pathIn(release, "level.json"))), seed: 7 })
      while (state.status === "playing") state = yield* Game.play(state, firstMove(state))
      expect(`${rows(state)} for ${State.score(state)}`).toBe(level)
    }),
  )
})

it("a room of release 1.1 gives its seat back, and its game goes on", async () => {
  const host = await runHost(["chess"])
  await host.stop("SIGINT")
  writeFileSync(host.db, fileIn("1.1", "games.db"))
  await host.start()
  const ann = await enter(host.url, "roomofrelease1point1", { token: "the-token-of-the-first-seat" })
  expect(await ann.ask({ _tag: "Play", round: 1, ply: 2, move: "g2-g4" })).toBe("Done")
  await boardOf(ann).toBe("rnbqkbnr/pppp.ppp/......../....p.../......P./.....P../PPPPP..P/RNBQKBNR")
})
