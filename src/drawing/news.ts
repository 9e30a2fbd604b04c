import type { Trace } from "../core/game/play.js"
import { count, type State } from "../core/game/State.js"

/** More sentences of one kind than this would bury the others. */
const MOST_OF_A_KIND = 3

/** What the rules have to tell of a move's events, a sentence each. */
export const newsOf = ({ events, state }: Trace): Array<string> =>
  [...new Set(events.map(({ _tag }) => _tag))].flatMap((tag) => {
    const news = state.game.parts.events.find(({ name }) => name === tag)?.news
    return news ? [...new Set(events.filter(({ _tag }) => _tag === tag).map(news))].slice(0, MOST_OF_A_KIND) : []
  })

/** A game may go on all the same, while a booster can give more. */
export const isOutOfMoves = (state: State): boolean =>
  state.game.parts.counters.some((it) => it.role === "budget" && count(state, it) <= 0)
