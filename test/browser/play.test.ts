import { Effect } from "effect"
import { Board, Game, Move, PlayerView, Solver, State } from "gridrules"
import { candy, candyArcade, games } from "gridrules/games"
import type { Page } from "playwright-core"
import { describe, expect, it } from "vitest"
import { serve } from "../web/serving.js"
import {
  cell,
  click,
  drag,
  labels,
  marked,
  moves,
  PHONE,
  press,
  shown,
  useBrowser,
  useGallery,
  violations,
} from "./chromium.js"
import { sections } from "../../examples/sections.js"

const open = useBrowser()
const at = useGallery()

const labelsOf = (state: State.State) => Array.from(Board.map(state.board, (it) => State.kindOf(state, it).label))

const make = async (page: Page, move: Move.Move) => {
  if (move.gesture === "direction") return press(page, `Slide ${move.direction}`)
  if (move.gesture === "column") return click(page, `${Move.toText(move)}1`)
  if (move.gesture === "piece") await press(page, `Put down ${move.piece}`)
  return click(page, Move.cells(move).join(" "))
}

describe("every built-in game", () => {
  it.for(games.map((game, i) => ({ game, name: game.name, isPhone: i % 2 === 0 })))(
    "$name takes a move, fits the window, and has no serious accessibility fault",
    async ({ game, isPhone }) => {
      const page = await open(at(game.name, {}), isPhone ? { ...PHONE, colorScheme: "dark" } : {})
      const start = Game.unsafeStart(game, { seed: 7 })
      const [move] = Game.legalMoves(start)
        .filter((it) => Move.toText(it) !== "pass")
        .slice(-1)
      await make(page, move)
      await moves(page).toEqual([Move.toText(move)])
      const seen = PlayerView.of(Game.unsafePlayAll(start, [move])).state
      await expect.poll(() => labels(page)).toEqual(labelsOf(seen))
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
      expect(await violations(page)).toEqual([])
    },
  )

  it("that has levels starts on the first, and offers the others", async () => {
    const page = await open(at("match3"))
    await shown(page, ".scores").toBe("Score 0Red candies 20Blue candies 20Moves left 20")
    await page.getByLabel("Level").selectOption("6. The keep")
    await page.reload()
    await shown(page, ".about b").toBe("The keep. ")
  })

  it("is in the gallery, which leads to it and back", async () => {
    const page = await open(at())
    expect(await page.locator(".gallery a").count()).toBe(games.length)
    expect(await page.locator(".family h2").allTextContents()).toEqual(Object.keys(sections))
    expect(await page.locator(".family:first-of-type h3").allTextContents()).toEqual(["Tic tac toe", "Candy", "Match3"])
    expect(await violations(page)).toEqual([])
    await page.getByRole("link", { name: "Reversi" }).click()
    await marked(page, "target").toEqual(["d3", "c4", "f5", "e6"])
    await page.getByRole("link", { name: "All games" }).click()
    await shown(page, "h1").toBe("gridrules")
  })
})

describe("by mouse", () => {
  it("a tic-tac-toe series shows each winning line and the tally, and the other player starts the next round", async () => {
    const page = await open(at("tic-tac-toe"))
    await click(page, "a1 a2 b1 b2 c1")
    await shown(page, ".standing").toBe("X wins")
    await marked(page, "won").toEqual(["a1", "b1", "c1"])
    await press(page, "Next round")
    await shown(page, ".standing").toBe("O to move")
    await click(page, "a1 b2 c3 b1 b3 a3 c1 c2 a2")
    await shown(page, ".standing").toBe("A draw")
    await press(page, "Next round")
    await click(page, "a1 a2 b2 b1 c3")
    await shown(page, "[data-player=X]").toContain("2 wins")
    await shown(page, "[data-player=O]").toContain("0 wins")
    await shown(page, ".tally").toBe("Round 3 · 1 draw")
  })

  it("a candy board is played to its end by clicks that do not wait for the animations", async () => {
    const start = Game.unsafeStart(candy, { size: "5x5", seed: 7 })
    const { line } = await Effect.runPromise(Solver.solve(start))
    const end = Game.unsafePlayAll(start, line)
    const page = await open(at("candy", { size: "5x5" }))
    await click(page, line.map(Move.toText).join(" "))
    await moves(page).toEqual(line.map(Move.toText))
    await shown(page, ".standing").toContain(`${State.score(end)} points`)
    expect(await labels(page)).toEqual(labelsOf(end))
    await expect.poll(() => page.locator(".piece").count()).toBe(labelsOf(end).filter((it) => it !== "empty").length)
  })

  it("selecting a candy shows its switches, and a drag makes one, once", async () => {
    const page = await open(at("candy", { board: "o*o/*o*" }))
    await click(page, "b1")
    await marked(page, "target").toEqual(["b2"])
    await drag(page, "b1", 0, 1)
    await moves(page).toEqual(["b1-b2"])
    await shown(page, ".standing").toBe("You win: 6 points")
    await shown(page, ".note").toBe("")
  })

  it("a refused move shakes, and says why", async () => {
    const page = await open(at("candy", { board: "o*o/*o*" }))
    await click(page, "a1")
    const shaking = await cell(page, "b1").evaluate((it: HTMLElement) => {
      it.click()
      return it.closest(".board")?.getAnimations({ subtree: true }).length
    })
    expect(shaking).toBe(2)
    await shown(page, ".note").toContain("makes no match")
    await moves(page).toEqual([])
  })

  it("a user's game moves its pieces by two clicks, or by a drag", async () => {
    const page = await open(await serve(["examples/variants/breakthrough.ts"]))
    await click(page, "a7")
    await marked(page, "target").toEqual(["a6", "b6"])
    await click(page, "b6")
    await drag(page, "h2", -1, 1)
    await moves(page).toEqual(["a7-b6", "h2-g3"])
    expect(await violations(page)).toEqual([])
  })

  it("a swipe slides", async () => {
    const page = await open(at("2048", { board: "2 2 . ./. . . ./. . . ./. . . ." }), PHONE)
    const finger = await page.context().newCDPSession(page)
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: 380 }] })
    for (const x of [130, 160, 220]) {
      await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: 380 }] })
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
    await moves(page).toEqual(["right"])
    await shown(page, "[data-figure=score]").toBe("Score 4")
  })

  it("a button that is held down while a move is shown still counts when it is let go", async () => {
    const page = await open(at("2048", {}))
    await page.getByRole("button", { name: "Slide down" }).hover()
    await page.mouse.down()
    await page.keyboard.press("ArrowLeft")
    await shown(page, "[aria-live]").toContain("Played left")
    await page.mouse.up()
    await moves(page).toEqual(["left", "down"])
  })

  it("a forced pass is offered as a button", async () => {
    const page = await open(at("reversi", { board: "OX../..../..../....", first: "X" }))
    await press(page, "Pass")
    await shown(page, ".standing").toBe("White to move")
  })

  it("a level shows its jelly, blockers, holes and goals, and no statistic", async () => {
    const page = await open(await serve(["match3", "--level", "examples/levels/6-the-keep.json"]))
    expect(await cell(page, "e5").getAttribute("aria-label")).toMatch(/bomb, jelly 2/i)
    expect(await page.locator("[data-hole]").count()).toBe(4)
    expect((await page.locator(".figure .label").allTextContents()).join()).toMatch(
      /^Score,Jelly,Blocker.*,Moves left$/,
    )
    expect(await violations(page)).toEqual([])
  })
})

describe("by keyboard alone", () => {
  const type = async (page: Page, keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key)
  }

  it("a round is won and announced, and the next begins", async () => {
    const page = await open(at("tic-tac-toe"))
    await type(page, "Enter ArrowUp Enter Home Space ArrowDown Enter End ArrowDown Enter")
    await shown(page, "[aria-live]").toBe("X played c3. X wins")
    await type(page, "Shift+Tab Enter Enter")
    await moves(page).toEqual(["b2"])
    await shown(page, "[aria-live]").toBe("O played b2. X to move")
  })

  it("candies are swapped by Enter on each, or by Shift and an arrow", async () => {
    for (const keys of ["Enter ArrowUp Enter", "Shift+ArrowUp"]) {
      const page = await open(at("candy", { board: "o*o/*o*" }))
      await type(page, keys)
      await moves(page).toEqual(["b1-b2"])
    }
  })

  it("arrows still slide after a click beside the board, or on the background", async () => {
    const page = await open(at("2048", {}))
    await page.locator("h2").click()
    await type(page, "ArrowLeft")
    await page.mouse.click(3, 600)
    await type(page, "ArrowDown")
    await moves(page).toEqual(["left", "down"])
  })

  it("keys that come faster than the animation are each applied once, in order", async () => {
    const page = await open(at("2048", {}))
    const slides = "left down right up left down right up left down right up".split(" ")
    await type(page, slides.map((it) => `Arrow${it[0].toUpperCase()}${it.slice(1)}`).join(" "))
    await moves(page).toEqual(slides)
  })
})

describe("motion", () => {
  const [swap] = Game.legalMoves(Game.unsafeStart(candyArcade, { seed: 7 })).map(Move.cells)
  /** Makes the swap, and notes each distinct thing that is animated until the board is at rest. */
  const film = async (page: Page) => {
    await click(page, String(swap[0]))
    return cell(page, String(swap[1])).evaluate(async (target: HTMLElement) => {
      const pieces = target.closest(".field")?.querySelector(".pieces")
      const seen = new Set<string>()
      target.click()
      for (let running; (running = pieces?.getAnimations({ subtree: true }))?.length;) {
        for (const { effect } of running) {
          const [{ transform }] = (effect as KeyframeEffect).getKeyframes()
          seen.add(transform === undefined ? "clear" : String(transform).includes("-") ? "refill" : "travel")
        }
        await Promise.all(running.map(({ finished }) => finished))
        await new Promise((resolve) => setTimeout(resolve))
      }
      return Array.from(seen)
    })
  }

  it("a swap is followed by the clear, and then by candies from above the board", async () => {
    expect(await film(await open(at("candy-arcade", {})))).toEqual(["travel", "clear", "refill"])
  })

  it("nothing moves for someone who asks for reduced motion", async () => {
    const page = await open(at("candy-arcade", {}), { reducedMotion: "reduce" })
    expect(await film(page)).toEqual([])
    await shown(page, "[data-figure=movesLeft]").toBe("Moves left 19")
  })
})

describe("help", () => {
  it("a bot answers from a worker, and blocks a line", async () => {
    const page = await open(at("tic-tac-toe", { moves: "a1 b2" }))
    await page.getByLabel("Opponent").selectOption("bot:perfect")
    await click(page, "b1")
    await moves(page).toEqual(["a1", "b2", "b1", "c1"])
    expect(page.workers()).toHaveLength(1)
  })

  it("a person cannot move for the bot", async () => {
    const page = await open(await serve(["gomoku", "--players", "bot:mcts:60s,Ann"]))
    await click(page, "a1")
    await shown(page, ".note").toBe("It is the bot's turn.")
    await moves(page).toEqual([])
  })

  it("a hint points at the winning move", async () => {
    const page = await open(at("tic-tac-toe", { moves: "a1 a2 b1 b2" }))
    await press(page, "Hint")
    await marked(page, "hint").toEqual(["c1"])
  })

  it("the best line gives the value, and can be followed to the win", async () => {
    const page = await open(at("tic-tac-toe", { moves: "b2 b1" }))
    await press(page, "Best line")
    await shown(page, ".line p").toBe("With best play, X wins in 5.")
    for (let left = 5; left > 0; left--) {
      await expect.poll(() => page.locator(".line li").count()).toBe(left)
      await page.locator(".line button").click()
    }
    await shown(page, ".standing").toBe("X wins")
  })

  it("the best line calls a player as their card does", async () => {
    const page = await open(at("connect-four", { moves: "a b a b a b" }))
    await press(page, "Best line")
    await shown(page, ".line p").toBe("With best play, Red wins in 1.")
  })

  it("a bot's pass is told", async () => {
    const page = await open(
      await serve(["reversi", "--board", "OX../..../..../....", "--first", "X", "--players", "bot:random,Ann"]),
    )
    await shown(page, ".note").toBe('Random bot played "pass".')
  })

  it("a move against a bot is taken back with its reply, but not between people or where moves are final", async () => {
    const page = await open(at("connect-four", { moves: "a b" }))
    const undo = page.getByRole("button", { name: "Undo" })
    expect(await undo.count()).toBe(0)
    await page.getByLabel("Opponent").selectOption("bot:random")
    await click(page, "d1")
    await moves(page).toHaveLength(4)
    await undo.click()
    await page.reload()
    await moves(page).toEqual(["a", "b"])
    await page.goto(at("tic-tac-toe"))
    await shown(page, "header h2").toBe("Tic tac toe")
    await page.getByLabel("Opponent").selectOption("bot:random")
    await shown(page, "[data-player=O]").toContain("Random bot")
    expect(await undo.count()).toBe(0)
  })

  it("a solo move can be taken back", async () => {
    const page = await open(at("2048", { moves: "left down" }))
    await press(page, "Undo")
    await moves(page).toEqual(["left"])
  })

  it("the form keeps a level's board, jelly and goals when another option is changed", async () => {
    const options = JSON.stringify({ jelly: ["0100", "0020", "0000"], goals: [{ clear: "jelly" }] })
    const page = await open(at("match3", { options, board: "_ ? ? ?/? o- ? ?/? ? ? 2" }))
    await press(page, "Options")
    await page.getByLabel(/^Moves/).fill("5")
    await press(page, "Start")
    await shown(page, ".scores").toBe("Score 0Jelly 3Moves left 5")
    expect(await page.locator("[data-hole]").count()).toBe(1)
  })

  it("the form starts a game with the game's own options, and stays open to explain a wrong one", async () => {
    const page = await open(at("mnk"))
    await press(page, "Options")
    expect(await violations(page)).toEqual([])
    await page.getByLabel("Size").fill("2x5")
    await page.getByLabel("First").selectOption("O")
    await page.getByLabel(/^Line/).fill("0")
    await press(page, "Start")
    await shown(page, "dialog .problem").toContain("from 1 to 128")
    await page.getByLabel(/^Line/).fill("2")
    await press(page, "Start")
    await click(page, "e1 a1 e2")
    await shown(page, ".standing").toBe("O wins")
  })
})
