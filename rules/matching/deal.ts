import { BoardSize, Rule } from "gridrules"
import { dealerOf } from "../facets/dealer.js"
import { does } from "../facets/effects.js"
import { hasTrait } from "../traits.js"
import { cascadeOf } from "./Clearing.js"

/** How often to try for a board with a move: many times where a try is cheap, since small boards fail the most. */
export const triesFor = ({ grid }: Rule.Draft): number => Math.max(4, Math.min(500, Math.floor(20_000 / grid.area)))

/**
 * Fills the board at the start with pieces of the `dealt` kinds, so that it holds no match and has a move. On a typed
 * board it fills only the `undealt` cells. It goes cell by cell: filling at random nearly always leaves a match.
 *
 * @category set-up
 */
export const deal: Rule.Rule = Rule.make("deal", {
  says: does("deals"),
  laws: [{ name: "a deal has a move", on: "deal", holds: ({ canMove }) => canMove }],
  link: (draft, linker) => {
    const { cells } = draft
    const { runs, groups } = cascadeOf(linker)
    const { codes, draw, dealt } = dealerOf(linker)
    const undealt = linker.table((kind) => hasTrait(kind, "undealt"))
    if (codes.length === 0)
      linker.refuse(`"deal" has nothing to deal: add cells with the trait "dealt", as candies() does.`)

    /** Says whether the cell could be filled with no match. */
    const dealCell = (at: number, held: number): boolean => {
      let code = draw(codes)
      const fits = !runs.wouldMatch(at, groups[code])
      const others = fits ? codes : codes.filter((other) => !runs.wouldMatch(at, groups[other]))
      if (!fits && others.length > 0) code = draw(others)
      draft.set(at, dealt(held, code))
      return others.length > 0
    }
    return {
      start: (typed): string | undefined => {
        const open: Array<number> = []
        for (let at = 0; at < cells.length; at++) if (typed ? undealt[cells[at]] : cells[at] === 0) open.push(at)
        const held = open.map((at) => cells[at])
        for (let tries = triesFor(draft); tries > 0 && open.length > 0; tries--) {
          for (const at of open) draft.set(at, 0)
          let clean = true
          for (let i = 0; i < open.length; i++) clean = dealCell(open[i], held[i]) && clean
          if (clean && draft.hasMove()) return undefined
        }
        // A level may be drawn so that it has no move, and is then simply over.
        return typed || (open.length === 0 && draft.hasMove())
          ? undefined
          : `No ${BoardSize.toText(draft.size)} board with a move and no match could be dealt. Choose a larger size.`
      },
    }
  },
})
