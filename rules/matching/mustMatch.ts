import { Declare, Direction, Rule } from "gridrules"
import { NoMatch } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { needsMatches } from "../needs.js"
import { cascadeOf } from "./Clearing.js"
import { type Run, Runs } from "./Runs.js"
import { Swap } from "./swap.js"

const { right, down } = Direction.heading

/**
 * A swap must exchange two different pieces, and leave a match on the board.
 *
 * @category matching
 */
export const mustMatch: Rule.Rule<never, NoMatch, "Swap" | "Matched"> = Rule.make("mustMatch", {
  needs: [Declare.need(Swap.name, { cure: "add swap()" }), needsMatches],
  link: (draft, linker) => {
    const { cells, grid } = draft
    const { groups, runs, watch } = cascadeOf(linker)

    /**
     * Whether a piece that moves along a heading onto a cell lands in a match. Behind it is the piece that it passed.
     */
    const lands = (at: number, group: number, heading: number, side: number): boolean =>
      group !== 0 &&
      (1 + grid.run(cells, groups, group, at, heading) >= runs.shortest ||
        grid.span(cells, groups, group, at, side) >= runs.shortest)

    // A match stands before the swap only on a typed board, or after a rule outside the cascade has made one.
    const standing = new Runs(grid, cells, groups, runs.shortest)
    let standingVersion = NaN
    const outlasts = ({ start, stride, length }: Run, a: number, b: number): boolean => {
      let unbroken = 0
      for (let i = 0, at = start; i < length && unbroken < runs.shortest; i++, at += stride) {
        unbroken = (at === a || at === b) && groups[cells[a]] !== groups[cells[b]] ? 0 : unbroken + 1
      }
      return unbroken >= runs.shortest
    }
    const oneStands = (a: number, b: number): boolean => {
      if (standingVersion !== draft.version) {
        standingVersion = draft.version
        standing.findAll()
      }
      for (let i = 0; i < standing.count; i++) if (outlasts(standing.all[i], a, b)) return true
      return false
    }

    const allows = (a: number, b: number): boolean => {
      if (cells[a] === cells[b]) return false
      const heading = b - a === grid.columns ? down : right
      const side = down + right - heading
      if (lands(b, groups[cells[a]], heading, side) || lands(a, groups[cells[b]], 7 - heading, side)) return true
      return watch.look() > 0 && oneStands(a, b)
    }
    const refuse = (a: number, b: number): NoMatch => {
      const why = cells[a] === cells[b] ? "changes nothing, as they are the same" : "makes no match"
      const message = `Swapping ${nameOf(draft, a)} and ${nameOf(draft, b)} ${why}. Line up ${runs.shortest} of a kind.`
      return new NoMatch({ message })
    }
    return { guard: { on: Swap, allows, refuse } }
  },
})
