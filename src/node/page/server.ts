import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Response from "@effect/platform/HttpServerResponse"
import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import type { Scope } from "effect/Scope"
import { createServer } from "node:http"
import { messageOf } from "../../core/text/wording.js"
import { PortUnavailable } from "./errors.js"

/** All that a server gives out, by path. No request ever leads to the file system. */
export type Assets = ReadonlyMap<string, { readonly type: string; readonly body: string }>

const HOST = "127.0.0.1"

/**
 * Another name means that some site has pointed its own domain at this machine. The port may differ, through a tunnel.
 */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

const headers = {
  "cache-control": "no-store",
  "content-security-policy":
    "default-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self' data:; frame-ancestors 'self'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
}

const respond = ({ method, url, headers: asked }: HttpServerRequest, assets: Assets): Response.HttpServerResponse => {
  const refuse = (status: number, words: string): Response.HttpServerResponse =>
    Response.text(`${words}\n`, { status, headers: { ...headers, allow: "GET, HEAD" } })
  if (!OWN_HOST.test(asked.host)) return refuse(403, `This server answers only to ${HOST} and localhost.`)
  if (method !== "GET" && method !== "HEAD") return refuse(405, "This server only gives out a page.")
  const asset = assets.get(url.split("?")[0].replace(/^\/index\.html$/, "/"))
  if (asset === undefined) return refuse(404, "There is nothing here. The game is at /.")
  return Response.text(asset.body, { headers, contentType: `${asset.type}; charset=utf-8` })
}

const unavailable = (port: number, cause: unknown): PortUnavailable => {
  const code = hasProperty(cause, "code") ? cause.code : undefined
  const why =
    code === "EADDRINUSE"
      ? "is already in use, perhaps by another gridrules serve"
      : `cannot be listened on (${messageOf(cause)})`
  return new PortUnavailable({
    message: `Port ${port} ${why}. Choose another with --port, or --port 0 for a free one.`,
  })
}

/** Serves whatever `assets` gives at the time, on 127.0.0.1, until the scope closes. It gives the URL. */
export const listen = (port: number, assets: () => Assets): Effect.Effect<string, PortUnavailable, Scope> =>
  Effect.gen(function* () {
    const socket = createServer()
    const server = yield* Effect.mapError(
      NodeHttpServer.make(() => socket, { host: HOST, port }),
      ({ cause }) => unavailable(port, cause),
    )
    // A browser keeps its connections open, and the server would wait for them.
    yield* Effect.addFinalizer(() => Effect.sync(() => socket.closeAllConnections()))
    yield* server.serve(Effect.map(HttpServerRequest, (request) => respond(request, assets())))
    return `http://${HOST}:${server.address._tag === "TcpAddress" ? server.address.port : port}/`
  })
