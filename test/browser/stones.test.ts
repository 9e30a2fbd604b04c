import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { serve } from "../web/serving.js"
import { cell, click, marked, moves, press, useBrowser, useGallery, violations } from "./chromium.js"

const open = useBrowser()
const at = useGallery()

const label = (page: Page, name: string) => expect.poll(() => cell(page, name).getAttribute("aria-label"))
const centerOf = async (page: Page, name: string) => {
  const { x = 0, y = 0, width = 0, height = 0 } = (await cell(page, name).boundingBox()) ?? {}
  return { x: x + width / 2, y: y + height / 2, width }
}

it("Hex has hexagons that lie a cell apart, edges in two colours, and a winning chain", async () => {
  const page = await open(at("hex", { size: "3x3", moves: "b1 a1" }))
  const b2 = await centerOf(page, "b2")
  for (const name of ["b1", "c1", "a2", "c2", "a3", "b3"]) {
    const { x, y } = await centerOf(page, name)
    expect(Math.hypot(x - b2.x, y - b2.y) / b2.width).toBeCloseTo(1, 1)
  }
  const rims = await page
    .locator(".ground path[stroke]")
    .evaluateAll((all) => all.map((it) => it.getAttribute("stroke")))
  expect([rims.length, new Set(rims).size]).toEqual([22, 2])
  await label(page, "c1").toBe("c1, empty, Red's edge, Blue's edge")

  // The tip of a hexagon lies outside its round element.
  await page.mouse.click(b2.x, b2.y - 0.54 * b2.width)
  await click(page, "c3 a3")
  await marked(page, "won").toEqual(["b1", "b2", "a3"])
  await moves(page).toEqual(["b1", "a1", "b2", "c3", "a3"])
  expect(await violations(page)).toEqual([])
})

it("the arrow keys reach every cell within an outline, and none outside it", async () => {
  const page = await open(await serve(["examples/variants/yavalath.ts"]))
  await expect.poll(() => page.getByRole("gridcell").count()).toBe(61)
  await cell(page, "e5").focus()
  const seen = new Set<string | null>()
  for (let i = 0; i < 6; i++) await page.keyboard.press("ArrowUp")
  for (let row = 0; row < 9; row++) {
    for (const key of ["Home", ...Array<string>(8).fill("ArrowRight")]) {
      await page.keyboard.press(key)
      seen.add(await page.locator("[data-cell]:focus").getAttribute("data-cell"))
    }
    await page.keyboard.press("ArrowDown")
  }
  expect(seen.size).toBe(61)
})

it("Go shows and tells the area at the end", async () => {
  const page = await open(at("go", { size: "2x5", moves: "b1 d1 b2 d2 pass" }))
  expect(await page.locator(".board").getAttribute("data-surface")).toBe("wood")
  await press(page, "Pass")
  await label(page, "a1").toBe("a1, empty, Black's territory")
  expect(await page.locator(".claim").count()).toBe(4)
  await page.getByText("has 2 pieces and 2 empty cells, and started with 7.5.").first().waitFor()
})
