// Friends in browsers of their own, on one host.
import { Schema } from "effect"
import type { GameRecord } from "gridrules"
import type { Page } from "playwright-core"
import { expect, it } from "vitest"
import { FromHost } from "../../src/web/room/messages.js"
import { gridrules } from "../cli/gridrules.js"
import { cellsWith, enter, runHost, secret } from "../host/clients.js"
import { cell, click, PHONE, press, shown, useBrowser, violations } from "./chromium.js"
import { embedding } from "./embedding.js"

const open = useBrowser()
const QUICK = { reducedMotion: "reduce" } as const

const sit = async (page: Page, name: string, side: string) => {
  await page.getByLabel("Your name").fill(name)
  await press(page, `Play as ${side}`)
}

/** Waits for a number of moves to be listed. */
const listed = (page: Page, moves: number) => expect.poll(() => page.locator(".record li").count()).toBe(moves)

it("two friends play chess to the end through a reload and a restart of the host, and then a rematch", async () => {
  const host = await runHost(["chess"])
  const ann = await open(host.url, QUICK)
  await press(ann, "Open a room")
  await sit(ann, "<b>Ann</b>", "White")
  await shown(ann, "[data-seat=White]").toContain("<b>Ann</b> White · you")
  expect(await violations(ann)).toEqual([])
  const link = await ann.getByLabel("The room's link").inputValue()
  expect(link).toMatch(/\/#room=\w{20}$/)
  const bob = await open(link, { ...QUICK, ...PHONE })
  await sit(bob, "Bob", "Black")

  await click(ann, "f2 f3")
  await listed(bob, 1)
  // Each has their own side at the bottom.
  const isWhiteBelow = async (page: Page) =>
    Number((await cell(page, "a1").boundingBox())?.y) > Number((await cell(page, "a8").boundingBox())?.y)
  expect([await isWhiteBelow(ann), await isWhiteBelow(bob)]).toEqual([true, false])
  await click(ann, "e7")
  await shown(ann, ".note").toBe("It is the turn of Bob.")
  await bob.reload()
  await click(bob, "e7 e5")
  await listed(ann, 2)

  await host.stop()
  await shown(ann, ".connection").toContain("Trying again")
  await click(ann, "g2 g4")
  await host.start()
  await listed(bob, 3)
  await click(bob, "d8 h4")
  for (const page of [ann, bob]) await shown(page, ".standing").toBe("Bob wins")
  expect(await violations(ann)).toEqual([])

  await press(ann, "Next round")
  await shown(bob, ".company [role=status]").toBe("<b>Ann</b> has asked for another round.")
  await press(bob, "Next round")
  await shown(ann, ".standing").toBe("Bob to move")
  await shown(ann, "[data-player=White]").toContain("Bob 1 win")
  expect([await isWhiteBelow(ann), await isWhiteBelow(bob)]).toEqual([false, true])
  await press(ann, "Resign")
  await press(ann, "Yes, resign")
  await shown(bob, ".why").toBe("<b>Ann</b> resigned.")
  await ann.close()
  await shown(bob, "[data-seat=Black]").toContain("away")
})

it("two friends play Battleship to the end through a restart, and no frame to one or to a watcher holds a secret", async () => {
  const host = await runHost(["examples/variants/battleship.ts", "--size", "8x17"])
  const [ann, bob, eve] = [await open(host.url, QUICK), await open(host.url, QUICK), await open(host.url, QUICK)]
  const [toAnn, toBob, toEve] = [ann, bob, eve].map((page) => {
    const frames: Array<string> = []
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))))
    return frames
  })
  const read = (frames: Array<string>) =>
    frames.map((it) => Schema.decodeSync(FromHost, { onExcessProperty: "error" })(it))
  const viewsIn = (frames: Array<string>) => read(frames).flatMap((it) => (it._tag === "Progress" ? it.view : []))
  await press(ann, "Open a room")
  await sit(ann, "Ann", "Red")
  for (const page of [eve, bob]) await page.goto(ann.url())
  await sit(bob, "Bob", "Blue")
  await shown(eve, ".company [role=status]").toBe("You are watching.")
  for (const page of [ann, bob]) await shown(page, ".standing").toBe("Ann to move")

  const [reds, blues] = [cellsWith(viewsIn(toAnn)[0], "r"), cellsWith(viewsIn(toBob)[0], "b")]
  const water = cellsWith(viewsIn(toAnn)[0], ".").filter((name) => name < "i")
  expect([reds.length, blues.length]).toEqual([17, 17])
  for (const [i, target] of blues.entries()) {
    await listed(ann, 2 * i)
    await click(ann, target)
    await listed(bob, 2 * i + 1)
    if (i === 8) {
      await host.stop()
      await host.start()
      await eve.reload()
    }
    if (i < 16) await click(bob, i % 4 === 0 ? reds[i] : water[i])
  }
  for (const page of [ann, bob, eve]) await shown(page, ".standing").toBe("Ann wins")

  const [{ id }] = JSON.parse(gridrules(["history", "--json", "--db", host.db]).stdout) as Array<{ id: string }>
  const { seed } = JSON.parse(gridrules(["export", id, "--db", host.db]).stdout) as GameRecord.GameRecord
  const tokens = await Promise.all(
    [ann, bob].map((page) =>
      page.evaluate(() => Object.entries<string>(localStorage).filter(([key]) => key.includes("room"))[0][1]),
    ),
  )
  for (const [frames, hidden] of [
    [toAnn, /b/],
    [toEve, /[rb]/],
  ] as const) {
    for (const word of [String(seed), "seed", ...tokens]) expect(frames.join()).not.toContain(word)
    const views = viewsIn(frames)
    const positions = views.flatMap(({ start, moves, position }) => [
      ...(typeof start === "number" ? [] : [start]),
      ...moves.flatMap((it) => it.position ?? []),
      position,
    ])
    const events = views.flatMap(({ moves }) => moves.flatMap((it) => it.events))
    expect(events.length).toBeGreaterThanOrEqual(33)
    expect(positions.filter(({ board, outcome }) => outcome === undefined && hidden.test(board.join()))).toEqual([])
    expect(events.filter((event) => hidden.test(event.cell))).toEqual([])
    // Every cell that has had no shot is offered alike.
    for (const view of views.filter(({ legalMoves }) => legalMoves.length > 0))
      expect(view.legalMoves.toSorted()).toEqual(
        cellsWith(view, ".")
          .filter((name) => name > "j")
          .toSorted(),
      )
  }
})

it("mount joins a room from a page of another origin, and its listener hears the game", async () => {
  const script = `window.tags = []
    const room = joinRoom(new URLSearchParams(location.search).get("link"))
    mount(place, games.ticTacToe, { room }).subscribe((event) => tags.push(event._tag))`
  const site = await embedding(script)
  const { url } = await runHost(["tic-tac-toe", "--origin", site])
  const room = secret()
  const bob = await enter(url, room, { wish: { game: "tic-tac-toe" } })
  await bob.ask({ _tag: "Sit", seat: 1, name: "Bob" })
  const page = await open(`${site}?${new URLSearchParams({ link: `${url}#room=${room}` }).toString()}`)
  await sit(page, "Ann", "X")
  await click(page, "b2")
  await listed(page, 1)
  await bob.ask({ _tag: "Resign", round: 1 })
  await expect.poll(() => page.evaluate("tags.join()")).toBe("RoundBegan,TurnBegan,MoveMade,TurnBegan,GameEnded")
})

it("a room is set up in the form, and a bot takes its free seat", async () => {
  const { url } = await runHost([])
  const page = await open(url)
  await page.getByRole("heading", { name: "Mnk" }).click()
  await page.getByLabel("Size").fill("90x90")
  await press(page, "Open a room")
  await shown(page, ".problem").toContain("too large")
  await page.getByLabel("Size").fill("4x6")
  await press(page, "Open a room")
  await sit(page, "", "O")
  await press(page, "Easy bot")
  await listed(page, 1)
  expect(await page.getByRole("gridcell").count()).toBe(24)
})
