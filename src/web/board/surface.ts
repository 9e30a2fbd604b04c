import type { Position } from "../../core/data/board/coordinates.js"
import type { Gesture } from "../../core/data/declarations/Move.js"
import type { Parts } from "../../core/data/declarations/Parts.js"

/** What the pieces stand on. */
export type Surface = "rack" | "checkered" | "tray" | "felt" | "wood" | "paper" | "night"

/** Whether a game has a move that is made in one of these ways. */
export const hasGesture = ({ moves }: Parts, ...gestures: ReadonlyArray<Gesture>): boolean =>
  moves.some(({ gesture }) => gestures.includes(gesture))

/** Whether a kind of move has a stock. It is then offered in the bar of boosters, and nowhere else. */
export const isBooster = ({ counters }: Parts, name: string): boolean =>
  counters.some(({ stockOf }) => stockOf?.name === name)

/** The surface that suits what a game declares. Black and white pieces get one that is the same in both themes. */
export const surfaceOf = (parts: Parts): Surface => {
  const looks = parts.cells.slice(1).map(({ look }) => look)
  const isSolo = parts.players.length === 1
  if (hasGesture(parts, "column") && !isSolo) return "rack"
  if (hasGesture(parts, "fromTo") && !isSolo) return "checkered"
  if (looks.every(({ shape }) => shape === "tile")) return "tray"
  if (isSolo && looks.some(({ shape, figure }) => shape ?? figure)) return "night"
  if (!looks.some(({ color }) => color === "black" || color === "white")) return "paper"
  return parts.events.some(({ action }) => action === "change") ? "felt" : "wood"
}

/** Whether a point has a dot, as on a Go board: on the fourth lines and the middle ones, or the third on a small board. */
export const isStarPoint = ({ row, column, size }: Position): boolean => {
  const side = Math.min(size.rows, size.columns)
  const inset = side < 13 ? 2 : 3
  const isOuter = (at: number, length: number): boolean => at === inset || at === length - 1 - inset
  const isMiddle = (at: number, length: number): boolean => 2 * at + 1 === length
  const outer = Number(isOuter(row, size.rows)) + Number(isOuter(column, size.columns))
  const middle = Number(isMiddle(row, size.rows)) + Number(isMiddle(column, size.columns))
  return side >= 9 && outer + middle === 2 && (outer !== 1 || side >= 19)
}
