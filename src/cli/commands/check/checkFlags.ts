import { json, optional, wholeNumber } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"

export const checkFlags = {
  ...positionFlags,
  runs: optional(wholeNumber("runs", "How many random games to play, 25 by default", { min: 1, max: 1_000_000 })),
  json,
}
