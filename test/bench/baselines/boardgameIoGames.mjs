// Four games for boardgame.io, written the way its tutorial does.
import { createRequire } from "node:module"
import { winsAt } from "./lineRules.mjs"
import { canSwap, cascade, COLOURS, deal, exchange, hasSwap, legalSwaps, MOVES, swapped } from "./match3Rules.mjs"

process.env.NODE_ENV = "production"
const { INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core")

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
]
const isVictory = (cells) => LINES.some((line) => line.every((i) => cells[i] !== null && cells[i] === cells[line[0]]))
export const TicTacToe = {
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: ({ G, playerID }, id) => {
      if (G.cells[id] !== null) return INVALID_MOVE
      G.cells[id] = playerID
    },
  },
  endIf: ({ G, ctx }) => {
    if (isVictory(G.cells)) return { winner: ctx.currentPlayer }
    if (G.cells.every((c) => c !== null)) return { draw: true }
  },
  ai: {
    enumerate: (G) => G.cells.flatMap((c, i) => (c === null ? [{ move: "place", args: [i] }] : [])),
  },
}

export const ThreeInARow = {
  setup: () => ({ cells: Array(64).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: ({ G, playerID }, id) => {
      if (G.cells[id] !== null) return INVALID_MOVE
      G.cells[id] = playerID
      G.last = id
    },
  },
  endIf: ({ G }) => {
    if (G.last !== null && winsAt(G.cells, 8, 8, 3, G.last)) return { winner: G.cells[G.last] }
    if (G.cells.every((c) => c !== null)) return { draw: true }
  },
  ai: {
    enumerate: (G) => G.cells.flatMap((c, i) => (c === null ? [{ move: "place", args: [i] }] : [])),
  },
}

export const ConnectFour = {
  setup: () => ({ cells: Array(42).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop: ({ G, playerID }, col) => {
      if (!(col < 7) || G.cells[col] !== null) return INVALID_MOVE
      let at = 35 + col
      while (G.cells[at] !== null) at -= 7
      G.cells[at] = playerID
      G.last = at
    },
  },
  endIf: ({ G }) => {
    if (G.last !== null && winsAt(G.cells, 7, 6, 4, G.last)) return { winner: G.cells[G.last] }
    if (G.cells.every((c) => c !== null)) return { draw: true }
  },
  ai: {
    enumerate: (G) =>
      [0, 1, 2, 3, 4, 5, 6].filter((c) => G.cells[c] === null).map((c) => ({ move: "drop", args: [c] })),
  },
}

export const Match3 = {
  setup: ({ random }) => ({ cells: deal(() => random.Die(COLOURS)), score: 0, left: MOVES }),
  moves: {
    swap: ({ G, random }, a, b) => {
      if (!canSwap(G.cells, a, b)) return INVALID_MOVE
      const roll = () => random.Die(COLOURS)
      exchange(G.cells, a, b)
      G.score += cascade(G.cells, roll)
      if (!hasSwap(G.cells)) G.cells = deal(roll)
      G.left--
    },
  },
  endIf: ({ G }) => (G.left === 0 ? { score: G.score } : undefined),
  ai: { enumerate: (G) => legalSwaps(G.cells).map((args) => ({ move: "swap", args })) },
}

// What an expert would do: turn undo off, and run cascades on a copy, not on the Immer draft.
export const expert = (game) => ({
  ...game,
  disableUndo: true,
  moves: !game.moves.swap
    ? game.moves
    : {
        swap: ({ G, random }, a, b) => {
          const s = { cells: [...G.cells], score: G.score, left: G.left }
          return canSwap(s.cells, a, b) ? swapped(s, a, b, () => random.Die(COLOURS)) : INVALID_MOVE
        },
      },
})
