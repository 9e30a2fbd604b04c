import type { Dice } from "./draft/Dice.js"

/**
 * Offers a move, as the number of its kind and its operands. It gives `true` if the move is legal, and so is taken.
 *
 * @category fast hooks
 */
export type Offer = (kind: number, a: number, b: number) => boolean

/**
 * What a rule knows of good play, for the bot `strong`. It changes how well that bot plays, and nothing else. Each
 * function is asked of an unfinished position, in which `draft.turn` is the player to move, and must leave the draft as
 * it found it. Search asks very often, so they must be quick. `draft.changedAt` lists the cells of the move before, if the
 * search has made one.
 *
 * @category fast hooks
 */
export interface Strategy {
  /**
   * How much better the position stands for a player than for their best rival, as far as this rule can tell. The
   * rules' answers are added up. 0 is level, 100 is a small but clear lead, such as a pawn in chess, and 1,000 is a game
   * that is all but won. With two players, one's answer must be the negative of the other's. In a solo game
   * with goals every bot that looks ahead reads it, and 1,000 is worth as much as all that is left of the goals.
   */
  readonly judge?: ((player: number) => number) | undefined
  /**
   * How good a move looks before it is made, on the same scale. It is asked as a guard is, of moves of every kind, and
   * the rules' answers are added up. Search tries high values first. A move that forces matters, as a capture does, is
   * worth 1,000 and what it gains: search follows those past its depth. One of -1,000 or less is foolish, and is tried
   * only if there is no other.
   */
  readonly rate?: ((a: number, b: number) => number) | undefined
  /** Whether the player to move must answer something, such as a check, before the position can be judged. */
  readonly isPressed?: (() => boolean) | undefined
  /**
   * Whether some move is sure to be better than none. If every rule that answers says so, search spends little on lines
   * that are good enough even after a pass.
   */
  readonly gainsByMoving?: (() => boolean) | undefined
  /**
   * Chooses the next move of a playout, by offering moves until one is taken. If no rule's offer is taken, the move is a random one.
   */
  readonly suggest?: ((dice: Dice, offer: Offer) => void) | undefined
  /** What holds instead when whoever would win by this rule loses, as under `misere`. By default nothing does. */
  readonly reversed?: Strategy | undefined
}

/**
 * What a rule can ask of the whole game while it makes its strategy.
 *
 * @category fast hooks
 */
export interface Prospects {
  /** Whether a player who had no piece left would thereby have won, as in games that are played to lose them. */
  readonly rewardsLosing: () => boolean
}

/** @internal */
export type LazyStrategy = Strategy | ((prospects: Prospects) => Strategy | undefined) | undefined

/** @internal */
export const strategyOf = (lazy: LazyStrategy, prospects: Prospects): Strategy | undefined =>
  typeof lazy === "function" ? lazy(prospects) : lazy
