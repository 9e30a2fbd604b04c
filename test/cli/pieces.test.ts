import { expect, it } from "vitest"
import { folderWith, gridrules } from "./gridrules.js"

const play = (args: string, typed: string, env = {}, cwd?: string) =>
  gridrules(["play", ...args.split(" "), "--no-save"], { stdin: typed.replaceAll(" ", "\n"), env, ...(cwd && { cwd }) })
    .stdout

it("draws a game's own coordinates, its dark squares, the last move and a check", () => {
  const shown = play("chess", "e4 f5 Qh5")
  expect(shown).toContain(
    [
      "   a  b  c  d  e  f  g  h",
      "8  r  n  b  q !k! b  n  r",
      "7  p  p  p  p  p  .  p  p",
      "6  .  -  .  -  .  -  .  -",
      "5  -  .  -  .  -  p  - [Q]",
    ].join("\n"),
  )
  expect(shown).toContain("1  R  N  B [.] K  B  N  R\ne8: check\n")
})

it("shows where a piece can go when its cell is typed alone, and still reads a pawn's move", () => {
  const shown = play("chess", "e4 d5 e4 e5 moves")
  expect(shown).toContain("5  -  .  - *p* *  .  -  .\n4  .  -  .  - [P] -  .  -")
  expect(shown).toMatch(/Moves of e4: (e4-e5 e4-d5|e4-d5 e4-e5)\n/)
  expect(shown).toContain("1. e4 d5 2. e5\n")
})

it("lists a piece's moves without their shots", () => {
  expect(play("amazons", "d1")).toMatch(/Moves of d1: (d1-\w+\/…\s){20}(?!d1)/)
})

it("puts the person's side at the bottom against a bot, and turns the board on request", () => {
  const rulers = play("draughts --players Ann,bot:random", "turn").match(/^ +[a-h]( +[a-h]){7}$/gm)
  expect(rulers?.map((it) => it.replaceAll(" ", ""))).toEqual(["hgfedcba", "abcdefgh"])
})

it("colours the light and the dark squares apart", () => {
  const [, first, second] = /48;5;(\d+)m r .*?48;5;(\d+)m n /.exec(play("chess", "", { FORCE_COLOR: "1" })) ?? []
  expect(first).not.toBe(second)
})

it("shows goals without colour, also under a crate", () => {
  expect(play("sokoban --board #######/#@$.*-#/#######", "")).toContain(
    "2  #  @  $ (.)($) .  #\n3  #  #  #  #  #  #  #\n( ) Goal",
  )
})

it("shows a named marking without colour", () => {
  const game = `import { Game } from "gridrules"
    import { chess } from "gridrules/games"
    import { corners, tint } from "gridrules/rules"
    export default Game.variant(chess, { name: "keeps", add: [tint(corners, "green", "keep")] })`
  expect(play("game.ts", "", {}, folderWith({ "game.ts": game }))).toContain("1 {R} N  B  Q  K  B  N {R}\n{ } keep")
})
