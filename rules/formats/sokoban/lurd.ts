import * as Either from "effect/Either"
import { Change, Direction, type Format, Game } from "gridrules"
import { spelledOut } from "../runs.js"
import { cleaned } from "../text.js"

const MOST_MOVES = 100_000

const readGames: Format.Format["readGames"] = (text, { isNamed }) => {
  const bare = cleaned(text)
    .replace(/^ *(?:;|\/\/).*/gm, "")
    .replace(/^(\s*)solution\b[^:\n]{0,40}:/i, "$1")
    .replace(/[\t,;"]/g, " ")
  if (!isNamed && (/[^lurd\d()\s]|\d[ )]/i.test(bare) || !/[lurd]/i.test(bare))) return undefined
  // A line may break inside a run, so a move's line is known only where there are none.
  const hasRuns = /[\d()]/.test(bare)
  const letters = hasRuns ? spelledOut(bare.replace(/\s/g, ""), MOST_MOVES) : bare
  const moves: Array<Format.Token> = []
  let line = 1
  for (const letter of letters ?? "") {
    if (letter === "\n") line++
    else if (letter !== " " && moves.push({ text: letter, line }) > MOST_MOVES) break
  }
  const why = `Runs are written as 3r or 2(ul), and there are at most ${MOST_MOVES} moves.`
  return [
    letters === undefined || moves.length > MOST_MOVES
      ? { line: 1, moves: [], fault: { text: why, line } }
      : { line: 1, moves },
  ]
}

/**
 * Reads directions by their first letters, in either case. They may run together, as in `rRRu`, or come in runs, as in
 * `3r2(ul)`.
 *
 * @category formats
 */
export const initials: Format.Format = {
  name: "lurd",
  readGames,
  readMove: (text, { game }) => {
    const kind = game.parts.moves.find(({ gesture }) => gesture === "direction")
    const direction = Direction.all.find(([initial]) => initial === text.toLowerCase())
    return kind && direction && Either.right([kind.make({ direction })])
  },
}

/**
 * {@link initials}, which also writes moves so. One that moves something else too is written as a capital.
 *
 * @category formats
 */
export const lurd: Format.Format = {
  ...initials,
  writeMove: (move, state) => {
    if (move.gesture !== "direction") return undefined
    const events = Either.getOrUndefined(Game.trace(state, move))?.events ?? []
    const [initial] = move.direction
    return events.filter(({ _tag }) => _tag === Change.Moved.name).length > 1 ? initial.toUpperCase() : initial
  },
}
