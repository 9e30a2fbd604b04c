// A decoded state did not come from play, so the rules are asked what they would make of it.
import * as Option from "effect/Option"
import * as Outcome from "../data/Outcome.js"
import * as Ending from "../engine/Ending.js"
import type { Machine } from "../engine/Machine.js"
import { toOutcome } from "../engine/outcomes.js"
import { Scalar } from "../engine/draft/Scratch.js"
import { load, newMachine } from "./machines.js"
import { type Opening, setUp } from "./start.js"
import type { State } from "./stateModel.js"

/** A game that takes no board at all, not even the one that it deals, says nothing of a board by refusing it. */
const takesBoards = (machine: Machine, opening: Opening): boolean => {
  const dealt = { ...opening, isFirstGiven: false, typed: undefined }
  if (setUp(machine, dealt, 0) !== undefined) return true
  return setUp(machine, { ...dealt, typed: machine.draft.cells.slice() }, 0) === undefined
}

/** Why the rules cannot have led to a state, if that shows. `opening` starts a game from the state's board and turn. */
export const implausible = (state: State, opening: Opening): string | undefined => {
  const machine = newMachine(state.pool)
  const { draft } = machine
  const { players } = state.game.parts
  const isOver = Option.isSome(state.outcome)

  load(machine, state)
  if (!isOver && !machine.hasMove()) return "it is not over, yet has no move."

  const refusal = setUp(machine, opening, 0)
  if (refusal !== undefined && takesBoards(machine, opening)) return refusal.message
  if (refusal === undefined && !isOver && draft.turn !== opening.first) {
    return `on this board it is the turn of ${players[draft.turn]}, not of ${players[opening.first]}.`
  }

  // Anybody may have made the last move.
  const endings = players.map((_, mover) => {
    load(machine, state)
    for (let at = 0; at < draft.grid.area; at++) draft.touch(at)
    draft.wakeWatches()
    return machine.judgeAfter(mover)
  })
  if (!endings.includes(Ending.NONE) && !endings.includes(state.scalars[Scalar.ENDING])) {
    const shown = Outcome.toText(toOutcome(endings[0], draft.layout))
    return `it says that the game ${isOver ? "ended otherwise" : "goes on"}, but by its rules it is over: ${shown}.`
  }
  return undefined
}
