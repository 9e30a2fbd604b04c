/**
 * Rules that say who sees what. They change nothing in play: the other rules, easy or fast, go on working on the true
 * position, and a `PlayerView` leaves out what these hide.
 *
 * @example
 * ```ts
 * import { Game, PlayerView, Secret, State } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const game = Game.variant(ticTacToe, { name: "one-colour", add: [Secret.cover(["O"], "X", Secret.owner)] })
 * const state = Game.unsafePlayAll(Game.unsafeStart(game), "b2 a1")
 * State.toRows(PlayerView.of(state, "X").state) // => ["X..", ".X.", "..."]
 * ```
 *
 * @module
 */
import * as Equal from "effect/Equal"
import type * as Cell from "../core/data/declarations/Cell.js"
import * as Declare from "../core/data/declarations/Declare.js"
import type * as GameEvent from "../core/data/declarations/GameEvent.js"
import type * as Move from "../core/data/declarations/Move.js"
import type { Linker } from "../core/engine/Linker.js"
import type { StepView } from "../core/engine/View.js"
import { Secrecy } from "../core/game/views/secrecy.js"
import type * as Change from "../core/rule/Change.js"
import { type Changing, changing } from "../core/rule/easy.js"
import { make, type Rule } from "../core/rule/model.js"
import type { Guessing } from "../search/bots/choosing.js"
import { type Audience, Covered, type Glance, Hidden, type Subjects, Told } from "./declarations.js"
import { guessing, seedFor } from "./guessing.js"
import { veil } from "./Veil.js"
import { worlds } from "./worlds.js"

export type { Audience, Glance, Subjects }

/**
 * The player whose piece, counter or move it is.
 *
 * @category audiences
 */
export const owner: Audience = (glance) => glance.viewer !== undefined && glance.viewer === glance.owner

/**
 * Everyone, once the game is over.
 *
 * @category audiences
 */
export const atEnd: Audience = ({ isOver }) => isOver

/**
 * A rule that hides something. What has been seen cannot be unseen, so it also makes moves final.
 *
 * @category rules
 */
export type Hiding<Needs extends string = never> = Rule<Declare.Feature<"secrets" | "final">, never, Needs>

const keeping: Guessing = { veil, worlds, guessing, seedFor }

const hiding = <Needs extends string>(
  name: string,
  fact: Declare.Fact,
  needs: ReadonlyArray<Declare.Need<Needs>>,
  check?: (linker: Linker) => void,
): Hiding<Needs> =>
  make(name, {
    gives: [Declare.secrets, Declare.final],
    says: [Secrecy.of(keeping), fact],
    needs,
    link: (_, linker) => {
      check?.(linker)
      return []
    },
  })

const anyOf =
  <Subject>(audiences: ReadonlyArray<Audience<Subject>>): Audience<Subject> =>
  (glance) =>
    audiences.some((isSeen) => isSeen(glance))

/**
 * Makes some cells look like another, `as`, to all but the audiences. The cells are a list of values or declarations, or
 * a test of a declaration. If the empty cell is among them, the cover is a fog. Of several covers, the first counts.
 *
 * @category rules
 */
export const cover = (
  cells: ReadonlyArray<unknown> | ((kind: Cell.Kind) => boolean),
  as: unknown,
  ...seenBy: ReadonlyArray<Audience<Subjects["CellKind"]>>
): Hiding => {
  const listed = typeof cells === "function" ? [] : cells
  const isListed = (kind: Cell.Kind): boolean => listed.some((cell) => cell === kind || Equal.equals(cell, kind.value))
  const fact = Covered.of({ covers: typeof cells === "function" ? cells : isListed, as, isSeen: anyOf(seenBy) })
  // Asking for the code of a cell that the game lacks says so.
  return hiding<never>("cover", fact, [], (linker) => [as, ...listed].forEach((cell) => linker.code(cell)))
}

/**
 * What can be hidden beside cells.
 *
 * @category rules
 */
export type Hidable = Declare.Underlay | Declare.Counter | GameEvent.Kind | Move.Kind

/**
 * Hides something from all but the audiences: the numbers of an underlay, which are then seen as 0; a counter; the events
 * of a kind; or all that a move of a kind says, so that it is seen as `?`.
 *
 * @category rules
 */
export const hide = <D extends Hidable>(
  hidden: D,
  ...seenBy: ReadonlyArray<Audience<Subjects[D["_tag"]]>>
): Hiding<D["name"]> => {
  const { _tag, name } = hidden
  return hiding("hide", Hidden.of({ _tag, name, isSeen: anyOf(seenBy) }), [Declare.need(name)])
}

/**
 * Says that something which everyone sees is meant to tell of what is hidden, so that `check` does not take it for a leak:
 * a counter, an underlay, the events of a kind, the score, or which moves of a kind are legal.
 *
 * @category rules
 */
export const tell = <D extends Hidable | typeof Declare.score>({ _tag, name }: D): Rule<never, never, D["name"]> =>
  make("tell", { says: [Told.of({ _tag, name })], needs: [Declare.need<D["name"]>(name)] })

/**
 * A quick way to imagine a world. It is given just what the viewer sees, and returns the changes that put back all that
 * is hidden, in one of the ways that it could be; or nothing, to give up this try. A fast rule has the hook `imagine`.
 *
 * @category rules
 */
export const imagine = <C = unknown>(
  world: (view: StepView<C>, viewer: string | undefined) => ReadonlyArray<Change.Change> | undefined,
): Changing<never, never> =>
  changing("imagine", {}, (view, apply) => ({
    imagine: (viewer) => () => {
      // The author's annotation says what the cells are.
      const changes = world(view as StepView<C>, viewer < 0 ? undefined : view.players[viewer])
      if (changes) apply(changes)
      return changes !== undefined
    },
  }))
