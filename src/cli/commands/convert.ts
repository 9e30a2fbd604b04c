import { type CliCommand, command, lazily } from "../command.js"
import { convertFlags } from "../convert/convertFlags.js"

export const convert: CliCommand = command(
  "convert",
  "Write a level from a spreadsheet, a list of tiles or a Tiled map",
  convertFlags,
  lazily(async () => (await import("../convert/convert.js")).convertFile),
)
