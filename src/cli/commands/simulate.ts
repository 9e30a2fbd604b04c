import { type CliCommand, command, lazily } from "../command.js"
import { simulateFlags } from "../simulate/simulateFlags.js"

export const simulate: CliCommand = command(
  "simulate",
  "Let bots play many games, and report how they went",
  simulateFlags,
  lazily(async () => (await import("../simulate/simulate.js")).simulate),
)
