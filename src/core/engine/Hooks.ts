import type { Refusal } from "../data/errors.js"
import type * as Move from "../data/declarations/Move.js"
import type { Dice } from "./draft/Dice.js"
import type { Ending } from "./Ending.js"
import type { PuzzleHints } from "./PuzzleHints.js"
import type { Prospects, Strategy } from "./Strategy.js"

/**
 * Takes a move: its operands, and the number of its detail if it has one. If it gives `true`, it has had enough, and the
 * listing may stop.
 *
 * @category fast hooks
 */
export type AddMove = (a: number, b: number, detail?: number) => unknown

/**
 * A cell that the player to move should be shown, such as a king in check.
 *
 * @category fast hooks
 */
export interface Alert<out At = number> {
  /** The cell. */
  readonly at: At
  /** A word or two for it. */
  readonly label: string
  /** If given, it is no warning: the cell counts for this player, as territory does, and is drawn so. */
  readonly player?: string | undefined
}

/**
 * Something that looks wrong with a position, and where.
 *
 * @category fast hooks
 */
export interface Warning<out At = number> {
  /** A sentence. */
  readonly message: string
  /** The cells that it is about, if any. */
  readonly cells: ReadonlyArray<At>
}

/**
 * Why a game stopped with nothing won.
 *
 * @category fast hooks
 */
export interface Cause {
  /** A word for programs, such as `moves`, `bomb` or `stuck`. */
  readonly name: string
  /** A sentence for players. */
  readonly message: string
}

/**
 * Makes the moves of one kind.
 *
 * @category fast hooks
 */
export interface MoveHook {
  /** The kind, which the rule must also give. */
  readonly kind: Move.Kind
  /** Makes a move that the guards have allowed. */
  readonly play: (a: number, b: number) => void
  /**
   * Lists the moves that can be legal, each in its canonical form; any other is refused. Without it, every move that
   * notation can write is tested; a `fromTo` kind must have it.
   */
  readonly candidates?: ((add: AddMove) => void) | undefined
  /**
   * Promises that `candidates` lists just the moves that the `guard` beside this hook allows. The engine then asks only
   * one of the two, whichever is quicker.
   */
  readonly isExact?: boolean | undefined
  /** Promises that the guards allow it only on an empty cell, so that random play need not ask them about the others. */
  readonly isOnEmpty?: boolean | undefined
  /** For a move with several names, such as any cell of a group: the first operand of the one in `legalMoves`. */
  readonly canonical?: ((a: number) => number) | undefined
  /** The same for its detail, such as one of two routes that come to the same. */
  readonly canonicalDetail?: (() => number) | undefined
  /** Says whether a move of this kind can be legal in this position at all. If not, the engine tests none. */
  readonly isOpen?: (() => boolean) | undefined
  /**
   * Lets random play skip the listing: it adds one candidate, each as likely as any other, or gives up and adds none.
   * `refused` is how many of its samples the guards have just refused.
   */
  readonly sample?: ((dice: Dice, add: AddMove, refused: number) => void) | undefined
}

/**
 * Tests a move before it is made.
 *
 * @category fast hooks
 */
export interface GuardHook<out E> {
  /** The kind of move that it tests; by default every kind. */
  readonly on?: Move.Kind | undefined
  /** The test. It must leave the draft as it found it. */
  readonly allows: (a: number, b: number) => boolean
  /** Makes the error. Search never calls it, so it may be slow. */
  readonly refuse: (a: number, b: number) => E
}

/**
 * Tests a move by what it has done so far. To list the legal moves, each is tried and taken back, so prefer a guard.
 *
 * @category fast hooks
 */
export interface CheckHook<out E> {
  /** The test. */
  readonly holds: () => boolean
  /** Makes the error. */
  readonly refuse: () => E
}

/**
 * What a fast rule does. One move runs: the guards, where the first refusal wins; the move; steps and checks in list
 * order; each `afterward`; the first `end`, or else `limit`, that answers; the `turn`; and, if no move is left, `rescue` and then
 * `stuck`; or else the first `claim` that answers.
 *
 * A move is two operands, `a` and `b`. For the gesture `cell`, `a` is the cell; `piece` adds the piece's code as `b`;
 * `swap` and `fromTo` give two cells; for `column`, `a` is the column; for `direction`, an index into `Direction.all`.
 *
 * @category fast hooks
 */
export interface Hooks<out E extends Refusal = never> {
  /** Sets up what every `start` must find in place, as a deal must know what is caged. A sentence returned refuses it. */
  readonly prepare?: (() => string | undefined) | undefined
  /**
   * Sets up the start. `typed` says whether the board was given, and `isFirstGiven` whether the player in `draft.turn`
   * was. A sentence returned refuses the board, or its size. With `isUnderWay`, the board is that of a decoded state,
   * which play may have changed.
   */
  readonly start?: ((typed: boolean, isFirstGiven: boolean, isUnderWay?: boolean) => string | undefined) | undefined
  /** Says what looks wrong with a position, though it can be played, a sentence each. */
  readonly warn?: (() => ReadonlyArray<string>) | undefined
  /** The same as `warn`, for warnings that are about cells. */
  readonly warnAt?: (() => ReadonlyArray<Warning>) | undefined
  /** Makes the moves of one kind. */
  readonly move?: MoveHook | undefined
  /** Tests a move before it is made. */
  readonly guard?: GuardHook<E> | undefined
  /** Changes the draft, after the move and the steps of earlier rules. */
  readonly step?: (() => void) | undefined
  /**
   * Runs when a round of the `untilStable` around this rule has changed nothing. If it gives `true`, the loop goes on.
   * `times` is how often it has done so in this run of the loop.
   */
  readonly atRest?: ((times: number) => boolean) | undefined
  /** A step that runs once, after those of every rule, even if this rule stands inside a loop. */
  readonly afterward?: (() => void) | undefined
  /** Tests a move at this rule's place among the steps. */
  readonly check?: CheckHook<E> | undefined
  /** Brings numbers that follow from the position up to date, after the steps and at the start, before any `end`. */
  readonly tally?: (() => void) | undefined
  /** Says whether the game is over. It is asked at the start too, as if the previous player had just moved. */
  readonly end?: (() => Ending) | undefined
  /** An `end` that is asked only after every other, as a limit on moves is: a win by the last move stays a win. */
  readonly limit?: (() => Ending) | undefined
  /** Passes the turn, by writing `draft.turn`. */
  readonly turn?: (() => void) | undefined
  /** Tries to give the player a move when there is none, as a shuffle does. */
  readonly rescue?: (() => void) | undefined
  /** Says how the game ends when the player to move has no move. */
  readonly stuck?: (() => Ending) | undefined
  /**
   * An `end` that is asked last of all, when the next player is known to have a move and the position is in the history:
   * so a mate outranks the fiftieth move. `draft.turn` is the mover's again meanwhile.
   */
  readonly claim?: (() => Ending) | undefined
  /** In a game that has stopped with nothing won: why, if it was this rule's doing. It goes by the position alone. */
  readonly cause?: (() => Cause | undefined) | undefined
  /** Names the cells that the player to move should be shown. */
  readonly alerts?: (() => ReadonlyArray<Alert>) | undefined
  /**
   * A hint: how good the move just made looks for the player who made it, beyond its score. Search tries high values
   * first. It never changes an exact answer.
   */
  readonly promise?: ((mover: number) => number) | undefined
  /**
   * A hint: the most that this rule can still add to the score. It must never be too low. It is used only if every rule
   * with a share in the score offers one.
   */
  readonly bound?: (() => number) | undefined
  /** Gives hints to the solver of a solo game, which asks once, in the position that it sets out from. */
  readonly puzzle?: (() => PuzzleHints) | undefined
  /**
   * A quick way to imagine a world, in a game with secrets. It is called while the draft holds just what a player sees,
   * and `viewer` is that player, or -1 for a watcher. The function that it gives is then called for each world, on that
   * same position. It writes what is hidden, drawing on `draft.random`, or gives `false` to give up this try.
   */
  readonly imagine?: ((viewer: number) => () => boolean) | undefined
  /** What the rule knows of good play. A function is called once a bot needs the answer, so other play pays nothing. */
  readonly strategy?: Strategy | ((prospects: Prospects) => Strategy | undefined) | undefined
}

/**
 * Hooks, with the name of the rule to blame for them.
 *
 * @internal
 */
export interface Linked extends Hooks<Refusal> {
  readonly rule: string
  /** Whether `step` is a combinator's, and has checks inside. */
  readonly checks?: boolean | undefined
}
