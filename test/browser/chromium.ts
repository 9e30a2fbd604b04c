// Drives Chromium as a player would. Every page is watched for errors, and for requests that leave its own server.
import axe from "axe-core"
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core"
import { afterAll, beforeAll, expect, onTestFinished } from "vitest"
import { startServer } from "../web/serving.js"

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((it) => `--disable-${it}`)

/** The browser's own note of a host that is down, which no page can prevent. */
const UNREACHABLE = /^WebSocket connection to .* failed/

/** The path of a browser: the one in an environment variable, or else the first of some programs on the PATH. */
export const findBrowser = (variable: string, names: ReadonlyArray<string>) => {
  const folders = (process.env.PATH ?? "").split(delimiter)
  const paths = names.flatMap((name) => folders.map((it) => join(it, name)))
  const found = process.env[variable] ?? paths.find((path) => existsSync(path))
  if (found === undefined) throw new Error(`These tests need ${names[0]}: put it on PATH, or its path in ${variable}.`)
  return found
}

/** Starts a browser for the tests of a file, and gives the way to open a page in a fresh profile. */
export const useBrowser = () => {
  let browser: Browser
  beforeAll(async () => {
    const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"])
    browser = await chromium.launch({ executablePath, args: ["--no-first-run", ...QUIET] })
  })
  afterAll(() => browser.close())
  return async (url: string, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext(options)
    const page = await context.newPage()
    const faults: Array<string> = []
    context.on("weberror", (fault) => faults.push(fault.error().message))
    context.on(
      "console",
      (message) => message.type() === "error" && !UNREACHABLE.test(message.text()) && faults.push(message.text()),
    )
    context.on(
      "request",
      (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
    )
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    await page.goto(url)
    return page
  }
}

/** Serves the gallery for the tests of a file, and gives the way to a game's address, or to a position's. */
export const useGallery = () => {
  let url = ""
  beforeAll(async () => {
    const server = startServer([])
    url = await server.url
    return server.stop
  })
  return (game?: string, position?: Record<string, string>) =>
    game === undefined
      ? url
      : `${url}#${new URLSearchParams({ game, ...(position && { seed: "7", ...position, end: "1" }) }).toString()}`
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true }

export const cell = (page: Page, name: string) => page.locator(`[data-cell=${name}]`)

/** Clicks cells, named as in `"b2 a1"` or `"b2-c2"`. */
export const click = async (page: Page, cells: string) => {
  for (const name of cells.split(/[ -]/)) await cell(page, name).click()
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click()

/** Waits for the text of an element to be something. */
export const shown = (page: Page, selector: string) => expect.poll(() => page.locator(selector).textContent())

/** Waits for the cells that are picked out in one way. */
export const marked = (page: Page, mark: string) =>
  expect.poll(() => page.locator(`[data-cell].${mark}`).evaluateAll((all) => all.map((it) => it.dataset.cell)))

/** What a screen reader calls the piece on each cell. */
export const labels = (page: Page) =>
  page.getByRole("gridcell").evaluateAll((all) => all.map((it) => it.ariaLabel?.split(", ")[1]))

/** Waits for the moves of the game that the page keeps. */
export const moves = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const [text] = Object.values<string>(localStorage)
      return (JSON.parse(text) as { record: { moves: Array<string> } }).record.moves
    }),
  )

/** Drags from the middle of a cell by some cells. */
export const drag = async (page: Page, from: string, right: number, down: number) => {
  const box = await cell(page, from).boundingBox()
  if (box === null) throw new Error(`${from} is not shown.`)
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + box.width * (0.5 + right), box.y + box.height * (0.5 + down), { steps: 4 })
  await page.mouse.up()
}

/** The serious and critical violations that axe-core finds. */
export const violations = async (page: Page) => {
  await page.evaluate(axe.source)
  const results = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })")
  return results.violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}
