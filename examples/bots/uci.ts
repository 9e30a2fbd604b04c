// A chess engine that speaks UCI, as a bot. It is Stockfish, unless UCI_ENGINE gives another command.
//
//   UCI_ELO=1500 gridrules play chess --players Ann,examples/bots/uci.ts:0.5s
import { Game, type OwnBot } from "gridrules"
import { startEngine } from "./engine.js"

const { UCI_ENGINE = "stockfish", UCI_ELO } = process.env
const ask = startEngine(UCI_ENGINE)
const limits = UCI_ELO ? ["UCI_LimitStrength value true", `UCI_Elo value ${UCI_ELO}`] : []
await ask(["uci"], /^uciok/)
await ask([...limits.map((it) => `setoption name ${it}`), "isready"], /^readyok/)

let lastPly = -1

const uci: OwnBot = async ({ start, moves, seconds }) => {
  if (moves.length <= lastPly) await ask(["ucinewgame", "isready"], /^readyok/)
  lastPly = moves.length
  // Our e7-e8=Q is its e7e8q. All the moves are sent, so that it knows of repetitions.
  const line = moves.map((move) => move.replace(/[-=]/g, "").toLowerCase())
  const position = `position fen ${Game.writePosition(start) ?? ""} moves ${line.join(" ")}`
  const [, move] = await ask([position, `go movetime ${Math.ceil(1000 * seconds)}`], /^bestmove (\S+)/)
  return move
}

export default uci
