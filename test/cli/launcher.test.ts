import { spawnSync } from "node:child_process"
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { BIN, folderWith } from "./gridrules.js"

/** What a copy of the program prints for one move, once one of its files is changed. */
const printedAfter = (ending: string, change: (bytes: Buffer) => Buffer | string) => {
  const folder = folderWith({ "package.json": readFileSync("package.json") })
  cpSync(dirname(BIN), folder, { recursive: true })
  const [name] = readdirSync(folder).filter((it) => it.endsWith(ending))
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name))))
  const words = [join(folder, "gridrules.js"), "run", "tic-tac-toe", "--moves", "b2", "--json"]
  return spawnSync(process.execPath, words, { encoding: "utf8" }).stdout
}

it("runs an edited program of the same length as it is now", () => {
  expect(printedAfter("program.js", (bytes) => String(bytes).replaceAll("legalMoves", "legalMovez"))).toContain(
    '"legalMovez"',
  )
})

it.each([
  ["damaged", (bytes: Buffer) => bytes.fill(7, 1000, 100_000)],
  ["empty", () => ""],
])("does without a code cache that is %s", (_, change) => {
  expect(printedAfter(".cache", change)).toContain('["...",".X.","..."]')
})
