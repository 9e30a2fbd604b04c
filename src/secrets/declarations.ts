import type * as Cell from "../core/data/declarations/Cell.js"
import type { Position } from "../core/data/board/coordinates.js"
import { type Facet, facet } from "../core/data/declarations/Declare.js"
import type { GameEvent } from "../core/data/declarations/GameEvent.js"
import type { Move } from "../core/data/declarations/Move.js"
import type { View } from "../core/engine/View.js"

/**
 * Somebody looks at something that may be hidden.
 *
 * @category audiences
 */
export interface Glance {
  /** The true position. For a move or an event, the one after that move. */
  readonly view: View
  /** The player who looks, or `undefined` for a watcher. */
  readonly viewer: string | undefined
  /** Whose it is: the owner of the piece on a cell, the player of a counter, or the mover of a move or an event. */
  readonly owner: string | undefined
  /** Whether the game is over. */
  readonly isOver: boolean
}

/**
 * What a glance has beside, for each sort of thing that can be hidden.
 *
 * @category audiences
 */
export interface Subjects {
  /** The cell. */
  readonly CellKind: Readonly<Record<"at", Position>>
  /** The cell that the number is under. */
  readonly Underlay: Readonly<Record<"at", Position>>
  /** Nothing more. */
  readonly Counter: unknown
  /** The event. */
  readonly EventKind: Readonly<Record<"event", GameEvent>>
  /** The move. */
  readonly MoveKind: Readonly<Record<"move", Move>>
}

/**
 * Says whether somebody sees something.
 *
 * @category audiences
 */
export type Audience<Subject = unknown> = (glance: Glance & Subject) => boolean

/** Some kinds of cell, which look like another to all but an audience. */
export interface Cover {
  readonly covers: (kind: Cell.Kind) => boolean
  readonly as: unknown
  readonly isSeen: Audience<Subjects["CellKind"]>
}

/** A declaration, by its tag and its name. */
export interface Named {
  readonly _tag: string
  readonly name: string
}

export const Covered: Facet<Cover> = facet("covered")

/** Each is given the glance that suits its declaration. */
export const Hidden: Facet<Named & { readonly isSeen: Audience<never> }> = facet("hidden")

export const Told: Facet<Named> = facet("told")
