import { readFileSync } from "node:fs"
import { join } from "node:path"
import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { click, labels, moves, press, shown, useBrowser, useGallery } from "./chromium.js"

/** Presses Export, and gives the path of the file. */
const download = async (page: Page) =>
  (await Promise.all([page.waitForEvent("download"), press(page, "Export")]))[0].path()

const open = useBrowser()
const at = useGallery()

it("a reload keeps the game and the tally, also of a game that came from a link", async () => {
  const page = await open(at("tic-tac-toe", { moves: "a1 a2 b1 b2" }))
  await click(page, "c1")
  await page.reload()
  await shown(page, "[data-player=X]").toContain("1 win")
  await press(page, "Next round")
  await click(page, "b2")
  await page.reload()
  await shown(page, ".standing").toBe("X to move")
  await shown(page, "[data-player=X]").toContain("1 win")
  expect((await labels(page))[4]).toBe("O")
})

it("a damaged save gets a message, and a new game", async () => {
  const page = await open(at("tic-tac-toe"))
  await page.evaluate(() => localStorage.setItem(Object.keys(localStorage)[0], "{"))
  await page.reload()
  await shown(page, ".note").toBe("The saved game cannot be read, so this is a new one.")
})

it("a link leads another browser to the same position", async () => {
  const page = await open(at("2048", { size: "3x5", moves: "left down right" }))
  await press(page, "Copy link")
  const other = await open((await page.getByRole("link", { name: "this position" }).getAttribute("href")) ?? "")
  expect(await labels(other)).toEqual(await labels(page))
  await moves(other).toEqual(["left", "down", "right"])
})

it("a damaged link gets a message, and leaves the game as it was", async () => {
  const page = await open(at("tic-tac-toe"))
  await click(page, "b2")
  await page.goto(at("tic-tac-toe", { moves: "a1 a1" }))
  await shown(page, ".note").toContain("This link is damaged, and was not opened. Move 2 (a1)")
  await moves(page).toEqual(["b2"])
  await page.goto(at("tic-tac"))
  await shown(page, ".problem").toContain('no game called "tic-tac"')
})

it("a player named like markup stays text, through a reload and into the record that import reads", async () => {
  const name = "<img src=x onerror=alert(1)>"
  const page = await open(at("tic-tac-toe"))
  await press(page, "Options")
  await page.getByLabel("Player X").fill(name)
  await press(page, "Start")
  await click(page, "a1 a2 b1 b2 c1")
  await page.reload()
  await shown(page, ".standing").toBe(`${name} wins`)
  expect(await page.locator("img").count()).toBe(0)

  const [file, db] = [await download(page), join(folderWith(), "games.db")]
  const record = JSON.parse(readFileSync(file, "utf8")) as { id: string }
  expect(gridrules(["import", file, "--db", db]).status).toBe(0)
  expect(gridrulesJson(["history", "--db", db])).toMatchObject([{ id: record.id, winner: name }])
  expect(gridrules(["export", record.id, "--db", db]).stdout).toBe(readFileSync(file, "utf8"))
})

const FAMILY = `
import { Schema } from "effect"
import { Game, GameOption } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
const options = GameOption.all({
  seats: GameOption.integer(2, { min: 2, max: 3 }),
  gap: Schema.optionalWith(Schema.String, { default: () => " - " }),
  mode: Schema.optional(Schema.Literal("fast", "slow")),
  loud: Schema.optional(Schema.Boolean),
})
export default Game.family(options, ({ seats }) =>
  Game.make({
    name: "for-" + seats,
    size: "4x4",
    rules: [alternate(...["X", "O", "Y"].slice(0, seats)), place(), line(3), drawWhenStuck],
  }),
)`

const exported = async (page: Page) => JSON.parse(readFileSync(await download(page), "utf8")) as Record<string, unknown>

it("the form changes only the option that was edited, even the number of players, and a bot plays on", async () => {
  const page = await open(
    await serve(["family.ts", "--players", "Ann,bot:random"], folderWith({ "family.ts": FAMILY })),
  )
  await press(page, "Options")
  await page.getByLabel("Seats").fill("3")
  await press(page, "Start")
  await click(page, "a1")
  await shown(page, ".standing").toBe("Y to move")
  await shown(page, "header h2").toBe("For 3")
  expect((await exported(page)).options).toEqual({ seats: 3, gap: " - " })
})

it("--players and --first seat people on a page as they do at the terminal", async () => {
  const page = await open(await serve(["tic-tac-toe", "--players", "Ann=O,Bob", "--first", "Ann"]))
  await shown(page, ".standing").toBe("Ann to move")
  expect((await exported(page)).players).toEqual([
    { name: "Bob", mark: "X" },
    { name: "Ann", mark: "O" },
  ])
})
