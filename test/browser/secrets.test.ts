import { expect, it } from "vitest"
import { serve } from "../web/serving.js"
import { cell, click, labels, marked, moves, press, shown, useBrowser, useGallery, violations } from "./chromium.js"

const open = useBrowser()
const at = useGallery()

it("Minesweeper shows no mine until the end, and a flag keeps a cell shut", async () => {
  const page = await open(at("minesweeper", { board: "*##/###/##*" }))
  const board = () => expect.poll(async () => (await labels(page)).join(" "))
  await click(page, "c1")
  await board().toBe("covered 1 0 covered 2 1 covered covered covered")
  expect(await page.getByRole("button", { name: "Best line" }).isVisible()).toBe(false)

  await cell(page, "a1").click({ button: "right" })
  await press(page, "⚑ Flag")
  await click(page, "a2")
  await press(page, "⚑ Flag")
  await click(page, "a1")
  await shown(page, ".note").toBe("a1 has a flag.")
  await shown(page, "[data-figure=mines] b").toBe("0")
  await page.reload()
  await board().toBe("flag 1 0 flag 2 1 covered covered covered")
  await cell(page, "a2").press("f")
  await press(page, "Hint")
  await marked(page, "hint").toEqual(["a3"])
  expect(await violations(page)).toEqual([])

  await click(page, "c3")
  await board().toBe("mine 1 0 covered 2 1 covered covered exploded mine")
  await moves(page).toEqual(["c1", "c3"])
})

it("two people at one screen hand it over, and each sees only their own marks", async () => {
  const page = await open(await serve(["examples/variants/phantom-tic-tac-toe.ts", "--players", "Ann,Bob"]))
  const marks = () => expect.poll(async () => (await labels(page)).map((it) => (it === "empty" ? "." : it)).join(""))
  await click(page, "b2")
  await shown(page, ".note").toBe("Hand over to Ann first.")
  await press(page, "I am Ann: show my view")
  await click(page, "b2")
  await page.getByRole("button", { name: "I am Bob" }).waitFor()
  await marks().toBe(".........")
  await marked(page, "last").toEqual([])
  await press(page, "I am Bob: show my view")
  await shown(page, ".record ol").toBe("1.?")
  await click(page, "b2")
  await marks().toBe("....X....")
  await click(page, "a1")
  await press(page, "I am Ann: show my view")
  await marks().toBe("....X....")
  await shown(page, ".record ol").toBe("1.b2??")
})

it("against a bot there is no hand-over, and its fleet stays hidden", async () => {
  const page = await open(await serve(["examples/variants/battleship.ts", "--players", "Ann,bot:easy", "--seed", "1"]))
  await click(page, "l1")
  await moves(page).toHaveLength(2)
  await shown(page, ".standing").toBe("Ann to move")
  const all = await labels(page)
  expect([all.includes("Red's ship"), all.includes("Blue's ship")]).toEqual([true, false])
})
