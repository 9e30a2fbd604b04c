// The examples of each release, and the code of its manual, against today's package.
import { readFileSync } from "node:fs"
import { beforeAll, expect, it } from "vitest"
import { filesIn, snippetsIn } from "../docs/snippets.js"
import { tryOut } from "../docs/tryOut.js"

const snippets = filesIn(["test/releases"], ".md").flatMap((page) => snippetsIn(page, readFileSync(page, "utf8")))
let problems: Array<Array<string>>

beforeAll(() => {
  problems = tryOut(snippets)
})

it.each(snippets.map(({ place }, i) => [place, i] as const))("%s still compiles, and does what it says", (_, i) => {
  expect(problems[i]).toEqual([])
})
