import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { type Action, type CliCommand, command } from "../command.js"
import { json, optional, text, toggle, wholeNumber } from "../flags.js"
import { positionFlags } from "../position.js"

const db = optional(text("db", "FILE", "The file of stored games; by default GRIDRULES_DB, or one in your data folder"))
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
export const exportFlags = { id, db, json }
export const importFlags = {
  file: Args.text({ name: "FILE" }).pipe(Args.withDescription("A record that export wrote; - is standard input")),
  game: optional(text("game", "FILE", "The game's file, for a game that is not built in")),
  db,
  json,
}

/** Loads a command's work only when it runs, so that no other command pays for it at start-up. */
const lazily =
  <V>(load: () => Promise<(values: V) => Action>) =>
  (values: V): Action =>
    Effect.flatMap(Effect.promise(load), (work) => work(values))

const play = command(
  "play",
  "Play at the terminal",
  playFlags,
  lazily(async () => (await import("../play/play.js")).play),
)

export const storedCommands: ReadonlyArray<CliCommand> = [
  play,
  command(
    "history",
    "List stored games, newest first",
    historyFlags,
    lazily(async () => (await import("../stored/listings.js")).history),
  ),
  command(
    "players",
    "Show the standings, most wins first",
    playersFlags,
    lazily(async () => (await import("../stored/listings.js")).players),
  ),
  command(
    "replay",
    "Watch a stored game, move by move",
    replayFlags,
    lazily(async () => (await import("../stored/replay.js")).replay),
  ),
  command(
    "resume",
    "Go on with a stored game, and its series",
    resumeFlags,
    lazily(async () => (await import("../play/resume.js")).resume),
  ),
  command(
    "export",
    "Print a stored game as JSON",
    exportFlags,
    lazily(async () => (await import("../stored/transfer.js")).exportGame),
  ),
  command(
    "import",
    "Check an exported game, and store it",
    importFlags,
    lazily(async () => (await import("../stored/transfer.js")).importGame),
  ),
]

/** What `gridrules` alone does on a terminal. */
export const menu: Action = lazily(async () => (await import("../play/menu.js")).menu)((name) => play.run([name]))
