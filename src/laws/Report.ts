import type { Options } from "../core/game/definition.js"
import { commandLine, flagWords, setupWords } from "../shell/commandLine.js"
import { printable } from "../core/text/wording.js"

/**
 * A law that held wherever it was judged.
 *
 * @category models
 */
export interface Kept {
  /** The law, as a sentence. */
  readonly name: string
  /** Tells verdicts apart. */
  readonly passed: true
  /** How many times it was judged. At 0, the games never got that far. */
  readonly cases: number
}

/**
 * A law that broke, and the shortest game found that breaks it.
 *
 * @category models
 */
export interface Broken {
  /** The law, as a sentence. */
  readonly name: string
  /** Tells verdicts apart. */
  readonly passed: false
  /** What went wrong. */
  readonly message: string
  /** The game's seed. */
  readonly seed: number
  /** The rest of what `Game.start` was given. What the game has by default is left out. */
  readonly setup: {
    /** The size, such as `"4x5"`. */
    readonly size?: string
    /** Who moved first. */
    readonly first?: string
    /** The rows of the board that it started from. */
    readonly board?: ReadonlyArray<string>
    /** The game's own options. */
    readonly options?: Options
  }
  /** The moves, in notation. If a move broke the law, it is the last. */
  readonly moves: ReadonlyArray<string>
  /** The rows of the board that broke the law, or on which the move that did was made. None if the game never began. */
  readonly board: ReadonlyArray<string>
}

/**
 * What was found of one law.
 *
 * @category models
 */
export type Verdict = Kept | Broken

/**
 * What was found of a game, as plain data.
 *
 * @category models
 */
export interface Report {
  /** Whether every law was kept. */
  readonly passed: boolean
  /** The seed that the random games were drawn from. */
  readonly seed: number
  /** How many of them there were. */
  readonly runs: number
  /** The general laws, and then those of the game's rules. */
  readonly laws: ReadonlyArray<Verdict>
}

/**
 * The `gridrules run` command that reproduces a broken law. `game` is the built-in name, or the path of the game's
 * file.
 *
 * @category text
 */
export const toCommand = ({ setup, seed, moves }: Broken, game: string): string => {
  const record = [...flagWords("seed", String(seed)), ...flagWords("moves", moves.join(" "))]
  return commandLine(["gridrules", "run", game, ...setupWords(setup), ...record, "--events"])
}

/**
 * A broken law in a few lines: its name, what went wrong, the board, and the command of {@link toCommand}.
 *
 * @category text
 */
export const explain = (self: Broken, game: string): string =>
  [
    `Broken: ${self.name}`,
    self.message,
    ...self.board.map((row) => `  ${row}`),
    `To reproduce it: ${toCommand(self, game)}`,
  ]
    .map(printable)
    .join("\n")
