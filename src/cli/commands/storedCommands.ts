import type { Action, CliCommand } from "../command.js"

export const storedCommands: ReadonlyArray<CliCommand> = []

/** What `gridrules` alone does on a terminal. Without one, it prints the help. */
export const menu: Action | undefined = undefined as Action | undefined
