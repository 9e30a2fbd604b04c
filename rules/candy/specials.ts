import { Declare, Rule } from "gridrules"
import * as Candy from "./Candy.js"
import { MovesLeft } from "../endings/moveBudget.js"
import { Rarity } from "../falling/refill.js"
import { type Clearing, clearingOf } from "../matching/Clearing.js"
import { cellsOfRun, type Run } from "../matching/Runs.js"
import { afterMatch, beforeClear } from "../needs.js"

/**
 * The rule of a special candy. It lets that candy turn up in refills and crossings, and gives its matches a power.
 *
 * @category arcade
 */
export type Special<Needs extends string = never> = Rule.Rule<never, never, "Matched" | "Cleared" | Needs>

const special = <Needs extends string = never>(
  name: string,
  candy: Candy.Candy,
  power: (draft: Rule.Draft, clearing: Clearing, linker: Rule.Linker) => (run: Run) => void,
  needs: ReadonlyArray<Declare.Need<Needs>> = [],
): Special<Needs> =>
  Rule.make<never, never, "Matched" | "Cleared" | Needs>(name, {
    needs: [afterMatch, beforeClear, ...needs],
    says: [Rarity.of(candy)],
    link: (draft, linker) => {
      const [clearing, code] = [clearingOf(linker), linker.code(candy)]
      const use = power(draft, clearing, linker)
      return {
        step: (): void => {
          for (let i = 0; i < clearing.runCount; i++)
            if (draft.cells[clearing.run(i).start] === code) use(clearing.run(i))
        },
      }
    },
  })

/** Makes a match remove some more candies, which then count toward its score. */
const alsoRemove = (draft: Rule.Draft, clearing: Clearing, run: Run, cells: Iterable<number>): void => {
  const own = cellsOfRun(run)
  for (const at of cells) {
    if (at < 0 || draft.cells[at] === 0 || own.includes(at)) continue
    clearing.hit(at)
    run.removes++
  }
}

/**
 * A match of `RowSnapper`s also removes the bottom row.
 *
 * @category arcade
 */
export const rowSnapper: Special = special("rowSnapper", Candy.RowSnapper, (draft, clearing) => {
  const bottomRow = draft.grid.lanes("left").cells[draft.grid.rows - 1]
  return (run) => alsoRemove(draft, clearing, run, bottomRow)
})

/**
 * A match of `MultiCandy`s also removes every candy that shares a side with it.
 *
 * @category arcade
 */
export const multiCandy: Special = special("multiCandy", Candy.MultiCandy, (draft, clearing) => (run) => {
  const sides = (at: number): Array<number> => draft.grid.sides.map((side) => draft.grid.neighbor(at, side))
  alsoRemove(draft, clearing, run, cellsOfRun(run).flatMap(sides))
})

/**
 * A match of `RareCandy`s scores double.
 *
 * @category arcade
 */
export const rareCandy: Special = special("rareCandy", Candy.RareCandy, () => (run) => {
  run.factor *= 2
})

/**
 * A match of `TurnMaster`s gives three more moves.
 *
 * @category arcade
 */
export const turnMaster: Special<"movesLeft"> = special(
  "turnMaster",
  Candy.TurnMaster,
  ({ slots }, _, linker) => {
    const left = linker.slot(MovesLeft)
    return () => {
      slots[left] += 3
    }
  },
  [Declare.need(MovesLeft.name, { cure: "add moveBudget(20)" })],
)
