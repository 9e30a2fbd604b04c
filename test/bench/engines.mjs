// The strong bot against Stockfish and GNU Go, through the arena and the examples that wrap them. It is slow.
// ENGINE_GAMES sets the games of each row, and ENGINE_ROWS keeps the row whose opponent ends so, such as "level 1".
import { spawnSync } from "node:child_process"
import { delimiter } from "node:path"
import { fileURLToPath } from "node:url"
import { arena } from "../../dist/src/node/index.js"
import { runPromise } from "./library.mjs"

const GAMES = Number(process.env.ENGINE_GAMES ?? 20)

const stockfish = (elo, target) => ({
  ...{ game: "chess", seconds: 0.2, program: "stockfish", file: "uci.ts", engineSeconds: 0.2, target },
  opponent: `Stockfish, UCI_Elo ${elo}`,
  env: { UCI_ELO: String(elo) },
})
// GNU Go keeps its own time. It gets Chinese rules from the example, and takes dead stones before it passes.
const gnuGo = (level, target) => ({
  ...{ game: "go", size: "9x9", seconds: 1, program: "gnugo", file: "gtp.ts", engineSeconds: 60, target },
  opponent: `GNU Go, level ${level}`,
  env: { GTP_LEVEL: String(level) },
})
const ROWS = [stockfish(1500, "floor 50%"), stockfish(2000, "aim 50%"), gnuGo(1, "floor 25%"), gnuGo(10, "aim 50%")]

const isInstalled = (program) => {
  const env = { ...process.env, PATH: [process.env.PATH, "/usr/games"].join(delimiter) }
  return spawnSync(program, ["--version"], { env, input: "" }).error === undefined
}

const measure = async ({ game, size, seconds, file, engineSeconds, env, opponent, target }) => {
  Object.assign(process.env, env)
  const source = { _tag: "BuiltIn", module: new URL("../../dist/examples/index.js", import.meta.url).href, name: game }
  const engine = {
    file: fileURLToPath(new URL(`../../examples/bots/${file}`, import.meta.url)),
    seconds: engineSeconds,
  }
  const players = [{ name: "strong", seconds }, engine]
  const report = await runPromise(arena(source, { players, games: GAMES, seed: 1, setup: { size }, maxMoves: 600 }))
  const [ours, theirs] = [true, false].map((is) => report.standings.find(({ name }) => name.startsWith("bot:") === is))
  if (theirs.fault !== null) console.log(`${opponent} forfeited ${theirs.forfeits} games. ${theirs.fault}`)
  return {
    game: `${game}, ${seconds} s a move`,
    opponent,
    games: ours.games,
    "won-drawn-lost": `${ours.wins}-${ours.draws}-${ours.losses}`,
    score: `${Math.round(100 * ours.score)}%`,
    // Of two ratings with a mean of 0, each is half of the lead.
    "lead in Elo": `${2 * ours.elo} (${2 * ours.low} to ${2 * ours.high})`,
    target,
  }
}

export const run = async () => {
  const results = []
  for (const row of ROWS.filter(({ opponent }) => opponent.endsWith(process.env.ENGINE_ROWS ?? ""))) {
    if (isInstalled(row.program)) results.push(await measure(row))
    else console.log(`${row.opponent}: skipped, since ${row.program} is not installed.`)
  }
  if (results.length > 0) console.table(results)
}
