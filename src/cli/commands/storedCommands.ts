import { type CliCommand, command, lazily } from "../command.js"
import * as flags from "../stored/storedFlags.js"

export const storedCommands: ReadonlyArray<CliCommand> = [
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
    "Print a stored game as JSON, or in a format such as PGN or SGF",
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
