import { arenaFlags } from "../arena/arenaFlags.js"
import { type CliCommand, command, lazily } from "../command.js"

export const arena: CliCommand = command(
  "arena",
  "Play a round robin between bots, and rate them",
  arenaFlags,
  lazily(async () => (await import("../arena/arena.js")).arena),
)
