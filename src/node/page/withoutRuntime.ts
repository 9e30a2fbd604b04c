// Schema can run Effects and errors can be yielded as Effects, so both bring Effect's runtime, which a page never starts.
import type { Metafile, Plugin } from "esbuild"

const NAMESPACE = "without-runtime"

/** All that Schema's parser asks of the runtime's modules as long as every result is an Either. */
const FOR_PARSER = `import * as Either from "./Either.js"
export const isEffect = Either.isEither
export const map = Either.map
export const forEach = (items, f) => Either.all(items.map(f))
export class SyncScheduler {}
export const runFork = () => {
  throw new Error("A Schema gave an Effect. On a page, make it with the functions of effect/Effect.")
}`

/** The base of tagged errors, which are then only thrown, compared and printed. */
const FOR_ERRORS = `import { StructuralCommitPrototype } from "./internal/effectable.js"
export class YieldableError extends Error {
  toJSON() {
    return { ...this, ...(this.message && { message: this.message }), ...(this.cause && { cause: this.cause }) }
  }
}
Object.assign(YieldableError.prototype, StructuralCommitPrototype)`

/** For each module of Effect's: which of its imports are replaced, and by what. */
const STAND_INS = [
  { importer: /effect.dist.esm.ParseResult\.js$/, filter: /^\.\/(Effect|Cause|Exit|Scheduler)\.js$/, code: FOR_PARSER },
  { importer: /effect.dist.esm.Data\.js$/, filter: /^\.\/internal\/core\.js$/, code: FOR_ERRORS },
]

/** Puts stand-ins in the runtime's place. It is right for a script that `makesEffects` finds none in. */
export const withoutRuntime: Plugin = {
  name: NAMESPACE,
  setup: (build) => {
    for (const [i, { importer, filter }] of STAND_INS.entries())
      build.onResolve({ filter }, (asked) =>
        importer.test(asked.importer)
          ? { path: String(i), namespace: NAMESPACE, pluginData: asked.resolveDir }
          : undefined,
      )
    build.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path, pluginData }) => ({
      contents: STAND_INS[Number(path)].code,
      resolveDir: String(pluginData),
    }))
  },
}

/** Whether anything else in a script uses the runtime. Its Schemas may then give Effects too, and its errors be yielded. */
export const makesEffects = ({ outputs }: Metafile): boolean =>
  Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .some(
      ([path, { bytesInOutput }]) => /effect\/dist\/esm\/(Effect|internal\/core)\.js$/.test(path) && bytesInOutput > 0,
    )
