import { GameEvent, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { EmptyCell, NoMatch } from "../errors.js"
import { Cleared } from "../matching/Clearing.js"
import { nameOf } from "../nameOf.js"
import { groupTable } from "../traits.js"

/**
 * Taking away a group, written as any of its cells. Its canonical form names the one with the lowest index.
 *
 * @category moves
 */
export const Pop: Move.Kind<"Pop", "cell"> = Move.kind("Pop", "cell")

/**
 * A group is about to be cleared. The amount is its size.
 *
 * @category events
 */
export const Popped: GameEvent.Kind<"Popped", "note"> = GameEvent.kind("Popped", "note")

/**
 * A move clears a group of two or more alike pieces that are joined by their sides.
 *
 * @category moves
 */
export const pop = (): Rule.Rule<typeof Pop | typeof Popped | typeof Cleared, EmptyCell | NoMatch> =>
  Rule.make("pop", {
    gives: [Pop, Popped, Cleared],
    says: does("removes"),
    link: (draft, linker) => {
      const { cells, grid } = draft
      const [popped, cleared, groups] = [
        linker.channel(Popped),
        linker.channel(Cleared),
        groupTable(linker.parts.cells),
      ]
      const members = new Int32Array(grid.area)
      // A cell has been seen in this search if it holds the search's number, so nothing needs wiping.
      const seenIn = new Float64Array(grid.area)
      let search = 0

      /** Lists a cell's group in `members`, and gives its size. */
      const gather = (from: number): number => {
        const group = groups[cells[from]]
        let size = 1
        members[0] = from
        seenIn[from] = search
        for (let i = 0; i < size; i++) {
          for (let side = 0; side < grid.sides.length; side++) {
            const next = grid.neighbor(members[i], grid.sides[side])
            if (next < 0 || groups[cells[next]] !== group || seenIn[next] === search) continue
            seenIn[next] = search
            members[size++] = next
          }
        }
        return size
      }

      const allows = (at: number): boolean => {
        const group = groups[cells[at]]
        for (let side = 0; group !== 0 && side < grid.sides.length; side++) {
          const next = grid.neighbor(at, grid.sides[side])
          if (next >= 0 && groups[cells[next]] === group) return true
        }
        return false
      }
      const refuse = (at: number): EmptyCell | NoMatch =>
        cells[at] === 0
          ? new EmptyCell({ message: `${nameOf(draft, at)} is empty. Choose a group of two or more.` })
          : new NoMatch({ message: `The piece on ${nameOf(draft, at)} stands alone. Choose a group of two or more.` })

      return {
        guard: { on: Pop, allows, refuse },
        move: {
          kind: Pop,
          isExact: true,
          candidates: (add) => {
            search++
            for (let at = 0; at < grid.area; at++) {
              if (groups[cells[at]] !== 0 && seenIn[at] !== search && gather(at) > 1) add(at, 0)
            }
          },
          canonical: (at) => {
            search++
            let lowest = at
            for (let i = gather(at) - 1; i > 0; i--) lowest = Math.min(lowest, members[i])
            return lowest
          },
          play: (at) => {
            search++
            const size = gather(at)
            draft.note(popped, at, size)
            for (let i = 0; i < size; i++) draft.remove(cleared, members[i])
          },
        },
      }
    },
  })
