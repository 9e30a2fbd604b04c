import { Cell } from "gridrules"
import { games } from "gridrules/games"
import { expect, it } from "vitest"
import { shapesOf, svgOf } from "../../src/drawing/art.js"
import { surfaceOf } from "../../src/web/board/surface.js"

it.for(games)("no two kinds of cell in $name look the same", ({ parts }) => {
  const pictures = parts.cells.map(shapesOf).filter((picture) => picture !== "")
  expect(new Set(pictures).size).toBe(parts.cells.slice(1).filter(({ look }) => look.shape !== "hole").length)
})

it("a cell with no look is drawn as its symbol, which stays text", () => {
  expect(svgOf(Cell.kind("<b>"))).toMatch(/fill="currentColor">&#60;b&#62;<\/text>/)
})

it.for([
  [
    { shape: "circle", color: "red" },
    { shape: "disc", color: "red", text: "q" },
  ],
  [{ shape: "constructor" }, { shape: "disc" }],
  [{ shape: "star", color: "gold" }, { shape: "star" }],
  [{ color: "toString" }, { color: "gray" }],
  [
    { shape: "star", color: "red", trim: "dots" },
    { shape: "star", color: "red" },
  ],
])("the unknown look %j is drawn as %j", (looks) => {
  const [unknown, plain] = looks.map((look) => shapesOf({ symbol: "q", look: look as Cell.Look }))
  expect(unknown).toBe(plain)
})

it("each figure has a picture of its own in each colour, with or without a shape", () => {
  const figures = [
    "king",
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
    "crowned",
    "crate",
    "person",
    undefined,
  ] as const
  const looks = figures.flatMap((figure) => (["white", "black", "red"] as const).map((color) => ({ figure, color })))
  expect(new Set(looks.map((look) => shapesOf({ symbol: "q", look }))).size).toBe(looks.length)
  expect(shapesOf({ symbol: "q", look: looks[0] })).toBe(
    shapesOf({ symbol: "q", look: { ...looks[0], shape: "disc" } }),
  )
})

it("the surface follows from what a game declares", () => {
  expect(Object.fromEntries(games.map(({ name, parts }) => [name, surfaceOf(parts)]))).toMatchObject({
    "tic-tac-toe": "paper",
    "connect-four": "rack",
    gomoku: "wood",
    reversi: "felt",
    candy: "night",
    chess: "checkered",
    "peg-solitaire": "night",
    "2048": "tray",
  })
})
