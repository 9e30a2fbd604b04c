// The page's main paths in Firefox, over WebDriver BiDi. Playwright sends commands that Firefox ESR lacks, so Puppeteer drives it.
import { readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { Game, Move } from "gridrules"
import { games } from "gridrules/games"
import { type Browser, launch, type Page } from "puppeteer-core"
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { runHost } from "../host/clients.js"
import { serve } from "../web/serving.js"
import { findBrowser, useGallery } from "./chromium.js"

const at = useGallery()

let browser: Browser
beforeAll(async () => {
  browser = await launch({ browser: "firefox", executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]) })
})
afterAll(() => browser.close())

/** Opens a page in a fresh profile, and watches it for errors. */
const open = async (url: string, width = 1280) => {
  const context = await browser.createBrowserContext()
  const page = await context.newPage()
  const faults: Array<unknown> = []
  page.on("pageerror", (fault) => faults.push(fault))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  await page.setViewport({ width, height: 800 })
  await page.goto(url)
  return page
}

/** `>>>` looks inside shadow roots. Puppeteer's own waiting does not hear of changes there. */
const find = async (page: Page, selector: string) => {
  await expect.poll(() => page.$(`html >>> ${selector}`), { message: selector }).not.toBeNull()
  return page.locator(`html >>> ${selector}`)
}

const fill = async (page: Page, selector: string, text: string) => (await find(page, selector)).fill(text)

const texts = (page: Page, selector: string) =>
  expect.poll(() => page.$$eval(`html >>> ${selector}`, (all) => all.map((it) => it.textContent)))

const click = async (page: Page, cells: string) => {
  for (const name of cells.split(/[ -]/)) await (await find(page, `[data-cell=${name}]`)).click()
}

/** Presses the button or follows the link that has some words. */
const press = async (page: Page, words: string) => {
  const named = async () => {
    const all = await page.$$("html >>> :is(button, a)")
    const fits = (it: Element, name: string) => it.checkVisibility() && (it.ariaLabel ?? it.textContent).includes(name)
    const found = await Promise.all(all.map((it) => it.evaluate(fits, words)))
    return all.find((_, i) => found[i])
  }
  await expect.poll(named, { message: words }).toBeDefined()
  await (await named())?.click()
}

const moves = (page: Page) =>
  expect.poll(async () => {
    const [text] = await page.evaluate(() => Object.values<string>(localStorage))
    return (JSON.parse(text) as { record: { moves: Array<string> } }).record.moves
  })

it("the gallery leads to a game, which is won, and kept through a reload", async () => {
  const page = await open(at())
  await texts(page, ".gallery a").toHaveLength(games.length)
  await press(page, "Tic tac toe")
  await click(page, "a1 a2 b1 b2 c1")
  await texts(page, ".standing").toEqual(["X wins"])
  await page.reload()
  await texts(page, "[data-player=X]").toEqual([expect.stringContaining("1 win")])
})

it.for(games.map((game) => [game.name, game] as const))(
  "%s takes a move, and fits a narrow window",
  async ([name, game]) => {
    const page = await open(at(name, {}), 500)
    const [move] = Game.legalMoves(Game.unsafeStart(game, { seed: 7 }))
      .filter((it) => Move.toText(it) !== "pass")
      .slice(-1)
    if (move.gesture === "piece") await press(page, `Put down ${move.piece}`)
    if (move.gesture === "direction") await press(page, `Slide ${move.direction}`)
    else await click(page, move.gesture === "column" ? `${Move.toText(move)}1` : Move.cells(move).join(" "))
    await moves(page).toEqual([Move.toText(move)])
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
  },
)

it("a piece is dragged, and keys move another", async () => {
  const page = await open(at("chess", {}))
  const middleOf = async (name: string) =>
    (await (await find(page, `[data-cell=${name}]`)).waitHandle()).clickablePoint()
  const [from, to] = [await middleOf("e2"), await middleOf("e4")]
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(to.x, to.y, { steps: 4 })
  await page.mouse.up()
  await moves(page).toEqual(["e2-e4"])
  await click(page, "d7")
  for (const key of ["ArrowDown", "Enter"] as const) await page.keyboard.press(key)
  await moves(page).toEqual(["e2-e4", "d7-d6"])
})

it("a worker gives a hint, and plays the bot's moves", async () => {
  const page = await open(at("tic-tac-toe", { moves: "a1 b1 a2 b2" }))
  await press(page, "Hint")
  await texts(page, ".note").toEqual(["Try a3."])
  await fill(page, "select:has([value='bot:easy'])", "bot:easy")
  await click(page, "c1")
  await texts(page, ".standing").toEqual(["Easy bot wins"])
})

it("a built episode with a skin opens as a file, and its level is won", async () => {
  const level = { moves: 1, refill: false, board: "o o # @/* @ o %/# % @ */% * * @", goals: [{ score: 60 }] }
  const cwd = folderWith({
    "levels/1.json": JSON.stringify({ ...level, name: "Pond" }),
    "levels/2.json": JSON.stringify(level),
  })
  const skin = resolve("examples/skins/orchard")
  expect(gridrules(["build", "match3", "--level", "levels", "--skin", skin, "--out", "site"], { cwd }).status).toBe(0)
  const page = await open(pathToFileURL(join(cwd, "site/index.html")).href)
  await press(page, "Pond")
  await click(page, "c1-c2")
  await press(page, "Next level")
})

it("the editor makes a level, measures it on workers, and saves it", async () => {
  const cwd = folderWith()
  const page = await open(await serve(["match3", "--level", "episode"], cwd, "edit"))
  await fill(page, "dialog[open] input", "Pond")
  await page.keyboard.press("Enter")
  await texts(page, ".status").toEqual(["Made 1-pond.json."])
  await (await find(page, "label[title=Hole]")).click()
  await click(page, "a1")
  await press(page, "Add to Goals: Score")
  await texts(page, ".now b").toEqual([expect.stringMatching(/\d/)])
  await press(page, "Save")
  await texts(page, ".status").toEqual(["Saved 1-pond.json."])
  expect(readFileSync(join(cwd, "episode/1-pond.json"), "utf8")).toContain('"_')
})

it("two friends play in a room", async () => {
  const host = await runHost(["tic-tac-toe"])
  const ann = await open(host.url)
  await press(ann, "Open a room")
  await fill(ann, "[name=name]", "Ann")
  await press(ann, "Play as X")
  const bob = await open(await ann.evaluate(() => location.href))
  await fill(bob, "[name=name]", "Bob")
  await press(bob, "Play as O")
  for (const [i, move] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    const page = i % 2 === 0 ? ann : bob
    // Firefox stops drawing a tab that lies behind, and Puppeteer waits for a frame before it clicks.
    await page.bringToFront()
    await texts(page, ".standing").toEqual([`${i % 2 === 0 ? "Ann" : "Bob"} to move`])
    await click(page, move)
  }
  await texts(bob, ".standing").toEqual(["Ann wins"])
})
