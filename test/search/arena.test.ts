import { describe, expect, it } from "vitest"
import { Random } from "../../src/core/engine/draft/Random.js"
import { Crosstable } from "../../src/search/arena/Crosstable.js"
import { ratingsOf } from "../../src/search/arena/elo.js"

describe("ratings", () => {
  it("of two players differ by the Elo of their score, with one draw added", () => {
    const [a, b] = ratingsOf([
      [0, 74.5],
      [24.5, 0],
    ])
    expect(a.elo - b.elo).toBeCloseTo(400 * Math.log10(3))
    expect(a.elo + b.elo).toBeCloseTo(0)
    expect(2 * a.margin).toBeCloseTo((1.959964 * 400) / Math.LN10 / Math.sqrt(100 * 0.75 * 0.25))
  })

  it("are finite and in order when each wins every game against the next", () => {
    const ratings = ratingsOf(
      Array.from({ length: 32 }, (_, a) => Array.from({ length: 32 }, (_, b) => (a < b ? 1e6 : 0))),
    )
    expect(ratings.every(({ elo, margin }, i) => margin < 5000 && (i === 0 || elo < ratings[i - 1].elo))).toBe(true)
  })

  it("hold the true ones in about 95% of their intervals", () => {
    const [truth, random] = [[250, 100, -50, -300], new Random(1)]
    const winsOf = (lead: number) =>
      Array.from({ length: 20 }, () => random.below(1e6) / 1e6 < 1 / (1 + 10 ** (-lead / 400))).filter(Boolean).length
    const hits = Array.from({ length: 300 }, () => {
      const upper = truth.map((own) => truth.map((other) => winsOf(own - other)))
      const points = upper.map((row, a) => row.map((won, b) => (a < b ? won : 20 - upper[b][a])))
      return ratingsOf(points).map(({ elo, margin }, i) => Math.abs(elo - truth[i]) <= margin)
    }).flat()
    const share = hits.filter(Boolean).length / hits.length
    expect(share).toBeGreaterThan(0.93)
    expect(share).toBeLessThan(0.98)
  })
})

it("each pair plays an opening from both sides before the next opening", () => {
  const table = new Crosstable(["a", "b", "c"])
  const bouts = Array.from({ length: 8 }, (_, i) => table.bout(i))
  expect(bouts.map(({ opening, sides }) => `${opening}:${sides.join("")}`).join(" ")).toBe(
    "0:01 0:10 0:02 0:20 0:12 0:21 1:01 1:10",
  )
})
