import * as Move from "./Move.js"
import type { Parts } from "./Parts.js"

const shapeOf = ({ gesture }: Move.Kind): Move.Gesture => (gesture === "swap" ? "fromTo" : gesture)

export const prefixOf = (name: string): string => `${name.toLowerCase()}@`

/** Whether a kind is written as an earlier one of its game is, so that its name must tell them apart. */
export const needsName = ({ moves }: Parts, name: string): boolean => {
  const kind = moves.find((it) => it.name === name)
  return kind !== undefined && kind.gesture !== "button" && moves.find((it) => shapeOf(it) === shapeOf(kind)) !== kind
}

/** A move in the notation of its game. */
export const written = (parts: Parts, move: Move.Move): string => {
  const text = Move.toText(move)
  const cut = move.player === undefined ? 0 : move.player.length + 1
  return needsName(parts, move._tag) ? text.slice(0, cut) + prefixOf(move._tag) + text.slice(cut) : text
}
