// What a game's formats can do, and what they give back.
import type * as Either from "effect/Either"
import type { Dimensions } from "../../data/board/coordinates.js"
import type { Move } from "../../data/declarations/Move.js"
import type { Game, Listed, Options } from "../definition.js"
import type { State } from "../stateModel.js"

/**
 * What a format is told beside the text that it reads.
 *
 * @category models
 */
export interface Context {
  /** The game that the text is for. */
  readonly game: Game
  /** The size that was asked for, or else the game's own. */
  readonly size: Dimensions
  /** Whether that size was asked for. */
  readonly isSized?: boolean | undefined
  /** Whether the user has said that the text is in this format. */
  readonly isNamed: boolean
}

/**
 * A position as a format has read it.
 *
 * @category models
 */
export interface Diagram {
  /** The rows from the top, as the game prints them. */
  readonly rows: ReadonlyArray<string>
  /**
   * All of the position on one line, which the format reads back with no need to be named. It is what is stored, and is
   * needed wherever the rows do not say all.
   */
  readonly line?: string | undefined
  /** Who is to move. */
  readonly first?: string | undefined
  /** Each counter's value, or one for each player, by its name. Those that the game lacks are passed over. */
  readonly counters?: Readonly<Record<string, ReadonlyArray<number>>> | undefined
  /** Each underlay's numbers in reading order, by its name. */
  readonly underlays?: Readonly<Record<string, ReadonlyArray<number>>> | undefined
  /** Says what looks wrong, once the rules have started from it, a sentence each. */
  readonly warn?: ((start: State) => ReadonlyArray<string>) | undefined
}

/**
 * One move of a file.
 *
 * @category models
 */
export interface Token {
  /** The move, as `Game.readMove` reads it. */
  readonly text: string
  /** The line that it stands on, counted from 1. */
  readonly line: number
  /** Whether `Format.readGame` may skip it once the game is over, as it does a pass. */
  readonly isSpare?: boolean | undefined
}

/**
 * What a file says of a game, beside its set-up and its moves.
 *
 * @category models
 */
export interface Heading {
  /** The name of whoever had each mark, where it is known. */
  readonly names?: Readonly<Partial<Record<string, string>>> | undefined
  /** The day on which it was played, as `2030-01-31`. */
  readonly date?: string | undefined
  /** The mark that is said to have won, on the board or off it. */
  readonly winner?: string | undefined
  /** Whether it is said to be drawn, by the rules or by agreement. */
  readonly isDrawn?: boolean | undefined
}

/**
 * One game or level of a file, read but not yet played.
 *
 * @category models
 */
export interface Transcript extends Heading {
  /** The line on which it begins, counted from 1. */
  readonly line: number
  /** Its moves, with no side lines. */
  readonly moves: ReadonlyArray<Token>
  /** The board that it starts from, in any form that the game reads. */
  readonly board?: string | undefined
  /** Its size. */
  readonly size?: Dimensions | undefined
  /** Who moves first. */
  readonly first?: string | undefined
  /** The options that it was played with. */
  readonly options?: Options | undefined
  /** Options that it may have been played with. If it cannot be played otherwise, it is read with them. */
  readonly fallback?: Options | undefined
  /** What may not have been read as it was meant, a sentence each. */
  readonly warnings?: ReadonlyArray<string> | undefined
  /** Why it cannot be read past its `moves`: a sentence, and the line that it is about. */
  readonly fault?: Token | undefined
}

/**
 * A game that is to be written to a file.
 *
 * @category models
 */
export interface Played extends Heading {
  /** The moves. */
  readonly moves: ReadonlyArray<Move>
  /** The state before each move, and last the state after them all. */
  readonly states: ReadonlyArray<State>
}

/**
 * How other programs write a game's positions, moves or records. Each member may be left out, and each answers
 * `undefined` to what is none of its business; the game's next format is then asked, and at last its own notation.
 *
 * @category models
 */
export interface Format extends Listed {
  /** Options that players may agree on without saying so: the `fallback` of every record, in whatever notation. */
  readonly fallback?: Options
  /** Reads a position, or says what is wrong with it. */
  readonly readBoard?: (text: string, context: Context) => Either.Either<Diagram, string> | undefined
  /** Writes a position on one line. `turn` is who is to move, or would be if the game were not over. */
  readonly writeBoard?: (state: State, turn: string) => string | undefined
  /** Gives the moves that some text may stand for, or says why there is none. The rules choose the legal one. */
  readonly readMove?: (text: string, state: State) => Either.Either<ReadonlyArray<Move>, string> | undefined
  /** Writes a legal move. */
  readonly writeMove?: (move: Move, state: State) => string | undefined
  /** Reads the games or levels of a file. */
  readonly readGames?: (text: string, context: Context) => Iterable<Transcript> | undefined
  /** Whether a line begins something that goes on over further lines, so that a file cannot be read line by line. */
  readonly opens?: (line: string) => boolean
  /** Writes a game as a file, or says why the format cannot hold it. */
  readonly writeGame?: (played: Played) => Either.Either<string, string>
}

/**
 * The answer of the first of a game's formats that has one.
 *
 * @internal
 */
export const askFormats = <A>({ formats = [] }: Game, ask: (format: Format) => A | undefined): A | undefined => {
  for (const format of formats) {
    const answer = ask(format)
    if (answer !== undefined) return answer
  }
  return undefined
}
