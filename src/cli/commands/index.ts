// Every command. One with much to do has a folder, with its flags apart from its work, which is loaded only when it runs.
import { hintFlags } from "./hint/hintFlags.js"
import { arenaFlags } from "./arena/arenaFlags.js"
import { type Action, type CliCommand, command, lazily } from "../running/command.js"
import { convertFlags } from "./convert/convertFlags.js"
import { editFlags } from "./edit/editFlags.js"
import { hostFlags } from "./host/hostFlags.js"
import { simulateFlags } from "./simulate/simulateFlags.js"
import { playFlags } from "./stored/storedFlags.js"
import { tuneFlags } from "./tune/tuneFlags.js"
import { checkFlags } from "./check/checkFlags.js"
import { count } from "./count.js"
import { list } from "./list.js"
import { run } from "./run.js"
import { solveFlags } from "./solve/solveFlags.js"
import { storedCommands } from "./stored/storedCommands.js"
import { pageCommands } from "./pages/pageCommands.js"

const play = command(
  "play",
  "Play at the terminal",
  playFlags,
  lazily(async () => (await import("./play/play.js")).play),
)

/** What `gridrules` alone does on a terminal. */
export const menu: Action = lazily(async () => (await import("./play/menu.js")).menu)((name) => play.run([name]))

/** In the order of the help. */
export const commands: ReadonlyArray<CliCommand> = [
  list,
  play,
  run,
  command(
    "hint",
    "Print the move that a bot would make",
    hintFlags,
    lazily(async () => (await import("./hint/hint.js")).hint),
  ),
  command(
    "solve",
    "Find the exact value of a position, and a best line",
    solveFlags,
    lazily(async () => (await import("./solve/solve.js")).solvePositions),
  ),
  count,
  command(
    "simulate",
    "Let bots play many games, and report how they went",
    simulateFlags,
    lazily(async () => (await import("./simulate/simulate.js")).simulate),
  ),
  command(
    "tune",
    "Set the moves or the goals of levels, for the win rates that they should have",
    tuneFlags,
    lazily(async () => (await import("./tune/tune.js")).tune),
  ),
  command(
    "edit",
    "Draw, measure, tune and order levels in a browser",
    editFlags,
    lazily(async () => (await import("./edit/edit.js")).edit),
  ),
  command(
    "arena",
    "Play a round robin between bots, and rate them",
    arenaFlags,
    lazily(async () => (await import("./arena/arena.js")).arena),
  ),
  command(
    "check",
    "Test a game's rules against the laws",
    checkFlags,
    lazily(async () => (await import("./check/check.js")).checkLaws),
  ),
  command(
    "convert",
    "Write a level from a spreadsheet, a list of tiles or a Tiled map",
    convertFlags,
    lazily(async () => (await import("./convert/convert.js")).convertFile),
  ),
  ...storedCommands,
  ...pageCommands,
  command(
    "host",
    "Serve rooms, in which friends play over a link",
    hostFlags,
    lazily(async () => (await import("./host/host.js")).host),
  ),
]
