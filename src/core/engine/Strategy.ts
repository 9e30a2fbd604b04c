/**
 * What a rule knows of good play, for the bot `strong`. It changes how well that bot plays, and nothing else. Each
 * function must leave the draft as it found it, and depend on the position alone.
 *
 * @category fast hooks
 */
export interface Strategy {
  /**
   * How much better an unfinished position stands for a player than for their best rival, as far as this rule can tell.
   * The rules' answers are added up. 0 is level, 100 is a small but clear lead, such as a pawn in chess, and 1,000 is a
   * game that is all but won. With two players, one's answer must be the negative of the other's. `draft.turn` is the
   * player to move. Search asks at every position that it reaches, so this must be quick.
   */
  readonly judge?: ((player: number) => number) | undefined
}
