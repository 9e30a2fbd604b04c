import { readFileSync, writeFileSync } from "node:fs"
import { writeFile } from "node:fs/promises"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import type { Page } from "playwright-core"
import { describe, expect, it, onTestFinished } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { click, labels, PHONE, press, shown, useBrowser, violations } from "./chromium.js"
import { embedding } from "./embedding.js"

const open = useBrowser()
const ORCHARD = resolve("examples/skins/orchard")

/** c1-c2 makes three reds, which are 60 points. */
const level = (name: string, score = 60, moves = 1) =>
  JSON.stringify({
    version: 2,
    name,
    moves,
    seed: 1,
    refill: false,
    board: ["o o # @", "* @ o %", "# % @ *", "% * * @"],
    goals: [{ score }],
    stars: [30, 60, 900],
  })

const build = (cwd: string, ...args: Array<string>) => {
  const { status, stderr } = gridrules(["build", ...args, "--out", "site"], { cwd })
  expect(status, stderr).toBe(0)
  return pathToFileURL(join(cwd, "site/index.html")).href
}

const mapOf = (page: Page) =>
  expect.poll(() => page.locator(".levels button").evaluateAll((all) => all.map((it) => it.ariaLabel)))
const keys = async (page: Page, all: string) => {
  for (const key of all.split(" ")) await page.keyboard.press(key)
}
const backgroundOf = (page: Page, label: string) =>
  expect.poll(() =>
    page
      .locator(`.pieces [data-art="${label}"]`)
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundImage.slice(0, 24)),
  )

describe("an episode", () => {
  it("is played on a phone, in a skin with sounds, and keeps its stars over tabs and a new build", async () => {
    const cwd = folderWith({
      "levels/1.json": level("Pond"),
      "levels/2.json": level("<b>Wall", 900),
      "levels/10.json": level("Keep", 61),
    })
    const url = build(cwd, "match3", "--level", "levels", "--skin", ORCHARD, "--title", "Orchard <Days>")
    const page = await open(url, PHONE)
    const other = await page.context().newPage()
    await other.goto(url)
    await page.bringToFront()
    await shown(page, "h1").toBe("Orchard <Days>")
    await mapOf(page).toEqual(["Level 1: Pond", "Level 2: <b>Wall, locked", "Level 3: Keep, locked"])
    expect(await violations(page)).toEqual([])

    await page.evaluate("played = 0; AudioBufferSourceNode.prototype.start = () => played++; 0")
    await press(page, "Level 1: Pond")
    expect(await page.getByRole("button").allTextContents()).toEqual(["Map", "Mute", "Hint", "Retry"])
    await backgroundOf(page, "red").toBe('url("data:image/svg+xml;')
    expect(await violations(page)).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    await click(page, "c1-c2")
    await page.getByRole("dialog").getByRole("img", { name: "2 of 3 stars" }).waitFor()
    // The move, what it cleared, and the win.
    expect(await page.evaluate("played")).toBe(3)
    await mapOf(other).toEqual(["Level 1: Pond, best 60, 2 of 3 stars", "Level 2: <b>Wall", "Level 3: Keep, locked"])

    await keys(page, "Enter")
    await press(page, "Mute")
    await click(page, "c1-c2")
    await shown(page, "dialog h2").toBe("Not this time")
    expect(await page.evaluate("played")).toBe(3)
    await page.emulateMedia({ reducedMotion: "reduce" })
    expect(await violations(page)).toEqual([])
    await keys(page, "Enter")
    await shown(page, "[data-figure=score] b").toBe("0")
    await page.goBack()

    writeFileSync(join(cwd, "levels/1.json"), level("New", 30))
    writeFileSync(join(cwd, "levels/1b.json"), level("Pond", 50, 2))
    build(cwd, "match3", "--level", "levels", "--skin", ORCHARD)
    await page.goto(`${url}#level=4`)
    await page.reload()
    await mapOf(page).toEqual([
      "Level 1: New",
      "Level 2: Pond, best 60, 2 of 3 stars",
      "Level 3: <b>Wall",
      "Level 4: Keep, locked",
    ])
    await shown(page, ".mute").toBe("Unmute")
  })

  it("is played by keyboard with no network, resumes a level, and is never stale", async () => {
    const cwd = folderWith({ "set.xsb": "; 1. Short\n######\n#@ $.#\n######\n\n#####\n#@$.#\n#####\nTitle: Shorter\n" })
    build(cwd, "sokoban", "--level", "set.xsb")
    let isUp = true
    const server = createServer(({ url = "", socket }, response) => {
      if (!isUp) return void socket.destroy()
      const path = url.split("?")[0].replace(/\/$/, "/index.html")
      response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/html")
      response.setHeader("cache-control", "no-store")
      response.end(readFileSync(join(cwd, path)))
    })
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve))
    onTestFinished(() => void server.close())
    const page = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`, { colorScheme: "dark" })
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true)
    expect(await violations(page)).toEqual([])

    isUp = false
    await keys(page, "Enter ArrowRight")
    await page.reload()
    expect((await labels(page)).slice(7, 10)).toEqual(["empty", "keeper", "crate"])
    await keys(page, "ArrowRight")
    await shown(page, ".sum").toBe("2 moves")
    await keys(page, "Enter ArrowRight")
    await shown(page, "dialog h2").toBe("Episode complete")
    await keys(page, "Enter")
    await mapOf(page).toEqual(["Level 1: Short, best 2 moves, done", "Level 2: Shorter, best 1 move, done"])
    await expect.poll(() => page.url()).not.toContain("level")
    await keys(page, "ArrowUp Enter")
    await shown(page, "h1").toContain("Level 1")

    build(cwd, "sokoban", "--level", "set.xsb", "--title", "Second edition")
    isUp = true
    await page.reload()
    await press(page, "Map")
    await shown(page, "h1").toBe("Second edition")
  })

  it("is reloaded by serve when a level or the skin is saved", async () => {
    const cwd = folderWith({ "levels/1.json": level("Pond"), "art/won.wav": readFileSync(join(ORCHARD, "won.wav")) })
    const page = await open(await serve(["match3", "--level", "levels", "--skin", "art", "--unlocked"], cwd))
    writeFileSync(join(cwd, "levels/2.json"), level("Wall", 30))
    await press(page, "Level 2: Wall")
    writeFileSync(join(cwd, "levels/2.json"), "{ oops")
    await shown(page, "[role=alert]").toContain("2.json")
    writeFileSync(join(cwd, "levels/2.json"), level("Gate", 30))
    await shown(page, "h1 bdi").toBe("Gate")
    await Promise.all([
      page.waitForEvent("load"),
      writeFile(join(cwd, "art/red.svg"), readFileSync(join(ORCHARD, "red.svg"))),
    ])
    await backgroundOf(page, "red").toContain("data:image/svg")
  })
})

it("mount shows an episode and a skin, runs no script of it, and falls back from a picture that is broken", async () => {
  const active = '<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran = 1"><script>top.ran = 1</script></svg>'
  const pictures = { x: `data:image/svg+xml,${encodeURIComponent(active)}`, o: "data:image/png;base64,AAAA" }
  const code = `import { makeEpisode, makeSkin } from "gridrules/web"
    const skin = makeSkin({ pictures: ${JSON.stringify(pictures)}, colors: { page: "red; } * { display: none" } })
    const episode = makeEpisode({ levels: [{ name: "Finish it", board: "XX./OO./..." }] })
    self.heard = []
    mount(place, games.ticTacToe, { skin, episode, players: ["You", "bot:easy"] }).subscribe((it) => heard.push(it._tag))`
  const page = await open(await embedding(code))
  await press(page, "Level 1: Finish it")
  await backgroundOf(page, "X").toContain("data:image/svg")
  await backgroundOf(page, "O").toBe("none")
  await click(page, "c1")
  await shown(page, "dialog h2").toBe("Episode complete")
  expect(await page.evaluate("[self.ran, location.hash, heard[0], heard.at(-1)]")).toEqual([
    undefined,
    "",
    "RoundBegan",
    "GameEnded",
  ])
})
