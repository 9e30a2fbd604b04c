import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import { json, optional, text, toggle } from "../../input/flags.js"

export const convertFlags = {
  file: Args.text({ name: "FILE" }).pipe(
    Args.withDescription("A spreadsheet as CSV, a JSON list of tiles, or a Tiled map; - is standard input"),
  ),
  legend: optional(text("legend", "FILE", "What its numbers or tiles stand for, as JSON")),
  set: Options.repeated(text("set", "NAME=VALUE", "A field of the level, such as moves=25; may be repeated")),
  out: optional(text("out", "FILE", "Where to write the level: NAME.level.json by default; - is standard output")),
  force: toggle("force", "Replace that file if it is there"),
  game: optional(text("game", "GAME", "A variant to check the level with, if it has cells of its own")),
  json,
}
