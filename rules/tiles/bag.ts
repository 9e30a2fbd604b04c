import { Declare, Rule } from "gridrules"
import { Spawned } from "../falling/refill.js"
import { openCellOf, type SpawnOptions } from "./spawn.js"

/** The tile that `spawnFromBag` will put down next. */
const Next: Declare.Counter<"next"> = Declare.counter("next", { label: "Next" })

/**
 * After each move, a numbered tile appears on a random empty cell. The tiles are drawn from a bag, which is filled again
 * when it is empty, so none stays away for long. The next one is drawn ahead, and the player sees it.
 *
 * @category tiles
 */
export const spawnFromBag = (
  bag: ReadonlyArray<number>,
  options: SpawnOptions & {
    /** How many tiles are dealt at the start, anywhere. By default none. */
    readonly dealt?: number
  } = {},
): Rule.Rule<typeof Spawned | Declare.Counter | Declare.Feature<"chance">> => {
  const tiles = [...new Set(bag)]
  const full = tiles.map((tile) => bag.filter((it) => it === tile).length)
  const stocks = tiles.map((tile) => Declare.counter(`bagged${tile}`))
  const law: Rule.Law = {
    name: "the tile that appears is the one that was shown",
    on: "step",
    holds: ({ before, events }) => events.every(({ cell }) => cell === before.count(Next)),
  }
  return Rule.make("spawnFromBag", {
    gives: [Spawned, Next, ...stocks, Declare.chance],
    laws: [law],
    link: (draft, linker) => {
      if (bag.length === 0) linker.refuse(`"spawnFromBag" has nothing to draw from: give it some tiles.`)
      const { slots } = draft
      const [spawned, next, left] = [linker.channel(Spawned), linker.slot(Next), stocks.map((it) => linker.slot(it))]
      const codes = tiles.map((tile) => linker.code(tile))
      const [anyCell, openCell] = [undefined, options.into].map((zone) =>
        openCellOf("spawnFromBag", zone, draft, linker),
      )

      const draw = (): void => {
        const held = left.reduce((sum, slot) => sum + slots[slot], 0)
        if (held === 0) left.forEach((slot, i) => (slots[slot] = full[i]))
        let i = 0
        for (let lot = draft.random(held || bag.length); lot >= slots[left[i]]; i++) lot -= slots[left[i]]
        slots[left[i]]--
        slots[next] = tiles[i]
      }
      const putOn = (at: number): void => {
        if (at < 0) return
        draft.put(spawned, at, codes[tiles.indexOf(slots[next])])
        draw()
      }
      return {
        start: (typed): undefined => {
          draw()
          for (let count = typed ? 0 : (options.dealt ?? 0); count > 0; count--) putOn(anyCell())
        },
        step: () => putOn(openCell()),
      }
    },
  })
}
