// International draughts. It shows flying pieces, the options of a chain, and the demand to capture the most.
//
//   gridrules play examples/variants/international-draughts.ts
import { Game, GameOption, Rule } from "gridrules"
import { and, army, chain, chessboard, darkCells, diagonal, drawOn, empty, farRow } from "gridrules/rules"
import { forwardDiagonal, homeRows, hop, lineUp, loseWhenStuck, moveClock, mustCapture } from "gridrules/rules"
import { noProgress, pdn, promote, repetition, ride, step } from "gridrules/rules"

const sweep = { takesAtEnd: true, mergesRoutes: true }
const pieces = army(["White", "Black"], {
  man: { moves: [step(forwardDiagonal, { onto: empty }), chain(hop(diagonal), sweep)], symbols: "wb" },
  king: {
    moves: [ride(diagonal, { onto: empty }), chain(hop(diagonal, { flying: true }), sweep)],
    symbols: "WB",
    figure: "crowned",
  },
})
const board = [chessboard, lineUp("man", and(homeRows(4), darkCells))]
const play = [pieces, mustCapture({ most: true }), promote("man", farRow, "king"), moveClock("man"), loseWhenStuck]
const options = GameOption.all({ draws: GameOption.flag(true, { description: "Stalled games are drawn" }) })

export default Game.family(options, ({ draws }) =>
  Game.make({
    name: "international-draughts",
    description: "Men also capture backward, kings fly, and you must take the most that you can.",
    size: { rows: 10, columns: 10 },
    formats: [pdn(20)],
    rules: [...board, ...play, Rule.onlyIf(draws, drawOn([repetition(3), noProgress(25)]))],
  }),
)
