import { Declare, GameEvent, Position, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { InCheck } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { ride } from "../words/movements.js"
import { sideways } from "../words/ways.js"
import { and, empty } from "../words/zones.js"
import { needsSquares } from "../setup/tiling.js"
import { fieldOf } from "./compiled/Field.js"
import { Guard, Royal } from "./compiled/Guard.js"
import { checkTroops, Extra, needsArmy, troopsByCode } from "./troops.js"

/**
 * The sides on which each player may still castle: 1 toward column a, and 2 away from it, added up.
 *
 * @category counters
 */
export const CastlingRights: Declare.Counter<"castling"> = Declare.counter("castling", { perPlayer: true, initial: 3 })

/**
 * A rook came round its king.
 *
 * @category events
 */
export const Castled: GameEvent.Kind<"Castled", "move"> = GameEvent.kind("Castled", "move")

const homeColumn = (columns: number): number => columns >> 1

/**
 * The king goes some cells toward a rook, by default two, and the rook comes to its other side. The king starts in the
 * middle of its home row, on `e1` in chess, and the rook in a corner. Neither may have moved, and the cells between must
 * be empty. A `royal` king may not be attacked where it starts or on its way. On a typed board, a player has the rights
 * that the pieces' places allow.
 *
 * @category effects
 */
export const castling = (
  king: string,
  rook: string,
  distance = 2,
): Rule.Rule<Declare.Counter<"castling"> | typeof Castled, InCheck, "army"> => {
  const isClear = (view: Rule.View, to: Position.Position, player: string): boolean => {
    const home = homeColumn(view.size.columns)
    if (
      Math.abs(to.column - home) !== distance ||
      (view.count(CastlingRights, player) & (to.column < home ? 1 : 2)) === 0
    )
      return false
    return Position.walk(to, to.column < home ? "left" : "right")
      .slice(0, -1)
      .every(view.isEmpty)
  }
  const movement = { ...ride(sideways, { exactly: distance, onto: and(empty, isClear) }), requires: CastlingRights }

  return Rule.make("castling", {
    gives: [CastlingRights, Castled],
    needs: [needsArmy],
    says: [Extra.of({ piece: king, movement }), Does.of("marches")],
    link: (draft, linker) => {
      needsSquares("castling", linker, "it looks for its partners in the corners of a rectangle")
      checkTroops("castling", [king, rook], linker)
      const { cells, grid, slots } = draft
      const { parts } = linker
      const [field, castled, rights] = [fieldOf(linker), linker.channel(Castled), linker.slot(CastlingRights)]
      const guard = Royal.in(parts.facts).includes(king) ? new Guard(draft, linker, king) : undefined
      const troops = troopsByCode(parts)
      const homes = parts.players.map((player) => {
        const facing = Declare.facingOf(parts, player)
        if (facing === "left" || facing === "right")
          linker.refuse(`"castling" needs players who face up or down: set \`facing\`.`)
        const left = grid.at(facing === "up" ? grid.rows - 1 : 0, 0)
        const [kingCode, rookCode] = [king, rook].map((name) =>
          troops.findIndex((it) => it?.name === name && it.kind.owner === player),
        )
        return { at: left + homeColumn(grid.columns), left, right: left + grid.columns - 1, kingCode, rookCode }
      })

      /** 1 or -1, toward the rook, if a move from one cell to another is the mover's castling; and otherwise 0. */
      const sideOf = (from: number, to: number): number => {
        const held = slots[rights + draft.turn]
        if (held === 0 || from !== homes[draft.turn].at || Math.abs(to - from) !== distance) return 0
        return (held & (to < from ? 1 : 2)) === 0 || grid.rowOf[from] !== grid.rowOf[to] ? 0 : Math.sign(to - from)
      }

      const allows = (from: number, to: number): boolean => {
        const side = guard === undefined || draft.moveKind !== field.kind ? 0 : sideOf(from, to)
        for (let at = from; side !== 0 && at !== to; at += side)
          if (guard?.isSafeAfter(from, at) === false) return false
        return true
      }
      const refuse = (): InCheck => {
        const attacker = guard ? `the ${troops[guard.attackerCode]?.name} on ${nameOf(draft, guard.attacker)}` : ""
        return new InCheck({
          message: `The ${king} cannot castle out of or through an attack, and ${attacker} makes one.`,
        })
      }

      return {
        guard: { allows, refuse },
        step: (): void => {
          const side = draft.moveKind === field.kind ? sideOf(field.left, field.landed) : 0
          const { left, right } = homes[draft.turn]
          if (side !== 0) draft.move(castled, side < 0 ? left : right, field.landed - side)
        },
        // A piece that moves leaves its cell empty for a turn at least, so its place tells whether it has.
        tally: (): void => {
          for (let player = 0; player < homes.length; player++) {
            if (slots[rights + player] === 0) continue
            const { at, left, right, kingCode, rookCode } = homes[player]
            const toLeft = cells[left] === rookCode && at - distance > left ? 1 : 0
            const toRight = cells[right] === rookCode && at + distance < right ? 2 : 0
            slots[rights + player] &= cells[at] === kingCode ? toLeft + toRight : 0
          }
        },
      }
    },
  })
}
