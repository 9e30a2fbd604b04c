import { Declare, Direction, Position, Rule } from "gridrules"
import type { Leg, Movement } from "../words/movements.js"
import { forward, gainOf, sideways } from "../words/ways.js"
import { and, anywhere, empty, enemy } from "../words/zones.js"
import { needsSquares } from "../setup/tiling.js"
import { fieldOf } from "./compiled/Field.js"
import { checkTroops, Extra, needsArmy, troopsByCode } from "./troops.js"

/**
 * The cell of the piece that can be taken in passing, counted from 1 in reading order. It is 0 unless that is legal.
 *
 * @category counters
 */
export const Passing: Declare.Counter<"enPassant"> = Declare.counter("enPassant")

/**
 * A piece that has just gone more than one cell straight forward can be taken at once by an enemy of its sort that stands
 * beside it, as if it had gone one cell less.
 *
 * @category effects
 */
export const enPassant = (piece: string): Rule.Rule<Declare.Counter<"enPassant">, never, "army"> => {
  const isPassing = (view: Rule.View, at: Position.Position): boolean =>
    view.count(Passing) === Position.toIndex(at) + 1
  const oneStep = { least: 1, most: 1, through: empty }
  const legs: ReadonlyArray<Leg> = [
    { ...oneStep, ways: sideways, onto: and(enemy, piece, isPassing), end: "take" },
    { ...oneStep, ways: forward, onto: empty, end: "land" },
  ]
  const movement: Movement = { from: anywhere, legs, requires: Passing }

  return Rule.make("enPassant", {
    gives: [Passing],
    needs: [needsArmy],
    says: [Extra.of({ piece, movement })],
    link: (draft, linker) => {
      needsSquares("enPassant", linker, "a piece there has two ways forward")
      checkTroops("enPassant", [piece], linker)
      const { cells, grid, slots } = draft
      const { parts } = linker
      const [field, slot] = [fieldOf(linker), linker.slot(Passing)]
      const isPiece = troopsByCode(parts).map((troop) => troop?.name === piece)
      const facings = parts.players.map((player) => Declare.facingOf(parts, player))
      const beside = facings.map((facing) =>
        Direction.all.filter((way) => gainOf(Direction.offset(way), facing) === 0).map((way) => Direction.heading[way]),
      )

      const hasRushed = (): boolean => {
        const { left, landed } = field
        if (draft.moveKind !== field.kind || !isPiece[cells[landed]]) return false
        const [rows, columns] = [grid.rowOf[landed] - grid.rowOf[left], grid.columnOf[landed] - grid.columnOf[left]]
        return rows * columns === 0 && gainOf({ rows, columns }, facings[draft.turn]) > 1
      }

      /** Whether the next player may take the piece on a cell in passing. */
      const isExposed = (at: number): boolean => {
        const mover = draft.turn
        const next = (draft.turn = (mover + 1) % facings.length)
        const behind = grid.neighbor(at, Direction.heading[facings[next]])
        let canTake = false
        for (const heading of beside[next]) {
          const from = grid.neighbor(at, heading)
          const isPlaced = from >= 0 && behind >= 0 && cells[behind] === 0 && isPiece[cells[from]]
          canTake ||=
            isPlaced &&
            field.detailsBetween(from, behind).some((detail) => draft.allows(field.kind, from, behind, detail))
        }
        draft.turn = mover
        return canTake
      }

      return {
        // At the start, the counter stays as a set-up gave it, if the capture is legal.
        tally: (): void => {
          if (draft.moveKind >= 0) slots[slot] = hasRushed() ? field.landed + 1 : 0
          if (slots[slot] > 0 && !(slots[slot] <= grid.area && isExposed(slots[slot] - 1))) slots[slot] = 0
        },
      }
    },
  })
}
