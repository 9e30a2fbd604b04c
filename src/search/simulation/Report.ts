/**
 * A share of the games, with its 95% interval (Wilson's).
 *
 * @category models
 */
export interface Rate {
  /** The share, from 0 to 1. */
  readonly rate: number
  /** The lower end of its interval. */
  readonly low: number
  /** The upper end of its interval. */
  readonly high: number
}

/**
 * How a number was spread over the games. From 100,000 up, the median and the histogram are rounded to five digits.
 *
 * @category models
 */
export interface Spread {
  /** The mean. */
  readonly mean: number
  /** The least. */
  readonly min: number
  /** The middle one, or the lower of two. */
  readonly median: number
  /** The most. */
  readonly max: number
  /** Each value that occurred, in ascending order, and how often. */
  readonly histogram: ReadonlyArray<readonly [value: number, games: number]>
}

/**
 * The win rate that one budget of moves would give.
 *
 * @category models
 */
export interface BudgetRate extends Rate {
  /** The budget. */
  readonly moves: number
}

/**
 * A counter of the game, over all the games.
 *
 * @category models
 */
export interface CounterReport {
  /** Its name. */
  readonly name: string
  /** Its label, or else its name. */
  readonly label: string
  /** Its value at the start of one of the games. */
  readonly start: number
  /** Its mean at the end of a game. */
  readonly mean: number
  /** Its mean at the end of a game that was not won, or `null` if all were. */
  readonly meanUnwon: number | null
  /** The share of the games that ended with it above 0. */
  readonly share: number
}

/**
 * What was left on the board, cell by cell, in the games that were not won. Each map is a list of rows.
 *
 * @category models
 */
export interface Leftovers {
  /** The mean of each underlay, by its name. */
  readonly underlays: Readonly<Record<string, ReadonlyArray<ReadonlyArray<number>>>>
  /** The share of those games in which each kind of cell stood there, by its symbol. Of over 100 kinds, only those that did. */
  readonly cells: Readonly<Record<string, ReadonlyArray<ReadonlyArray<number>>>>
}

/**
 * The games that were lost in one way.
 *
 * @category models
 */
export interface LossReport {
  /** The name of the cause, such as `moves`, `bomb` or `stuck`. */
  readonly cause: string
  /** The same in a sentence. */
  readonly message: string
  /** How many games. */
  readonly games: number
}

/**
 * What only a solo game has.
 *
 * @category models
 */
export interface SoloReport {
  /** How often it was won. */
  readonly winRate: Rate
  /** Its score, if it has one. */
  readonly score: Spread | null
  /** The score of the games that were won, if there were any. */
  readonly winScore?: Spread | null
  /** The moves left on a win, if it has a budget and was ever won. */
  readonly movesLeft: Spread | null
  /** Its goals. */
  readonly goals: ReadonlyArray<CounterReport>
  /** For a game with goals and a budget: the win rate for each budget from 1 to the real one plus `playOn`. */
  readonly curve: ReadonlyArray<BudgetRate>
  /** The seed of a win of median length, if there was a win. */
  readonly typicalWin: number | null
  /** The seed of a game that was not won, and left the median amount of its goals undone, or had the median score. */
  readonly typicalLoss: number | null
  /** For a game with goals: why it was lost, as far as the rules can tell, the commonest cause first. */
  readonly losses?: ReadonlyArray<LossReport>
  /** For a game with goals: how many games were not won, but left at most a tenth of the goals undone, on average. */
  readonly nearMisses?: number
  /** For a game with goals that was ever lost. */
  readonly left: Leftovers | null
}

/**
 * The games that one's own bot lost by throwing, running out of time or playing illegally.
 *
 * @category models
 */
export interface ForfeitReport {
  /** The mark that it had. */
  readonly player: string
  /** How many games. */
  readonly games: number
  /** The seed of the first of them. */
  readonly seed: number
  /** What went wrong in that one. */
  readonly reason: string
}

/**
 * What a simulation found. It is plain data, and all but `seconds` is the same on any machine and any number of
 * workers, unless a bot's budget is in time.
 *
 * @category models
 */
export interface Report {
  /** How many games were played: fewer than were asked for only if it was stopped. */
  readonly games: number
  /** The seed that they all came from. */
  readonly seed: number
  /** How many moves they had in all, not counting those played on past a budget. */
  readonly moves: number
  /** How long the playing took, without start-up. */
  readonly seconds: number
  /** How many games each player won. */
  readonly wins: Readonly<Record<string, number>>
  /** Each player's share of the games. */
  readonly winRates: Readonly<Record<string, Rate>>
  /** How many were drawn. */
  readonly draws: number
  /** Their share. */
  readonly drawRate: Rate
  /** How many were cut off at `maxMoves`. */
  readonly cutOff: number
  /** The length at which a game was cut off. */
  readonly maxMoves: number
  /** How many were given up because a cascade passed its limit. They count as not won. */
  readonly endless: number
  /** The seed of the first of those. */
  readonly endlessSeed: number | null
  /** Only if a game was forfeited. Those games also count as lost. */
  readonly forfeits?: ReadonlyArray<ForfeitReport>
  /** Only with `listsWins`: the numbers of the games that the starter won, counted from 0, in order. */
  readonly won?: ReadonlyArray<number>
  /** The lengths of the games that were not given up, if there were any. */
  readonly length: Spread | null
  /** Each player's mean score, if the game has one. */
  readonly meanScores: Readonly<Record<string, number>> | null
  /** The counters whose role is `statistic`, such as shuffles. */
  readonly statistics: ReadonlyArray<CounterReport>
  /** For a solo game. */
  readonly solo: SoloReport | null
}
