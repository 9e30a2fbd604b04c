// The command line as a whole process, by the clock on the wall: its start-up, its workers, and its peak memory.
import { spawnSync } from "node:child_process"
import { fileURLToPath } from "node:url"
import { median, rounded } from "./measure.mjs"

const PROGRAM = fileURLToPath(new URL("../../dist/bin/gridrules.js", import.meta.url))
const REPORT_PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))"

/** Reading certificates would slow the start of bare Node, and so flatter ours. */
const QUIET = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

const node = (args) => {
  const started = performance.now()
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env: QUIET })
  return { stdout, stderr, ms: performance.now() - started }
}

const gridrules = (line) => node([PROGRAM, ...line.split(" ")])

/** The medians of some measurements, which take turns. */
const inTurns = (rounds, ...measures) => {
  const all = Array.from({ length: rounds }, () => measures.map((measure) => measure()))
  return measures.map((_, i) => median(all.map((round) => round[i])))
}

/** The most megabytes that a command holds in memory. */
export const peakOf = (line, options = {}) => {
  const words = ["--import", REPORT_PEAK, PROGRAM, ...line.split(" ")]
  const { stderr } = spawnSync(process.execPath, words, {
    ...options,
    encoding: "utf8",
    stdio: ["pipe", "ignore", "pipe"],
  })
  return Math.round(Math.max(...stderr.match(/^\d+$/gm).map(Number)) / 1024)
}

export const run = async () => {
  const [bare, ours] = inTurns(
    21,
    () => node(["-e", ""]).ms,
    () => gridrules("run tic-tac-toe --moves b2").ms,
  )
  console.table([{ "start-up of run, ms": Math.round(ours), "× bare node": rounded(ours / bare) }])

  const simulate = (workers) => () =>
    JSON.parse(gridrules(`simulate connect-four --games 1000000 --seed 1 --workers ${workers} --json`).stdout).seconds
  const [one, two] = inTurns(3, simulate(1), simulate(2))
  console.table([{ "1,000,000 games on one worker, s": rounded(one), "speed-up on two": rounded(one / two) }])

  console.table(
    [
      "solve connect-four --memory 64 --time 15",
      "solve candy --size 9x9 --seed 1 --memory 64",
      "solve same-game --size 128x128 --seed 1 --memory 64 --time 10",
      "count connect-four --depth 20 --memory 64",
      "simulate gomoku --players bot:mcts:20000 --games 2 --workers 2 --memory 64 --size 9x9",
      "solve candy --size 9x9 --seed 1 --memory 512",
    ].map((command) => ({ command, "peak MB": peakOf(command) })),
  )
}
