import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { filesIn } from "./snippets.js"

it.each(["README.md", ...filesIn(["docs"], ".md")])("%s links only to files that exist", (page) => {
  const prose = readFileSync(page, "utf8").replace(/```[^]*?```|`.*?`/g, "")
  const targets = Array.from(prose.matchAll(/\]\(([^)#\s]+)/g), ([, target]) => target)
  // A link that leaves the repository, as the CI badge's does, is resolved by the site that hosts it.
  const local = targets.filter((it) => !/^\w+:/.test(it)).map((it) => join(dirname(page), it))
  expect(local.filter((path) => !path.startsWith("..") && !existsSync(path))).toEqual([])
})
