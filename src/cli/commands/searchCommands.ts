import type { CliCommand } from "../command.js"

export const searchCommands: ReadonlyArray<CliCommand> = []
