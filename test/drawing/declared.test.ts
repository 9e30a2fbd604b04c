import { Game } from "gridrules"
import { expect, it } from "vitest"
import { drawBoard, drawCounters, drawMarkings, drawState, drawUnderlays } from "../../src/cli/output/draw.js"
import { shapesOf } from "../../src/drawing/art.js"
import { tipsOf } from "../../src/drawing/legend.js"
import { starsOf } from "../../src/drawing/stars.js"
import { boardPicture } from "../../src/report/boardPicture.js"
import { BED, garden } from "./garden.js"

const start = Game.unsafeStart(garden, BED)

it("a terminal with no colour shows covers, signs, stars and boosters", () => {
  const options = { color: false, sight: { isTurned: false } }
  expect([drawBoard, drawMarkings, drawUnderlays, drawCounters].flatMap((draw) => draw(start, options))).toEqual([
    "   a    b    c    d",
    "1  o    *    o    @←W",
    "2 {#}  {o}²  @    s",
    "{ } Net, ² for 2 layers   → Wind",
    "Score: 0   ☆☆☆ (next at 50)   Moves left: 20",
    "Boosters   Shears: 2",
  ])
})

it("a printed position tells of them in comments, and so can be read back", () => {
  const lines = drawState(start, { color: false })
  expect(lines).toEqual(expect.arrayContaining(["//   1200", "// Wind: d1 to the west"]))
  expect(Game.unsafeStart(garden, { ...BED, board: lines.join("\n") }).board).toEqual(start.board)
})

it("the legend has what is on the board, and then the tips and the boosters", () => {
  expect(tipsOf(start).map(({ label }) => label)).toEqual(["Seed", "Net", "Wind", "Spring", "Shears"])
  expect(tipsOf(Game.unsafeStart(garden, { ...BED, board: ["o * o @", "# o @ @"] }))[0].label).toBe("Net")
})

it("stars follow the score", () => {
  expect(starsOf(start)).toMatchObject({ earned: 0, next: 50 })
  expect(starsOf(Game.unsafePlayAll(start, "b1-b2"))).toMatchObject({ earned: 1, text: "★☆☆" })
})

it("a report's picture has the covers, and the signs turned their way", () => {
  const { html } = boardPicture(start, "it")
  expect(html.match(/M0 0 100 100/g)).toHaveLength(2)
  expect(html).toContain('rotate(90 50 50)"><path d="M35 85')
})

it("the paths and the badge of a look stay text", () => {
  const evil = '"/><script>'
  const look = { badge: evil, picture: [{ d: evil, fill: evil, stroke: evil }] }
  expect(shapesOf({ symbol: "", look })).not.toContain("<script")
})
