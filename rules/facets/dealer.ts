import { type Cell, Declare, type Rule } from "gridrules"
import { hasTrait } from "../traits.js"

/**
 * How often one `dealt` kind of cell is drawn, beside the others.
 *
 * @category facets
 */
export interface Weight {
  /** The symbol of the kind. */
  readonly symbol: string
  /** A kind for which no rule says one has 1. */
  readonly weight: number
}

/**
 * The facet in which a rule gives a {@link Weight} to deals and refills. The last answer for a kind holds.
 *
 * @category facets
 */
export const Weights: Declare.Facet<Weight> = Declare.facet("weights")

/**
 * The facet in which a rule says what its own `undealt` kinds become: given one, and the kind that was drawn for it, the
 * function gives a cell, or `undefined` if the kind is not its own.
 *
 * @category facets
 */
export const DealtAs: Declare.Facet<(undealt: Cell.Kind, drawn: Cell.Kind) => unknown> = Declare.facet("dealtAs")

/** Draws new pieces, for deals, refills and whatever else brings them in. */
export interface Dealer {
  /** The codes that can be drawn. */
  readonly codes: ReadonlyArray<number>
  /** A random one of some of those. */
  readonly draw: (among: ReadonlyArray<number>) => number
  /** What a cell that held a code gets, when another has been drawn for it. */
  readonly dealt: (undealt: number, drawn: number) => number
}

/** Chance comes in whole numbers, so a weight is counted in thousandths. */
const LOTS = 1000

const newDealer = (draft: Rule.Draft, linker: Rule.Linker): Dealer => {
  const { cells, facts } = linker.parts
  const weights = new Map(Weights.in(facts).map(({ symbol, weight }) => [symbol, weight]))
  const lots = linker.table((kind) => (hasTrait(kind, "dealt") ? Math.ceil(LOTS * (weights.get(kind.symbol) ?? 1)) : 0))
  const codes = Array.from(lots.keys()).filter((code) => lots[code] > 0)
  const evenly: Dealer["draw"] = (among) => among[draft.random(among.length)]
  const byWeight: Dealer["draw"] = (among) => {
    let total = 0
    let i = 0
    for (const code of among) total += lots[code]
    for (let lot = draft.random(total) - lots[among[0]]; lot >= 0; lot -= lots[among[i]]) i++
    return among[i]
  }
  const [rules, isUndealt] = [DealtAs.in(facts), linker.table((kind) => hasTrait(kind, "undealt"))]
  return {
    codes,
    draw: codes.every((code) => lots[code] === lots[codes[0]]) ? evenly : byWeight,
    dealt: (undealt, drawn) => {
      for (let i = 0; i < rules.length && isUndealt[undealt] === 1; i++) {
        const cell = rules[i](cells[undealt], cells[drawn])
        if (cell !== undefined) return linker.code(cell)
      }
      return drawn
    },
  }
}

export const dealerOf = (linker: Rule.Linker): Dealer => linker.shared(newDealer)
