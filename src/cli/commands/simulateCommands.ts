import type { CliCommand } from "../command.js"

export const simulateCommands: ReadonlyArray<CliCommand> = []
