import { expect, it } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"
import { boardOf, cellsWith, enter, playOut, runHost, seated, secret } from "./clients.js"

it("a host that is killed loses no seat and no confirmed move, and its bot plays on", async () => {
  const host = await runHost(["tic-tac-toe"])
  const wish = { game: "tic-tac-toe" }
  const { room, ann, bob } = await seated(host.url, wish)
  const [waiting, botted] = [secret(), secret()]
  const [cy, di] = [await enter(host.url, waiting, { wish }), await enter(host.url, botted, { wish })]
  await cy.ask({ _tag: "Sit", seat: 1, name: "Cy" })
  await di.ask({ _tag: "Sit", seat: 0, name: "Di" })
  await di.ask({ _tag: "SeatBot", seat: 1, bot: "bot:easy" })
  await playOut([ann, bob], "a1 a2 b1")
  await playOut([di], "b2")
  await host.stop()
  await host.start()

  const back = await enter(host.url, room, { token: bob.token })
  await boardOf(back).toBe("XX./O../...")
  expect(await back.ask({ _tag: "Play", round: 1, ply: 3, move: "c1" })).toBe("Done")
  expect((await enter(host.url, waiting, { token: cy.token })).last("Company")?.you).toBe(1)
  const again = await enter(host.url, botted, { token: di.token })
  await expect.poll(() => again.last("Progress")?.view.position.board.join(""), { timeout: 60_000 }).toContain("O")

  expect(await host.stop("SIGINT")).toBe(0)
  expect(gridrules(["history", "--db", host.db]).stdout).toMatch(/Di.*bot:easy[^]*Ann.*Bob/)
})

it("a rule that throws ends its own room alone, and only the host hears its words", async () => {
  const folder = folderWith({
    "game.ts": `import { Game, Rule } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
const trap = Rule.onCell("trap", (_, at) => { if (at.row === 2) throw new Error("the code is 1234"); return [] })
export default Game.make({ name: "trap", size: { rows: 3, columns: 3 }, rules: [alternate("X", "O"), place(), trap, line(3), drawWhenStuck] })`,
  })
  const host = await runHost(["game.ts"], folder)
  const [doomed, other] = [await seated(host.url, { game: "trap" }), await seated(host.url, { game: "trap" })]
  expect(await doomed.ann.ask({ _tag: "Play", round: 1, ply: 0, move: "c3" })).toMatch(/^RoomEnded/)
  await expect.poll(() => doomed.bob.last("Dismissed")?.error).toBe("RoomEnded")
  expect(JSON.stringify([doomed.ann.heard, doomed.bob.heard])).not.toContain("1234")
  await expect.poll(host.stderr).toMatch(/game\.ts:3.*the code is 1234/)
  await playOut([other.ann, other.bob], "a1 a2 b1 b2 c1")
})

it("two deals of Battleship in which the same shots miss send a watcher the very same frames", async () => {
  const { url } = await runHost(["examples/variants/battleship.ts"])
  const rooms = [await seated(url, { game: "battleship" }), await seated(url, { game: "battleship" })]
  await expect.poll(() => rooms.every(({ ann }) => ann.last("Progress"))).toBe(true)
  const views = rooms.flatMap(({ ann, bob }) => [ann, bob].flatMap((it) => it.last("Progress")?.view ?? []))
  expect(views[0].position.board).not.toEqual(views[2].position.board)
  const water = cellsWith(views[0], ".").filter((name) => views.every((view) => cellsWith(view, ".").includes(name)))
  const [left, right] = [water.filter((name) => name < "k"), water.filter((name) => name > "l")]
  const heard = rooms.map(async ({ room, ann, bob }) => {
    const eve = await enter(url, room)
    await playOut([ann, bob], [right[0], left[0], right[1], left[1]].join(" "))
    await expect.poll(() => eve.all("Progress").length).toBe(5)
    return JSON.stringify(eve.heard, (key, value: unknown) => (key === "id" || key === "startedAt" ? "" : value))
  })
  const [first, second] = await Promise.all(heard)
  expect(first).toBe(second)
})

it("with no GAME it serves every game's page, and offers the levels", async () => {
  const { url } = await runHost([])
  const index = await (await fetch(url)).text()
  const script = await fetch(url + (/src="(.*?)"/.exec(index)?.[1] ?? ""))
  expect([script.headers.get("content-encoding"), await script.text()]).toEqual([
    "gzip",
    expect.stringContaining("Open a room"),
  ])
  expect((await enter(url, secret(), { wish: { game: "match3", level: 2 } })).joined).toBe("Done")
})

it.each([
  ["--size 4x4", "name a GAME"],
  ["hex --limit speed=1", "The names are messageBytes"],
  ["hex --origin games.example", "is no origin"],
  ["hex --bots Ann", "is no bot"],
  ["hex --choices colour", 'no option "colour"'],
  ["hex --listen=", "takes an address"],
])("host %s is refused", (words, why) => {
  const { status, stderr } = gridrules(["host", ...words.split(" "), "--port", "0", "--db", `${folderWith()}/games.db`])
  expect([status, stderr]).toEqual([1, expect.stringContaining(why)])
})
