// The peak memory of commands that are given much to read.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { slides } from "./longGame.mjs"
import { peakOf } from "./processes.mjs"

const filled = (piece) => piece.repeat(8_000_000 / piece.length)

export const run = () => {
  const cases = [
    ["3,000 moves", "play 2048 --size 9x9 --seed 1 --db games.db", slides(3000).join("\n")],
    ["8 MB of spaces", "run mnk --level -", `{"size":${filled(" ")}"3x3"}`],
    ["8 MB of numbers", "import - --db games.db", `{"board":[${filled("1,")}1]}`],
    ["100,000 lines, 24 MB", "run tic-tac-toe --each - --json", `${'{"moves":"b2"}'.padEnd(239)}\n`.repeat(100_000)],
  ]
  const cwd = mkdtempSync(join(tmpdir(), "gridrules-bench-"))
  try {
    console.table(
      cases.map(([given, command, input]) => ({ command, given, "peak MB": peakOf(command, { cwd, input }) })),
    )
  } finally {
    rmSync(cwd, { recursive: true, force: true })
  }
}
