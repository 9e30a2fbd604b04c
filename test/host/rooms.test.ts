// The Layer, under a path of a user's own server.
import { HttpRouter, HttpServer } from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { Effect, Layer, ManagedRuntime } from "effect"
import { Host } from "gridrules/host"
import { GameStore, StoreUnavailable } from "gridrules/store"
import { once } from "node:events"
import { createServer } from "node:http"
import { createConnection } from "node:net"
import { describe, expect, it, onTestFinished } from "vitest"
import { clientOf, isWelcome } from "../../src/host/gate.js"
import { boardOf, connect, enter, playOut, seated, secret } from "./clients.js"

const module = new URL("../../dist/examples/index.js", import.meta.url).href
const offer = (name: string, more: Partial<Host.Offer> = {}): Host.Offer => ({
  source: { _tag: "BuiltIn", module, name },
  ...more,
})
const TIC = { game: "tic-tac-toe" }

const hosting = async (options: Partial<Host.Options> = {}, wrap = (store: GameStore.GameStore) => store) => {
  const told: Array<string> = []
  const tell = (news: string) => Effect.sync(() => void told.push(news))
  const games = ["tic-tac-toe", "chess", "2048", "mnk"].map((name) => offer(name))
  const store = Layer.provide(
    Layer.effect(GameStore.GameStore, Effect.map(GameStore.GameStore, wrap)),
    GameStore.layerMemory,
  )
  const runtime = Layer.unwrapEffect(
    Effect.map(Host.Host, ({ app }) => HttpServer.serve(HttpRouter.mountApp(HttpRouter.empty, "/play", app))),
  ).pipe(
    Layer.provideMerge(Host.layer({ games, page: false, tell, ...options })),
    Layer.provideMerge(store),
    Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })),
    ManagedRuntime.make,
  )
  onTestFinished(() => runtime.dispose())
  const base = await runtime.runPromise(HttpServer.addressFormattedWith(Effect.succeed))
  const host = await runtime.runPromise(Host.Host)
  const history = () => runtime.runPromise(Effect.flatMap(GameStore.GameStore, (it) => it.history()))
  return { url: `${base}/play/`, host, told, history, inMemory: () => Effect.runSync(host.rooms) }
}

/** The first line of the answer to an upgrade, with the socket that it came on. */
const upgrade = async (url: string, headers: Record<string, string> = {}) => {
  const { host, port, pathname } = new URL(url)
  const socket = createConnection(Number(port), "127.0.0.1").on("error", () => undefined)
  onTestFinished(() => void socket.destroy())
  const usual = { host, upgrade: "websocket", connection: "Upgrade", "sec-websocket-version": "13" }
  const lines = Object.entries({ ...usual, "sec-websocket-key": `${"A".repeat(22)}==`, ...headers })
  let text = ""
  socket.on("data", (chunk) => (text += String(chunk)))
  socket.write(`GET ${pathname}rooms/${secret()} HTTP/1.1\r\n${lines.map((it) => `${it.join(": ")}\r\n`).join("")}\r\n`)
  await once(socket, "data")
  return { socket, status: text.split(" ")[1], text: () => text }
}

describe("a room", () => {
  it("referees a game, stores it, and tells a watcher", async () => {
    const { url, history } = await hosting()
    const { room, ann, bob } = await seated(url, TIC)
    const eve = await enter(url, room)
    const play = { _tag: "Play", round: 1, ply: 0, move: "b2" }
    expect(await bob.ask(play)).toMatch(/^NotYourTurn/)
    expect(await bob.ask({ ...play, move: "X:b2" })).toMatch(/^NotYourTurn/)
    for (const request of [play, { _tag: "Resign", round: 1 }])
      expect(await eve.ask(request)).toMatch(/You are watching/)
    expect(await eve.ask({ _tag: "Sit", seat: 0, name: "Eve" })).toMatch(/not free/)
    expect(await ann.ask({ ...play, move: "z9" })).toMatch(/^OutOfBounds/)
    await playOut([ann, bob], "a1 a2 b1 b2 c1")
    await boardOf(eve).toBe("XXX/OO./...")
    expect(eve.all("Refused")).toHaveLength(3)
    expect((await history()).map(({ record }) => [record.players[0].name, record.result.winner])).toEqual([
      ["Ann", "X"],
    ])
  })

  it("makes a move that is sent twice once, and refuses another for the same turn", async () => {
    const { url, history } = await hosting()
    const { ann, bob } = await seated(url, TIC)
    const play = { _tag: "Play", round: 1, ply: 0, move: "b2" }
    expect(await Promise.all([ann.ask(play), ann.ask(play)])).toEqual(["Done", "Done"])
    expect(await ann.ask({ ...play, move: "a1" })).toMatch(/^TurnTaken/)
    // Guessing another's move must not tell whether the guess was right.
    expect(await bob.ask(play)).toMatch(/^TurnTaken/)
    expect((await history())[0].record.moves).toEqual(["b2"])
  })

  it("takes a resignation out of turn, and a rematch once both ask, with the tally and the seats changed", async () => {
    const { url, history } = await hosting()
    const { ann, bob } = await seated(url, { game: "chess" })
    expect(await ann.ask({ _tag: "Rematch", round: 1 })).toMatch(/^RoundNotOver/)
    await bob.ask({ _tag: "Resign", round: 1 })
    await Promise.all([ann.ask({ _tag: "Rematch", round: 1 }), ann.ask({ _tag: "Rematch", round: 1 })])
    expect(ann.last("Company")?.seats.map(({ wantsRematch }) => wantsRematch)).toEqual([true, false])
    await bob.ask({ _tag: "Rematch", round: 1 })
    // Both of these are for the round that is over.
    await bob.ask({ _tag: "Resign", round: 1 })
    await bob.ask({ _tag: "Rematch", round: 1 })
    expect(bob.last("Company")?.seats.map(({ name, mark }) => `${name} ${mark}`)).toEqual(["Ann Black", "Bob White"])
    expect(bob.last("Progress")?.heading?.tally.results.map(({ winner }) => winner)).toEqual(["White"])
    await playOut([bob, ann], "e4 e5", 2)
    const [second, first] = (await history())
      .map(({ record }) => record)
      .sort((a, b) => b.series.round - a.series.round)
    expect([first.forfeit?.mark, second.moves.length]).toEqual(["Black", 2])
    expect(Math.abs(second.seed - first.seed)).toBeGreaterThan(1000)
  })

  it("tells who is connected, leaves memory when it is empty, and comes back with its seats", async () => {
    const { url, inMemory } = await hosting({ limits: { idleSeconds: 0.05 } })
    const { room, ann, bob } = await seated(url, TIC)
    await playOut([ann, bob], "a1 b2")
    ann.close()
    await expect.poll(() => bob.last("Company")?.seats.map(({ isHere }) => isHere)).toEqual([false, true])
    bob.close()
    await expect.poll(inMemory).toBe(0)
    const back = await enter(url, room, { token: ann.token, seen: { round: 1, ply: 1 } })
    expect([back.last("Company")?.you, back.last("Progress")?.view.moves.map(({ move }) => move)]).toEqual([0, ["b2"]])
  })

  it("sends neither the seed nor anyone's token", async () => {
    const { url, history } = await hosting()
    const room = secret()
    const ann = await enter(url, room, { wish: { game: "2048" } })
    const eve = await enter(url, room)
    await ann.ask({ _tag: "Sit", seat: 0, name: "" })
    await ann.ask({ _tag: "Resign", round: 1 })
    await expect.poll(() => eve.last("Progress")?.view.position.outcome?._tag).toBe("Lost")
    const [{ record }] = await history()
    const sent = JSON.stringify([ann.heard, eve.heard])
    for (const word of [String(record.seed), "seed", "chance", ann.token]) expect(sent).not.toContain(word)
  })

  it("confirms no move that the store has not taken, and takes it when it is sent again", async () => {
    let isFull = false
    const { url, told } = await hosting({}, (store) => ({
      ...store,
      save: (record) => (isFull ? new StoreUnavailable({ message: "/home/db is full." }) : store.save(record)),
    }))
    const { room, ann, bob } = await seated(url, TIC)
    const play = { _tag: "Play", round: 1, ply: 0, move: "b2" }
    isFull = true
    expect(await ann.ask(play)).toBe("NotStored: The host cannot store the game just now.")
    await expect.poll(() => bob.last("Dismissed")?.mayReturn).toBe(true)
    await boardOf(bob).toBe(".../.../...")
    expect(told).toEqual([`Room ${room}: /home/db is full.`])
    isFull = false
    const back = await enter(url, room, { token: ann.token })
    expect(await back.ask(play)).toBe("Done")
    await boardOf(back).toBe(".../.X./...")
  })

  it("can be opened by the server's own code, and is not found under another id", async () => {
    const { url, host, inMemory } = await hosting()
    expect((await enter(url, secret())).joined).toMatch(/^RoomNotFound/)
    await expect.poll(inMemory).toBe(0)
    const guest = await enter(url, await Effect.runPromise(host.open({ game: "chess" })))
    expect(guest.last("Company")?.seats.map(({ name }) => name)).toEqual([null, null])
  })

  it("refuses names that are a bot's, too long or taken, a second seat, and bots that are not offered", async () => {
    const { url } = await hosting()
    const room = secret()
    const [ann, bob] = [await enter(url, room, { wish: TIC }), await enter(url, room)]
    await ann.ask({ _tag: "Sit", seat: 0, name: "Ann" })
    for (const name of [" BOT:perfect", "x".repeat(101), "ann "])
      expect(await bob.ask({ _tag: "Sit", seat: 1, name })).toMatch(/^InvalidPlayers/)
    expect(await bob.ask({ _tag: "Sit", seat: 2, name: "Bob" })).toMatch(/not free/)
    expect(await bob.ask({ _tag: "SeatBot", seat: 1, bot: "bot:easy" })).toMatch(/You are watching/)
    expect(await ann.ask({ _tag: "Sit", seat: 1, name: "Anna" })).toMatch(/a seat already/)
    expect(await ann.ask({ _tag: "SeatBot", seat: 1, bot: "bot:strong:9999s" })).toMatch(/^NotOffered/)
  })
})

describe("what a client may choose", () => {
  it("is the size and the plain options, unless the host has set them", async () => {
    const games = [offer("mnk"), offer("gomoku", { setup: { size: "9x9" } }), offer("hex", { choices: [] })]
    const { url } = await hosting({ games })
    const { ann } = await seated(url, { game: "mnk", choices: { size: "2x5", line: 4 } })
    await boardOf(ann).toBe("...../.....")
    expect(ann.last("Progress")?.view.options).toEqual({ line: 4 })
    const refused: Array<[object, RegExp]> = [
      [{ game: "chess" }, /^NotOffered.*mnk, gomoku and hex/],
      [{ game: "./rules.ts" }, /^NotOffered/],
      [{ game: "mnk", level: 1 }, /^NotOffered/],
      [{ game: "mnk", choices: { seed: 1 } }, /^NotOffered/],
      [{ game: "gomoku", choices: { size: "5x5" } }, /^NotOffered/],
      [{ game: "hex", choices: { swap: false } }, /^NotOffered/],
      [{ game: "mnk", choices: { line: "many" } }, /^InvalidOption/],
      [{ game: "mnk", choices: { size: "100x100" } }, /^OverLimit.*625 cells/],
    ]
    for (const [wish, why] of refused) expect((await enter(url, secret(), { wish })).joined).toMatch(why)
  })
})

describe("past a limit", () => {
  it("on rooms, a new one is refused until another is empty", async () => {
    const { url, inMemory } = await hosting({ limits: { rooms: 1 } })
    const first = await enter(url, secret(), { wish: TIC })
    expect((await enter(url, secret(), { wish: TIC })).joined).toMatch(/^OverLimit: This host is full/)
    first.close()
    await expect.poll(async () => (await enter(url, secret(), { wish: TIC })).joined).toBe("Done")
    expect(inMemory()).toBe(1)
  })

  it("on watchers, a player still gets in; on connections, nobody does", async () => {
    const { url } = await hosting({ limits: { watchers: 2 } })
    const { room, ann } = await seated(url, TIC)
    await Promise.all([enter(url, room), enter(url, room)])
    expect((await enter(url, room)).joined).toMatch(/^OverLimit: This room is full/)
    expect((await enter(url, room, { token: ann.token })).joined).toBe("Done")
    const { url: narrow } = await hosting({ limits: { connections: 1 } })
    await enter(narrow, room, { wish: TIC })
    expect((await connect(narrow, room)).greeting).toMatch(/^OverLimit: Too many connections/)
  })

  it("on moves or rounds, the game stands still", async () => {
    const { url } = await hosting({ limits: { moves: 1, rounds: 1 } })
    const { ann, bob } = await seated(url, TIC)
    await playOut([ann], "a1")
    expect(await bob.ask({ _tag: "Play", round: 1, ply: 1, move: "b2" })).toMatch(/^OverLimit/)
    expect(await bob.ask({ _tag: "Resign", round: 1 })).toBe("Done")
    expect(await bob.ask({ _tag: "Rematch", round: 1 })).toMatch(/^OverLimit/)
  })

  it("on the rate, a client is sent away", async () => {
    const { url } = await hosting({ limits: { rate: 4 } })
    const ann = await enter(url, secret(), { wish: TIC })
    const answers = await Promise.all(Array.from({ length: 200 }, () => ann.ask({ _tag: "Resign", round: 1 })))
    expect(answers).toContain("OverLimit: Too many requests: this host takes 4 a second from one address.")
  })

  it("on a message's size, it is refused before it has all come", async () => {
    const { url } = await hosting()
    expect(await (await connect(url, secret())).ask("x".repeat(5000))).toMatch(/^OverLimit.*4096 bytes/)
    const { socket, text } = await upgrade(url)
    // The head of a masked text frame of 64 MB.
    socket.write(Buffer.from([0x81, 0xff, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]))
    socket.write(Buffer.alloc(300_000))
    await expect.poll(text).toContain("A message is too long")
  })
})

describe("a connection", () => {
  it.each(["", "null", "{}", '{"_tag":"Join","token":"short"}', '{"_tag":"Resign","round":1}'])(
    "that begins with %j is sent away for good",
    async (text) => {
      const client = await connect((await hosting()).url, secret())
      expect(await client.ask(text)).toMatch(/^BadMessage/)
      expect(client.last("Dismissed")?.mayReturn).toBe(false)
    },
  )

  it("is taken only from the host's own page and from the origins that are named", async () => {
    const { url, told } = await hosting({ origins: ["https://Games.example/play/"] })
    const statusOf = async (headers: Record<string, string>) => (await upgrade(url, headers)).status
    expect(await statusOf({ origin: new URL(url).origin })).toBe("101")
    expect(await statusOf({ origin: "https://games.example" })).toBe("101")
    for (const origin of ["https://other.example", "https://other.example", "null", "http://127.0.0.1:1"])
      expect(await statusOf({ origin })).toBe("403")
    expect(told).toHaveLength(3)
    expect(await statusOf({ "sec-websocket-key": "short" })).toBe("426")
    expect(isWelcome("http://rebound.example:80", "rebound.example", new Set())).toBe(false)
    expect(isWelcome("http://[::1]:4748", "[::1]:4748", new Set())).toBe(true)
  })

  it("goes by the address that a nearby proxy reports, and by no stranger's word", () => {
    expect(clientOf("::ffff:127.0.0.1", "192.0.2.9, 192.0.2.1")).toBe("192.0.2.1")
    expect(clientOf("192.0.2.7", "192.0.2.1")).toBe("192.0.2.7")
  })
})

it("a store without rooms is refused as the layer is built", async () => {
  await expect(hosting({}, (store) => ({ ...store, rooms: undefined }))).rejects.toThrow(
    "needs a GameStore that has rooms",
  )
})
