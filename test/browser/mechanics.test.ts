import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { folderWith } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { cell, click, moves, PHONE, press, shown, useBrowser, violations } from "./chromium.js"

const open = useBrowser()

const openLevel = async (level: object, options = {}) => {
  const folder = folderWith({ "level.json": JSON.stringify({ version: 2, seed: 1, refill: false, ...level }) })
  return open(await serve(["match3", "--level", "level.json"], folder), options)
}
const label = (page: Page, name: string) => expect.poll(() => cell(page, name).getAttribute("aria-label"))
const fittings = (page: Page, name: string) =>
  expect.poll(() =>
    cell(page, name)
      .locator("[data-over]")
      .evaluateAll((all) => all.map((it) => it.dataset.fitting)),
  )

const BOARD = ["o * o @", "# o @ #", "% ~ % %", "~ % ~ ~"]

it("every mechanic is drawn, named and explained, and fits a phone", async () => {
  const page = await openLevel(
    {
      refill: true,
      board: ["o * i ? ? ?", "# o @ ? ? ?", "%:2 ~> ? ? ? ?", "? ? ? ? ? c"],
      cages: ["200000", "000000", "000000", "000000"],
      portals: [{ from: "d4", to: "e1" }],
      conveyors: [["a4", "b4", "c4"]],
      spawners: [{ at: "c1", drops: "i", every: 5 }],
      exits: ["e4"],
      boosters: { hammer: 1, shuffle: 1, more: 1 },
      goals: [{ collect: "i", count: 1 }, { clear: "cages" }, { clear: "chocolate" }],
      stars: [100, 200, 300],
      finale: true,
    },
    PHONE,
  )
  for (const [name, fitting, words] of [
    ["a1", "cages", "a1, red, Cage 2"],
    ["c1", "spawner", "c1, ingredient, Spawner dropping an ingredient"],
    ["d4", "portal-in", "Portal A to e1"],
    ["e1", "portal-out", "End of portal A from d4"],
    ["c4", "belt", "Belt to a4"],
    ["e4", "exit", "Exit"],
  ]) {
    await fittings(page, name).toEqual([fitting])
    await label(page, name).toContain(words)
  }
  await shown(page, ".standing").toContain("bomb at 2")
  expect((await page.locator(".tips b").allTextContents()).join("")).toMatch(
    /Chocolate.*Ingredient.*timed bomb.*Cage.*Portal.*Exit.*Spawner.*Belt.*Finale.*Hammer/,
  )
  expect(await page.getByRole("img", { name: "0 of 3 stars, the next at 100 points" }).count()).toBe(1)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width)
  expect(await violations(page)).toEqual([])
})

it("a hammer is aimed by keyboard, can be put back, and opens a cage", async () => {
  const page = await openLevel({ board: BOARD, cages: ["0000", "0000", "0001", "0000"], boosters: { hammer: 1 } })
  const hammer = page.getByRole("button", { name: /^Hammer/ })
  await hammer.press("Enter")
  await shown(page, ".note").toBe("Choose a cell for the hammer.")
  await page.keyboard.press("Escape")
  expect(await hammer.getAttribute("aria-pressed")).toBe("false")

  await hammer.press("Enter")
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key)
  await moves(page).toEqual(["hammer@d3"])
  await fittings(page, "d3").toEqual([])
  await page.getByRole("button", { name: "Hammer 0 left" }).press("Enter")
  await shown(page, ".note").toBe('You have no "hammer" left.')
})

it("with the moves spent, more is offered, and a win shows its stars", async () => {
  const page = await openLevel({
    board: BOARD,
    moves: 1,
    boosters: { more: 1 },
    goals: [{ score: 100 }],
    stars: [50, 110, 900],
  })
  expect(await page.locator(".boosters button, .moves button").count()).toBe(1)
  await click(page, "b1-b2")
  await shown(page, ".standing").toBe("The moves have run out")
  await shown(page, ".moves").toBe("Stop")
  await press(page, "5 more moves 1 left")
  await click(page, "b3-b4")
  await shown(page, ".standing").toMatch(/2 stars$/)
})

it("a fish is seen to fly, a belt to move, and the news tell of both and of a bomb", async () => {
  const page = await openLevel({
    board: ["o> * o @", "# o @ %:9", "% ~ # ~:1", "~ % * *:1"],
    conveyors: [["a3", "b3", "c3"]],
  })
  await click(page, "b1")
  await Promise.all([page.locator(".aim").waitFor({ state: "attached" }), click(page, "b2")])
  await shown(page, ".note").toMatch(/^A fish flew to d[34]\. The belt moved on\.$/)
  await shown(page, ".why").toBe("A bomb went off.")
  expect(await page.locator(".flown, .aim").count()).toBe(0)
})
