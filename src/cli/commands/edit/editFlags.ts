import { json, optional, text, wholeNumber } from "../../input/flags.js"
import { gameArgument } from "../../input/position.js"

/** A browser keeps unsaved work by port, so the same one finds it again after a restart. */
export const DEFAULT_PORT = 4749

export const editFlags = {
  game: gameArgument,
  level: text("level", "PATH", "A level file, or a folder of them; it is made when you first save"),
  port: optional(
    wholeNumber("port", `The port, ${DEFAULT_PORT} by default; 0 picks a free one`, { min: 0, max: 65535 }),
  ),
  json,
}
