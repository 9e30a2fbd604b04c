// Ratings by maximum likelihood in the model of Bradley and Terry, with intervals from the likelihood's curvature.

type Matrix = ReadonlyArray<ReadonlyArray<number>>

export interface Rating {
  readonly elo: number
  /** Half the width of the 95% interval. */
  readonly margin: number
}

const ELO_PER_LOGIT = 400 / Math.LN10
const Z = 1.959964
const MOST_STEPS = 200

const sum = (values: ReadonlyArray<number>): number => values.reduce((a, b) => a + b, 0)

/** By Gauss and Jordan. A positive definite matrix needs no search for a pivot. */
const inverse = (matrix: Matrix): Matrix => {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))])
  for (const i of rows.keys()) {
    const pivot = rows[i].map((value) => value / rows[i][i])
    for (const [k, row] of rows.entries()) rows[k] = k === i ? pivot : row.map((value, j) => value - row[i] * pivot[j])
  }
  return rows.map((row) => row.slice(rows.length))
}

/**
 * The ratings, whose mean is 0, that best explain the points which each player took from each other. Each two are taken
 * to have drawn one more game, so that a player who won or lost all has a rating too.
 */
export const ratingsOf = (points: Matrix): Array<Rating> => {
  const { length } = points
  const taken = points.map((row, i) => row.map((value, j) => (i === j ? 0 : value + 0.5)))
  const games = taken.map((row, i) => row.map((value, j) => value + taken[j][i]))
  let strengths = points.map(() => 0)
  for (let step = 0; ; step++) {
    const chances = strengths.map((own) => strengths.map((other) => 1 / (1 + Math.exp(other - own))))
    const surplus = taken.map((row, i) => sum(row.map((value, j) => value - games[i][j] * chances[i][j])))
    const weights = games.map((row, i) => row.map((count, j) => count * chances[i][j] * chances[j][i]))
    // Only differences count, so the information matrix is singular. Adding 1/n to all of it, and taking that from the
    // inverse, gives the covariance of ratings with a fixed mean.
    const covariance = inverse(
      weights.map((row, i) => row.map((weight, j) => (i === j ? sum(row) : -weight) + 1 / length)),
    ).map((row) => row.map((value) => value - 1 / length))
    const changes = covariance.map((row) => sum(row.map((value, j) => value * surplus[j])))
    const largest = Math.max(...changes.map(Math.abs))
    if (largest < 1e-9 || step === MOST_STEPS) {
      return strengths.map((strength, i) => ({
        elo: ELO_PER_LOGIT * strength,
        margin: ELO_PER_LOGIT * Z * Math.sqrt(covariance[i][i]),
      }))
    }
    // Newton's method, with its steps kept short so that it cannot overshoot.
    strengths = strengths.map((strength, i) => strength + changes[i] / Math.max(1, largest))
  }
}
