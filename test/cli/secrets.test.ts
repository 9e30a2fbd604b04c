import { expect, it } from "vitest"
import { gridrules, gridrulesJson } from "./gridrules.js"

const PHANTOM = ["run", "examples/variants/phantom-tic-tac-toe.ts", "--moves", "b2 b2 a1 c3"]
const FIELD = ["minesweeper", "--board", "*##/###/##*", "--seed", "987654"]

it("run prints what the player sees, and all of it with --reveal", () => {
  const run = (...flags: Array<string>) => gridrulesJson(["run", ...FIELD, "--moves", "c1", ...flags])
  expect(run()).toMatchObject({ board: ["#10", "#21", "###"], seed: 987654, mines: 2 })
  expect(run("--reveal")).toMatchObject({ board: ["*10", "#21", "##*"] })
  expect(run("--as", "player")).not.toHaveProperty("seed")
})

it("run --as prints one player's view, or a watcher's, with its moves and events", () => {
  expect(gridrulesJson([...PHANTOM, "--as", "x"])).toMatchObject({ board: ["...", ".X.", "..X"], legalMoves: [] })
  const { stdout } = gridrules([...PHANTOM, "--as", "O", "--events"])
  expect(stdout.split("\n").slice(0, 4)).toEqual([
    "// 1. ?: nothing happened",
    "// 2. b2: Revealed b2",
    "// 3. a1: Added a1",
    "// 4. ?: nothing happened",
  ])
  expect(gridrulesJson([...PHANTOM, "--as", "watcher"])).toMatchObject({ board: ["...", "...", "..."], turn: "O" })
})

it("run refuses a stranger, and --as with --reveal", () => {
  expect(gridrules(["run", ...FIELD, "--as", "Ann"]).stderr).toContain("--as takes player or watcher")
  expect(gridrules(["run", ...FIELD, "--as", "player", "--reveal"]).stderr).toContain("not both")
})

it("the solver says that it peeks", () => {
  expect(gridrules(["solve", ...FIELD, "--moves", "c1"]).stdout).toContain("The solver peeks")
  expect(gridrulesJson(["solve", ...FIELD, "--moves", "c1"])).toMatchObject({ peeks: true, status: "won" })
})

it("play shows neither a mine nor the seed, and a flag keeps a cell shut", () => {
  const { stdout } = gridrules(["play", ...FIELD], { stdin: "c1\nflag a1\na1\nflag b1\nhint\nundo\nquit\n" })
  expect(stdout).not.toMatch(/\*|987654/)
  expect(stdout).toMatch(/F +1 +0[^]*Mines: 1[^]*a1 has a flag[^]*No flag can go on b1[^]*Try a3[^]*no taking back/)
})

it("play against a bot does not tell its hidden moves", () => {
  const { stdout } = gridrules(["play", PHANTOM[1], "--players", "Ann,bot:easy"], { stdin: "b2\nmoves\nquit\n" })
  expect(stdout).toMatch(/plays unseen[^]*1\. b2 \?/)
  expect(stdout).not.toMatch(/^\d.*[ []O[ \]]/m)
})
