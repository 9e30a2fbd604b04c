import { renameSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { gameFile, serve } from "../web/serving.js"
import { cell, click, labels, moves, shown, useBrowser, violations } from "./chromium.js"
import { embedding, host } from "./embedding.js"

const open = useBrowser()

describe("serve", () => {
  it("reloads when a game or what it imports is saved, shows a compile error, and keeps the position", async () => {
    const files = {
      "game.ts": gameFile("name", 'import { name } from "./name.js"'),
      "name.ts": 'export const name = "one"',
    }
    const folder = folderWith(files)
    const page = await open(await serve(["game.ts"], folder))
    await click(page, "b2")

    writeFileSync(join(folder, "name.ts"), "export const name = <b>")
    await shown(page, "[role=alert]").toMatch(/name\.ts:1:\d+: the file does not compile/)
    expect(await violations(page)).toEqual([])
    writeFileSync(join(folder, "name.ts"), files["name.ts"])
    await shown(page, ".standing").toBe("O to move")

    writeFileSync(join(folder, "game.tmp"), gameFile('"two"'))
    renameSync(join(folder, "game.tmp"), join(folder, "game.ts"))
    await shown(page, "h2").toBe("Two")
  })

  it("draws a look that it does not know, and plays on", async () => {
    const odd =
      'Rule.make("odd", { gives: [Cell.kind("q", { look: { shape: "circle", color: "gold" } })], link: () => ({}) })'
    const file = gameFile('"mine"', 'import { Cell, Rule } from "gridrules"').replace("place(),", `place(), ${odd},`)
    const page = await open(await serve(["game.ts", "--board", "q../.../..."], folderWith({ "game.ts": file })))
    await shown(page, ".piece").toBe("q")
    await click(page, "b2")
    await moves(page).toEqual(["b2"])
  })

  it("shows a level's error, and then each saved level in place of the game that was kept", async () => {
    const folder = folderWith({ "level.json": '{ "movs": 5 }' })
    const page = await open(await serve(["match3", "--level", "level.json"], folder))
    await shown(page, "[role=alert]").toContain('Did you mean "moves"?')
    for (const budget of [5, 9]) {
      writeFileSync(join(folder, "level.json"), `{ "moves": ${budget} }`)
      await shown(page, "[data-figure=movesLeft]").toBe(`Moves left ${budget}`)
    }
  })
})

describe("build", () => {
  it("gives a page that plays, bot included, under any path and as a file", async () => {
    const folder = folderWith({ "game.ts": gameFile('"mine"') })
    gridrules(["build", "game.ts", "--out", "deep/down", "--players", "Ann,bot:greedy", "--moves", "a1 b2"], {
      cwd: folder,
    })
    for (const url of [`${await host(folder)}deep/down/`, pathToFileURL(join(folder, "deep/down/index.html")).href]) {
      const page = await open(url)
      await click(page, "b1")
      await moves(page).toEqual(["a1", "b2", "b1", "c1"])
    }
  })
})

describe("mount", () => {
  const HOST_PAGE = `
    <style>html { font-size: 40px } * { color: red !important; letter-spacing: 9px } button { display: none }</style>
    <p class="unseen">Mine</p><div id="place"><i>kept</i></div>`

  const embed = async (code: string, worker?: string) => open(await embedding(code, HOST_PAGE, worker))

  it("has a width in a flex, grid or centred parent, and fits a phone there", async () => {
    const parents = [
      "display: flex",
      "display: flex; flex-direction: column; align-items: center",
      "display: grid; place-items: center",
      "width: fit-content; margin: auto",
    ].map((style) => `<div class="place" style="${style}"></div>`)
    const viteStarter = `<div style="display: flex; place-items: center">
      <div class="place" style="max-width: 1280px; margin: 0 auto; padding: 2rem"></div></div>`
    const code = 'for (const it of document.querySelectorAll(".place")) mount(it, games.connectFour)'
    const page = await open(await embedding(code, parents.join("") + viteStarter))
    for (const [width, least] of [
      [1280, 720],
      [390, 300],
    ]) {
      await page.setViewportSize({ width, height: 720 })
      const widths = await page.locator(".game").evaluateAll((all) => all.map((it) => it.clientWidth))
      expect(widths.map((it) => it >= least)).toEqual([true, true, true, true, true])
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    }
  })

  it("leaves another game's link to that game, and keeps the address's path under a <base>", async () => {
    const code =
      "for (const game of [games.ticTacToe, games.connectFour]) mount(place, game, { links: true, storageKey: game.name })"
    const url = await embedding(code, '<base href="/elsewhere/"><div id="place"></div>')
    const page = await open(`${url}?mine#game=connect-four&moves=d&seed=1&end=1`)
    expect(await page.locator(".standing").allTextContents()).toEqual(["X to move", "Yellow to move"])
    expect(await page.locator(".note").allTextContents()).toEqual(["", ""])
    expect(page.url()).toBe(`${url}?mine#game=connect-four`)
  })

  it("offers a replaced game back with no storage", async () => {
    const page = await embed("mount(place, games.ticTacToe)")
    await click(page, "b2")
    for (const name of ["New game", "Bring it back"]) await page.getByRole("button", { name }).click()
    expect(await cell(page, "b2").getAttribute("aria-label")).toContain("X")
  })

  it.for(["", "runWorker(games.candy)"])("runs its bots in the page if the worker is %j", async (worker) => {
    const options = '{ players: ["bot:random", "Ann"], worker: () => new Worker("worker.js") }'
    await shown(await embed(`mount(place, games.ticTacToe, ${options})`, worker), ".standing").toBe("Ann to move")
  })

  it("says that a misspelt bot cannot move, and lets another take its place", async () => {
    const page = await embed('mount(place, games.ticTacToe, { players: ["bot:mtcs", "Ann"] })')
    await shown(page, ".standing bdi").toBe("bot:mtcs cannot move")
    await shown(page, ".why").toContain('Did you mean "bot:mcts"?')
    await page.getByLabel("Opponent").selectOption("bot:random")
    await shown(page, ".standing").toBe("Ann to move")
  })

  it("keeps its styles in and the host's out, stores nothing, and leaves the element as it found it", async () => {
    const page = await embed("window.view = mount(place, games.ticTacToe)")
    const style = await page.locator("h2").evaluate((it) => {
      const { color, letterSpacing, fontSize } = getComputedStyle(it.closest(".game") ?? it)
      return [color, letterSpacing, fontSize]
    })
    expect(style).toEqual(["rgb(36, 31, 56)", "normal", "16px"])
    expect(await page.getByRole("button", { name: "Hint" }).isVisible()).toBe(true)
    expect(await page.getByText("Mine").evaluate((it) => getComputedStyle(it).position)).toBe("static")
    await page.evaluate("view.unmount()")
    expect(await page.evaluate("[document.getElementById('place').innerHTML, localStorage.length]")).toEqual([
      "<i>kept</i>",
      0,
    ])
  })

  it("tells a listener of the session's events, with a bare game's bot running in the page", async () => {
    const page = await embed(`window.heard = []
      mount(place, games.ticTacToe, { players: ["Ann", "bot:perfect"], moves: "a1 b2" })
        .subscribe((event) => heard.push(event._tag + (event.move?.at ?? "")))`)
    await click(page, "b1")
    await expect
      .poll(() => page.evaluate("heard.join(' ')"))
      .toBe("RoundBegan TurnBegan MoveMadeb1 TurnBegan MoveMadec1 TurnBegan")
    expect(page.workers()).toEqual([])
  })

  it("gives its bots to a worker that calls runWorker", async () => {
    const page = await embed(
      `mount(place, games.ticTacToe, {
        players: ["Ann", "bot:perfect"], moves: "a1 b2 b1", worker: () => new Worker("worker.js", { type: "module" }),
      })`,
      "runWorker(games.ticTacToe)",
    )
    await expect.poll(async () => (await labels(page))[2]).toBe("O")
    expect(page.workers()).toHaveLength(1)
  })

  it("answers clicks while a bot thinks in the page", async () => {
    const page = await embed('mount(place, games.gomoku, { players: ["bot:mcts:60s", "Ann"] })')
    await click(page, "a1 b2 c3")
    await shown(page, ".note").toBe("It is the bot's turn.")
    await shown(page, ".standing").toContain("is thinking")
  })

  it("shows why a game cannot start, and gives the error", async () => {
    const page = await embed('window.view = mount(place, games.ticTacToe, { size: "9x9" })')
    await shown(page, "[role=alert]").toContain("each side must be from 3 to 8")
    expect(await page.evaluate("view.error.value._tag")).toBe("InvalidSize")
  })
})
