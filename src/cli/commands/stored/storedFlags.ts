// The flags of `play`, and of the commands for stored games.
import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import * as Option from "effect/Option"
import { json, optional, text, toggle, wholeNumber } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"

export const db = optional(
  text("db", "FILE", "The file of stored games; by default GRIDRULES_DB, or one in your data folder"),
)
const delay = Options.withDefault(
  wholeNumber("delay", "How long a terminal shows each step, 250 by default", {
    min: 0,
    max: 60_000,
    placeholder: "MS",
  }),
  250,
)
const id = Args.text({ name: "ID" }).pipe(Args.withDescription("The id of a stored game, or its first letters"))
const idOr = (otherwise: string): Args.Args<string | undefined> =>
  Args.text({ name: "ID" }).pipe(
    Args.withDescription(`The id of a stored game, or its first letters; by default ${otherwise}`),
    Args.optional,
    Args.map(Option.getOrUndefined),
  )
const moved = optional(text("game", "FILE", "The game's file, if it has moved"))
const filters = {
  player: optional(text("player", "NAME", "Only this player")),
  game: optional(text("game", "NAME", "Only this game")),
  limit: optional(wholeNumber("limit", "At most so many lines", { min: 0 })),
}

export const playFlags = {
  ...positionFlags,
  players: optional(text("players", "NAMES", "People and bots, such as Ann,bot:mcts; Ann=O chooses a mark")),
  rounds: optional(wholeNumber("rounds", "The number of games in the series", { min: 1 })),
  noSave: toggle("no-save", "Store nothing"),
  delay,
  db,
  json,
}
export const resumeFlags = { id: idOr("the latest unfinished game"), game: moved, delay, db, json }
export const replayFlags = { id: idOr("the latest game"), game: moved, db, json }
export const historyFlags = {
  ...filters,
  result: optional(text("result", "RESULT", "Only playing, won, draw, lost or ended; with --player, their own result")),
  db,
  json,
}
export const playersFlags = {
  ...filters,
  against: optional(text("against", "NAME", "With --player: only their games against this opponent")),
  best: toggle("best", "With --game: the best scores, in place of the standings"),
  db,
  json,
}
export const exportFlags = {
  id,
  format: optional(text("format", "NAME", "A format of the game, such as pgn or sgf; by default our own JSON")),
  game: moved,
  db,
  json,
}
export const importFlags = {
  file: Args.text({ name: "FILE" }).pipe(
    Args.withDescription("A record that export wrote, or games in a format such as PGN or SGF; - is standard input"),
  ),
  game: optional(text("game", "GAME", "The game's name or file, if it is not built in or the record does not say")),
  format: optional(text("format", "NAME", "The format of the file, where that is in doubt")),
  db,
  json,
}
