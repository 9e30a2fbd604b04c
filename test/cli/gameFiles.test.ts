import { once } from "node:events"
import { realpathSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson, startGridrules } from "./gridrules.js"

/** Tic-tac-toe with one more rule, which stands on line 4. */
const withRule = (rule: string) => `import { Change, Game, Rule } from "gridrules"
import { ticTacToe } from "gridrules/games"

const rule = ${rule}
export default Game.variant(ticTacToe, { name: "mine", add: [rule] })
`

const FLICKER = `Rule.untilStable(Rule.step("flicker", ({ positions: [at], isEmpty }) => [isEmpty(at) ? Change.put(at, "X") : Change.remove(at)]))`

describe("a game's file", () => {
  it("loads with its own imports, in a folder with no node_modules, and logs to standard error", () => {
    const cwd = folderWith({
      "my games #1/name.ts": 'import { pipe } from "effect"\nexport const name: string = pipe("mine")',
      "my games #1/game.mts": Buffer.from(
        `\ufeffimport { mnk } from "gridrules/games"
        import { name } from "./name.js"
        console.log("hello", name)
        export default mnk`,
        "utf16le",
      ),
    })
    const { stdout, stderr } = gridrules(["run", "my games #1/game.mts", "--line", "1", "--moves", "a1", "--json"], {
      cwd,
    })
    expect(JSON.parse(stdout)).toMatchObject({ winner: "X" })
    expect(stderr).toBe("hello mine\n")
  })

  it("gives each of its files its own place, and its own console", () => {
    const cwd = realpathSync(
      folderWith({
        "a/place.ts": `const { url, dirname } = import.meta
          export const esm = [url, dirname, import.meta.filename, import.meta.resolve("./x.json")]`,
        "b/place.cjs": '#!/usr/bin/env node\n"use strict"\nexports.cjs = [__dirname, __filename]',
        "game.ts": `import console from "node:console"
          import { esm } from "./a/place.js"
          import { cjs } from "./b/place.cjs"
          const __dirname = "mine"
          console.log(JSON.stringify([...esm, ...cjs, import.meta.filename, __dirname]))
          export { mnk as default } from "gridrules/games"`,
      }),
    )
    const [path, url] = [(name: string) => join(cwd, name), (name: string) => pathToFileURL(join(cwd, name)).href]
    const { stdout, stderr } = gridrules(["run", "game.ts", "--json"], { cwd })
    expect(JSON.parse(stdout)).toMatchObject({ status: "playing" })
    expect(JSON.parse(stderr)).toEqual([
      ...[url("a/place.ts"), path("a"), path("a/place.ts"), url("a/x.json")],
      ...[path("b"), path("b/place.cjs"), path("game.ts"), "mine"],
    ])
  })

  it.each([
    ["does not compile", "\nconst = 1", "InvalidGameFile", /^game.ts:2:7: the file does not compile/],
    [
      "imports a missing module",
      'import "gridrules/rule"',
      "InvalidGameFile",
      /^game.ts:1:8: .*no module "gridrules\/rule"/,
    ],
    [
      "imports a missing name",
      '\nimport { lien } from "gridrules/rules"\nlien()',
      "InvalidGameFile",
      /^game.ts.*'lien'/,
    ],
    [
      "has no default export",
      'export { mnk } from "gridrules/games"',
      "InvalidGameFile",
      /no default export.*export default mnk/,
    ],
    ["exports no game", "export default 7", "InvalidGameFile", /^game.ts: its default export is not a game/],
    ["throws as it loads", '\n\nthrow new Error("oops")', "InvalidGameFile", /^game.ts:3: .*loading. oops/],
    ["never finishes loading", "await new Promise(() => {})", "InvalidGameFile", /^game.ts: .*never comes/],
    [
      "has a rule that throws",
      withRule('Rule.step("buggy", () => [][0].x)'),
      "RuleFailed",
      /^game.ts:4: .*"buggy" failed/,
    ],
    ["has a rule that never settles", withRule(FLICKER), "EndlessCascade", /^game.ts: .*flicker/],
    ["has rules that make no game", withRule("ticTacToe.rules[0]"), "InvalidGame", /^game.ts: The rules of mine/],
  ])("that %s gets a short message", (_, code, _tag, message) => {
    const { status, stdout, stderr } = gridrules(["run", "game.ts", "--moves", "b2", "--json"], {
      cwd: folderWith({ "game.ts": code }),
    })
    expect(stderr).toMatch(message)
    expect(stderr).not.toMatch(/^\s+at |data:|file:/m)
    expect(JSON.parse(stdout)).toMatchObject({ error: { _tag } })
    expect(status).toBe(1)
  })

  it("that loops for ever can be stopped with Ctrl-C", async () => {
    const cwd = folderWith({ "game.ts": withRule('Rule.step("spin", () => { console.log("spinning"); for (;;); })') })
    const child = startGridrules(["run", "game.ts", "--moves", "b2"], { cwd })
    await once(child.stderr, "data")
    child.kill("SIGINT")
    expect(await once(child, "close")).toEqual([null, "SIGINT"])
  })
})

describe("check", () => {
  it("passes a sound game, and shows its seed", () => {
    const { status, stdout } = gridrules(["check", "tic-tac-toe", "--runs", "2", "--seed", "7"])
    expect(stdout).toMatch(/All \d+ laws hold in 2 random games. Seed: 7\n$/)
    expect(status).toBe(0)
  })

  it("names the law, the line and a command that reproduces a failure", () => {
    const rule = 'Rule.onCell("buggy", (_, at) => (at.row === 2 && at.column === 1 ? [][0].x : []))'
    const cwd = folderWith({ "game.ts": withRule(rule) })
    const args = ["check", "game.ts", "--seed", "1", "--runs", "5"]
    const { status, stdout } = gridrules(args, { cwd })
    expect(status).toBe(1)
    expect(stdout).toMatch(/^Broken: .*\ngame.ts:4: .*"buggy"/m)

    const words = /To reproduce it: gridrules (.*)/.exec(stdout)?.[1].match(/'[^']*'|\S+/g) ?? []
    const again = gridrules(
      words.map((word) => word.replaceAll("'", "")),
      { cwd },
    )
    expect(again.stderr).toMatch(/^game.ts:4: .*"buggy" failed/)
    expect(gridrulesJson(args, { cwd })).toMatchObject({
      passed: false,
      laws: expect.arrayContaining([expect.objectContaining({ passed: false, moves: ["b3"] })]) as unknown,
    })
  })
})

it("check prints a command that fails too, with an option that the file sets otherwise and text that looks like a number", () => {
  const cwd = folderWith({
    "set.ts": `
      import { Either, Schema } from "effect"
      import { Game, GameOption, Rule } from "gridrules"
      import { ticTacToe } from "gridrules/games"
      const options = GameOption.all({
        n: GameOption.integer(4, { min: 2, max: 5 }),
        code: Schema.optionalWith(Schema.NullOr(Schema.String), { default: () => null }),
      })
      const family = Game.family(options, ({ n, code }) =>
        Game.variant(ticTacToe, { name: "set", add: [Rule.step("boom", () => (n === 4 && code === "5" ? JSON.parse("{") : []))] }),
      )
      export default Either.getOrThrow(Game.configure(family, { n: 3 }))`,
  })
  const { stdout } = gridrules(["check", "set.ts", "--set", "n=4", "--set", "code=5", "--seed", "1"], { cwd })
  const words = /To reproduce it: gridrules (.*)/.exec(stdout)?.[1].split(" ") ?? []
  expect(gridrulesJson(words, { cwd })).toMatchObject({ error: { _tag: "RuleFailed" } })
})
