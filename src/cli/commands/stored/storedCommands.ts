import { type CliCommand, command, lazily } from "../../running/command.js"
import * as flags from "./storedFlags.js"

export const storedCommands: ReadonlyArray<CliCommand> = [
  command(
    "history",
    "List stored games, newest first",
    flags.historyFlags,
    lazily(async () => (await import("./listings.js")).history),
  ),
  command(
    "players",
    "Show the standings, most wins first",
    flags.playersFlags,
    lazily(async () => (await import("./listings.js")).players),
  ),
  command(
    "replay",
    "Watch a stored game, move by move",
    flags.replayFlags,
    lazily(async () => (await import("./replay.js")).replay),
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
    lazily(async () => (await import("./transfer.js")).exportGame),
  ),
  command(
    "import",
    "Check an exported game, and store it",
    flags.importFlags,
    lazily(async () => (await import("./transfer.js")).importGame),
  ),
]
