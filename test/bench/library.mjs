// The built library, as its users get it.
export * from "../../dist/src/index.js"
export * as games from "../../dist/examples/index.js"
export { readLevel } from "../../dist/src/node/index.js"
export { runPromise } from "effect/Effect"
