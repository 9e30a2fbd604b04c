import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import type { Values } from "../../running/command.js"
import { json, memory, optional, text, toggle, wholeNumber } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"

const MOST = 2 ** 31 - 1

export const simulateFlags = {
  ...positionFlags,
  // The shell turns `--level levels/*.json` into one flag and some loose words.
  moreLevels: Args.text({ name: "LEVEL" }).pipe(
    Args.withDescription("More level files, as with --level"),
    Args.repeated,
  ),
  games: Options.withDefault(wholeNumber("games", "How many games, 1000 by default", { min: 1, max: MOST }), 1000),
  players: Options.withDefault(
    text("players", "BOTS", "Such as bot:greedy,./my-bot.ts. In a solo game each gets a report of its own"),
    "bot:random",
  ),
  workers: optional(wholeNumber("workers", "How many threads, by default one for each core", { min: 1, max: 256 })),
  target: optional(text("target", "RATE", "Find the budget of moves that gives this win rate, such as 0.4 or 40%")),
  playOn: optional(
    wholeNumber("play-on", "Moves to play on past a level's budget, by default as many again", { min: 0, max: 10_000 }),
  ),
  fixedDeal: toggle("fixed-deal", "Give every game the deal and the chance of the seed, as a level with a seed has"),
  maxMoves: optional(
    wholeNumber("max-moves", "Cut a game off at this length, 10000 by default", { min: 1, max: MOST }),
  ),
  report: optional(text("report", "FILE.html", "Also write the report as a page with charts")),
  csv: toggle("csv", "Print CSV, with a row for each level and bot"),
  memory,
  json,
}

export type SimulateValues = Values<typeof simulateFlags>
