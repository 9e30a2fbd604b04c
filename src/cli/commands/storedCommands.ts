import * as Effect from "effect/Effect"
import { type Action, type CliCommand, command } from "../command.js"
import * as flags from "../stored/storedFlags.js"

/** Loads a command's work only when it runs, so that no other command pays for it at start-up. */
const lazily =
  <V>(load: () => Promise<(values: V) => Action>) =>
  (values: V): Action =>
    Effect.flatMap(Effect.promise(load), (work) => work(values))

const play = command(
  "play",
  "Play at the terminal",
  flags.playFlags,
  lazily(async () => (await import("../play/play.js")).play),
)

export const storedCommands: ReadonlyArray<CliCommand> = [
  play,
  command(
    "history",
    "List stored games, newest first",
    flags.historyFlags,
    lazily(async () => (await import("../stored/listings.js")).history),
  ),
  command(
    "players",
    "Show the standings, most wins first",
    flags.playersFlags,
    lazily(async () => (await import("../stored/listings.js")).players),
  ),
  command(
    "replay",
    "Watch a stored game, move by move",
    flags.replayFlags,
    lazily(async () => (await import("../stored/replay.js")).replay),
  ),
  command(
    "resume",
    "Go on with a stored game, and its series",
    flags.resumeFlags,
    lazily(async () => (await import("../play/resume.js")).resume),
  ),
  command(
    "export",
    "Print a stored game as JSON",
    flags.exportFlags,
    lazily(async () => (await import("../stored/transfer.js")).exportGame),
  ),
  command(
    "import",
    "Check an exported game, and store it",
    flags.importFlags,
    lazily(async () => (await import("../stored/transfer.js")).importGame),
  ),
]

/** What `gridrules` alone does on a terminal. */
export const menu: Action = lazily(async () => (await import("../play/menu.js")).menu)((name) => play.run([name]))
