/**
 * What a rule knows of a game that is played alone. Search uses it to skip work, and it never changes an exact answer.
 *
 * @category fast hooks
 */
export interface PuzzleHints {
  /** Whether the game can no longer be won from here. It may miss a lost position, but must never name another. */
  readonly isHopeless?: (() => boolean) | undefined
}
