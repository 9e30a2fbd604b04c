import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "../cli/gridrules.js"
import { click, labels, moves, press, shown, useBrowser, useGallery } from "./chromium.js"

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

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")])
  const [file, db] = [await download.path(), join(folderWith(), "games.db")]
  const record = JSON.parse(readFileSync(file, "utf8")) as { id: string }
  expect(gridrules(["import", file, "--db", db]).status).toBe(0)
  expect(gridrulesJson(["history", "--db", db])).toMatchObject([{ id: record.id, winner: name }])
  expect(gridrules(["export", record.id, "--db", db]).stdout).toBe(readFileSync(file, "utf8"))
})
