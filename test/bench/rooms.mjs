// Many rooms of Connect Four on loopback, each with two sockets and a move a second. A finished game is followed by another.
// A move's time runs from the moment that it was due until both players have it. ROOMS and DURATION change the load.
import { spawn } from "node:child_process"
import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { io } from "socket.io-client"
import WebSocket from "ws"
import { rounded } from "./measure.mjs"

const ROOMS = Number(process.env.ROOMS ?? 1000)
const SECONDS = Number(process.env.DURATION ?? 60)
const WARM_UP = 5
const REPORT_USAGE =
  "data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))"

const secret = () => randomBytes(16).toString("hex")
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url))

/** A player of ours. Each has an address of its own, as behind a proxy, so the host's limits are the usual ones. */
const ourPlayer = async (url, room, address) => {
  const socket = new WebSocket(`${url.replace("http", "ws")}rooms/${room}`, { headers: { "x-forwarded-for": address } })
  const next = async (tag) => (await once(socket, tag))[0]
  socket.on("message", (data) => {
    const message = JSON.parse(data)
    if (message.error) throw new Error(message.message)
    if (message._tag === "Ping") socket.send('{"_tag":"Pong"}')
    socket.emit(message._tag, message)
  })
  await next("Hello")
  const ask = (request) => (socket.send(JSON.stringify(request)), next("Done"))
  return { ask, next, close: () => socket.removeAllListeners("message").terminate() }
}

const ourRoom = async (url, number) => {
  const id = secret()
  const players = await Promise.all(
    [0, 1].map((seat) => ourPlayer(url, id, `10.${seat}.${number >> 8}.${number & 255}`)),
  )
  for (const player of players) await player.ask({ _tag: "Join", token: secret(), wish: { game: "connect-four" } })
  const told = (requests) => Promise.all([...players.map((player) => player.next("Progress")), ...requests()])
  await told(() => players.map((player, seat) => player.ask({ _tag: "Sit", seat, name: `Player ${number}-${seat}` })))
  let round = 1
  return {
    play: async (ply, column) => {
      const mover = players[(round - 1 + ply) % 2]
      const [{ view }] = await told(() => [mover.ask({ _tag: "Play", round, ply, move: "abcdefg"[column] })])
      return view.position.turn === null
    },
    again: async () => {
      await told(() => players.map((player) => player.ask({ _tag: "Rematch", round })))
      round++
    },
    close: () => players.forEach((player) => player.close()),
  }
}

/** It speaks as boardgame.io's client does, without that client's own reducer. */
const theirRoom = async (url) => {
  const sockets = [0, 1].map(() => io(`${url}four`, { transports: ["websocket"], forceNew: true }))
  const told = (name) =>
    Promise.all(sockets.map((socket) => new Promise((done) => socket.once(name, (_, it) => done(it)))))
  let match
  const again = () => {
    match = secret()
    sockets.forEach((socket, seat) => socket.emit("sync", match, String(seat), undefined, 2))
    return told("sync")
  }
  await again()
  return {
    play: async (ply, column) => {
      const playerID = String(ply % 2)
      const action = { type: "MAKE_MOVE", payload: { type: "drop", args: [column], playerID } }
      sockets[ply % 2].emit("update", action, ply, match, playerID)
      return (await told("update"))[0].ctx.gameover !== undefined
    },
    again,
    close: () => sockets.forEach((socket) => socket.close()),
  }
}

/** Plays random columns until the time is up, and gives each move's milliseconds. */
const playIn = async (room, began, offset) => {
  const times = []
  let [heights, ply] = [Array(7).fill(0), 0]
  for (let second = 0; second < WARM_UP + SECONDS; second++) {
    const due = began + 1000 * (second + offset)
    await sleep(Math.max(0, due - performance.now()))
    const open = [...heights.keys()].filter((column) => heights[column] < 6)
    const column = open[Math.floor(Math.random() * open.length)]
    heights[column]++
    const isOver = await room.play(ply++, column)
    if (second >= WARM_UP) times.push(performance.now() - due)
    if (!isOver) continue
    await room.again()
    ;[heights, ply] = [Array(7).fill(0), 0]
  }
  return times
}

const measure = async (server, args, openRoom) => {
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, ...args], { stdio: ["ignore", "pipe", "ignore"] })
  const stop = () => child.kill("SIGKILL")
  process.once("exit", stop)
  let output = ""
  child.stdout.on("data", (chunk) => (output += chunk))
  while (!/^http\S+\n/m.test(output)) await once(child.stdout, "data")
  const [url] = /^http\S+/m.exec(output)

  const rooms = []
  while (rooms.length < ROOMS) {
    const length = Math.min(20, ROOMS - rooms.length)
    rooms.push(...(await Promise.all(Array.from({ length }, (_, i) => openRoom(url, rooms.length + i)))))
  }
  const began = performance.now()
  const times = (await Promise.all(rooms.map((room, i) => playIn(room, began, i / ROOMS)))).flat().sort((a, b) => a - b)
  rooms.forEach((room) => room.close())
  child.kill("SIGINT")
  await once(child, "close")
  process.off("exit", stop)

  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output.trim().split("\n").at(-1))
  const at = (share) => rounded(times[Math.floor(share * (times.length - 1))])
  return {
    server,
    moves: times.length,
    "median, ms": at(0.5),
    "99th percentile, ms": at(0.99),
    "longest, ms": at(1),
    "peak MB": Math.round(maxRSS / 1024),
    "CPU seconds": rounded((userCPUTime + systemCPUTime) / 1e6),
  }
}

export const run = async () => {
  const folder = mkdtempSync(join(tmpdir(), "gridrules-bench-"))
  const host = [
    pathOf("../../dist/bin/gridrules.js"),
    "host",
    "connect-four",
    "--port",
    "0",
    "--db",
    join(folder, "games.db"),
  ]
  console.table([
    await measure("gridrules, on disk", host, ourRoom),
    await measure("boardgame.io, in memory", [pathOf("baselines/boardgameIoServer.mjs")], theirRoom),
  ])
  rmSync(folder, { recursive: true })
}
