// Shows that `history --limit 20` does not slow down as games are stored, and that `players` grows no faster than they.
import { Effect, Either } from "effect"
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync, statSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { ticTacToe } from "../../dist/examples/index.js"
import { GameRecord, Series } from "../../dist/src/index.js"
import { GameStore } from "../../dist/src/store/index.js"
import { openDatabase } from "../../dist/src/store/sqliteDatabase.js"
import { peakOf } from "./processes.mjs"

const BIN = fileURLToPath(new URL("../../dist/bin/gridrules.js", import.meta.url))
const SIZES = [10_000, 100_000]
const SAMPLE = 100
const LINES = ["a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2", "b2 a1 a2 c2 b3 b1 c1 a3 c3", "b2 a1"]

const recordOf = (i) => {
  const players = [`Player ${i % 25}`, `Player ${25 + (i % 19)}`]
  const series = Either.getOrThrow(Series.make(ticTacToe, { players }))
  const startedAt = new Date(Date.UTC(2030, 0, 1, 0, i))
  return Either.getOrThrow(GameRecord.make(ticTacToe, { series, startedAt, moves: LINES[i % LINES.length] })).record
}

const withStore = (file, work) =>
  Effect.runPromise(Effect.provide(Effect.flatMap(GameStore.GameStore, work), GameStore.layerSqlite(file)))

/** Every save waits for the disk, so a sample is saved, and SQL repeats it on each following day. */
const fill = async (file, games) => {
  await withStore(file, (store) => Effect.forEach(Array(SAMPLE).keys(), (i) => store.save(recordOf(i))))
  const days = `WITH RECURSIVE days(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n + 1 < ${games / SAMPLE})`
  const time = `strftime('%Y-%m-%dT%H:%M:%fZ', started_at, n || ' days')`
  const statements = [
    `${days} INSERT INTO games
     SELECT number + n * ${SAMPLE}, n || id, game, n || series, round, ${time}, status, file,
            json_set(record, '$.id', n || id, '$.series.id', n || series, '$.startedAt', ${time})
     FROM days CROSS JOIN games WHERE number <= ${SAMPLE}`,
    `${days} INSERT INTO seats
     SELECT player, ${time}, number + n * ${SAMPLE}, seat, game, result, score FROM seats CROSS JOIN days`,
  ]
  const repeat = ({ sql, transaction }) => transaction(Effect.forEach(statements, (text) => sql.unsafe(text)))
  await Effect.runPromise(Effect.scoped(Effect.flatMap(openDatabase(file), repeat)))
}

const command =
  (...args) =>
  async (file) =>
    execFileSync(process.execPath, [BIN, ...args, "--db", file])

const WORK = {
  "history --limit 20": command("history", "--limit", "20"),
  "  its query alone": (file) => withStore(file, (store) => store.history({ limit: 20 })),
  "  with --player": (file) => withStore(file, (store) => store.history({ limit: 20, player: "Player 3" })),
  players: command("players"),
  "  its query alone ": (file) => withStore(file, (store) => store.standings()),
  "open, check, save": (file) => withStore(file, (store) => store.save(recordOf(0))),
}

/** The least of several interleaved runs for each file, in milliseconds. */
const measure = async (work, files) => {
  const best = files.map(() => Infinity)
  for (let round = 0; round < 7; round++) {
    for (const [i, file] of files.entries()) {
      const start = performance.now()
      await work(file)
      best[i] = Math.min(best[i], performance.now() - start)
    }
  }
  return best
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), "gridrules-bench-"))
  const row = (label, cells) => console.log(label.padEnd(22) + cells.map((cell) => cell.padStart(16)).join(""))
  try {
    const files = SIZES.map((games) => join(folder, `${games}.db`))
    for (const [i, file] of files.entries()) await fill(file, SIZES[i])
    row("Storage", [...SIZES.map((games) => `${games.toLocaleString("en")} games`), "ratio"])
    row(
      "file",
      files.map((file) => `${(statSync(file).size / 1e6).toFixed(1)} MB`),
    )
    row(
      "history --json, peak",
      files.map((file) => `${peakOf(`history --json --db ${file}`)} MB`),
    )
    for (const [label, work] of Object.entries(WORK)) {
      const [few, many] = await measure(work, files)
      row(label, [`${few.toFixed(1)} ms`, `${many.toFixed(1)} ms`, (many / few).toFixed(2)])
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
