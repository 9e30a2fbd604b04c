import * as Options from "@effect/cli/Options"
import { findFirst } from "effect/Array"
import { eachFlag } from "../../running/each.js"
import { json, memory, optional, seconds, text, toggle } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"

export const solveFlags = {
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
