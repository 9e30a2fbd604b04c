// A Go engine that speaks GTP, as a bot. It is GNU Go at GTP_LEVEL, unless GTP_ENGINE gives another command. The engine
// keeps its own time, so allow it enough.
//
//   GTP_LEVEL=1 gridrules play go --players Ann,examples/bots/gtp.ts:10s
import { Option } from "effect"
import { Forfeit, type OwnBot, Position, State } from "gridrules"
import { startEngine } from "./engine.js"

// Every stone on the board counts at the end, so the engine must take the dead ones before it passes.
const RULES = "--chinese-rules --positional-superko --capture-all-dead --never-resign"
const { GTP_LEVEL = "10", GTP_ENGINE = `gnugo --mode gtp --level ${GTP_LEVEL} ${RULES}` } = process.env
const ask = startEngine(GTP_ENGINE)

const tell = async (command: string): Promise<string> => {
  const [, sign, answer] = await ask([command], /^([=?])\s*(.*)/)
  if (sign === "?") throw new Error(`The engine refuses "${command}": ${answer}`)
  return answer.trim()
}
await tell("protocol_version")

// GTP names cells as our board does.
const gtp: OwnBot = async ({ start, moves }) => {
  const { game, board } = start
  const colorOf = (mark: string, later = 0): string => "BW"[(game.parts.players.indexOf(mark) + later) % 2]
  const first = Option.getOrThrow(start.turn)
  const stones = Array.from(board).flatMap((cell, at) => {
    const { owner } = State.kindOf(start, cell)
    return owner === undefined ? [] : `play ${colorOf(owner)} ${Position.toText(board.size.positions[at])}`
  })
  const setUp = [`boardsize ${board.size.rows}`, "clear_board", `komi ${Number(game.options.komi ?? 0)}`, ...stones]
  for (const command of [...setUp, ...moves.map((move, i) => `play ${colorOf(first, i)} ${move}`)]) await tell(command)
  const move = await tell(`genmove ${colorOf(first, moves.length)}`)
  if (/^resign$/i.test(move)) throw new Forfeit({ message: "The engine resigns." })
  return move
}

export default gtp
