import { Effect } from "effect"
import { Game, State } from "gridrules"
import game from "./game.js"

const program = Effect.gen(function* () {
  const state = yield* Game.playAll(yield* Game.start(game), "a b a b a")
  return `${state.status} ${State.toRows(state).join("/")}`
})

console.log(await Effect.runPromise(program))
