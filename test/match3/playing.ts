import { readdirSync, readFileSync } from "node:fs"
import { Either } from "effect"
import { Game, GameEvent, State } from "gridrules"
import { match3 } from "gridrules/games"

/** One move on a board that gets no refill, so that all of the result can be written out. */
export const played = (
  board: ReadonlyArray<string>,
  move: string,
  options: Game.Options = {},
  game: Game.Game = match3,
) => {
  const start = Game.unsafeStart(game, { board, options: { refill: false, ...options } })
  const { state, events } = Either.getOrThrowWith(Game.trace(start, move), (error) => error)
  const where = (tag: string, step?: number) =>
    events
      .filter((event) => event._tag === tag && (step ?? event.step) === event.step)
      .map((event) => GameEvent.cells(event).join("-"))
  return { start, state, events, where, rows: State.toRows(state) }
}

/** A board with an x on each cell that was cleared in one step. */
export const clearedIn = ({ start, where }: ReturnType<typeof played>, step: number) => {
  const { rows, columns, positions } = start.board.size
  const marks = positions.map((at) => (where("Cleared", step).includes(String(at)) ? "x" : "."))
  return Array.from({ length: rows }, (_, row) => marks.slice(row * columns, (row + 1) * columns).join(" "))
}

export const refusalOf = (result: Either.Either<unknown, { readonly _tag: string; readonly message: string }>) =>
  Either.match(result, { onLeft: ({ _tag, message }) => `${_tag}: ${message}`, onRight: () => "accepted" })

export const LEVELS = new URL("../../examples/levels/", import.meta.url)

export const shippedLevels = readdirSync(LEVELS)
  .filter((file) => /^\d/.test(file))
  .sort()
  .map((file) => {
    const fields = JSON.parse(readFileSync(new URL(file, LEVELS), "utf8")) as { board: Array<string> }
    const { board, ...options } = { ...fields, $schema: undefined }
    return { file, setup: { board, options } }
  })
