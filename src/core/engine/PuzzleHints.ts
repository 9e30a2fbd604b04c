/**
 * One way to search a {@link Sketch}: from its start toward a win, or back from the wins.
 *
 * @category fast hooks
 */
export interface Course {
  /** The positions to set out from. */
  readonly starts: Iterable<Int32Array>
  /** Shows each position that one step leads to. It may show them all in one array, which `visit` does not keep. */
  readonly next: (from: Int32Array, visit: (to: Int32Array) => void) => void
  /** A guess at the steps to the other end, or `Infinity` if that cannot be reached. Going forward, only a win has 0. */
  readonly distance: (from: Int32Array) => number
}

/**
 * A simpler puzzle that stands for the game, in which one step may be many moves. Its positions are lists of numbers, all
 * of one length. A win in it counts only once its moves have been made in the game.
 *
 * @category fast hooks
 */
export interface Sketch {
  /** The way from the present position. */
  readonly forward: Course
  /** The same steps undone, from every winning position, if those can be listed. */
  readonly backward?: Course | undefined
  /** Promises that each win by this rule is a win in the sketch too, so that a sketch with none is a proof. */
  readonly isComplete: boolean
  /** For each move along some positions, a test of whether the move that has just been made is that one. */
  readonly follow: (path: ReadonlyArray<Int32Array>) => ReadonlyArray<() => boolean>
}

/**
 * What a rule knows of winning a game that is played alone. Search uses it to skip work, and it never changes an exact
 * answer. It need hold only for the positions that can follow the one in which it was asked for.
 *
 * @category fast hooks
 */
export interface PuzzleHints {
  /**
   * Whether this rule can no longer give a win. It may miss such a position, but must never name another. Search drops
   * a position once every rule that can end the game says so.
   */
  readonly isHopeless?: (() => boolean) | undefined
  /** A guess at how far off a win is. The rules' answers are added up, and all of the goals together count for 100. */
  readonly distance?: (() => number) | undefined
  /** A simpler puzzle to try first. */
  readonly sketch?: Sketch | undefined
}
