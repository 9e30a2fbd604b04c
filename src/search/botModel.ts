/**
 * The ways to play.
 *
 * - `random`: any legal move, each as likely as any other.
 * - `greedy`: the move that does most for the goals, or else for the score, at once.
 * - `mcts`: Monte Carlo tree search, for any number of players and with chance.
 * - `perfect`: the exact solver, where the game suits it and its budget suffices; and otherwise `mcts`.
 *
 * All but `random` take a win in one, and block a loss in one.
 *
 * @category models
 */
export type Name = "random" | "greedy" | "mcts" | "perfect"

/**
 * A bot, as plain data.
 *
 * @category models
 */
export interface Bot {
  /** How it plays. */
  readonly name: Name
  /**
   * Its budget for each move, which gives the same move on any machine. By default it is 1,000 for `mcts` and 10,000 for
   * `perfect`, whose solver may try 300 moves for each playout.
   */
  readonly playouts?: number | undefined
  /** Its time for each move. With no `playouts`, that is its only budget. */
  readonly seconds?: number | undefined
}
