// What a bot that has rivals can learn from the aims of an ending.
import type { Rule } from "gridrules"
import { leadOf } from "../measures/lead.js"
import { totalOf } from "../measures/total.js"
import type { Aim, Thinning } from "./aims.js"
import { raceStrategy } from "./races.js"

/** What it is worth to have e times as many pieces to spare. */
const PER_RATIO = 100

/** Each piece matters more, the fewer there are to spare. `sign` is 1 if running out loses, and -1 if it wins. */
const thinningStrategy = (
  { pieces, count }: Thinning,
  counts: (player: number) => boolean,
  sign: number,
  draft: Rule.Draft,
): Rule.Strategy | undefined => {
  const totals = pieces.map((table, player) =>
    counts(player) && table.includes(1) ? totalOf(draft, table) : undefined,
  )
  const worths = new Float64Array(totals.length)
  const judge = (player: number): number => {
    for (let i = 0; i < totals.length; i++)
      worths[i] = sign * PER_RATIO * Math.log(Math.max(1, (totals[i]?.() ?? 0) - count))
    return leadOf(worths, player)
  }
  return { judge }
}

/** `counts` says for which players the aims end the game. One that loses by arriving need only stay away. */
export const rivalryOf = (
  aims: ReadonlyArray<Aim>,
  isWin: boolean,
  counts: (player: number) => boolean,
  draft: Rule.Draft,
  linker: Rule.Linker,
): Rule.Strategy | undefined => {
  const all = aims.flatMap((aim) => {
    if ("count" in aim) return thinningStrategy(aim, counts, isWin ? -1 : 1, draft) ?? []
    return (isWin && raceStrategy(aim, counts, draft, linker)) || []
  })
  // Where several aims must all be met, none of them is a threat by itself.
  return aims.length < 2 || all.length === 0
    ? all.at(0)
    : { judge: (player) => all.reduce((sum, { judge }) => sum + (judge?.(player) ?? 0), 0) }
}
