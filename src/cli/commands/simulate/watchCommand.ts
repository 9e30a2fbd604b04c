import { changedOptions } from "../../../core/game/options.js"
import { givenRows } from "../../../core/game/start.js"
import { botText } from "../../../node/bots/botFile.js"
import { commandLine, setupWords } from "../../../shell/commandLine.js"
import { type Run, seatsOf } from "../../../report/Study.js"
import type { GamePosition } from "../../input/position.js"
import type { SimulateValues } from "./simulateFlags.js"

/** The flags as they were typed. */
const echoed = (
  { size, line, first, set, board, boardFile }: SimulateValues,
  level: string | undefined,
): Array<string> =>
  Object.entries({ level, size, line, first, set, board, "board-file": boardFile }).flatMap(([name, given]) =>
    [given ?? []].flat().flatMap((value) => [`--${name}`, value]),
  )

/** Standard input cannot be read again, so what came from it is written out. So is what a format has read. */
const spelledOut = ({ base, game, setup, start }: GamePosition): Array<string> => {
  const { rows, columns } = start.board.size
  const size = setup.size === undefined ? undefined : `${rows}x${columns}`
  return setupWords({ size, first: setup.first, board: givenRows(game, setup), options: changedOptions(game, base) })
}

/** After `--moves`, or with `--fixed-deal`, all the games share one deal, and no seed of `play` gives any of them. */
export const watchCommand = (values: SimulateValues, position: GamePosition, bots: Run["bots"]): Run["watch"] => {
  if (position.moves.length > 0 || values.fixedDeal) return undefined
  const isEchoed = ![position.level, values.boardFile].includes("-") && !position.game.formats
  const setup = isEchoed ? echoed(values, position.level) : spelledOut(position)
  // `simulate` seats its bots from the starter, and `play` in the order of the marks.
  const seats = seatsOf(position.state)
  const players = position.game.parts.players.map((mark) => botText(bots[seats.indexOf(mark) % bots.length])).join(",")
  return (seed) =>
    commandLine(["gridrules", "play", values.game, ...setup, "--seed", String(seed), "--players", players])
}
