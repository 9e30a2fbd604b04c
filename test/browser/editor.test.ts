import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import type { Page } from "playwright-core"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { cell, click, drag, labels, PHONE, press, shown, useBrowser, violations } from "./chromium.js"

const open = useBrowser()
const LAPTOP = { viewport: { width: 1366, height: 700 } }
const LONG = 240_000

const take = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check()
const control = (page: Page, name: string) => page.getByLabel(name, { exact: true })
const said = (page: Page) => shown(page, ".status")
const keys = async (page: Page, all: string) => {
  for (const key of all.split(" ")) await page.keyboard.press(key)
}

/** The figure of the level as it stands, once it has settled. */
const settled = async (page: Page) => {
  await page.locator("[data-state=settled]").waitFor({ timeout: 90_000 })
  return parseInt((await page.locator(".now b").textContent()) ?? "")
}

describe("the editor", () => {
  it(
    "draws a level from nothing, measures, tunes and saves it, and it is won in a built episode with a skin",
    { timeout: LONG },
    async () => {
      const cwd = folderWith()
      const page = await open(await serve(["match3", "--level", "episode"], cwd, "edit"), LAPTOP)
      await page.getByRole("dialog").getByLabel("Name").fill("Pond")
      await keys(page, "Enter")
      await said(page).toBe("Made 1-pond.json.")
      for (const side of ["Rows", "Columns"]) {
        await control(page, side).fill("6")
        await keys(page, "Enter")
      }
      await control(page, "Moves").fill("4")
      await press(page, "Mirror left and right")
      await take(page, "Hole")
      await click(page, "a1")
      await take(page, "Jelly")
      await drag(page, "c3", 0, 1)
      await press(page, "Add to Goals: Clear")
      const easy = await settled(page)
      await press(page, "Save")
      await said(page).toBe("Saved 1-pond.json.")
      const file = join(cwd, "episode/1-pond.json")
      const simulated = gridrulesJson(["simulate", "match3", "--level", file, "--players", "bot:greedy", "--seed", "1"])
      expect(Math.round(100 * (simulated as { winRate: number }).winRate)).toBe(easy)

      await take(page, "Cage")
      await click(page, "c4")
      expect(await settled(page)).toBeLessThan(easy - 5)
      await shown(page, ".saved b").toBe(`${easy}%`)
      await shown(page, ".change").toMatch(/^Harder: −\d+ points/)
      await page.getByLabel("Heat map").selectOption("Jelly")
      expect(await page.locator(".mark.heat").count()).toBe(4)
      expect(await violations(page)).toEqual([])

      await control(page, "Target in percent").fill("80")
      await press(page, "Tune")
      await page.getByText(/^Changed: Moves.* 4 to \d+\./).waitFor({ timeout: 90_000 })
      expect(Math.abs((await settled(page)) - 80)).toBeLessThan(9)
      await control(page, "Seed").fill("1")
      await press(page, "Play")
      await page.getByRole("dialog").getByRole("button", { name: "Hint" }).waitFor()
      await press(page, "Back to the editor")
      await keys(page, "Control+s")
      await said(page).toBe("Saved 1-pond.json, as version 2.")
      expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({
        target: 0.8,
        board: { 0: "_ ? ? ? ? _" },
        cages: { 3: ". . 1 1 . ." },
      })
      await page.close()

      const skin = resolve("examples/skins/orchard")
      expect(
        gridrules(["build", "match3", "--level", "episode", "--skin", skin, "--out", "site"], { cwd }).status,
      ).toBe(0)
      const { line } = gridrulesJson(["solve", "match3", "--level", file, "--for", "win"]) as { line: Array<string> }
      const site = await open(pathToFileURL(join(cwd, "site/index.html")).href, { reducedMotion: "reduce" })
      await press(site, "Level 1: Pond")
      await site.locator('.pieces [data-art="red"]').first().waitFor()
      await click(site, line.join(" "))
      await shown(site, "dialog h2").toBe("Episode complete")
    },
  )

  it(
    "works by keyboard on a narrow screen, keeps unsaved work, asks before it overwrites, and orders",
    { timeout: LONG },
    async () => {
      const level = (name: string, more = "") => `{ "name": "${name}", ${more}"board": ["???", "???", "???"] } // mine`
      const cwd = folderWith({ "1-a.json": level("<b>A"), "2-b.json": level("B"), "3-c.json": "{ oops" })
      const page = await open(await serve(["match3", "--level", "."], cwd, "edit"), { ...PHONE, colorScheme: "dark" })
      await shown(page, "h1").toBe("<b>A")
      await page.getByRole("radio", { name: "Blocker", exact: true }).focus()
      await keys(page, "Space")
      await cell(page, "b2").focus()
      await keys(page, "2 Enter Shift+ArrowRight Shift+ArrowDown Control+z")
      await take(page, "Conveyors")
      await cell(page, "a2").focus()
      await keys(page, "Enter ArrowRight Enter Enter")
      await shown(page, ".notes").toContain('Error: "conveyors[0]" names b2')
      expect(await cell(page, "b2").locator(".noted").count()).toBe(1)
      expect(await violations(page)).toEqual([])
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
      await keys(page, "Control+s")
      await said(page).toContain("It is not saved")
      await keys(page, "Control+z")

      await press(page, "Move later")
      await said(page).toBe("<b>A is now 2-a.json.")
      expect(readdirSync(cwd)).toEqual(["1-b.json", "2-a.json", "3-c.json"])
      writeFileSync(join(cwd, "2-a.json"), level("Theirs", "/* theirs */ "))
      await page.reload()
      await said(page).toBe("Your unsaved work is back.")
      await press(page, "Save")
      await shown(page, "dialog h2").toBe("The file has changed")
      await keys(page, "Enter")
      await said(page).toBe("It is not saved.")
      await press(page, "Save")
      await press(page, "Load it")
      await shown(page, "h1").toBe("Theirs")
      await press(page, "Undo")
      await press(page, "Save")
      await said(page).toBe("Saved 2-a.json.")
      expect(readFileSync(join(cwd, "2-a.json"), "utf8")).toBe(
        level("<b>A", "/* theirs */ ").replace('"???", "???"]', '"?22", "???"]'),
      )

      await press(page, "Paste…")
      await page.getByRole("dialog").getByRole("textbox").fill("red\tblue\tgreen\nhole\tjelly 2\tchocolate\nmoves\t7")
      await press(page, "Paste")
      await said(page).toBe("Pasted a board of 2x3.")
      expect(await labels(page)).toEqual(["red", "blue", "green", "hole", "random candy", "chocolate"])
      expect(await control(page, "Moves").inputValue()).toBe("7")
      await page.getByRole("button", { name: /3-c/ }).click()
      await shown(page, ".absence").toContain("3-c.json, line 1")
    },
  )

  it("edits Sokoban in XSB, and solves it", { timeout: LONG }, async () => {
    const cwd = folderWith({ "set.xsb": "; Short\n######\n#@$. #\n######\n" })
    const page = await open(await serve(["sokoban", "--level", "set.xsb"], cwd, "edit"), LAPTOP)
    expect(await settled(page)).toBe(1)
    await take(page, "Goal")
    await click(page, "d2 e2")
    expect(await settled(page)).toBe(2)
    await press(page, "Save")
    await said(page).toBe("Saved set.xsb#1.")
    expect(readFileSync(join(cwd, "set.xsb"), "utf8")).toBe("; Short\n######\n#@$ .#\n######\n")
  })
})
