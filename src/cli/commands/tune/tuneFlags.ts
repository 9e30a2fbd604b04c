import * as Options from "@effect/cli/Options"
import type { Values } from "../../running/command.js"
import { json, memory, optional, text, toggle, wholeNumber } from "../../input/flags.js"
import { gameArgument } from "../../input/position.js"
import { simulateFlags } from "../simulate/simulateFlags.js"

export const tuneFlags = {
  game: gameArgument,
  moreLevels: simulateFlags.moreLevels,
  level: Options.repeated(text("level", "FILE", "A level file, or a folder of them; may be repeated")),
  players: Options.withDefault(text("players", "BOT", "Whose win rate counts; bot:greedy by default"), "bot:greedy"),
  target: optional(
    text("target", "RATE", "Such as 40%, or 85%..25% from the first level to the last; by default each level's own"),
  ),
  lockMoves: toggle("lock-moves", "Keep the moves, and scale the goals"),
  stars: toggle("stars", "Count the suggested stars among the changes"),
  write: toggle("write", "Make the changes in the files"),
  seed: optional(wholeNumber("seed", "Fixes the games that are played; without it one is drawn", { min: 0 })),
  workers: simulateFlags.workers,
  memory,
  json,
}

export type TuneValues = Values<typeof tuneFlags>
