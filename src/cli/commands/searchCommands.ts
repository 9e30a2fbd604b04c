import type { CliCommand } from "../command.js"
import { count } from "./count.js"
import { solve } from "./solve.js"

export const searchCommands: ReadonlyArray<CliCommand> = [solve, count]
