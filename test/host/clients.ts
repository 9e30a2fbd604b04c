// A host in a process of its own, and clients that speak its protocol as a page does.
import { NodeSocket } from "@effect/platform-node"
import { Socket } from "@effect/platform"
import { Effect, Schema } from "effect"
import { spawn } from "node:child_process"
import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { join } from "node:path"
import { expect, onTestFinished } from "vitest"
import { FromHost } from "../../src/web/room/messages.js"
import { BIN, folderWith } from "../cli/gridrules.js"

const dial = await Effect.runPromise(Effect.provide(Socket.WebSocketConstructor, NodeSocket.layerWebSocketConstructor))

export const secret = () => randomBytes(16).toString("hex")

/** Runs `gridrules host` until the end of the test. `start` starts it again, on the same port and database. */
export const runHost = async (args: ReadonlyArray<string>, cwd?: string) => {
  const db = join(folderWith(), "games.db")
  let stderr = ""
  const launch = async (port: string) => {
    const child = spawn(process.execPath, [BIN, "host", ...args, "--db", db, "--port", port], { cwd })
    onTestFinished(() => void child.kill("SIGKILL"))
    child.stderr.on("data", (chunk) => (stderr += String(chunk)))
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.once("data", (chunk) => resolve(String(chunk).trim()))
      child.once("close", () => reject(new Error(stderr)))
    })
    return { child, url }
  }
  let running = await launch("0")
  const { url } = running
  return {
    url,
    db,
    stderr: () => stderr,
    stop: async (signal: NodeJS.Signals = "SIGKILL") => {
      running.child.kill(signal)
      return (await once(running.child, "exit"))[0] as number | null
    },
    start: async () => void (running = await launch(new URL(url).port)),
  }
}

type Told<Tag> = Extract<FromHost, { _tag: Tag }>

/** A connection that has been greeted, or else dismissed. All that it hears must fit the Schema. */
export const connect = async (url: string, room: string) => {
  const socket = dial(`${url.replace("http", "ws")}rooms/${room}`)
  const heard: Array<FromHost> = []
  const waiting: Array<(answer: string) => void> = []
  socket.onerror = () => undefined
  socket.onclose = () => waiting.splice(0).forEach((resolve) => resolve("closed"))
  socket.onmessage = ({ data }) => {
    const message = Schema.decodeUnknownSync(FromHost, { onExcessProperty: "error" })(data)
    heard.push(message)
    if ("error" in message) waiting.shift()?.(`${message.error}: ${message.message}`)
    else if (message._tag === "Done" || message._tag === "Hello") waiting.shift()?.(message._tag)
  }
  const answer = () => new Promise<string>((resolve) => waiting.push(resolve))
  onTestFinished(() => socket.close())
  const all = <Tag extends FromHost["_tag"]>(tag: Tag) => heard.filter((it): it is Told<Tag> => it._tag === tag)
  return {
    greeting: await answer(),
    heard,
    all,
    last: <Tag extends FromHost["_tag"]>(tag: Tag) => all(tag).at(-1),
    /** `Done`, or the error and its message. */
    ask: (request: object | string) => {
      socket.send(typeof request === "string" ? request : JSON.stringify(request))
      return answer()
    },
    close: () => socket.close(),
  }
}

export type Client = Awaited<ReturnType<typeof connect>>

export const enter = async (url: string, room: string, more: object = {}) => {
  const token = secret()
  const client = await connect(url, room)
  return { ...client, token, joined: await client.ask({ _tag: "Join", token, ...more }) }
}

/** A new room in which Ann and Bob sit. */
export const seated = async (url: string, wish: object) => {
  const room = secret()
  const ann = await enter(url, room, { wish })
  const bob = await enter(url, room)
  expect(await ann.ask({ _tag: "Sit", seat: 0, name: "Ann" })).toBe("Done")
  expect(await bob.ask({ _tag: "Sit", seat: 1, name: "Bob" })).toBe("Done")
  return { room, ann, bob }
}

/** Makes moves in turn from the start of a round. */
export const playOut = async (players: ReadonlyArray<Client>, moves: string, round = 1) => {
  for (const [ply, move] of moves.split(" ").entries())
    expect(await players[ply % players.length].ask({ _tag: "Play", round, ply, move })).toBe("Done")
}

/** Waits for the board that a client was last told of. */
export const boardOf = (client: Client) => expect.poll(() => client.last("Progress")?.view.position.board.join("/"))

/** The names of the cells that hold a symbol in a view's present position. */
export const cellsWith = ({ position }: Told<"Progress">["view"], symbol: string) =>
  position.board.flatMap((row, r) =>
    Array.from(row.replaceAll(" ", "")).flatMap((it, c) =>
      it === symbol ? `${String.fromCharCode(97 + c)}${r + 1}` : [],
    ),
  )
