// What one move costs on the usual board, and on one of ten times the area.
import { Game, games, Move, runPromise, Simulation } from "./library.mjs"
import { race, rounded } from "./measure.mjs"

/** Search: random moves on from a position that has been dealt once, for as many moves on either board. */
const searching = (game, size, options, maxMoves) => {
  const setup = { size, options }
  const [first] = Game.legalMoves(Game.unsafeStart(game, setup))
  const moves = Move.toText(first)
  return async (count) =>
    (await runPromise(Simulation.simulate(game, { setup, moves, maxMoves, games: 200 * count }))).moves
}

/** Public play: a line of moves, each of which looks for a win and makes a new state. */
const playing = (size) => {
  const start = Game.unsafeStart(games.mnk, { size, options: { line: 5 } })
  // The whole board is filled in a pattern with no line, so that the game goes on to its last cell.
  const [crosses, noughts] = [0, 1].map((mark) =>
    Game.legalMoves(start).filter(({ at }) => (((at.column >> 1) + at.row) & 1) === mark),
  )
  const moves = crosses.flatMap((cross, i) => [cross, noughts[i]])
  return (count) => {
    for (let i = 0; i < count; i++) Game.unsafePlayAll(start, moves)
    return count * moves.length
  }
}

const match3 = { colors: 6, moves: 100, specials: false }

export const run = async () => {
  const pairs = {
    "play, with its win check": ["8x8", "26x26", playing],
    "search: gomoku": ["15x15", "48x48", (size) => searching(games.gomoku, size, {}, 60)],
    "search: connect-four": ["6x7", "19x22", (size) => searching(games.connectFour, size, {}, 100)],
    "search: candy": ["6x6", "19x19", (size) => searching(games.candy, size, {}, 100)],
    "search: match3": ["8x8", "25x26", (size) => searching(games.match3, size, match3, 100)],
    "search: same-game": ["15x15", "48x48", (size) => searching(games.sameGame, size, {}, 20)],
  }
  const rows = []
  for (const [work, [usual, large, contestant]] of Object.entries(pairs)) {
    const rates = await race({ usual: contestant(usual), large: contestant(large) }, { rounds: 3 })
    const cost = (which) => Math.round(1e9 / rates[which])
    rows.push({
      work,
      sizes: `${usual}, ${large}`,
      "ns a move": cost("usual"),
      "ns, large": cost("large"),
      growth: rounded(rates.usual / rates.large),
    })
  }
  console.table(rows)
}
