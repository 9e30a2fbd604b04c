import type { Rule } from "gridrules"

/** Gives the function that adds up, over the whole board, what a table says of each cell's code. It needs no scan. */
export const totalOf = ({ counts }: Rule.Draft, worth: Int32Array): (() => number) => {
  const codes = Int32Array.from(worth.keys()).filter((code) => worth[code] !== 0)
  return () => {
    let total = 0
    for (let i = 0; i < codes.length; i++) total += worth[codes[i]] * counts[codes[i]]
    return total
  }
}
