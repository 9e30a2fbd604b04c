import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { type Company, type FromClient, FromHost, HEARTBEAT, PROTOCOL, type Request } from "./messages.js"
import type { Progress } from "./progress.js"

/** Why a request was refused. */
export type Refused = Extract<FromHost, { _tag: "Refused" }>

/** Whoever uses a connection. */
export interface Caller {
  /** The first request of each new connection. */
  readonly join: () => Request
  readonly hear: (news: Company | Progress) => void
  /** Why the host is out of reach, or nothing once it has let us in. */
  readonly trouble: (words: string | undefined, isFinal: boolean) => void
}

interface Asked {
  readonly request: Request
  readonly answered: (refused: Refused | undefined) => void
}

/** Milliseconds between tries, which double up to the longest. */
const [FIRST_WAIT, LONGEST_WAIT] = [250, 5000]

const decode = Schema.decodeUnknownEither(FromHost)

/** A line to a room that mends itself. A request is sent again on each new socket, until it has been answered. */
export class Connection {
  private socket: WebSocket | undefined
  private stage: "calling" | "joining" | "joined" = "calling"
  private readonly asked: Array<Asked> = []
  private wait = FIRST_WAIT
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly url: URL,
    private readonly caller: Caller,
  ) {
    this.call()
  }

  /** The requests that have no answer yet. */
  get pending(): Array<Request> {
    return this.asked.map(({ request }) => request)
  }

  ask(request: Request, answered: Asked["answered"]): void {
    this.asked.push({ request, answered })
    if (this.stage === "calling") return
    this.send(request)
    if (this.asked.length === 1) this.watch()
  }

  close(): void {
    clearTimeout(this.timer)
    if (this.socket) this.socket.onmessage = this.socket.onclose = null
    this.socket?.close()
    this.socket = undefined
    this.stage = "calling"
  }

  private call(): void {
    this.socket = new WebSocket(this.url)
    this.socket.onclose = (): void => this.retry("The host cannot be reached.")
    this.socket.onmessage = ({ data }): void => {
      const message = decode(data)
      if (Either.isLeft(message)) this.giveUp("The host says something that this page cannot read. Reload it.")
      else this.hear(message.right)
      if (this.socket) this.watch()
    }
    this.watch()
  }

  /** A connection can die without closing. An answer is due soon, and otherwise at least the host's heartbeat. */
  private watch(): void {
    const isWaiting = this.stage !== "joined" || this.asked.length > 0
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.retry("The host does not answer."), 1000 * HEARTBEAT * (isWaiting ? 1 : 3))
  }

  private retry(why: string): void {
    this.close()
    // Chance spreads out the clients of a host that has started again.
    this.timer = setTimeout(() => this.call(), this.wait * (0.5 + Math.random() / 2))
    this.wait = Math.min(LONGEST_WAIT, 2 * this.wait)
    this.caller.trouble(`${why} Trying again…`, false)
  }

  private giveUp(why: string): void {
    this.close()
    this.caller.trouble(why, true)
  }

  private send(message: FromClient): void {
    this.socket?.send(JSON.stringify(message))
  }

  private hear(message: FromHost): void {
    switch (message._tag) {
      case "Hello":
        if (message.protocol !== PROTOCOL) return this.giveUp("This page and its host differ in version. Reload it.")
        this.stage = "joining"
        return [this.caller.join(), ...this.pending].forEach((request) => this.send(request))
      case "Ping":
        return this.send({ _tag: "Pong" })
      case "Dismissed":
        return message.mayReturn ? this.retry(message.message) : this.giveUp(message.message)
      case "Done":
      case "Refused": {
        const asked = this.stage === "joined" ? this.asked.shift() : undefined
        this.stage = "joined"
        if (this.asked.length === 0) this.wait = FIRST_WAIT
        return asked
          ? asked.answered(message._tag === "Refused" ? message : undefined)
          : this.caller.trouble(undefined, false)
      }
      default:
        return this.caller.hear(message)
    }
  }
}
