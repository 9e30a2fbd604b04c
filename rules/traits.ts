import type { Cell, Rule } from "gridrules"

/**
 * The traits of a kind of cell that the built-in rules look for.
 *
 * - `dealt`: deals and refills draw it.
 * - `undealt`: on a typed board, it stands for a cell to deal.
 * - `colorless`: it is in no line, match or group.
 * - `sturdy`: colourless too. It falls and can be swapped, but a blast only reports a `Hit` on it.
 * - `fixed`: sturdy too, but it never moves, nothing falls through it, and a match next to it hits it.
 * - `hole`: no part of the board. Pieces fall through it.
 *
 * @category cells
 */
export type Trait = "dealt" | "undealt" | "colorless" | "sturdy" | "fixed" | "hole"

export const hasTrait = (kind: Cell.Kind, ...traits: ReadonlyArray<Trait>): boolean =>
  traits.some((trait) => kind.traits.includes(trait))

/** Whether a cell is a piece that can move. */
export const isLoose = (kind: Cell.Kind): boolean => kind.symbol !== "." && !hasTrait(kind, "fixed", "hole")

/** Whether a cell can be alike to another. */
export const hasColor = (kind: Cell.Kind): boolean => isLoose(kind) && !hasTrait(kind, "colorless", "sturdy", "undealt")

/** For each code, the first code of its group, or 0 if it is alike to nothing. */
export const groupTable = (kinds: ReadonlyArray<Cell.Kind>): Int32Array =>
  Int32Array.from(kinds, (kind) => (hasColor(kind) ? kinds.findIndex(({ group }) => group === kind.group) : 0))

/** For each code, the number of its owner, or -1. */
export const ownerTable = (linker: Rule.Linker): Int32Array =>
  linker.table(({ owner }) => (owner === undefined ? -1 : linker.parts.players.indexOf(owner)))
