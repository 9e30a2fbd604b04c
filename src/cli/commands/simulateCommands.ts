import * as Effect from "effect/Effect"
import { type CliCommand, command } from "../command.js"
import { simulateFlags } from "../simulate/simulateFlags.js"

export const simulateCommands: ReadonlyArray<CliCommand> = [
  command("simulate", "Let bots play many games, and report how they went", simulateFlags, (values) =>
    Effect.flatMap(
      Effect.promise(() => import("../simulate/simulate.js")),
      ({ simulate }) => simulate(values),
    ),
  ),
]
