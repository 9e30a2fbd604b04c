// Ordinary immutable JavaScript, written for one game each.
import { winsAt } from "./lineRules.mjs"
import { COLOURS, deal, legalSwaps, MOVES, swapped } from "./match3Rules.mjs"

export const plainLine = (w, h, k, gravity) => ({
  init: () => ({ cells: Array(w * h).fill(null), player: 0, result: null }),
  legal: (s) =>
    s.cells
      .slice(0, gravity ? w : w * h)
      .map((_, i) => i)
      .filter((i) => s.cells[i] === null),
  apply(s, move) {
    let at = move
    while (gravity && s.cells[at + w] === null) at += w
    const cells = [...s.cells]
    cells[at] = s.player
    const result = winsAt(cells, w, h, k, at) ? s.player : cells.includes(null) ? null : 2
    return { cells, player: 1 - s.player, result }
  },
})

export const plainMatch3 = {
  init: (roll) => ({ cells: deal(roll), score: 0, left: MOVES, result: null }),
  legal: (s) => legalSwaps(s.cells),
  apply: (s, [a, b], roll) => swapped(s, a, b, roll),
}

// A playout takes `rand` (n => 0..n-1), adds its moves to `tally` and returns the
// result: the winner (2 = draw) or the match-3 score.
export const plainPlayout = (game) => (rand, tally) => {
  const roll = () => 1 + rand(COLOURS)
  let s = game.init(roll)
  while (s.result === null) {
    const moves = game.legal(s)
    s = game.apply(s, moves[rand(moves.length)], roll)
    tally.moves++
  }
  return s.result
}
