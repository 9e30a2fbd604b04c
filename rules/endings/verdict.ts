import { Ending, type Rule } from "gridrules"

/**
 * Who wins when one move fulfils an ending for the mover and for another player too: the
 * `mover`, the `other`, or neither, which is a `draw`.
 *
 * @category endings
 */
export type IfBoth = "mover" | "other" | "draw"

const IF_BOTH: ReadonlyArray<IfBoth> = ["mover", "other", "draw"]

export const checkIfBoth = (rule: string, ifBoth: IfBoth, linker: Rule.Linker): void => {
  if (!IF_BOTH.includes(ifBoth)) linker.refuse(`"${rule}" was given ifBoth: "${ifBoth}": use mover, other or draw.`)
}

/** The ending when the mover, some other player, or both have won. `other` is -1 for nobody. */
export const decided = (mover: number, moverWins: boolean, other: number, ifBoth: IfBoth): Ending.Ending => {
  if (!moverWins) return other < 0 ? Ending.NONE : Ending.wonBy(other)
  if (other < 0 || ifBoth === "mover") return Ending.wonBy(mover)
  return ifBoth === "draw" ? Ending.DRAW : Ending.wonBy(other)
}
