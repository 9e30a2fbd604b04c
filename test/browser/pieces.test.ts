import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { folderWith } from "../cli/gridrules.js"
import { serve } from "../web/serving.js"
import { cell, click, drag, marked, moves, press, shown, useBrowser, useGallery, violations } from "./chromium.js"

const open = useBrowser()
const at = useGallery()

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true }
const FORK = "......../....b.../...w..../......../.w.w..../......../...w..../........"
const PROMOTION = "r3k3/1P6/8/8/8/8/8/4K3"

const label = (page: Page, name: string) => expect.poll(() => cell(page, name).getAttribute("aria-label"))
const corner = (page: Page) => expect.poll(() => page.getByRole("gridcell").first().getAttribute("data-cell"))
const listed = (page: Page) => expect.poll(() => page.locator(".record li").allTextContents())

const keys = async (page: Page, pressed: string) => {
  for (const key of pressed.split(" ")) await page.keyboard.press(key)
}

/** The cells over which the pictures of the pieces lie. */
const pictures = (page: Page, selector = ".piece") =>
  expect.poll(() =>
    page.locator(selector).evaluateAll((all) =>
      all
        .map((it) => {
          const { x, y, width, height } = it.getBoundingClientRect()
          const under = (it.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + height / 2)
          return under?.getAttribute("data-cell")
        })
        .sort(),
    ),
  )

it("a selected piece shows its targets, and the last move and a check are marked", async () => {
  const page = await open(at("chess", { moves: "e4 f5" }))
  await click(page, "g1")
  await marked(page, "target").toEqual(["f3", "h3", "e2"])
  await click(page, "d1 h5")
  await marked(page, "last").toEqual(["h5", "d1"])
  await label(page, "e8").toBe("e8, Black king, check")
  await shown(page, ".standing").toBe("Black to move check")
  expect(await violations(page)).toEqual([])
  await click(page, "g7 g6")
  await marked(page, "alert").toEqual([])
})

it("a chain is asked for jump by jump, with the piece where it has got to, and a way back", async () => {
  const page = await open(at("draughts", { board: FORK }))
  await click(page, "e7 c5")
  await marked(page, "target").toEqual(["a3", "e3"])
  await pictures(page).toEqual(["b4", "c5", "d2", "d4", "d6"])
  await pictures(page, ".pieces .taken").toEqual(["d6"])
  await press(page, "Back")
  await pictures(page).toEqual(["b4", "d2", "d4", "d6", "e7"])
  await pictures(page, ".pieces .taken").toEqual([])
  await drag(page, "e7", -2, 2)
  await drag(page, "c5", 2, 2)
  await click(page, "c1")
  await moves(page).toEqual(["e7-c5-e3-c1"])
  await pictures(page).toEqual(["b4", "c1"])
})

it("a promotion is picked by keyboard, and Escape goes back to the board", async () => {
  const page = await open(at("chess", { board: PROMOTION }))
  await click(page, "b7")
  await keys(page, "ArrowUp Enter")
  expect(await violations(page)).toEqual([])
  await keys(page, "Escape ArrowLeft Enter ArrowRight Enter")
  await moves(page).toEqual(["b7-a8=R"])
  expect(await page.locator("[data-cell]:focus").getAttribute("data-cell")).toBe("a8")
})

it("on a phone, a promotion and a shot are tapped, with all that they ask on the screen", async () => {
  const page = await open(at("chess", { board: PROMOTION }), PHONE)
  const isOnScreen = (it: Page) =>
    it.locator(".prompt").evaluate((box) => box.getBoundingClientRect().bottom <= innerHeight)
  for (const name of ["b7", "b8"]) await cell(page, name).tap()
  expect(await isOnScreen(page)).toBe(true)
  await page.getByRole("button", { name: "White knight" }).tap()
  await moves(page).toEqual(["b7-b8=N"])

  const other = await open(at("amazons"), PHONE)
  for (const name of ["d1", "d7"]) await cell(other, name).tap()
  await shown(other, ".prompt p").toBe("Now choose where to shoot.")
  expect(await isOnScreen(other)).toBe(true)
  await cell(other, "d1").tap()
  await moves(other).toEqual(["d1-d7/d1"])
})

it("the person's side is at the bottom against a bot, and keys and drags follow the turned board", async () => {
  const page = await open(await serve(["chess", "--players", "bot:random,Ann", "--moves", "e4"]))
  await corner(page).toBe("h1")
  await drag(page, "e7", 0, -2)
  await listed(page).toHaveLength(3)
  await click(page, "d4")
  await keys(page, "ArrowUp ArrowRight")
  expect(await page.locator("[data-cell]:focus").getAttribute("data-cell")).toBe("c3")
  await press(page, "Turn board")
  await corner(page).toBe("a8")
  await press(page, "New game")
  await corner(page).toBe("a8")
})

it("a turned board shows each piece on its cell, and a game with no sides cannot be turned", async () => {
  const page = await open(at("chess", { board: PROMOTION }))
  await press(page, "Turn board")
  await pictures(page).toEqual(["a8", "b7", "e1", "e8"])
  expect(await page.locator(".numbers i").first().getAttribute("data-name")).toBe("1")
  await page.goto(at("reversi"))
  await shown(page, "h2").toBe("Reversi")
  expect(await page.getByRole("button", { name: "Turn board" }).count()).toBe(0)
})

it("the moves are listed as players write them, and stepping through them leaves the game as it is", async () => {
  const page = await open(at("chess"))
  await click(page, "e2-e4 e7-e5 g1-f3")
  await listed(page).toEqual(["1.e4", "e5", "2.Nf3"])
  await press(page, "e5")
  await label(page, "g1").toBe("g1, White knight")
  await marked(page, "last").toEqual(["e7", "e5"])
  await keys(page, "ArrowLeft")
  await shown(page, ".standing bdi").toBe("After e4")
  await keys(page, "Home")
  await label(page, "e2").toBe("e2, White pawn")
  await moves(page).toEqual(["e2-e4", "e7-e5", "g1-f3"])
  await click(page, "b8")
  await shown(page, ".standing").toBe("Black to move")
  await marked(page, "selected").toEqual([])
  await click(page, "b8-c6")
  await listed(page).toEqual(["1.e4", "e5", "2.Nf3", "Nc6"])
})

it("bots play on after a look back, and a move that is taken back leaves the list", async () => {
  const page = await open(await serve(["chess", "--players", "Ann,bot:random"]))
  await click(page, "e2-e4")
  await press(page, "To the start")
  await press(page, "Back to the game")
  await listed(page).toHaveLength(2)
  await press(page, "Undo")
  await listed(page).toEqual([])
})

it("a level's goals are named, outlast a reload, and are met by a push", async () => {
  const page = await open(await serve(["sokoban", "--board", "######/#@-$.#/######"]))
  await press(page, "Slide right")
  await page.reload()
  await label(page, "e2").toBe("e2, empty, Goal 1")
  await press(page, "Slide right")
  await shown(page, ".standing").toBe("You win")
})

it("a marking with a label is named under the board, and in its cells", async () => {
  const game = `import { Game } from "gridrules"
    import { chess } from "gridrules/games"
    import { corners, tint } from "gridrules/rules"
    export default Game.variant(chess, { name: "keeps", add: [tint(corners, "green", "<b>keep")] })`
  const page = await open(await serve(["game.ts"], folderWith({ "game.ts": game })))
  await shown(page, ".legend").toBe("<b>keep")
  await label(page, "a1").toBe("a1, White rook, <b>keep")
})

it("a move can be begun while a hint is sought among the thousands of Amazons", async () => {
  const page = await open(at("amazons"))
  await press(page, "Hint")
  await click(page, "d1")
  await marked(page, "target").toHaveLength(20)
  await shown(page, ".note").toMatch(/^Try \w+-\w+\/\w+\.$/)
  await marked(page, "hint").not.toEqual([])
})
