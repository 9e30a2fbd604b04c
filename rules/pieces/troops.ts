// What `army` and the words that add to it tell each other.
import { type Cell, Declare, GameEvent, type Move, type Rule } from "gridrules"
import type { Movement } from "../words/movements.js"
import type { Zone } from "../words/zones.js"

/**
 * One player's pieces of one sort.
 *
 * @category pieces
 */
export interface Troop {
  /** What the rules call the piece, such as `knight`. */
  readonly name: string
  /** What notation calls it, whoever owns it, such as `N`. */
  readonly letter: string
  /** Its cell, which has its owner. */
  readonly kind: Cell.Kind
  /** How it goes. */
  readonly movements: ReadonlyArray<Movement<unknown>>
}

/**
 * The facet in which `army` says what pieces there are. File formats read it.
 *
 * @category facets
 */
export const Troops: Declare.Facet<Troop> = Declare.facet("troops")

/** The kind of move in which a piece goes. */
export const Marching: Declare.Facet<Move.Kind> = Declare.facet("marching")

/** A further way for a piece to go, as `castling` gives the king. */
export const Extra: Declare.Facet<{ readonly piece: string; readonly movement: Movement }> =
  Declare.facet("extraMovement")

/** What a piece may become in a zone. With several choices, each is a move of its own. */
export const Promotion: Declare.Facet<{
  readonly piece: string
  readonly zone: Zone
  readonly into: ReadonlyArray<string>
}> = Declare.facet("promotion")

/** Said by an ending under which having more pieces is no gain. Its judge takes the place of the army's. */
export const Judging: Declare.Facet<(draft: Rule.Draft, linker: Rule.Linker) => (player: number) => number> =
  Declare.facet("judging")

/** Given by `army`. */
export const Army: Declare.Feature<"army"> = Declare.feature("army", { sole: true })

export const needsArmy: Declare.Need<"army"> = Declare.need(Army.name, {
  place: "earlier",
  cure: "put army(...) before it",
})

/**
 * A piece was taken.
 *
 * @category events
 */
export const Captured: GameEvent.Kind<"Captured", "remove"> = GameEvent.kind("Captured", "remove")

/**
 * A move put a new piece on the board: a copy, a shot, or what a piece left behind.
 *
 * @category events
 */
export const Dropped: GameEvent.Kind<"Dropped", "put"> = GameEvent.kind("Dropped", "put")

/** Every way that a troop can go, with those that other rules add. */
export const movementsOf = (
  { name, movements }: Troop,
  { facts }: Rule.Linker["parts"],
): ReadonlyArray<Movement<unknown>> => [
  ...movements,
  ...Extra.in(facts).flatMap(({ piece, movement }) => (piece === name ? [movement] : [])),
]

/** The troop of each code, where it has one. */
export const troopsByCode = ({ cells, facts }: Rule.Linker["parts"]): ReadonlyArray<Troop | undefined> =>
  cells.map(({ symbol }) => Troops.in(facts).find(({ kind }) => kind.symbol === symbol))

/** For each code, that of the same owner's piece of some name, or 0. */
export const codesAs = (name: string, { parts }: Rule.Linker): Int32Array => {
  const troops = troopsByCode(parts)
  return Int32Array.from(parts.cells, ({ owner }) =>
    Math.max(
      0,
      troops.findIndex((troop) => troop?.name === name && troop.kind.owner === owner),
    ),
  )
}

/** Refuses a game whose army lacks a piece that a rule names. */
export const checkTroops = (rule: string, names: ReadonlyArray<string>, linker: Rule.Linker): void => {
  const known = [...new Set(Troops.in(linker.parts.facts).map(({ name }) => name))]
  for (const name of names.filter((it) => known.length > 0 && !known.includes(it))) {
    linker.refuse(`"${rule}" names the piece "${name}", which the army lacks: use one of ${known.join(", ")}.`)
  }
}
