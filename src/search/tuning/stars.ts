import type { Spread } from "../simulation/Report.js"

/** The shares of the wins that fall short of one, two and three stars. */
const SHORT_OF = [0.05, 0.5, 0.85]
const FEWEST_WINS = 10

/** Rising scores for one, two and three stars, in two digits, from those of some wins. */
export const starsFor = (scores: Spread | null | undefined): Array<number> | undefined => {
  const sorted = (scores?.histogram ?? []).flatMap(([score, games]) => Array<number>(games).fill(score))
  if (sorted.length < FEWEST_WINS) return undefined
  let last = 0
  return SHORT_OF.map((share) => {
    const score = Math.max(1, sorted[Math.floor(share * sorted.length)])
    const unit = 10 ** Math.max(0, Math.floor(Math.log10(score)) - 1)
    return (last = Math.max(last + unit, unit * Math.floor(score / unit)))
  })
}
