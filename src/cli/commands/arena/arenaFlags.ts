import type { Values } from "../../running/command.js"
import { json, memory, optional, text, toggle, wholeNumber } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"
import { simulateFlags } from "../simulate/simulateFlags.js"
import { playFlags } from "../stored/storedFlags.js"

export const arenaFlags = {
  ...positionFlags,
  players: text("players", "BOTS", "Two or more, such as bot:mcts,bot:strong:0.1s,./my-bot.ts"),
  games: optional(wholeNumber("games", "How many games each two play, 20 by default", { min: 1, max: 1_000_000 })),
  opening: optional(wholeNumber("opening", "Random moves at the start, 2 by default", { min: 0, max: 10_000 })),
  workers: simulateFlags.workers,
  maxMoves: simulateFlags.maxMoves,
  save: toggle("save", "Store the games, for history, replay and export"),
  db: playFlags.db,
  out: optional(text("out", "FILE", "Add the games to a file, such as games.pgn or games.jsonl")),
  memory,
  json,
}

export type ArenaValues = Values<typeof arenaFlags>
