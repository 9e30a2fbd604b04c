import type * as Cell from "../core/data/declarations/Cell.js"
import type { Parts } from "../core/data/declarations/Parts.js"

/** The kind of cell that stands for a player. */
export const pieceOf = ({ cells }: Parts, player: string | undefined): Cell.Kind | undefined =>
  player === undefined ? undefined : cells.find(({ owner }) => owner === player)

/**
 * What a player is called beside pictures: what the game calls them, unless that is a mere symbol which the board would
 * belie. Then they go by the colour that tells their pieces apart, or by their number if the symbol is anyone's.
 */
export const sideName = (parts: Parts, mark: string): string => {
  if (Array.from(mark).length > 1) return mark
  const isShared = parts.cells.some(({ symbol, owner }) => symbol === mark && owner === undefined)
  if (isShared && !pieceOf(parts, mark)) return `Player ${parts.players.indexOf(mark) + 1}`
  const looks = parts.players.map((player) => pieceOf(parts, player)?.look)
  const color = pieceOf(parts, mark)?.look.color
  const isByColor = new Set(looks.map((it) => it?.shape)).size === 1 && new Set(looks.map((it) => it?.color)).size > 1
  return isByColor && color ? color.charAt(0).toUpperCase() + color.slice(1) : mark
}

/** What a marking or an alert is called, such as "Red's edge". With no `parts`, its player keeps the game's name. */
export const titleOf = (
  { label = "", player }: { readonly label?: string | undefined; readonly player?: string | undefined },
  parts?: Parts,
): string => (player === undefined || label === "" ? label : `${parts ? sideName(parts, player) : player}'s ${label}`)
