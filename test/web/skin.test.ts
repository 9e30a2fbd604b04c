import { Effect } from "effect"
import { Game } from "gridrules"
import { chess, games, match3, ticTacToe } from "gridrules/games"
import { readLevel, readSkin } from "gridrules/node"
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { levelFilesIn } from "../../src/node/files/levelFiles.js"
import { writeStarter } from "../../src/node/skin/starter.js"
import { misfitsOf } from "../../src/web/skin/misfits.js"
import { colorStyles, pictureStyles } from "../../src/web/skin/skinStyles.js"
import { slotsOf } from "../../src/web/skin/slots.js"
import { folderWith, gridrules } from "../cli/gridrules.js"

const svg = (inside = "") => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${inside}</svg>`
const png = (side: number) => {
  const bytes = Buffer.concat([Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), Buffer.alloc(16)])
  for (const at of [16, 20]) bytes.writeUInt32BE(side, at)
  return bytes
}
type Files = Parameters<typeof folderWith>[0]
const read = (files: Files) => Effect.runPromise(readSkin(folderWith(files)))
const refusal = async (folder: string) => (await Effect.runPromise(Effect.flip(readSkin(folder)))).message
const version2 = Game.unsafeStart(match3, { options: { version: 2 } }).game.parts

describe("a skin's folder", () => {
  it("takes names as drawing programs export them, and a PNG before an SVG", async () => {
    const { files, warnings } = await read({
      "Red Wrapped@2x.PNG": png(8),
      "red-wrapped.svg": svg(),
      ".DS_Store": "",
      "red.psd": "",
      "old/blue.svg": svg(),
    })
    expect(files.picture).toEqual({ "red-wrapped": "Red Wrapped@2x.PNG" })
    expect(warnings.join()).toMatch(/in place of "red-wrapped.svg".*leaves out "old" and "red.psd"/)
  })

  it.each([
    ["<script>alert(1)</script>", "a script"],
    ['<g onload="alert(1)"/>', "a handler"],
    ['<image href="https://example.com/a.png"/>', "a link"],
    ['<use xlink:href="../other.svg#a"/>', "a link"],
    ['<a href="javascript:alert(1)"/>', "a link"],
    ["<style>g { fill: url( 'a.png' ) }</style>", "a link"],
    ['<g fill="url(a.png)"/>', "a link"],
    ['<style>@import "a.css"</style>', "a link"],
  ])("refuses an SVG with %s", async (inside, what) => {
    expect(await refusal(folderWith({ "red.svg": svg(inside) }))).toContain(`red.svg: it holds ${what}`)
  })

  it("takes an SVG that links within itself, or that lacks its namespace", async () => {
    const inside = `<g fill="url(#a)" style="fill:url(&quot;#a&quot;)"/><use href="#b"/><image href="data:image/png;base64,AA"/>`
    const { data } = await read({ "a.svg": svg(inside), "b.svg": "<svg></svg>" })
    expect(atob(data.pictures?.b.split(",")[1] ?? "")).toContain("xmlns=")
  })

  it.each<[Files, string]>([
    [{ "red.png": "not a picture" }, "red.png: it is no PNG"],
    [{ "won.mp3": png(8) }, "won.mp3: it is no MP3"],
    [{ "red.png": png(5000) }, "the limit is 4096 a side"],
    [{ "red.png": Buffer.alloc(3_000_000) }, "larger than 2 MB"],
    [{ "skin.json": '{ "colors": { "page": "#fff; } * { display: none" } }' }, '"page" must be in hex'],
    [{ "skin.json": '{ "colors": { "acent": "#fff" } }' }, 'Did you mean "accent"?'],
    [{ "skin.json": '{ "colours": {} }' }, 'Did you mean "colors"?'],
    [{ "skin.json": '{ "colors": }' }, "skin.json: line 1"],
  ])("refuses what it cannot use, case %#", async (files, words) => {
    expect(await refusal(folderWith(files))).toContain(words)
  })

  it("follows no link out of itself", async () => {
    const folder = folderWith({ "skin/red.svg": svg(), "other.svg": svg() })
    symlinkSync(join(folder, "other.svg"), join(folder, "skin/blue.svg"))
    expect(await refusal(join(folder, "skin"))).toContain("blue.svg: it is a link that leads out")
  })
})

describe("a skin on a game", () => {
  it("names pieces by their labels, and gives all of a colour's timed bombs one picture", () => {
    expect(slotsOf(chess.parts).map(({ name }) => name)).toContain("white-king")
    const names = slotsOf(version2).map(({ name }) => name)
    expect(names.filter((name) => /^red-timed|random/.test(name))).toEqual(["red-timed-bomb"])
  })

  it("warns of a slip, a missing picture and faint text, but not of pieces that it means to keep", () => {
    const skin = { pictures: { x: "x.png", backgrond: "b.png" }, sounds: { wn: "w.mp3" }, colors: { text: "#888" } }
    expect(misfitsOf(skin, [ticTacToe.parts]).join("\n")).toMatch(
      /"text" is hard to read[^]*Did you mean "background"[^]*Did you mean "won"[^]*no picture o, so ours is shown/,
    )
    expect(misfitsOf({ pictures: { background: "b.png" }, colors: { page: "102030" } }, [ticTacToe.parts])).toEqual([])
  })

  it("lets no colour or address leave its place in the sheet", () => {
    const escape = '"); } * { display: none } /*\n\\'
    const sheet =
      colorStyles({ colors: { page: escape } }) + pictureStyles(slotsOf(ticTacToe.parts), new Map([["x", escape]]))
    expect(sheet).not.toContain("} * {")
    expect(sheet).toMatch(/url\("[^"\n]*"\) center/)
  })

  it("can start from our pictures for every game, and loses nothing that is drawn already", async () => {
    for (const parts of [...games.map((it) => it.parts), version2]) {
      const folder = folderWith()
      await Effect.runPromise(writeStarter(folder, slotsOf(parts)))
      const { data, warnings } = await Effect.runPromise(readSkin(folder))
      expect([...warnings, ...misfitsOf(data, [parts])]).toEqual([])
    }
    const folder = folderWith({ "X.png": png(8), "skin.json": "{}" })
    expect(await Effect.runPromise(writeStarter(folder, slotsOf(ticTacToe.parts)))).toEqual([join(folder, "o.svg")])
  })

  it("is whole in the example, for the shipped episode", async () => {
    const files = await Effect.runPromise(levelFilesIn("examples/episode"))
    const levels = await Effect.runPromise(Effect.forEach(files, readLevel))
    const { data, warnings } = await Effect.runPromise(readSkin("examples/skins/orchard"))
    const played = levels.map((level) => Game.unsafeStart(match3, level).game.parts)
    expect([...warnings, ...misfitsOf(data, played)]).toEqual([])
  })
})

describe("build", () => {
  const LEVEL = '{ "goals": [{ "score": 100 }] }'

  it("ships an episode under its folder's name, names the files that a skin lacks, and takes its worker away again", () => {
    const cwd = folderWith({ "sweet-start/1.json": LEVEL, "art/red.png": png(8), "art/blu.png": png(8) })
    const { stderr } = gridrules(["build", "match3", "--level", "sweet-start", "--skin", "art", "--out", "site"], {
      cwd,
    })
    expect(stderr).toMatch(/"blu.png" matches nothing. Did you mean "blue"\?\n.*no picture yellow\.png, green\.png/)
    expect(readFileSync(join(cwd, "site/index.html"), "utf8")).toContain("<title>Sweet start</title>")
    gridrules(["build", "tic-tac-toe", "--out", "site"], { cwd })
    expect(readdirSync(join(cwd, "site"))).toEqual(["gridrules.js", "index.html"])
    expect(readFileSync(join(cwd, "site/gridrules.js"), "utf8")).not.toMatch(/AudioContext|masthead/)
    writeFileSync(join(cwd, "site/offline.js"), "mine")
    expect(gridrules(["build", "match3", "--level", "sweet-start", "--out", "site"], { cwd }).stderr).toContain(
      "did not write",
    )
  })

  it("names the level that cannot start, and writes nothing", () => {
    const cwd = folderWith({ "1.json": LEVEL, "2.json": '{ "board": ["o Z o"] }' })
    const { status, stderr } = gridrules(["build", "match3", "--level", "1.json", "2.json", "--out", "site"], { cwd })
    expect([status, stderr, existsSync(join(cwd, "site"))]).toEqual([1, expect.stringContaining("2.json: "), false])
  })
})
