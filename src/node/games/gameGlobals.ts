// What Node gives each file, such as its own place, and what a bundle of a user's game must therefore give it too.
import type { Plugin } from "esbuild"
import { readFile } from "node:fs/promises"
import { dirname } from "node:path"
import { pathToFileURL } from "node:url"

/** Each file that asks for its place declares a `__gridrulesFile` of its own. */
export const GLOBALS: Record<string, string> = {
  "import.meta": "__gridrulesFile",
  __dirname: "__gridrulesFile.dirname",
  __filename: "__gridrulesFile.filename",
  console: "__gridrulesConsole",
}

const ASKS_FOR_PLACE = /import\s*\.\s*meta|__dirname|__filename/

/** CommonJS packages need a `require`, which a module lacks. What a game logs must not spoil a result. */
export const prelude = (entry: string): string => `
  const require = (await import("node:module")).createRequire(${JSON.stringify(entry)})
  const __gridrulesConsole = new globalThis.console.Console(globalThis.process.stderr)
  __gridrulesConsole.Console = globalThis.console.Console
  const __gridrulesMeta = (place) => ({
    ...place,
    resolve: (name) => import.meta.resolve(name.startsWith(".") ? new globalThis.URL(name, place.url).href : name),
  });`

/** The declaration goes into the first line of code, so that every line keeps its number. */
const withPlace = (filename: string, code: string): string => {
  if (!ASKS_FOR_PLACE.test(code)) return code
  const place = JSON.stringify({ url: pathToFileURL(filename).href, filename, dirname: dirname(filename) })
  return code.replace(/^\ufeff?(#!.*\r?\n)?/, (start) => `${start}var __gridrulesFile = __gridrulesMeta(${place});`)
}

/** Loads the files of a game whose entry has been read already. */
export const ownFiles = (entry: string, entryCode: string): Plugin => ({
  name: "own-files",
  setup: (build) => {
    build.onResolve({ filter: /^(node:)?console$/ }, () => ({ path: "console", namespace: "console" }))
    build.onLoad({ filter: /./, namespace: "console" }, () => ({ contents: "module.exports = console" }))
    build.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
      if (path === entry) return { contents: withPlace(path, entryCode), loader: /ts$/i.test(path) ? "ts" : "js" }
      if (!/\.[cm]?[jt]sx?$/.test(path)) return undefined
      return { contents: withPlace(path, await readFile(path, "utf8")), loader: "default" }
    })
  },
})
