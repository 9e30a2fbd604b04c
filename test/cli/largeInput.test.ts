// Input at the limit of 8 MB, in a process whose heap is too small to take it carelessly.
import { expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "./gridrules.js"

const NEARLY_8_MB = 8_000_000
const env = { NODE_OPTIONS: "--max-old-space-size=100" }
const filled = (piece: string) => piece.repeat(NEARLY_8_MB / Buffer.byteLength(piece))

it.each([" ", "\n", "\u00a0", "/**/ "])("a level that is padded with %j is read", (padding) => {
  const cwd = folderWith({ "level.json": `{"size":${filled(padding)}"1x2"}` })
  expect(gridrulesJson(["run", "mnk", "--level", "level.json"], { cwd, env })).toMatchObject({ board: [".."] })
})

it.each(["1,", "{},", '"",'])("an import of millions of %j is refused", (value) => {
  const cwd = folderWith({ "game.json": `{"board":[${filled(value)}]}` })
  expect(gridrulesJson(["import", "game.json"], { cwd, env })).toMatchObject({
    error: { _tag: "InvalidRecord", message: expect.stringContaining("more than 400,000 values") as unknown },
  })
})

it("--each limits a line, and not the conversation", () => {
  const each = (stdin: string) => gridrules(["run", "tic-tac-toe", "--each", "-", "--json"], { stdin, env })
  const answered = each(`// ${"x".repeat(2 ** 20)}\nb2\n`.repeat(9))
  expect([answered.status, answered.stdout.match(/"playing"/g)?.length]).toEqual([0, 9])
  expect(each("x".repeat(2 ** 23 + 1)).stderr).toContain("a line is longer than 8 MB")
})
