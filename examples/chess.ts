import { Game, GameOption, Rule } from "gridrules"
import { army, castling, chessboard, compass, diagonal, drawOn, drawWhenStuck, empty, enemy } from "gridrules/rules"
import { enPassant, farRow, forward, forwardDiagonal, homeRow, lackOfMaterial, layout, leap } from "gridrules/rules"
import { moveClock, noProgress, orthogonal, promote, repetition, ride, royal, step } from "gridrules/rules"
import { fen, pgn, san } from "gridrules/rules"

const advance = [step(forward, { onto: empty }), ride(forward, { exactly: 2, from: homeRow(2), onto: empty })]
const pieces = army(["White", "Black"], {
  king: step(compass),
  queen: ride(compass),
  rook: ride(orthogonal),
  bishop: ride(diagonal),
  knight: leap(1, 2),
  pawn: [...advance, step(forwardDiagonal, { onto: enemy })],
})
const board = [chessboard, layout("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")]
const pawns = [promote("pawn", farRow, ["queen", "rook", "bishop", "knight"]), enPassant("pawn"), moveClock("pawn")]
const kings = [castling("king", "rook"), royal("king"), drawWhenStuck]
const draws = drawOn([repetition(3), noProgress(50), lackOfMaterial()])
const options = GameOption.all({ draws: GameOption.flag(true, { description: "Dead or stalled games are drawn" }) })

/** Chess, by the FIDE rules. */
export const chess = Game.family(options, (chosen) =>
  Game.make({
    name: "chess",
    description: "Attack the other king so that it cannot escape.",
    size: { rows: 8, columns: 8 },
    formats: [fen, san, pgn],
    rules: [...board, pieces, ...pawns, ...kings, Rule.onlyIf(chosen.draws, draws)],
  }),
)
