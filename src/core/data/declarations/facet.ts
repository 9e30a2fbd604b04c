// Facets, which `Declare` gives out. They stand apart so that the reader of boards can ask one.

/**
 * One rule's answer to the question of a {@link Facet}. A rule lists its facts in `says`.
 *
 * @category facets
 */
export interface Fact {
  /** The name of the facet. */
  readonly facet: string
  /** The answer. */
  readonly value: unknown
}

/**
 * A question that rules answer for each other, such as which way pieces fall. The answers are gathered before any rule
 * is linked, so a rule can read them wherever it stands in the list.
 *
 * @category facets
 */
export interface Facet<A> {
  /** What tells it from other facets. */
  readonly name: string
  /** An answer, for a rule's `says`. */
  readonly of: (value: A) => Fact
  /** The answers among some facts, in the order of the rules: `parts.facts` has all of a game's. */
  readonly in: (facts: ReadonlyArray<Fact>) => Array<A>
}

/**
 * Declares a facet, whose answers are `A`.
 *
 * @example
 * ```ts
 * import { Declare, Game, Rule } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const Wind = Declare.facet<number>("wind")
 * const game = Game.variant(ticTacToe, { name: "windy", add: [Rule.make("gale", { says: [Wind.of(9)] })] })
 * Wind.in(game.parts.facts) // => [9]
 * ```
 *
 * @category facets
 */
export const facet = <A>(name: string): Facet<A> =>
  Object.freeze({
    name,
    of: (value: A): Fact => Object.freeze({ facet: name, value }),
    // By name, since a user's game may come with its own copy of this library. Only `of` makes facts of that name.
    in: (facts: ReadonlyArray<Fact>) => facts.filter((fact) => fact.facet === name).map(({ value }) => value as A),
  })

/**
 * The facet in which a rule says what to do about a symbol on a typed board that is no cell, if it knows: a sentence.
 *
 * @category facets
 */
export const symbolCure: Facet<(symbol: string) => string | undefined> = facet("symbolCure")
