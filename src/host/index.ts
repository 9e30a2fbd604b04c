/**
 * Rooms in which people play over a link, for an Effect server of your own.
 *
 * @example
 * ```ts
 * import { HttpRouter, HttpServer } from "@effect/platform"
 * import { Effect, Layer } from "effect"
 * import { Host } from "gridrules/host"
 *
 * export const serving = Layer.unwrapEffect(
 *   Effect.map(Host.Host, ({ app }) => HttpServer.serve(HttpRouter.mountApp(HttpRouter.empty, "/play", app))),
 * )
 * ```
 *
 * @module gridrules/host
 */
export * from "./errors.js"
export * as Host from "./Host.js"
