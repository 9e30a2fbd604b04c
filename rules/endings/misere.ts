import { Outcome, Rule } from "gridrules"

/**
 * Whoever would win by a rule loses instead: the next player in the list wins.
 *
 * @category endings
 */
export const misere = <R extends Rule.Any>(rule: R): Rule.Combined<R> =>
  Rule.mapOutcome(rule, (outcome, { players }) => {
    if (outcome._tag !== "Won") return outcome
    return players.length === 1
      ? Outcome.lost
      : Outcome.won(players[(players.indexOf(outcome.winner) + 1) % players.length])
  })
