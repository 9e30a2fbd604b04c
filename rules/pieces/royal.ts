import { Change, Ending, type Position, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { DrawsWhenStuck } from "../endings/whenStuck.js"
import { InCheck } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { Castled } from "./castling.js"
import { Guard, Royal } from "./compiled/Guard.js"
import { movesPlainly } from "./compiled/plainly.js"
import { Promoted } from "./promote.js"
import { Army, Captured, checkTroops, Dropped, needsArmy, Promotion, troopsByCode } from "./troops.js"

const staysSafe = (piece: string): Rule.Law => ({
  name: `no move leaves the mover's ${piece} attacked`,
  on: "move",
  holds: ({ before, after, parts }) => {
    const isOwn = (at: Position.Position): boolean => after.kindAt(at).owner === before.player
    const royals = after.positions.filter((at) => isOwn(at) && after.kindAt(at).traits.includes(piece))
    const attacks = after.positions.filter((at) => !isOwn(at)).flatMap((at) => movesPlainly(after, parts, at))
    return !attacks.some(({ taken }) => taken.some((at) => royals.includes(at)))
  },
})

/** Whether the army alone says what the board is like after a move, so that a move can be judged without making it. */
const isForeseeable = (piece: string, linker: Rule.Linker): boolean =>
  linker.parts.events.every(({ name, action }) => {
    const promotesRoyal = Promotion.in(linker.parts.facts).some((it) => it.piece === piece || it.into.includes(piece))
    const isHarmless = action === "note" || name === Castled.name || (name === Promoted.name && !promotesRoyal)
    const isArmys = [Change.Moved, Captured, Dropped].some((kind) => kind.name === name)
    const [army] = linker.giversOf(Army.name)
    return isHarmless || (isArmys && linker.giversOf(name).join() === army)
  })

/**
 * A piece that must be kept safe, as the king is in chess. No move may leave it attacked, and a player who has no move
 * while it is attacked loses. What happens when they have none otherwise is for a later rule to say, such as
 * `drawWhenStuck`. It belongs after the rules that change the board.
 *
 * @category demands
 */
export const royal = (piece: string): Rule.Rule<never, InCheck, "army"> =>
  Rule.make("royal", {
    needs: [needsArmy],
    says: [Royal.of(piece), Does.of("nothing")],
    laws: [staysSafe(piece)],
    link: (draft, linker) => {
      checkTroops("royal", [piece], linker)
      if (DrawsWhenStuck.in(linker.earlier).length > 0) {
        linker.refuse(`"royal" must come before "drawWhenStuck", which would call a mate a draw: move it there.`)
      }
      const { players } = linker.parts
      const [guard, troops] = [new Guard(draft, linker, piece), troopsByCode(linker.parts)]
      const refuse = (): InCheck => {
        const { attacker, attackerCode: code } = guard
        return new InCheck({
          message: `That leaves the ${piece} attacked by the ${troops[code]?.name} on ${nameOf(draft, attacker)}.`,
        })
      }
      const isSafe = (): boolean => guard.endangered(draft.turn) < 0
      const attacked = (): Array<number> => Array.from(players.keys()).filter((player) => guard.endangered(player) >= 0)

      return {
        ...(isForeseeable(piece, linker) && !guard.needsView
          ? { guard: { allows: () => guard.isSafeAfterMove(), refuse } }
          : { check: { holds: isSafe, refuse } }),
        stuck: () => (isSafe() ? Ending.NONE : Ending.wonBy((draft.turn + players.length - 1) % players.length)),
        strategy: { isPressed: () => !isSafe() },
        alerts: () => attacked().map((player) => ({ at: guard.endangered(player), label: "check" })),
        start: (typed, isFirstGiven): string | undefined => {
          const inCheck = typed && players.length === 2 ? attacked() : []
          if (inCheck.length === 1 && !isFirstGiven) draft.turn = inCheck[0]
          const waiting = inCheck.find((player) => player !== draft.turn)
          return waiting === undefined
            ? undefined
            : `Play cannot reach this board: ${players[waiting]}'s ${piece} is attacked, but it is not ${players[waiting]}'s turn.`
        },
      }
    },
  })
