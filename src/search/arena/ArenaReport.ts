/**
 * How one bot did in an arena.
 *
 * @category arena
 */
export interface ArenaRow {
  /** The bot, as `--players` names it. If it is entered again, a number follows, as in `bot:mcts #2`. */
  readonly name: string
  /** Its rating, where the mean of all is 0. */
  readonly elo: number
  /** The lower end of the rating's 95% interval. */
  readonly low: number
  /** The upper end. */
  readonly high: number
  /** How many games it played. */
  readonly games: number
  /** Games won. */
  readonly wins: number
  /** Games that nobody won. */
  readonly draws: number
  /** Games lost, forfeits included. */
  readonly losses: number
  /** Its share of the points, from 0 to 1, where a draw is half a point. */
  readonly score: number
  /** Games that it lost by throwing, running out of time or playing illegally. */
  readonly forfeits: number
  /** What went wrong in the first of those, if there was one. */
  readonly fault: string | null
}

/**
 * The games between two bots, as the first of them sees them.
 *
 * @category arena
 */
export interface ArenaPair {
  /** Their names. */
  readonly players: readonly [string, string]
  /** Games won. */
  readonly wins: number
  /** Games that nobody won. */
  readonly draws: number
  /** Games lost. */
  readonly losses: number
}

/**
 * What an arena found. All but `seconds` is the same on any number of workers, unless a bot's budget is in time.
 *
 * @category arena
 */
export interface ArenaReport {
  /** How many games were played: fewer than were asked for only if it was stopped. */
  readonly games: number
  /** The seed that they all came from. */
  readonly seed: number
  /** How long the playing took, without start-up. */
  readonly seconds: number
  /** How many games did not come to an end, and count as draws. */
  readonly cutOff: number
  /** The bots, the highest rating first. */
  readonly standings: ReadonlyArray<ArenaRow>
  /** Each two of them, in the order in which they were given. */
  readonly pairs: ReadonlyArray<ArenaPair>
}
