// Schema can run Effects, and so brings their whole runtime, although a page only ever decodes at once.
import type { Metafile, Plugin } from "esbuild"

const NAMESPACE = "without-runtime"

/** All that Schema's parser asks of Effect as long as every result is an Either. */
const STAND_IN = `import * as Either from "./Either.js"
export const isEffect = Either.isEither
export const map = Either.map
export const forEach = (items, f) => Either.all(items.map(f))
export const runFork = () => {
  throw new Error("A Schema gave an Effect. On a page, make it with the functions of effect/Effect.")
}`

/** Gives Schema's parser a stand-in for Effect. It is right for a script that `makesEffects` finds none in. */
export const withoutRuntime: Plugin = {
  name: NAMESPACE,
  setup: (build) => {
    build.onResolve({ filter: /^\.\/Effect\.js$/ }, ({ importer, resolveDir }) =>
      /effect.dist.esm.ParseResult\.js$/.test(importer)
        ? { path: "Effect", namespace: NAMESPACE, pluginData: resolveDir }
        : undefined,
    )
    build.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ pluginData }) => ({
      contents: STAND_IN,
      resolveDir: String(pluginData),
    }))
  },
}

/** Whether anything in a script still uses Effect itself. Its Schemas may then give Effects too. */
export const makesEffects = ({ outputs }: Metafile): boolean =>
  Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .some(([path, { bytesInOutput }]) => path.endsWith("effect/dist/esm/Effect.js") && bytesInOutput > 0)
