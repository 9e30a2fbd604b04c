// Where the mend of a game that does not load may come.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Plugin } from "esbuild"
import { readdirSync } from "node:fs"
import { dirname, join, resolve } from "node:path"

const SOURCE = /\.([cm]?[jt]sx?|json)$/i

const sourcesIn = (folder: string): Array<string> =>
  Either.getOrElse(
    Either.try(() => readdirSync(folder)),
    () => [],
  )
    .filter((name) => SOURCE.test(name))
    .map((name) => join(folder, name))

/**
 * Each folder that some files lie in or import from, however deep and whether or not it exists, with the sources in it.
 * A build that fails does not list its inputs, so they are noted as it asks for them.
 */
export const leadsFrom = (files: ReadonlyArray<string>): Effect.Effect<Array<string>> =>
  Effect.promise(async () => {
    const { build } = await import("esbuild")
    const folders = new Set(files.map((file) => dirname(resolve(file))))
    const noting: Plugin = {
      name: "noting",
      setup: (it) => {
        it.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
          // An import may name a folder, for its index.
          folders.add(resolve(resolveDir, path)).add(dirname(resolve(resolveDir, path)))
          return undefined
        })
        it.onLoad({ filter: /./ }, ({ path }) => void folders.add(dirname(path)))
      },
    }
    await build({
      entryPoints: files.filter((file) => SOURCE.test(file)).map((file) => resolve(file)),
      outdir: "unwritten",
      write: false,
      bundle: true,
      format: "esm",
      packages: "external",
      logLevel: "silent",
      plugins: [noting],
    }).catch(() => undefined)
    return Array.from(folders).flatMap((folder) => [folder, ...sourcesIn(folder)])
  })
