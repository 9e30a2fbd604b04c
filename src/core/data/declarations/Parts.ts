import type { Coordinates, Tiling } from "../board/coordinates.js"
import { frozenCopy } from "../frozen.js"
import * as Cell from "./Cell.js"
import * as Declare from "./Declare.js"
import type * as GameEvent from "./GameEvent.js"
import type * as Move from "./Move.js"
import { SOLO } from "../Outcome.js"

/**
 * All that a game's rules declare. A terminal, a page or a report needs to know no more about a game.
 *
 * @category models
 */
export interface Parts<out C = unknown> {
  /** The players' names. A solo game has one, `Outcome.SOLO`. */
  readonly players: ReadonlyArray<string>
  /** The kinds of cell. The empty one is first. */
  readonly cells: ReadonlyArray<Cell.Kind<C>>
  /** The kinds of move. */
  readonly moves: ReadonlyArray<Move.Kind>
  /** The kinds of event. */
  readonly events: ReadonlyArray<GameEvent.Kind>
  /** The numbers in the state, goals included. */
  readonly counters: ReadonlyArray<Declare.Counter>
  /** The numbers under each cell. */
  readonly underlays: ReadonlyArray<Declare.Underlay>
  /** The names of the features. */
  readonly features: ReadonlyArray<string>
  /** What the rules say of themselves. A `Declare.Facet` reads its own. */
  readonly facts: ReadonlyArray<Declare.Fact>
  /** How the cells are named, if a rule has said. */
  readonly coordinates: Coordinates | undefined
  /** The shape of the cells and of the board, if a rule has said. Otherwise it is a rectangle of squares. */
  readonly tiling: Tiling | undefined
  /** Whether there is a score. */
  readonly hasScore: boolean
  /** Whether play draws random numbers. */
  readonly hasChance: boolean
}

// Typed and printed boards write an empty cell in all of these ways. A game's own symbols take precedence.
const NOTHING = Cell.kind(null, { symbol: ".", aliases: ["-", "_", "·"] })

/** @internal */
export const partsOf = (
  declarations: ReadonlyArray<Declare.Declaration>,
  facts: ReadonlyArray<Declare.Fact>,
): Parts => {
  const named = <D extends { readonly name: string }>(all: ReadonlyArray<D>): ReadonlyArray<D> =>
    all.filter((one, i) => all.findIndex(({ name }) => name === one.name) === i)
  const cells = declarations.filter((it) => it._tag === "CellKind")
  const features = named(declarations.filter((it) => it._tag === "Feature")).map(({ name }) => name)
  const parts = {
    players: declarations.find((it) => it._tag === "Players")?.names ?? [SOLO],
    cells: [cells.find(({ symbol }) => symbol === ".") ?? NOTHING, ...cells.filter(({ symbol }) => symbol !== ".")],
    moves: named(declarations.filter((it) => it._tag === "MoveKind")),
    events: named(declarations.filter((it) => it._tag === "EventKind")),
    counters: named(declarations.filter((it) => it._tag === "Counter")),
    underlays: named(declarations.filter((it) => it._tag === "Underlay")),
    features,
    facts,
    coordinates: frozenCopy(Declare.coordinates.in(facts).at(-1)),
    tiling: frozenCopy(Declare.tiling.in(facts).at(-1)),
    hasScore: features.includes(Declare.score.name),
    hasChance: features.includes(Declare.chance.name),
  }
  Object.values(parts).forEach(Object.freeze)
  return Object.freeze(parts)
}
