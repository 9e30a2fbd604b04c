// One client's WebSocket: requests in, messages out, and the limits on both.
import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import { CloseEvent, type Socket } from "@effect/platform/Socket"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as FiberId from "effect/FiberId"
import * as ParseResult from "effect/ParseResult"
import * as Queue from "effect/Queue"
import * as Schema from "effect/Schema"
import type { Scope } from "effect/Scope"
import { quote } from "../core/text/wording.js"
import { FromClient, type FromHost, HEARTBEAT, PROTOCOL, type Request } from "../web/room/messages.js"
import { toIncomingMessage } from "../vendored/http.js"
import { clientOf, type Gate, type Spend, tooFast } from "./gate.js"
import type { Limits } from "./limits.js"
import { type Dismissal, forGood, forNow } from "./refusals.js"

/** A connection. Neither `send` nor `dismiss` waits, so no client can hold up another. */
export interface Line {
  readonly next: Effect.Effect<Request>
  readonly send: (message: FromHost) => void
  readonly dismiss: (why: Dismissal) => void
  readonly spend: Spend
}

/** What is sent counts against a client's rate too: so many characters as one request. */
const REQUEST_WORTH = 20_000
/** A client that leaves more bytes than this unread is dropped. */
const MOST_UNREAD = 16 * 2 ** 20
/** For the headers of frames, and the frames that are no messages. */
const FRAMING_BYTES = 1024
const POLICY_VIOLATION = 1008
/** How long a client has to read why it is dismissed. */
const LINGER_MILLIS = 1000

const decode = Schema.decodeUnknownEither(FromClient)

const unreadable = (error: ParseResult.ParseError): Dismissal => {
  const [{ path }] = ParseResult.ArrayFormatter.formatErrorSync(error)
  const why = path.length > 0 ? `its field ${quote(path.join("."))} is missing or wrong` : "it is no JSON object"
  return forGood("BadMessage", `The host cannot read a message: ${why}.`)
}

/** Runs a conversation over an upgraded request, until either side ends it. */
export const withLine = (
  request: HttpServerRequest,
  socket: Socket,
  { gate, limits }: { readonly gate: Gate; readonly limits: Limits },
  converse: (line: Line) => Effect.Effect<never, Dismissal, Scope>,
): Effect.Effect<void> =>
  Effect.gen(function* () {
    const wire = toIncomingMessage(request).socket
    const inbox = yield* Queue.unbounded<Request>()
    const admitted = yield* Effect.either(gate(clientOf(wire.remoteAddress ?? "", request.headers["x-forwarded-for"])))
    const spend = Either.getOrElse(admitted, (): Spend => () => false)
    const write = yield* socket.writer
    let [unfinishedBytes, silences, isOpen] = [0, 0, false]

    const post = (frame: string | CloseEvent): void => {
      if (!isOpen) return
      if (wire.writableLength > MOST_UNREAD) return void wire.destroy()
      // What is said in one breath goes in one packet.
      wire.cork()
      process.nextTick(() => wire.uncork())
      Effect.runFork(write(frame))
    }
    const send = (message: FromHost): void => {
      const text = JSON.stringify(message)
      spend(text.length / REQUEST_WORTH)
      post(text)
    }
    const dismiss = ({ _tag, message, mayReturn }: Dismissal): void => {
      if (!isOpen) return
      send({ _tag: "Dismissed", error: _tag, message, mayReturn })
      post(new CloseEvent(POLICY_VIOLATION, _tag))
      isOpen = false
      talking.unsafeInterruptAsFork(FiberId.none)
      setTimeout(() => wire.destroy(), LINGER_MILLIS).unref()
    }
    const refuseLength = (): void => {
      wire.pause()
      dismiss(forGood("OverLimit", `A message is too long: this host takes ${limits.messageBytes} bytes.`))
    }

    const hear = (data: string | Uint8Array): void => {
      if (!isOpen) return
      unfinishedBytes = silences = 0
      if (Buffer.byteLength(data) > limits.messageBytes) return refuseLength()
      if (!spend(1)) return dismiss(tooFast(limits))
      const message = decode(data)
      if (Either.isLeft(message)) dismiss(unreadable(message.left))
      else if (message.right._tag !== "Pong") inbox.unsafeOffer(message.right)
    }
    // The server's WebSockets would gather 100 MB before they told of a message, so its bytes are counted as they come.
    const count = ({ length }: Buffer): void => {
      if (unfinishedBytes > limits.messageBytes + FRAMING_BYTES) refuseLength()
      unfinishedBytes += length
    }
    const greet = Effect.sync(() => {
      isOpen = true
      wire.prependListener("data", count)
      if (Either.isLeft(admitted)) dismiss(admitted.left)
      else if (!spend(1)) dismiss(tooFast(limits))
      else send({ _tag: "Hello", protocol: PROTOCOL })
    })
    const beat = (): void => {
      if (++silences > 3) dismiss(forNow("Silent", "The host has heard nothing for too long."))
      else if (silences > 1) send({ _tag: "Ping" })
    }

    const talking = yield* Effect.scoped(converse({ next: inbox.take, send, dismiss, spend })).pipe(
      Effect.catchAll((why) => Effect.sync(() => dismiss(why))),
      Effect.fork,
    )
    const heart = setInterval(beat, 1000 * HEARTBEAT)
    const hangUp = Effect.sync(() => {
      isOpen = false
      clearInterval(heart)
      wire.destroy()
    })
    yield* Effect.ensuring(Effect.ignore(socket.runRaw(hear, { onOpen: greet })), hangUp)
  }).pipe(Effect.scoped, Effect.interruptible)
