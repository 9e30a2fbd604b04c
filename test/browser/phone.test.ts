import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { cell, moves, press, shown, useBrowser, useGallery } from "./chromium.js"
import { host } from "./embedding.js"

const open = useBrowser()
const at = useGallery()

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true }

const overflows = (page: Page, selector: string) =>
  page.locator(selector).evaluate((it) => it.scrollWidth > it.clientWidth)

it("the board stays where it is as the score grows", async () => {
  const page = await open(at("match3"), PHONE)
  await page.getByLabel("Level").selectOption("6. The keep")
  const top = () => page.locator(".board").evaluate((it) => it.getBoundingClientRect().top + scrollY)
  const before = await top()
  await page.locator("[data-figure=score] b").evaluate((it) => (it.textContent = "123,450"))
  expect(await top()).toBe(before)
})

it("a board of 19 columns fits, and a stone on it is shown first and then confirmed", async () => {
  const page = await open(await serve(["examples/variants/pente.ts"]), PHONE)
  expect(await overflows(page, ".stage")).toBe(false)
  await cell(page, "j10").tap()
  await shown(page, ".note").toBe("Tap again, or Play j10")
  await moves(page).toEqual([])
  await cell(page, "j10").tap()
  await shown(page, ".standing").toBe("White to move")
  for (const name of ["c3", "p15"]) await cell(page, name).tap()
  await press(page, "Play p15")
  await moves(page).toEqual(["j10", "p15"])
})

it("a tap straight after a flick counts", async () => {
  const page = await open(at("2048", { board: "2 2 . ./. . . ./. . . ./. . . ." }), PHONE)
  const button = await page.getByRole("button", { name: "Slide down" }).boundingBox()
  const finger = await page.context().newCDPSession(page)
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: 380 }] })
  for (const x of [130, 180, 240, 300]) {
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 380 }] })
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
  await page.touchscreen.tap((button?.x ?? 0) + 20, (button?.y ?? 0) + 20)
  await moves(page).toEqual(["right", "down"])
})

it("the form shows a level's warning, and an error, on the screen", async () => {
  const page = await open(at("match3"), PHONE)
  const isOnScreen = (selector: string) =>
    page.locator(selector).evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight)
  await press(page, "Options")
  await page.getByLabel(/^Colors/).fill("3")
  await shown(page, "dialog .warning").toContain("that colour never drops")
  expect(await isOnScreen("dialog .warning")).toBe(true)
  await page.getByLabel(/^Colors/).fill("99")
  await page.keyboard.press("Enter")
  await shown(page, "dialog .problem").toContain('"colors"')
  expect(await isOnScreen("dialog .problem")).toBe(true)
})

it("a report needs no scrolling sideways, and its charts are not shrunk", async () => {
  const folder = folderWith()
  const levels = ["examples/levels/1-first-steps.json", "examples/levels/6-the-keep.json"]
  gridrules([
    "simulate",
    "match3",
    "--level",
    ...levels,
    "--games",
    "4",
    "--workers",
    "1",
    "--report",
    `${folder}/index.html`,
  ])
  const page = await open(await host(folder), PHONE)
  expect([await overflows(page, "html"), await overflows(page, ".wide")]).toEqual([false, false])
  const scales = await page
    .locator("figure svg[width]:visible:not(svg svg)")
    .evaluateAll((all) => all.map((it) => it.clientWidth / Number(it.getAttribute("width"))))
  expect(scales.length).toBeGreaterThan(4)
  expect(Math.min(...scales)).toBeGreaterThan(0.9)
})
