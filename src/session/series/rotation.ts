// Where the sides of a game are not alike, the same side opens every round, and the players move round the table.
import type { Seat } from "../records/recordModel.js"

interface Round {
  readonly round: number
  readonly changesSeats?: true
}

/** By how many seats the players have moved since the first round. */
export const shiftIn = ({ round, changesSeats }: Round): number => (changesSeats ? round - 1 : 0)

/** Each item gives way to the one that is `shift` places after it. */
export const rotated = <A>(items: ReadonlyArray<A>, shift: number): Array<A> =>
  items.map((_, i) => items[(((i + shift) % items.length) + items.length) % items.length])

/** The seats after the players have moved. One who has no name goes by whichever mark they hold. */
export const reseated = (seats: ReadonlyArray<Seat>, shift: number): Array<Seat> =>
  rotated(seats, shift).map(({ name, mark: old }, i) => {
    const { mark } = seats[i]
    return { name: name === old ? mark : name, mark }
  })

/** The seats of a series' first round, from those of any of its rounds. */
export const firstSeats = (players: ReadonlyArray<Seat>, round: Round): Array<Seat> =>
  reseated(players, -shiftIn(round))
