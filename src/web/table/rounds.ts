// How a page begins its rounds. It is pure, so that input can be judged at once.
import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type * as Game from "../../core/game/Game.js"
import { arrival, type Change, firstRound, nextSeed, round } from "../../session/changes.js"
import * as GameRecord from "../../session/GameRecord.js"
import { drawId } from "../../session/ids.js"
import { isBot } from "../../session/names.js"
import type * as Series from "../../session/Series.js"
import type { Snapshot } from "../../session/sessionModel.js"

/** How a series begins. */
export interface Opening extends Game.Setup, Pick<Series.Terms, "players"> {
  readonly moves?: Game.Moves | undefined
}

type Attempt = Either.Either<Change, Refusal>

/** The first round of a new series. Without a seed, one is drawn. */
export const begin = (game: Game.Game, opening: Opening): Attempt =>
  Either.map(firstRound(game, { ...opening, seed: opening.seed ?? Math.floor(Math.random() * 1_000_000) }), arrival)

/** Another game with the same set-up and tally: with the next seed, or with the same one again. */
export const again = ({ state, record, series }: Snapshot, deal: "next" | "same"): Attempt => {
  const seed = deal === "same" ? record.seed : nextSeed(record)
  // A round that is left unfinished keeps its record's id, which a store would not give to a second game.
  const id = state.status === "playing" ? drawId() : series.id
  return Either.map(round(state.game, { ...series, id }, { ...GameRecord.setup(record), seed }), arrival)
}

/** The same game with other players, and a new tally. A finished game is not counted again: a new one begins. */
export const reseat = ({ state, record }: Snapshot, players: ReadonlyArray<string>): Attempt =>
  begin(state.game, {
    ...GameRecord.setup(record),
    players,
    ...(state.status === "playing" ? { moves: record.moves } : { seed: undefined }),
  })

/** The seat whose opponents the page lets one choose: the first person's. */
export const ownSeat = ({ record }: Snapshot): number =>
  Math.max(
    0,
    record.players.findIndex(({ name }) => !isBot(name)),
  )

/** The same game with a bot in all the other seats, or with people. */
export const oppose = (snapshot: Snapshot, bot: string | undefined): Attempt =>
  reseat(
    snapshot,
    snapshot.record.players.map(({ name, mark }, i) =>
      i === ownSeat(snapshot) ? name : (bot ?? (isBot(name) ? mark : name)),
    ),
  )
