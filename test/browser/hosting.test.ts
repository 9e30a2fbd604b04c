import { build } from "esbuild"
import { readFileSync, renameSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { describe, expect, it, onTestFinished } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { gameFile, serve } from "../web/serving.js"
import { click, labels, moves, shown, useBrowser, violations } from "./chromium.js"

const open = useBrowser()

/** Serves a folder as any static host would. */
const host = async (folder: string) => {
  const server = createServer(({ url = "" }, response) => {
    const path = url.split("?")[0].replace(/\/$/, "/index.html")
    response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/html")
    response.end(readFileSync(join(folder, path)))
  })
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve))
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
}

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
  const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,">
    <style>html { font-size: 40px } * { color: red !important; letter-spacing: 9px } button { display: none }</style>
    <p class="unseen">Mine</p><div id="place"><i>kept</i></div><script src="app.js"></script>`

  const embed = async (code: string) => {
    const folder = folderWith({ "index.html": HOST_PAGE })
    const script = (name: string, body: string) => {
      const contents = `import { mount, runWorker } from "gridrules/web"; import * as games from "gridrules/games"; ${body}`
      return build({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, outfile: join(folder, name) })
    }
    await script("app.js", `const place = document.getElementById("place"); ${code}`)
    if (code.includes("worker.js")) await script("worker.js", "runWorker(games.ticTacToe)")
    return open(await host(folder))
  }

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
