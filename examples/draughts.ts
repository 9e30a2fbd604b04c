import { Game, GameOption, Rule } from "gridrules"
import { and, army, chain, chessboard, darkCells, diagonal, drawOn, empty, farRow } from "gridrules/rules"
import { forwardDiagonal, homeRows, hop, lineUp, loseWhenStuck, moveClock, mustCapture } from "gridrules/rules"
import { noProgress, pdn, promote, repetition, step } from "gridrules/rules"

const man = { moves: [step(forwardDiagonal, { onto: empty }), chain(hop(forwardDiagonal))], symbols: "bw" }
const king = { moves: [step(diagonal, { onto: empty }), chain(hop(diagonal))], symbols: "BW" }
const pieces = army(["Black", "White"], { man, king: { ...king, figure: "crowned" } }, { facing: ["down", "up"] })
const board = [chessboard, lineUp("man", and(homeRows(3), darkCells))]
const play = [...board, pieces, mustCapture(), promote("man", farRow, "king"), moveClock("man"), loseWhenStuck]
const options = GameOption.all({ draws: GameOption.flag(true, { description: "Stalled games are drawn" }) })
const description = "Step diagonally, and jump to capture, which you must. A player with no move loses."

/** English draughts, or checkers. */
export const draughts = Game.family(options, ({ draws }) => {
  const rules = [...play, Rule.onlyIf(draws, drawOn([repetition(3), noProgress(40)]))]
  return Game.make({ name: "draughts", description, size: "8x8", formats: [pdn(21)], rules })
})
