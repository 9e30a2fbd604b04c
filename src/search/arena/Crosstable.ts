import * as Ending from "../../core/engine/Ending.js"
import { addForfeits, type Forfeits, type Tally } from "../simulation/Tally.js"
import type { ArenaReport, ArenaRow } from "./ArenaReport.js"
import { ratingsOf } from "./elo.js"

/** One game of a round robin. */
export interface Bout {
  /** Its place in the order of play, from 0. */
  readonly number: number
  /** Games with the same one have the same seed, and so the same deal and the same random first moves. */
  readonly opening: number
  /** The entrant who moves first, and the other. */
  readonly sides: readonly [number, number]
}

/** The schedule and the results of a round robin. */
export class Crosstable {
  played = 0
  private cutOff = 0
  private readonly pairs: ReadonlyArray<readonly [number, number]>
  private readonly wins: Array<Array<number>>
  private readonly draws: Array<Array<number>>
  private readonly forfeits: Array<Forfeits>

  constructor(private readonly names: ReadonlyArray<string>) {
    const entrants = [...names.keys()]
    this.pairs = entrants.flatMap((a) => entrants.slice(a + 1).map((b) => [a, b] as const))
    this.wins = names.map(() => names.map(() => 0))
    this.draws = names.map(() => names.map(() => 0))
    this.forfeits = names.map(() => ({ games: 0, first: Infinity, reason: "" }))
  }

  /** Every pair plays an opening from both sides before the next opening, so stopping early favours nobody. */
  bout(number: number): Bout {
    const turn = Math.floor(number / 2)
    const [a, b] = this.pairs[turn % this.pairs.length]
    return { number, opening: Math.floor(turn / this.pairs.length), sides: number % 2 === 0 ? [a, b] : [b, a] }
  }

  /** Counts a game. `seats` has the entrant of each of the game's players. */
  add({ number }: Bout, seats: ReadonlyArray<number>, { endings, histograms, forfeits }: Tally): void {
    this.played++
    this.cutOff += endings[Ending.NONE] + histograms.endless.count
    const winner = seats.findIndex((_, player) => endings[Ending.wonBy(player)] > 0)
    for (const [player, entrant] of seats.entries()) {
      if (winner < 0) this.draws[entrant][seats[1 - player]]++
      else if (winner === player) this.wins[entrant][seats[1 - player]]++
      if (forfeits[player].games > 0) addForfeits(this.forfeits[entrant], { ...forfeits[player], first: number })
    }
  }

  report(): Omit<ArenaReport, "seed" | "seconds"> {
    const { names, wins, draws } = this
    const ratings = ratingsOf(wins.map((row, a) => row.map((won, b) => won + draws[a][b] / 2)))
    const total = (count: (other: number) => number): number => names.reduce((sum, _, other) => sum + count(other), 0)
    // Adding 0 turns -0 into 0.
    const whole = (value: number): number => Math.round(value) + 0
    const rows = names.map((name, a): ArenaRow => {
      const [won, drawn, lost] = [total((b) => wins[a][b]), total((b) => draws[a][b]), total((b) => wins[b][a])]
      const [games, { elo, margin }, own] = [won + drawn + lost, ratings[a], this.forfeits[a]]
      return {
        name,
        elo: whole(elo),
        low: whole(elo - margin),
        high: whole(elo + margin),
        games,
        wins: won,
        draws: drawn,
        losses: lost,
        score: (won + drawn / 2) / Math.max(1, games),
        forfeits: own.games,
        fault: own.games > 0 ? own.reason : null,
      }
    })
    return {
      games: this.played,
      cutOff: this.cutOff,
      standings: rows.toSorted((a, b) => b.elo - a.elo),
      pairs: this.pairs.map(([a, b]) => ({
        players: [names[a], names[b]],
        wins: wins[a][b],
        draws: draws[a][b],
        losses: wins[b][a],
      })),
    }
  }
}
