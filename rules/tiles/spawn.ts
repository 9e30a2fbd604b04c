import { Declare, Rule } from "gridrules"
import { Spawned } from "../falling/refill.js"
import type { Where } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"

/**
 * Where a new piece may appear.
 *
 * @category tiles
 */
export interface SpawnOptions {
  /** The zone, of which only the empty cells count. By default anywhere. */
  readonly into?: Where
}

/** Gives the function that draws one of the empty cells of a zone, or -1 if it has none. */
export const openCellOf = (
  rule: string,
  into: Where | undefined,
  draft: Rule.Draft,
  linker: Rule.Linker,
): (() => number) => {
  const { cells } = draft
  const zones = into === undefined ? undefined : tablesOf(rule, into, linker)
  const open = new Int32Array(cells.length)
  return () => {
    let count = 0
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] === 0 && (zones === undefined || zones[draft.turn].has(at, 0))) open[count++] = at
    }
    return count > 0 ? open[draft.random(count)] : -1
  }
}

export const spawning = (
  name: string,
  from: ReadonlyArray<unknown> = [2, 2, 2, 2, 2, 2, 2, 2, 2, 4],
  { into }: SpawnOptions = {},
): ReturnType<typeof spawn> =>
  Rule.make(name, {
    gives: [Spawned, Declare.chance],
    link: (draft, linker) => {
      const [spawned, codes] = [linker.channel(Spawned), from.map((cell) => linker.code(cell))]
      if (codes.length === 0) linker.refuse(`"${name}" has nothing to draw from: give it some cells.`)
      const openCell = openCellOf(name, into, draft, linker)
      return {
        step: (): void => {
          const at = openCell()
          if (at >= 0) draft.put(spawned, at, codes[draft.random(codes.length)])
        },
      }
    },
  })

/**
 * A new piece appears on a random empty cell. It is drawn from a list, in which a cell may stand several times; by
 * default it is a 2 nine times in ten, and otherwise a 4.
 *
 * @category tiles
 */
export const spawn = (
  from?: ReadonlyArray<unknown>,
  options?: SpawnOptions,
): Rule.Rule<typeof Spawned | Declare.Feature<"chance">> => spawning("spawn", from, options)
