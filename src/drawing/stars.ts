import * as Declare from "../core/data/declarations/Declare.js"
import * as State from "../core/game/State.js"

/** How a score stands against the stars. */
export interface Stars {
  /** The score that each star takes. */
  readonly scores: ReadonlyArray<number>
  readonly earned: number
  /** Such as `★★☆`. */
  readonly text: string
  /** The score of the next star, while there is one to play for. */
  readonly next: number | undefined
}

/** Nothing, if the game has no stars. */
export const starsOf = (state: State.State): Stars | undefined => {
  const scores = Declare.stars.in(state.game.parts.facts).at(-1)
  if (!scores?.length) return undefined
  const reached = scores.filter((score) => State.score(state) >= score).length
  const earned = state.status === "won" ? Math.max(1, reached) : state.status === "lost" ? 0 : reached
  const next = state.status === "playing" ? scores.at(reached) : undefined
  return { scores, earned, next, text: "★".repeat(earned).padEnd(scores.length, "☆") }
}
