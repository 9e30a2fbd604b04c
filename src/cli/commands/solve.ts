import { type CliCommand, command, lazily } from "../command.js"
import { eachFlag } from "../each.js"
import { json, memory, optional, seconds, toggle } from "../flags.js"
import { positionFlags } from "../position.js"

const solveFlags = {
  ...positionFlags,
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
