// What a host answers over HTTP. Its page names everything by relative addresses, so it works under any path.
import type * as HttpApp from "@effect/platform/HttpApp"
import { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Response from "@effect/platform/HttpServerResponse"
import * as Effect from "effect/Effect"
import { gzipSync } from "node:zlib"
import { quote } from "../core/text/wording.js"
import { type Bundle, indexOf } from "../node/page/bundle.js"
import { SCRIPT_NAME } from "../node/page/compile.js"
import { ROOM_ID } from "../web/room/messages.js"
import { toIncomingMessage } from "../vendored/http.js"
import { type Gate, isWelcome } from "./gate.js"
import type { Limits } from "./limits.js"
import { withLine } from "./line.js"
import type { Lobby } from "./Lobby.js"

export interface Site {
  readonly page: Bundle | undefined
  readonly lobby: Lobby
  readonly gate: Gate
  readonly limits: Limits
  readonly origins: ReadonlySet<string>
  /** Hears why a page was turned away, which a browser does not tell the page. */
  readonly onStranger: (words: string) => Effect.Effect<void>
}

const headers = {
  "cache-control": "no-cache",
  "content-security-policy": "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
}

const refuse = (status: number, words: string): Response.HttpServerResponse =>
  Response.text(`${words}\n`, { status, headers })

type Asset = (request: HttpServerRequest) => Response.HttpServerResponse

const assetsOf = (page: Bundle): ReadonlyMap<string, Asset> => {
  const [index, packed] = [indexOf(page), gzipSync(page.script)]
  const contentType = "text/javascript; charset=utf-8"
  // The page asks for its script by a digest of it.
  const lasting = { ...headers, "cache-control": "max-age=31536000, immutable", vary: "accept-encoding" }
  const home: Asset = ({ originalUrl }) => {
    const last = originalUrl.split("?")[0].split("/").at(-1)
    return last
      ? Response.redirect(`./${last}/`, { headers })
      : Response.text(index, { headers, contentType: "text/html; charset=utf-8" })
  }
  const script: Asset = (request) =>
    /\bgzip\b/.test(request.headers["accept-encoding"])
      ? Response.uint8Array(packed, { contentType, headers: { ...lasting, "content-encoding": "gzip" } })
      : Response.text(page.script, { contentType, headers: lasting })
  return new Map([
    ["", home],
    [SCRIPT_NAME, script],
  ])
}

/** The server would wait for ever for an upgrade that its WebSockets refuse, so none of those may reach them. */
const isHandshake = ({ headers: asked }: HttpServerRequest): boolean =>
  /^websocket$/i.test(asked.upgrade) &&
  /^[+/\dA-Za-z]{22}==$/.test(asked["sec-websocket-key"]) &&
  asked["sec-websocket-version"] === "13" &&
  !("sec-websocket-protocol" in asked)

export const routes = (site: Site): HttpApp.Default => {
  const assets = site.page && assetsOf(site.page)
  return Effect.gen(function* () {
    const request = yield* HttpServerRequest
    const { socket: wire } = toIncomingMessage(request)
    // Node leaves the errors of a connection that asks for an upgrade to us, and one that nobody hears ends the process.
    if (wire.listenerCount("error") === 0) wire.on("error", () => undefined)
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "This host takes only GET.")
    const path = request.url.split("?")[0].replace(/^\//, "")
    const id = /^rooms\/(.*)/.exec(path)?.[1]
    if (id === undefined) return assets?.get(path)?.(request) ?? refuse(404, "There is nothing here.")
    if (!ROOM_ID.test(id)) return refuse(404, "A room's id is 16 to 40 small letters and digits.")

    const { origin, host } = request.headers
    if (!isWelcome(origin, host, site.origins)) {
      const words = `A page from ${quote(origin)} may not connect, since that is not one of the host's origins.`
      return yield* Effect.as(site.onStranger(words), refuse(403, words))
    }
    const socket = yield* Effect.option(request.upgrade)
    if (socket._tag === "None" || request.method !== "GET" || !isHandshake(request) || !wire.readable)
      return refuse(426, "A room is reached by a WebSocket. A proxy must pass on the headers Upgrade and Connection.")
    yield* withLine(request, socket.value, site, (line) => site.lobby.converse(id, line))
    return Response.empty()
  })
}
