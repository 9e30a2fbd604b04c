import type { CliCommand } from "../command.js"

export const webCommands: ReadonlyArray<CliCommand> = []
