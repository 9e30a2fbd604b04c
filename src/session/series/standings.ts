import type { Status } from "../../core/game/stateModel.js"
import type { Result } from "../records/recordModel.js"

/**
 * How one round ended. A record's `result` is one.
 *
 * @category models
 */
export type RoundResult = Omit<Result, "board">

/**
 * A player's games, by how they ended. A solo game that ends with no win or loss counts only as played.
 *
 * @category models
 */
export interface Standing {
  /** The player. */
  readonly name: string
  /** Finished games. */
  readonly played: number
  /** Games won. */
  readonly won: number
  /** Games drawn. */
  readonly drawn: number
  /** Games lost. */
  readonly lost: number
}

/**
 * How a round stands for one mark: a game that another has won is `lost`.
 */
export const resultFor = ({ status, winner }: RoundResult, mark: string): Status =>
  status === "won" && winner !== mark ? "lost" : status

export const standingOf = (name: string, results: ReadonlyArray<Status>): Standing => {
  const count = (wanted: Status): number => results.filter((result) => result === wanted).length
  return {
    name,
    played: results.length - count("playing"),
    won: count("won"),
    drawn: count("draw"),
    lost: count("lost"),
  }
}
