import { Declare } from "gridrules"
import { Fell } from "./falling/gravity.js"
import { Cleared, Matched } from "./matching/Clearing.js"

/** Needs that several rules have, so that each cure is worded once. */
export const needsPlayers: Declare.Need<"players"> = Declare.need("players", { cure: 'add alternate("X", "O")' })

export const needsMatches: Declare.Need<"Matched"> = Declare.need(Matched.name, {
  cure: "add untilStable(match(3), clear)",
})

export const afterMatch: Declare.Need<"Matched"> = Declare.need(Matched.name, {
  place: "earlier",
  cure: "put match(3) before it",
})

export const beforeClear: Declare.Need<"Cleared"> = Declare.need(Cleared.name, {
  place: "later",
  cure: "put clear after it",
})

export const afterClear: Declare.Need<"Cleared"> = Declare.need(Cleared.name, {
  place: "earlier",
  cure: "put clear before it",
})

export const afterGravity: Declare.Need<"Fell"> = Declare.need(Fell.name, {
  place: "earlier",
  cure: "put gravity() before it",
})
