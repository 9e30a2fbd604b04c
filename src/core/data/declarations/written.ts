import { aidOf } from "./aids.js"
import * as Move from "./Move.js"
import type { Parts } from "./Parts.js"

const shapeOf = ({ gesture }: Move.Kind): Move.Gesture => (gesture === "swap" ? "fromTo" : gesture)

export const prefixOf = (name: string): string => `${name.toLowerCase()}@`

/** Whether a kind's name is written: it is an aid, or is otherwise written as an earlier kind of its game is. */
export const needsName = (parts: Parts, name: string): boolean => {
  const { moves } = parts
  const kind = moves.find((it) => it.name === name)
  if (kind === undefined || kind.gesture === "button") return false
  return moves.find((it) => shapeOf(it) === shapeOf(kind)) !== kind || aidOf(parts, name) !== undefined
}

/** A move in the notation of its game. */
export const written = (parts: Parts, move: Move.Move): string => {
  const text = Move.toText(move)
  const cut = move.player === undefined ? 0 : move.player.length + 1
  return needsName(parts, move._tag) ? text.slice(0, cut) + prefixOf(move._tag) + text.slice(cut) : text
}
