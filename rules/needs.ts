import { Declare } from "gridrules"

/** Needs that several rules have, so that each cure is worded once. */
export const needsPlayers: Declare.Need<"players"> = Declare.need("players", { cure: 'add alternate("X", "O")' })

export const needsMatches: Declare.Need<"Matched"> = Declare.need("Matched", {
  cure: "add untilStable(match(3), clear)",
})

export const afterMatch: Declare.Need<"Matched"> = Declare.need("Matched", {
  place: "earlier",
  cure: "put match(3) before it",
})

export const beforeClear: Declare.Need<"Cleared"> = Declare.need("Cleared", {
  place: "later",
  cure: "put clear after it",
})

export const afterClear: Declare.Need<"Cleared"> = Declare.need("Cleared", {
  place: "earlier",
  cure: "put clear before it",
})

export const afterGravity: Declare.Need<"Fell"> = Declare.need("Fell", {
  place: "earlier",
  cure: "put gravity() before it",
})
