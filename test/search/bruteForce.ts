// The slow and obvious answers, through the public API alone, that the solvers are held to.
import * as MutableHashMap from "effect/MutableHashMap"
import * as Option from "effect/Option"
import { Game, Rule, State } from "gridrules"

const memoized = <A>(of: (state: State.State, recur: (state: State.State) => A) => A) => {
  const known = MutableHashMap.empty<State.State, A>()
  const recur = (state: State.State): A =>
    Option.getOrElse(MutableHashMap.get(known, state), () => {
      const answer = of(state, recur)
      MutableHashMap.set(known, state, answer)
      return answer
    })
  return recur
}

export const successors = (state: State.State) =>
  Game.legalMoves(state).map((move) => Game.unsafePlayAll(state, [move]))

/** What a game is worth to a player: 1000 less the plies for a win, or with `byScore` the margin. */
export const minimax = (player: string, byScore = false) =>
  memoized<number>((state, recur) => {
    if (state.status !== "playing") {
      const other = state.game.parts.players.find((name) => name !== player)
      if (byScore) return State.score(state, player) - State.score(state, other)
      return Option.match(State.winner(state), {
        onNone: () => 0,
        onSome: (winner) => (winner === player ? 1000 : -1000),
      })
    }
    const values = successors(state).map(recur)
    const best = Option.contains(state.turn, player) ? Math.max(...values) : Math.min(...values)
    return (byScore ? best : best - Math.sign(best)) + 0
  })

/** The highest final score, and the fewest moves that reach it. */
export const optimum = () =>
  memoized<{ score: number; moves: number }>((state, recur) =>
    state.status === "playing"
      ? successors(state)
          .map(recur)
          .map(({ score, moves }) => ({ score, moves: moves + 1 }))
          .sort((a, b) => b.score - a.score || a.moves - b.moves)[0]
      : { score: State.score(state), moves: 0 },
  )

/** The fewest moves that win a solo game, if any do. */
export const quickestWin = (start: State.State) => {
  const seen = MutableHashMap.make([start, true])
  const isNew = (state: State.State) => !MutableHashMap.has(seen, state) && MutableHashMap.set(seen, state, true)
  for (let layer = [start], moves = 0; layer.length > 0; layer = layer.flatMap(successors).filter(isNew), moves++) {
    if (layer.some(({ status }) => status === "won")) return moves
  }
  return undefined
}

/**
 * The same game with no hints. A share in the score that offers no bound turns bounds off, and noise drowns the order.
 */
export const withoutHints = (game: Game.Game): Game.Game => {
  const scramble = Rule.make("scramble", {
    gives: game.parts.hasScore ? [{ _tag: "Feature", name: "score", sole: false } as const] : [],
    link: (draft) => ({ promise: () => 1e6 * ((draft.first * 7919 + draft.changedCount * 31) % 101) }),
  })
  return Game.variant(game, { name: game.name, add: [scramble] })
}

/** Goes some way into a game, by picks that a property supplies, but never to its end. */
export const wander = (state: State.State, picks: ReadonlyArray<number>): State.State =>
  picks.reduce((at, pick) => {
    const open = successors(at).filter(({ status }) => status === "playing")
    return open.length === 0 ? at : open[pick % open.length]
  }, state)
