import * as Options from "@effect/cli/Options"
import { findFirst } from "effect/Array"
import { type CliCommand, command, lazily } from "../command.js"
import { eachFlag } from "../each.js"
import { json, memory, optional, seconds, text, toggle } from "../flags.js"
import { positionFlags } from "../position.js"

const solveFlags = {
  ...positionFlags,
  for: optional(
    Options.filterMap(
      text("for", "win|score", "With win, stop at the first win, or prove that there is none; score by default"),
      (typed) => findFirst(["win", "score"] as const, (it) => it === typed.toLowerCase()),
      "--for takes win or score.",
    ),
  ),
  time: optional(seconds("time", "Give the best that is found in this long")),
  all: toggle("all", "Also give the value of every legal move, in a game of two players"),
  memory,
  each: eachFlag,
  json,
}

export const solve: CliCommand = command(
  "solve",
  "Find the exact value of a position, and a best line",
  solveFlags,
  lazily(async () => (await import("./solveWork.js")).solvePositions),
)
