import { expect, it } from "vitest"
import { gridrules } from "./gridrules.js"

const YAVALATH = "examples/variants/yavalath.ts"

const play = (args: string, typed: string, env = {}) =>
  gridrules(["play", ...args.split(" "), "--players", "Ann,Bob", "--no-save"], {
    stdin: typed.replaceAll(" ", "\n"),
    env,
  }).stdout

it("draws hexagons on a slant, with each player's edges and the winning chain", () => {
  expect(play("hex --size 3x3", "b1 a1 a2 c3 a3")).toContain(
    [
      "   a b c",
      "    x x x o",
      "1  o O[X]. o",
      " 2  o[X]. . o",
      "  3  o[X]. O o",
      "      o x x x",
      "x X's edge   o O's edge",
    ].join("\n"),
  )
})

it("colours the edges like their players' stones", () => {
  const shown = play("hex --size 3x3", "b1", { FORCE_COLOR: "1" })
  expect(shown).toContain("48;5;217mx")
  expect(shown).toContain("48;5;153mo")
})

it("leaves out what lies outside the outline", () => {
  expect(play(YAVALATH, "e5")).toContain("    e f g h i\n   d . . . . .  1\n  c . . . . . .  2\n")
})

it("shows the area when a game of Go ends", () => {
  expect(play("go --size 2x5", "b1 d1 b2 d2 pass pass")).toContain(
    "2  x  X  .  O  o\n1  x  X  .  O  o\nx X's territory   o O's territory\nScore: X 4, O 11.5",
  )
})

it.each([
  ["hex", "a1 k11 f6"],
  [YAVALATH, "e1 a9 i5"],
  ["go", "j9 a1 h8"],
])("reads back the board of %s that run has drawn", (game, moves) => {
  const { stdout } = gridrules(["run", game, "--moves", moves])
  const boardOf = (...args: Array<string>) =>
    (JSON.parse(gridrules(["run", game, "--json", ...args]).stdout) as { board: unknown }).board
  expect(boardOf(`--board=${stdout}`)).toEqual(boardOf("--moves", moves))
})
