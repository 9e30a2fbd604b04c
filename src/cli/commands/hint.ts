import { hintFlags } from "../advice/hintFlags.js"
import { type CliCommand, command, lazily } from "../command.js"

export const hint: CliCommand = command(
  "hint",
  "Print the move that a bot would make",
  hintFlags,
  lazily(async () => (await import("../advice/hint.js")).hint),
)
