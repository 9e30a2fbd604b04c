import { readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import manifest from "../../package.json" with { type: "json" }
import { allSnippets, snippetsIn } from "./snippets.js"
import { tryOut } from "./tryOut.js"

const PLANTED = [
  ["a type error", 'const n: number = "one"', /line 1: Type 'string'/],
  ["a false claim", "1 + 1 // => 3", /2 !== 3/],
  ["a claim that is never reached", "const never = () => {\n  Date.now() // => 0\n}", /0 of 1 claims/],
  ["an error that is thrown", 'throw new Error("oops")', /oops/],
  ["an import past the entry points", 'import "gridrules/dist/src/index.js"', /not defined by "exports"/],
] as const

const planted = PLANTED.flatMap(([name, code]) => snippetsIn(name, `\`\`\`ts\n${code}\n\`\`\``))
const snippets = allSnippets()
let problems: Array<Array<string>>

beforeAll(() => {
  problems = tryOut([...planted, ...snippets])
}, 300_000)

describe("the check of the manual", () => {
  it.each(PLANTED.map(([name, , message], i) => ({ name, message, i })))("catches $name", ({ message, i }) => {
    expect(problems[i].join("\n")).toMatch(message)
  })
})

describe("code in the manual and in TSDoc", () => {
  it.each(snippets.map(({ place }, i) => [place, i] as const))("%s compiles, and does what it says", (_, i) => {
    expect(problems[planted.length + i]).toEqual([])
  })

  it("includes an example for every public module", () => {
    const entries = Object.values(manifest.exports).flatMap((it) =>
      typeof it === "string" ? [] : it["gridrules-source"],
    )
    const modulesOf = (path: string): Array<string> =>
      Array.from(readFileSync(path, "utf8").matchAll(/^export \* (as \w+ )?from "(.*)\.js"/gm)).flatMap((found) => {
        const target = join(dirname(path), `${found[2]}.ts`)
        return found[1] ? [target] : modulesOf(target)
      })
    const modules = entries.flatMap((entry) => [entry, ...modulesOf(entry)])
    expect(modules.filter((path) => !readFileSync(path, "utf8").includes("@example"))).toEqual([])
  })
})
