// Random games of pieces through `simulate`, in whole turns a second, against the plain Connect Four baseline.
import { Chess } from "chessops/chess"
import { xorshift } from "./baselines/xorshift.mjs"
import { gameIn, games } from "./library.mjs"
import { againstConnectFour, simulated } from "./playouts.mjs"

const PROMOTIONS = ["queen", "rook", "bishop", "knight"]

/** A random game in chessops. It ends as ours does, but for repetition, which chessops does not track. */
const chessops = () => {
  const random = xorshift(7)
  const playout = () => {
    const position = Chess.default()
    for (let made = 0; ; made++) {
      const moves = []
      for (const [from, targets] of position.allDests()) {
        const isPawn = position.board.pawn.has(from)
        for (const to of targets) {
          if (isPawn && (to < 8 || to >= 56)) for (const promotion of PROMOTIONS) moves.push({ from, to, promotion })
          else moves.push({ from, to })
        }
      }
      if (moves.length === 0 || position.halfmoves >= 100 || position.isInsufficientMaterial()) return made
      position.play(moves[random(moves.length)])
    }
  }
  return (count) => Array.from({ length: count }, playout).reduce((sum, moves) => sum + moves)
}

export const run = async () => {
  // Every game is linked and run first, so that none is measured in an engine that has seen only it.
  for (const game of games.games) await simulated(game, {}, 20)(1)
  const unseen = (name) => gameIn(`test/examples/unseen/${name}.ts`)
  const contestants = {
    chess: simulated(games.chess, {}, 1000),
    "chess in chessops": chessops(),
    draughts: simulated(games.draughts),
    breakthrough: simulated(await gameIn("examples/variants/breakthrough.ts")),
    amazons: simulated(games.amazons, {}, 2000),
    "international-draughts": simulated(await gameIn("examples/variants/international-draughts.ts"), {}, 2000),
    ataxx: simulated(await gameIn("examples/variants/ataxx.ts"), {}, 1000),
    brandubh: simulated(await unseen("brandubh")),
    konane: simulated(await unseen("konane"), {}, 3000),
    shatranj: simulated(await unseen("shatranj"), {}, 1000),
    xiangqi: simulated(await unseen("xiangqi"), {}, 200),
    turkish: simulated(await unseen("turkish"), {}, 1000),
    halma: simulated(await unseen("halma"), {}, 1),
  }
  await againstConnectFour(contestants)
}
