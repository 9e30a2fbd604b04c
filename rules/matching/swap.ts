import { GameEvent, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { EmptyCell, FixedCell } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { heldTest } from "../facets/places.js"
import { isLoose } from "../traits.js"

/**
 * Exchanging two neighbours, written `b2-c2`.
 *
 * @category moves
 */
export const Swap: Move.Kind<"Swap", "swap"> = Move.kind("Swap", "swap")

/**
 * The player exchanged two pieces.
 *
 * @category events
 */
export const Swapped: GameEvent.Kind<"Swapped", "swap"> = GameEvent.kind("Swapped", "swap")

/**
 * A move exchanges the pieces on two neighbouring cells.
 *
 * @category moves
 */
export const swap = (): Rule.Rule<typeof Swap | typeof Swapped, EmptyCell | FixedCell> =>
  Rule.make("swap", {
    gives: [Swap, Swapped],
    says: does("swaps"),
    link: (draft, linker) => {
      const { cells } = draft
      const [swapped, loose] = [linker.channel(Swapped), linker.table(isLoose)]
      const { area, columns, columnOf } = draft.grid
      const candidates = (add: (a: number, b: number) => void): void => {
        for (let at = 0; at < area; at++) {
          if (loose[cells[at]] === 0) continue
          if (columnOf[at] + 1 < columns && loose[cells[at + 1]] === 1) add(at, at + 1)
          if (at + columns < area && loose[cells[at + columns]] === 1) add(at, at + columns)
        }
      }
      const refuse = (a: number, b: number): EmptyCell | FixedCell => {
        const at = loose[cells[a]] === 0 ? a : b
        const { label } = linker.parts.cells[cells[at]]
        return cells[at] === 0
          ? new EmptyCell({ message: `${nameOf(draft, at)} is empty. Swap two cells that both hold a piece.` })
          : new FixedCell({ message: `${nameOf(draft, at)} (${label}) cannot move. Swap two pieces that can.` })
      }
      const hooks: Rule.Hooks<EmptyCell | FixedCell> = {
        guard: { on: Swap, allows: (a, b) => loose[cells[a]] === 1 && loose[cells[b]] === 1, refuse },
        move: { kind: Swap, candidates, isExact: true, play: (a, b) => draft.swap(swapped, a, b) },
      }
      const isHeld = heldTest(draft, linker)
      if (isHeld === undefined) return hooks
      const held = (a: number, b: number): FixedCell =>
        new FixedCell({ message: `${nameOf(draft, isHeld(a) ? a : b)} is held fast. Free it with a match or a blast.` })
      return [hooks, { guard: { on: Swap, allows: (a, b) => !isHeld(a) && !isHeld(b), refuse: held } }]
    },
  })
