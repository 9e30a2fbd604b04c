import { Move, Rule } from "gridrules"
import { CannotPass } from "../errors.js"
import { needsPlayers } from "../needs.js"

/**
 * Giving up the turn, written `pass`.
 *
 * @category moves
 */
export const Pass: Move.Kind<"Pass", "button"> = Move.kind("Pass", "button")

/**
 * A player passes when, and only when, they have no other move and someone else has one.
 *
 * @category turns
 */
export const passWhenStuck: Rule.Rule<typeof Pass, CannotPass, "players"> = Rule.make("passWhenStuck", {
  gives: [Pass],
  needs: [needsPlayers],
  link: (draft, linker) => {
    const pass = linker.moveKind(Pass)
    const { length } = linker.parts.players
    const allows = (): boolean => {
      if (draft.hasMove(pass)) return false
      const mover = draft.turn
      let someoneCan = false
      for (let i = 1; i < length && !someoneCan; i++) {
        draft.turn = (mover + i) % length
        someoneCan = draft.hasMove(pass)
      }
      draft.turn = mover
      return someoneCan
    }
    const refuse = (): CannotPass => new CannotPass({ message: "You may pass only when you have no other move." })
    return { move: { kind: Pass, play: () => undefined }, guard: { on: Pass, allows, refuse } }
  },
})
