import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import * as Struct from "effect/Struct"
import { json, optional, text, wholeNumber } from "../../input/flags.js"
import { gameArgument, setupFlags } from "../../input/position.js"
import { db } from "../stored/storedFlags.js"

export const DEFAULT_PORT = 4748

/** The flags that say how one game is offered. */
export const offerFlags = {
  ...Struct.omit(setupFlags, "moves", "movesFile"),
  choices: optional(text("choices", "NAMES", 'What a room may choose, such as size,line; "" for nothing')),
}

export const hostFlags = {
  game: Args.optional(gameArgument),
  ...offerFlags,
  bots: optional(text("bots", "BOTS", "The bots that may take a seat; by default bot:easy,bot:medium,bot:hard")),
  listen: optional(text("listen", "ADDRESS", "The address to listen on, 127.0.0.1 by default; 0.0.0.0 is every one")),
  port: optional(
    wholeNumber("port", `The port, ${DEFAULT_PORT} by default; 0 picks a free one`, { min: 0, max: 65535 }),
  ),
  origin: Options.repeated(text("origin", "URL", "A site whose pages may connect, such as a proxy's; may be repeated")),
  limit: Options.repeated(text("limit", "NAME=N", "Changes a limit, such as rooms=500; may be repeated")),
  db,
  json,
}
