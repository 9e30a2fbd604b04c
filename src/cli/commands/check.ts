import { type CliCommand, command, lazily } from "../command.js"
import { json, optional, wholeNumber } from "../flags.js"
import { positionFlags } from "../position.js"

export const check: CliCommand = command(
  "check",
  "Test a game's rules against the laws",
  {
    ...positionFlags,
    runs: optional(wholeNumber("runs", "How many random games to play, 25 by default", { min: 1, max: 1_000_000 })),
    json,
  },
  lazily(async () => (await import("./checkLaws.js")).checkLaws),
)
