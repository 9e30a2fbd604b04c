import { type CliCommand, command, lazily } from "../command.js"
import { tuneFlags } from "../tune/tuneFlags.js"

export const tune: CliCommand = command(
  "tune",
  "Set the moves or the goals of levels, for the win rates that they should have",
  tuneFlags,
  lazily(async () => (await import("../tune/tune.js")).tune),
)
