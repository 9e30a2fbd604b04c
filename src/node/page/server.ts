import type * as HttpApp from "@effect/platform/HttpApp"
import { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Response from "@effect/platform/HttpServerResponse"
import * as Effect from "effect/Effect"
import { sequential } from "effect/ExecutionStrategy"
import { hasProperty } from "effect/Predicate"
import { extend, fork, type Scope } from "effect/Scope"
import { createServer } from "node:http"
import { isIPv6 } from "node:net"
import { messageOf, quote } from "../../core/text/wording.js"
import { makeServer } from "../../vendored/http.js"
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

/** A response that says in words why a request is not served. */
export const refuse = (status: number, words: string): Response.HttpServerResponse =>
  Response.text(`${words}\n`, { status, headers: { ...headers, allow: "GET, HEAD" } })

/** Answers the POST requests that name this server's own host. */
export type Poster = Effect.Effect<Response.HttpServerResponse, never, HttpServerRequest>

const respond = ({ method, url, headers: asked }: HttpServerRequest, assets: Assets): Response.HttpServerResponse => {
  if (!OWN_HOST.test(asked.host)) return refuse(403, `This server answers only to ${HOST} and localhost.`)
  if (method !== "GET" && method !== "HEAD") return refuse(405, "This server only gives out a page.")
  const asset = assets.get(url.split("?")[0].replace(/^\/index\.html$/, "/"))
  if (asset === undefined) return refuse(404, "There is nothing here. The game is at /.")
  return Response.text(asset.body, { headers, contentType: `${asset.type}; charset=utf-8` })
}

const unavailable = (host: string, port: number, cause: unknown): PortUnavailable => {
  const code = hasProperty(cause, "code") ? cause.code : undefined
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND")
    return new PortUnavailable({ message: `${quote(host)} is no address of this machine.` })
  const why =
    code === "EADDRINUSE"
      ? "is already in use, perhaps by another gridrules"
      : `cannot be listened on (${messageOf(cause)})`
  return new PortUnavailable({
    message: `Port ${port} ${why}. Choose another with --port, or --port 0 for a free one.`,
  })
}

/** Serves an app until the scope closes, and gives a URL at which this machine reaches it. */
export const serveApp = (
  app: HttpApp.Default,
  host: string,
  port: number,
): Effect.Effect<string, PortUnavailable, Scope> =>
  Effect.gen(function* () {
    const socket = createServer()
    // The server waits for its WebSockets as its scope closes, so the app that holds them must end before that.
    const server = yield* makeServer(() => socket, { host, port }).pipe(
      Effect.mapError(({ cause }) => unavailable(host, port, cause)),
      extend(yield* Effect.flatMap(Effect.scope, (scope) => fork(scope, sequential))),
    )
    // A browser keeps its connections open, and the server would wait for them.
    yield* Effect.addFinalizer(() => Effect.sync(() => socket.closeAllConnections()))
    yield* server.serve(app)
    const name = host === "0.0.0.0" || host === "::" ? HOST : isIPv6(host) ? `[${host}]` : host
    return `http://${name}:${server.address._tag === "TcpAddress" ? server.address.port : port}/`
  })

/** Serves whatever `assets` gives at the time, on 127.0.0.1, until the scope closes. It gives the URL. */
export const listen = (
  port: number,
  assets: () => Assets,
  post?: Poster,
): Effect.Effect<string, PortUnavailable, Scope> =>
  serveApp(
    Effect.flatMap(HttpServerRequest, (request): Poster =>
      post && request.method === "POST" && OWN_HOST.test(request.headers.host)
        ? Effect.map(post, Response.setHeaders(headers))
        : Effect.succeed(respond(request, assets())),
    ),
    HOST,
    port,
  )
