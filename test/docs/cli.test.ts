import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { gridrules } from "../cli/gridrules.js"

const page = readFileSync("docs/reference/cli.md", "utf8")

it("the page on the command line names every command and every flag", () => {
  const commands = Array.from(gridrules(["--help"]).stdout.matchAll(/^ {2}(\w+)/gm), ([, name]) => name)
  const flags = commands.flatMap((name) => gridrules([name, "--help"]).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [])
  expect(flags).toContain("--seed")
  expect(commands.filter((name) => !page.includes(`\`${name}`))).toEqual([])
  expect(flags.filter((flag) => !new RegExp(`${flag}(?![\\w-])`).test(page))).toEqual([])
})

const transcripts = Array.from(page.matchAll(/^\$ gridrules (.*)\n([^]*?)^(?=\$ |```)/gm), ([, line, shown]) => [
  line,
  shown,
])

it.each(transcripts)("gridrules %s prints what that page shows, as far as a …", (line, shown) => {
  const words = Array.from(line.matchAll(/"(.*?)"|\S+/g), (found) => found.at(1) ?? found[0])
  const { stdout } = gridrules(words)
  const cut = shown.indexOf("…")
  expect(cut < 0 ? stdout : `${stdout.slice(0, cut)}…\n`).toBe(shown)
})
