// Whatever replaces a game or a tally keeps the old one, and offers it back.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import type { Locator, Page } from "playwright-core"
import { describe, expect, it } from "vitest"
import { folderWith } from "../cli/gridrules.js"
import { releasedPages } from "../releases/fixtures.js"
import { gameFile, serve } from "../web/serving.js"
import { cell, click, labels, moves, PHONE, press, shown, useBrowser, useGallery, violations } from "./chromium.js"
import { embedding } from "./embedding.js"

const open = useBrowser()
const at = useGallery()

const rename = async (page: Page, names: Record<string, string>) => {
  await press(page, "Options")
  for (const [mark, name] of Object.entries(names)) await page.getByLabel(`Player ${mark}`).fill(name)
  await press(page, "Start")
}

/** Ann has won a round against Bob, who is to move in the second. */
const midSeries = async (url = at("tic-tac-toe")) => {
  const page = await open(url)
  await rename(page, { X: "Ann", O: "Bob" })
  await click(page, "a1 a2 b1 b2 c1")
  await press(page, "Next round")
  await click(page, "b2 a1")
  return page
}

const expectMidSeries = async (page: Page, name = "Ann") => {
  await shown(page, ".standing").toBe("Bob to move")
  await shown(page, "[data-player=X]").toContain(`${name} 1 win`)
  await expect.poll(async () => (await labels(page)).slice(0, 5)).toEqual(["X", "empty", "empty", "empty", "O"])
}

const anotherTab = async (page: Page, url: string) => {
  const tab = await page.context().newPage()
  await tab.goto(url)
  return tab
}

const middleOf = async (target: Locator) => {
  await target.scrollIntoViewIfNeeded()
  const box = await target.boundingBox()
  if (box === null) throw new Error("It is not shown.")
  return [box.x + box.width / 2, box.y + box.height / 2] as const
}

describe("a control", () => {
  it("New game offers the game back, however often it is pressed", async () => {
    const page = await midSeries()
    for (let i = 0; i < 3; i++) await press(page, "New game")
    await moves(page).toEqual([])
    expect(await violations(page)).toEqual([])
    await press(page, "Bring it back")
    await expectMidSeries(page)
  })

  it("Restart leaves the game among the earlier ones, through more play and a reload", async () => {
    const page = await open(at("2048", { moves: "left down right" }))
    await press(page, "Restart")
    await press(page, "Slide up")
    await page.reload()
    await press(page, "Earlier games")
    await shown(page, ".earlier li").toContain("3 moves · unfinished")
    expect(await violations(page)).toEqual([])
    await press(page, "Bring back")
    await moves(page).toEqual(["left", "down", "right"])
    await press(page, "Bring it back")
    await moves(page).toEqual(["up"])
  })

  it("the form keeps the game and the tally for no change or a new name, and offers them back after any other", async () => {
    const page = await midSeries()
    await rename(page, {})
    await expectMidSeries(page)
    await rename(page, { X: "Anna" })
    await page.reload()
    await expectMidSeries(page, "Anna")
    await press(page, "Options")
    await page.getByLabel("Size").fill("4x4")
    await press(page, "Start")
    await shown(page, "[data-player=X]").toContain("0 wins")
    await press(page, "Bring it back")
    await expectMidSeries(page, "Anna")
  })

  it("Down on Opponent asks first, and the friend's game can be had back after a yes", async () => {
    const page = await midSeries()
    await page.getByLabel("Opponent").press("ArrowDown")
    await shown(page, ".question p").toMatch(/^The bot will make the next move\. A new tally begins/)
    await press(page, "Cancel")
    expect(await page.getByLabel("Opponent").inputValue()).toBe("")
    await expectMidSeries(page)
    await page.getByLabel("Opponent").press("ArrowDown")
    await press(page, "Change")
    await moves(page).toHaveLength(3)
    await press(page, "Bring it back")
    await expectMidSeries(page)
  })

  it("a size that is only spelled anew keeps a level's board, and Reset leads back to the level", async () => {
    const page = await open(await serve(["match3", "--level", "examples/levels/6-the-keep.json"]))
    const holes = () => expect.poll(() => page.locator("[data-hole]").count())
    await press(page, "Options")
    await page.getByLabel(/^Size/).fill("9X9")
    await page.getByLabel(/^Moves/).fill("5")
    await press(page, "Start")
    await shown(page, "[data-figure=movesLeft]").toBe("Moves left 5")
    await holes().toBe(4)
    await press(page, "Options")
    await page.getByLabel(/^Size/).fill("")
    await press(page, "Start")
    await holes().toBe(0)
    await press(page, "Options")
    await press(page, "Reset")
    await holes().toBe(4)
    await shown(page, "[data-figure=movesLeft]").toBe("Moves left 19")
  })
})

describe("a second click", () => {
  it("on Best line's Play does not land on what takes its place", async () => {
    const page = await open(at("tic-tac-toe", { moves: "a1 a2 b1 b2" }))
    await press(page, "Best line")
    const [x, y] = await middleOf(page.locator(".line button"))
    await page.mouse.click(x, y)
    await shown(page, ".standing").toBe("X wins")
    // Whatever the font, the second click is to meet New game.
    await page.mouse.move(...(await middleOf(page.getByRole("button", { name: "New game" }))))
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await moves(page).toHaveLength(5)
  })

  it("on the form's Cancel, by finger, reaches nothing under it", async () => {
    const page = await open(at("2048", { moves: "left down" }), PHONE)
    await page.getByRole("button", { name: "Options" }).tap()
    const [x, y] = await middleOf(page.getByRole("button", { name: "Cancel" }))
    await page
      .getByRole("button", { name: "New game" })
      .evaluate((it) => (it.style = "position: fixed; inset: 0; z-index: 9"))
    // The times are given, so that a slow machine still makes one double tap of them.
    const finger = await page.context().newCDPSession(page)
    const start = Date.now() / 1000 + 1
    for (const [i, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : []
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + i * 0.06 })
    }
    await expect.poll(() => page.locator("dialog").count()).toBe(0)
    await page.keyboard.press("ArrowRight")
    await moves(page).toEqual(["left", "down", "right"])
  })

  it("on the board does not play for the other person", async () => {
    const page = await open(at("connect-four"))
    await cell(page, "d1").dblclick()
    await click(page, "a1")
    await moves(page).toEqual(["d", "a"])
  })

  it("of Space, after New game, goes to the board", async () => {
    const page = await open(at("tic-tac-toe"))
    await press(page, "New game")
    await click(page, "a1")
    await press(page, "New game")
    await page.keyboard.press("Space")
    await moves(page).toEqual(["b2"])
  })
})

describe("a link", () => {
  it("in another tab changes nothing until it is played on, and then offers the old game back", async () => {
    const page = await midSeries()
    const tab = await anotherTab(page, at("tic-tac-toe", { moves: "c3" }))
    await shown(tab, ".offer p").toContain("Yours is kept")
    await tab.reload()
    expect((await labels(tab))[8]).toBe("X")
    await page.reload()
    await expectMidSeries(page)
    await click(tab, "a3")
    await moves(page).toEqual(["c3", "a3"])
    await press(page, "Bring it back")
    await expectMidSeries(tab)
  })

  it("is neither won for the receiver nor played by the receiver's bot, and leads back", async () => {
    const page = await open(at("tic-tac-toe"))
    await page.getByLabel("Opponent").selectOption("bot:random")
    await page.goto(at("tic-tac-toe", { moves: "a1 a2 b1 b2 c1" }))
    await shown(page, ".standing").toBe("X wins")
    await shown(page, "[data-player=X]").toContain("0 wins")
    await page.goto(at("tic-tac-toe", { moves: "a1" }))
    await shown(page, ".standing").toBe("O to move")
    await press(page, "Bring it back")
    await shown(page, "[data-player=O]").toContain("Random bot")
    expect(page.url()).toBe(at("tic-tac-toe"))
  })
})

it("tabs follow each other's moves, new games and bots", async () => {
  const older = await midSeries()
  const newer = await anotherTab(older, at("tic-tac-toe"))
  await click(newer, "c3")
  await shown(older, ".standing").toBe("Ann to move")
  await click(older, "a3")
  await shown(newer, ".standing").toBe("Bob to move")
  await moves(newer).toEqual(["b2", "a1", "c3", "a3"])
  await rename(newer, { O: "bot:greedy" })
  await shown(older, "[data-player=O]").toContain("Greedy bot")
  await moves(older).toHaveLength(5)
  await expect.poll(async () => (await labels(older)).join() === (await labels(newer)).join()).toBe(true)
})

describe("another set-up under the same key", () => {
  it("leaves the first level's game to be resumed", async () => {
    const level = (budget: number) => JSON.stringify({ moves: budget, seed: 7, board: ["o * o", "* o *", "# @ #"] })
    const folder = folderWith({ "level.json": level(5) })
    const page = await open(await serve(["match3", "--level", "level.json"], folder))
    await click(page, "b1 b2")
    await moves(page).toEqual(["b1-b2"])
    writeFileSync(join(folder, "level.json"), level(9))
    await shown(page, "[data-figure=movesLeft]").toBe("Moves left 9")
    await shown(page, ".offer p").toBe("Your earlier game is kept.")
    writeFileSync(join(folder, "level.json"), level(5))
    await shown(page, "[data-figure=movesLeft]").toBe("Moves left 4")
  })

  it("leaves each of two games its save", async () => {
    const code = 'for (const game of [games.ticTacToe, games.connectFour]) mount(place, game, { storageKey: "one" })'
    const page = await open(await embedding(code))
    const standings = () => expect.poll(() => page.locator(".standing").allTextContents())
    for (const board of [0, 1]) await cell(page, "a1").nth(board).click()
    await page.reload()
    await standings().toEqual(["O to move", "Yellow to move"])
    expect(await page.locator(".offer p").count()).toBe(0)
  })
})

describe("an edit under serve", () => {
  const withRule = (rule: string) =>
    gameFile('"mine"', `import { Change, Declare, Rule } from "gridrules"\nconst extra = ${rule}`).replace(
      "place(),",
      "place(), extra,",
    )
  const step = (body: string) => withRule(`Rule.onCell("extra", (view, at) =>\n${body})`)

  it("shows a typo by its name and line, and the game is back when it is mended, even with a rule that scores", async () => {
    const folder = folderWith({ "game.ts": step("[]") })
    const page = await midSeries(await serve(["game.ts"], folder))
    writeFileSync(join(folder, "game.ts"), step("view.celAt(at)"))
    await shown(page, ".note").toMatch(/^game\.ts:6: .*view\.celAt is not a function\. It is kept/)
    await click(page, "c3")
    await shown(page, ".note").toBe('game.ts:6: The rule "extra" failed: view.celAt is not a function')
    const scoring = 'Rule.onCell("extra", () => [Change.score(3)], { gives: [Declare.score] })'
    writeFileSync(join(folder, "game.ts"), withRule(scoring))
    await shown(page, "[data-player=X] > b").toBe("3")
    await expectMidSeries(page)
  })

  it("that fails only for the bot says so, in place of thinking for ever", async () => {
    const folder = folderWith({ "game.ts": step('view.player === "O" ? view.celAt(at) : []') })
    const page = await open(await serve(["game.ts", "--players", "Ann,bot:greedy"], folder))
    await click(page, "a1")
    await shown(page, ".standing bdi").toBe("Greedy bot cannot move")
    await shown(page, ".why").toMatch(/^game\.ts:6: .*view\.celAt/)
  })
})

it.for(releasedPages)("release $release's save of $game $serve is resumed, and its link opens", async (fixture) => {
  const { game, key, save, link, kept } = fixture
  const url = fixture.serve.length > 0 ? await serve(fixture.serve) : at()
  const localStorage = [{ name: key, value: save }]
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] }
  const [resumed, linked] = [await open(`${url}#game=${game}`, { storageState }), await open(url + link)]
  await moves(resumed).toEqual(kept.record.moves)
  await moves(linked).toEqual(kept.record.moves)
  expect(await labels(resumed)).toEqual(await labels(linked))
  expect(await resumed.evaluate((it): unknown => JSON.parse(window.localStorage.getItem(it) ?? ""), key)).toMatchObject(
    kept,
  )
})
