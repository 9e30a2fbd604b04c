import { Either } from "effect"
import { chess } from "gridrules/games"
import { expect, it } from "vitest"
import { endingOf } from "../../src/web/panel/ending.js"
import { begin } from "../../src/web/table/rounds.js"

it.for([
  ["Black's mate", undefined, "f3 e5 g4 Qh4", "Check, and no move is possible."],
  ["White's mate", undefined, "e4 f6 d4 g5 Qh5", "Check, and no move is possible."],
  ["a stalemate", "k7/8/8/1Q6/8/8/8/K7", "Qb6", "No move is possible."],
  ["a draw with moves left", "k7/8/8/8/8/8/1q6/K7", "Kxb2", ""],
] as const)("the page says whether %s leaves a move", ([, board, moves, words]) => {
  const [snapshot] = Either.getOrThrow(begin(chess, { board, moves }))
  expect([snapshot.state.status === "playing", endingOf(snapshot)]).toEqual([false, words])
})
