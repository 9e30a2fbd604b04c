// The law on what rules know of good play. Random games never ask for that, so no other law would meet its faults.
import * as Either from "effect/Either"
import type { Machine } from "../core/engine/Machine.js"
import { Random } from "../core/engine/draft/Random.js"
import { borrow, catchingFaults, handBack } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import { counselOf } from "../search/bots/Counsel.js"

const flawIn = (machine: Machine): string | undefined => {
  const { draft } = machine
  const portrait = (): string => [draft.planes, draft.scalars()].join()
  const before = portrait()
  const counsel = counselOf(machine)
  const leads = draft.layout.parts.players.map((_, player) => counsel.judges.sum(player))
  counsel.sensible(machine.legalMoves())
  counsel.isPressed()
  counsel.gainsByMoving()
  counsel.suggest(new Random())
  if (portrait() !== before) return "Asking a rule for its strategy has changed the position."
  return leads.some(Number.isNaN) || (leads.length === 2 && Math.abs(leads[0] + leads[1]) > 1)
    ? `The position is judged ${leads.join(" and ")} for the players. One's lead must be another's lag.`
    : undefined
}

/** What is wrong with the rules' advice on a position, if anything. */
export const flawInAdvice = (state: State): string | undefined => {
  if (state.status !== "playing" || state.game.parts.players.length < 2) return undefined
  const machine = borrow(state.pool, state)
  const flaw = Either.getOrElse(
    catchingFaults(() => Either.right(flawIn(machine))),
    ({ message }) => message,
  )
  if (flaw === undefined) handBack(state.pool, machine, undefined)
  return flaw
}
