// What the mechanics and the goals of a level tell each other.
import { type Cell, Declare, type Rule } from "gridrules"
import { dealerOf } from "./dealer.js"

/**
 * Cells that are worth a blast, for whatever chooses its own target, as a fish does.
 *
 * @category facets
 */
export interface Aim {
  /** The goal that a blast there helps. With none, the cells are a danger, and come before every goal. */
  readonly goal?: Declare.Counter | undefined
  /** Gives the test of a cell: 0 if it is no target. Of two dangers, the higher comes first. */
  readonly worth: (draft: Rule.Draft, linker: Rule.Linker) => (at: number) => number
}

/**
 * The facet in which a rule says its {@link Aim}.
 *
 * @category facets
 */
export const Aims: Declare.Facet<Aim> = Declare.facet("aims")

/** The aim of a goal that is about some kinds of cell. */
export const aimAt = (goal: Declare.Counter, isWanted: (kind: Cell.Kind) => boolean): Declare.Fact =>
  Aims.of({
    goal,
    worth: ({ cells }, linker) => {
      const wanted = linker.table(isWanted)
      return (at) => wanted[cells[at]]
    },
  })

/**
 * A kind of piece that a rule brings onto the board during play.
 *
 * @category facets
 */
export interface Supply {
  /** Its symbol. */
  readonly symbol: string
  /** The name of the cell where it comes in, if that is always the same. */
  readonly at?: string | undefined
  /** The fewest moves from one to the next, and to the first. */
  readonly every?: number | undefined
}

/**
 * The facet in which a rule says a {@link Supply}, beside the `dealt` kinds.
 *
 * @category facets
 */
export const Brings: Declare.Facet<Supply> = Declare.facet("brings")

/** What a rule says if it leaves these kinds after a match. */
export const bringing = (births: boolean, kinds: ReadonlyArray<Cell.Kind>): Array<Declare.Fact> =>
  births ? kinds.map(({ symbol }) => Brings.of({ symbol })) : []

/** The kinds that rules say they bring. */
export const broughtIn = ({ cells, facts }: Rule.Evidence["parts"]): Array<Cell.Kind> => {
  const symbols = Brings.in(facts).map(({ symbol }) => symbol)
  return cells.filter(({ symbol }) => symbols.includes(symbol))
}

/** The kinds that a refill drops. */
export const droppedIn = (linker: Rule.Linker): Array<Cell.Kind> => {
  const { features, cells } = linker.parts
  return features.includes(Declare.refill.name) ? dealerOf(linker).codes.map((code) => cells[code]) : []
}
