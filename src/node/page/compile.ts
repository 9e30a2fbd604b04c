// Compiles a game for a browser. The result is a classic script, which also runs when it is opened as a file.
import type { BuildOptions, Plugin } from "esbuild"
import * as Effect from "effect/Effect"
import { escape } from "effect/RegExp"
import { createRequire, SourceMap, type SourceMapPayload } from "node:module"
import { dirname, join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import type { Places } from "../../web/faults.js"
import { shortPath } from "../games/faults.js"
import { readText } from "../files/readText.js"
import { makesEffects, withoutRuntime } from "./withoutRuntime.js"
import { keepsSecrets, withoutSecrets } from "./withoutSecrets.js"

export const SCRIPT_NAME = "gridrules.js"

/** What to compile. */
export interface Job {
  /** The script's own code, given the way to name a module of `src/web` in an import. */
  readonly code: (web: (module: string) => string) => string
  /** The user's game file, if there is one. */
  readonly entry: string | undefined
  /** Whether faults must be traced. The script then keeps its names, and is about three times as long. */
  readonly isTraced: boolean
}

/** A script, and where it came from. */
export interface Compiled {
  readonly script: string
  /** The user's files that it was made from. */
  readonly inputs: ReadonlyArray<string>
  /** Reads the source map of a traced job, which is slow. The script's first line is left blank for a preamble. */
  readonly places: () => Places
}

const pathOf = (module: string): string => fileURLToPath(import.meta.resolve(module))

/** Wherever a game lies, it gets this copy of the library and of its Effect, whose modules all lie in one folder. */
const ownLibraries = (): Record<string, string> => {
  // The package's own manifest has these.
  const { exports } = createRequire(import.meta.url)("gridrules/package.json") as { readonly exports: object }
  const entries = Object.keys(exports).flatMap((path) => (path.includes("*") ? [] : `gridrules${path.slice(1)}`))
  return { effect: dirname(pathOf("effect")), ...Object.fromEntries(entries.map((name) => [name, pathOf(name)])) }
}

/** A game's file is read as the command line reads it. */
const reading = (entry: string): Plugin => ({
  name: "reading",
  setup: (build) =>
    build.onLoad({ filter: new RegExp(`^${escape(entry)}$`) }, async ({ path }) => ({
      contents: await Effect.runPromise(readText(path)),
      loader: /ts$/i.test(path) ? "ts" : "js",
    })),
})

const placesOf = (script: string, sourceMap: string, files: ReadonlyArray<string>): Places => {
  // esbuild wrote the map.
  const map = new SourceMap(JSON.parse(sourceMap) as SourceMapPayload)
  const placeAt = (line: number, column: number): string | undefined => {
    const found = map.findEntry(line, column)
    if (!("originalSource" in found) || found.generatedLine !== line) return undefined
    const path = resolve(decodeURIComponent(found.originalSource))
    return files.includes(path) ? `${shortPath(path)}:${found.originalLine + 1}` : undefined
  }
  const lines = script.split("\n").flatMap((text, line) => {
    if (placeAt(line, text.length) === undefined) return []
    // No call or property that can throw starts anywhere but at a word.
    const all = Array.from(text.matchAll(/[\w$]+/g), ({ index }) => [index, placeAt(line, index) ?? ""] as const)
    return [[line + 1, all.filter(([, place], i) => i === 0 || place !== all[i - 1][1])] as const]
  })
  return Object.fromEntries(lines)
}

/** The ways to make a script smaller, each with the test of whether it needs what that leaves out. */
const CUTS = [[withoutRuntime, makesEffects] as const, [withoutSecrets, keepsSecrets] as const]

/** It fails as esbuild does. */
export const compile = async ({ code, entry, isTraced }: Job): Promise<Compiled> => {
  const { build } = await import("esbuild")
  const home = dirname(pathOf("gridrules/web"))
  const folder = (name: string): string => join(home, "../..", name, "/")
  const settings = {
    stdin: { contents: code((module) => JSON.stringify(join(home, `${module}.js`))), resolveDir: home },
    absWorkingDir: process.cwd(),
    outfile: SCRIPT_NAME,
    alias: ownLibraries(),
    plugins: entry === undefined ? [] : [reading(entry)],
    banner: { js: ";" },
    bundle: true,
    minify: !isTraced,
    sourcemap: isTraced && "external",
    sourcesContent: false,
    format: "iife",
    target: "es2023",
    metafile: true,
    write: false,
    logLevel: "silent",
  } satisfies BuildOptions
  // A script is first built with all that can be left out, and again if that shows that it needs some.
  const cutting = (cuts: typeof CUTS): typeof settings => ({
    ...settings,
    plugins: [...settings.plugins, ...cuts.map(([plugin]) => plugin)],
  })
  const lean = isTraced ? undefined : await build(cutting(CUTS))
  const safe = CUTS.filter(([, isNeeded]) => lean && !isNeeded(lean.metafile))
  const { outputFiles, metafile } = lean && safe.length === CUTS.length ? lean : await build(cutting(safe))
  const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? ""
  const libraries = ["src", "rules"].map(folder)
  const isUsers = (path: string): boolean =>
    !path.includes("node_modules") && !libraries.some((library) => path.startsWith(library))
  const files = Object.keys(metafile.inputs).filter(
    (path) => path !== "<stdin>" && !path.startsWith(`${withoutRuntime.name}:`),
  )
  const inputs = entry === undefined ? [] : files.map((path) => resolve(path)).filter(isUsers)
  return { script: output(".js"), inputs, places: () => placesOf(output(".js"), output(".map"), inputs) }
}
