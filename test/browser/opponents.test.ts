import { expect, it } from "vitest"
import { click, moves, press, shown, useBrowser, useGallery } from "./chromium.js"

const open = useBrowser()
const at = useGallery()

it("the levels come first among the opponents, and the easy one takes a win", async () => {
  const page = await open(at("tic-tac-toe", { moves: "a1 b1 a2 b2" }))
  const names = await page.getByLabel("Opponent").locator("option").allTextContents()
  expect(names.slice(0, 4)).toEqual(["A friend", "Easy bot", "Medium bot", "Hard bot"])
  await page.getByLabel("Opponent").selectOption("bot:easy")
  await click(page, "c1")
  await shown(page, ".standing").toBe("Easy bot wins")
})

it("in the next round of chess the bot has White, and each keeps their wins", async () => {
  const page = await open(at("chess", { moves: "e4 f6 d4 g5" }))
  await page.getByLabel("Opponent").selectOption("bot:medium")
  await press(page, "Hint")
  await shown(page, ".note").toBe("Try d1-h5.")
  await click(page, "d1-h5")
  await shown(page, "[data-player=White]").toMatch(/White 1 win/)
  await press(page, "Next round")
  await moves(page).toHaveLength(1)
  await page.reload()
  await shown(page, "[data-player=White]").toMatch(/Medium bot 0 wins/)
  await shown(page, "[data-player=Black]").toMatch(/Black 1 win/)
  await shown(page, ".standing").toBe("Black to move")
})

it("the best line of a level with goals wins, or says that none does", async () => {
  const jelly = ["00000", "00000", "00000", "00000", "10001"]
  const level = (budget: number) => ({
    seed: "1",
    size: "5x5",
    options: JSON.stringify({ colors: 4, moves: budget, jelly, goals: [{ clear: "jelly" }] }),
  })
  const page = await open(at("match3", level(3)))
  await press(page, "Best line")
  await shown(page, ".line p").toMatch(/^This line wins in [23] moves\./)
  await page.goto(at("match3", level(1)))
  await shown(page, "[data-figure=movesLeft] b").toBe("1")
  await press(page, "Best line")
  await shown(page, ".note").toBe("No line wins from here.")
})
