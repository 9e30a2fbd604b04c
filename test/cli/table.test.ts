import { expect, it } from "vitest"
import { table } from "../../src/cli/output/table.js"

it("sets numbers to the right, counts wide characters twice, and escapes control codes", () => {
  const rows = [
    ["囲碁", 7],
    ["a\x1b", 1200],
  ]
  expect(table(rows, ["name", "won"])).toEqual(["name      won", "囲碁        7", "a\\u001b  1200"])
})
