import { Declare, Rule } from "gridrules"
import { Spawned } from "../falling/refill.js"

export const spawning = (
  name: string,
  from: ReadonlyArray<unknown> = [2, 2, 2, 2, 2, 2, 2, 2, 2, 4],
): ReturnType<typeof spawn> =>
  Rule.make(name, {
    gives: [Spawned, Declare.chance],
    link: (draft, linker) => {
      const { cells } = draft
      const [spawned, codes] = [linker.channel(Spawned), from.map((cell) => linker.code(cell))]
      if (codes.length === 0) linker.refuse(`"${name}" has nothing to draw from: give it some cells.`)
      const empty = new Int32Array(cells.length)
      return {
        step: (): void => {
          let count = 0
          for (let at = 0; at < cells.length; at++) if (cells[at] === 0) empty[count++] = at
          if (count > 0) draft.put(spawned, empty[draft.random(count)], codes[draft.random(codes.length)])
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
export const spawn = (from?: ReadonlyArray<unknown>): Rule.Rule<typeof Spawned | Declare.Feature<"chance">> =>
  spawning("spawn", from)
