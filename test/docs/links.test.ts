import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { filesIn } from "./snippets.js"

const textOf = (page: string) => readFileSync(page, "utf8").replace(/```[^]*?```/g, "")

const anchorsIn = (page: string) =>
  Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  )

const linksIn = (page: string) =>
  Array.from(
    textOf(page)
      .replace(/`.*?`/g, "")
      .matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#\s]*)#?([^)"\s]*)/g),
    ([, path, anchor]) => ({ path: path ? join(dirname(page), path) : page, anchor }),
  )

const pages = ["README.md", ...filesIn(["docs"], ".md")]

it.each(pages)("%s links only to files and headings that exist", (page) => {
  // A link that leaves the repository, as the CI badge's does, is resolved by the site that hosts it.
  const local = linksIn(page).filter(({ path }) => !path.startsWith(".."))
  expect(
    local.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor))),
  ).toEqual([])
})

it("the README leads to every page", () => {
  const listed = linksIn("README.md").map(({ path }) => path)
  expect(pages.slice(1).filter((page) => !listed.includes(page))).toEqual([])
})
