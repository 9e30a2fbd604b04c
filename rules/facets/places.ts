// What rules tell each other about single cells, and how they find those by name.
import * as Either from "effect/Either"
import { type BoardSize, type Cell, Declare, Position, type Rule } from "gridrules"
import { hasTrait } from "../traits.js"

/**
 * The facet in which a rule names an underlay that holds pieces fast wherever it is above 0, as cages do. A held piece
 * matches, but is not swapped, dropped, shuffled, fired or cleared.
 *
 * @category facets
 */
export const Holds: Declare.Facet<Declare.Underlay> = Declare.facet("holds")

/**
 * The facet in which a rule names the cells round which it carries pieces. Nothing that is `fixed` spreads onto them.
 *
 * @category facets
 */
export const Belts: Declare.Facet<ReadonlyArray<string>> = Declare.facet("belts")

/** Gives the test of whether the piece on a cell is held. A game in which none can be has no test to pay for. */
export const heldTest = (draft: Rule.Draft, linker: Rule.Linker): ((at: number) => boolean) | undefined => {
  const planes = Holds.in(linker.parts.facts).map((underlay) => linker.plane(underlay))
  if (planes.length === 0) return undefined
  return (at) => {
    for (let i = 0; i < planes.length; i++) if (draft.under(planes[i], at) > 0) return true
    return false
  }
}

/** The same test, for laws. */
export const isHeldIn = (view: Rule.View, { facts }: Rule.Evidence["parts"], at: Position.Position): boolean =>
  Holds.in(facts).some((underlay) => view.under(underlay, at) > 0)

export const indexOf = ({ row, column, size }: Position.Position): number => row * size.columns + column

/** Each deal of a simulation looks the same names up again. */
const named = new WeakMap<BoardSize.BoardSize, Map<string, number>>()

/** The cell with a name, or -1. */
export const cellNamed = (size: BoardSize.BoardSize, name: string): number => {
  const known = named.get(size) ?? new Map<string, number>()
  const at = known.get(name) ?? Either.match(Position.fromText(size, name), { onLeft: () => -1, onRight: indexOf })
  if (!known.has(name)) named.set(size, known.set(name, at))
  return at
}

/** For each cell, 1 if it is among some. */
export const cellsNamed = (size: BoardSize.BoardSize, names: ReadonlyArray<string>): Uint8Array => {
  const marks = new Uint8Array(size.positions.length)
  for (const at of names.map((name) => cellNamed(size, name))) if (at >= 0) marks[at] = 1
  return marks
}

/** What is wrong with the first of some named cells that is off the board, or that holds a kind which it must not. */
export const misplaced = (
  { cells, size }: Rule.Draft,
  { parts }: Rule.Linker,
  field: string,
  names: ReadonlyArray<string>,
  isBarred: (kind: Cell.Kind) => boolean = (kind) => hasTrait(kind, "hole"),
): string | undefined => {
  for (const name of names) {
    const at = cellNamed(size, name)
    if (at < 0)
      return `"${field}" names ${name}, which is off the board. The cells are ${String(size.positions[0])} to ${String(size.positions.at(-1))}.`
    const kind = parts.cells[cells[at]]
    if (isBarred(kind))
      return `"${field}" names ${name}, where the board has "${kind.symbol}" (${kind.label}). Choose another cell, or write ? there.`
  }
  return undefined
}
