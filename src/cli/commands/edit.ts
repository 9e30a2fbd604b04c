import { type CliCommand, command, lazily } from "../command.js"
import { editFlags } from "../edit/editFlags.js"

export const edit: CliCommand = command(
  "edit",
  "Draw, measure, tune and order levels in a browser",
  editFlags,
  lazily(async () => (await import("../edit/edit.js")).edit),
)
