// Bundles the command line, since loading Effect's modules one by one takes several times as long as Node's own start.
// dist/bin gets launcher.js as gridrules.js, the program that it runs, that program's code cache, and the workers.
import { build, type BuildOptions, type Plugin } from "esbuild"
import { execFileSync } from "node:child_process"
import { chmodSync, copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { basename, resolve } from "node:path"
import { licencesOf } from "./licences.js"
import { BUNDLED } from "./quickest.js"

const BIN = "dist/bin/gridrules.js"
const PROGRAM = "dist/bin/program.js"

/** The code that these run is what the cache holds. */
const WARM_UPS = ["run tic-tac-toe --moves b2 --json", "run match3 --seed 1", "solve tic-tac-toe --moves b2"]

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // Not ours, which would lead from the name "gridrules" back to the source.
  tsconfigRaw: {},
  mainFields: ["module", "main"],
  // Native code.
  external: ["esbuild", "canvas"],
  metafile: true,
  minify: true,
  logLevel: "warning",
} satisfies BuildOptions

/**
 * A plain script cannot import. The imports whose URL only run time knows, marked as Vitest needs, use the launcher's.
 */
const runTimeImports: Plugin = {
  name: "run-time-imports",
  setup: (it) => {
    it.onLoad({ filter: /[\\/]dist[\\/]src[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\bimport\(\s*\/\* @vite-ignore \*\//g, "launcherImport("),
    }))
  },
}

/** Few commands load these, and one is large and the other native, so the program leaves them in their own bundles. */
const vendoredApart: Plugin = {
  name: "vendored-apart",
  setup: (it) => {
    it.onResolve({ filter: /\/vendored\/(documents|sqlite)\.js$/ }, ({ path }) => ({
      path: `../src/vendored/${basename(path)}`,
      external: true,
    }))
  },
}

const toBundles: Plugin = {
  name: "to-bundles",
  setup: (it) => {
    it.onResolve({ filter: /\/quickest\.js$/ }, () => ({ path: resolve("scripts/quickest.ts") }))
  },
}

rmSync("dist/bin", { recursive: true, force: true })
// Each file of src/vendored is replaced by a bundle of what it exports, so that users need not install those packages.
const vendored = await build({
  ...common,
  entryPoints: ["src/vendored/*.ts"],
  outdir: "dist/src/vendored",
  format: "esm",
  external: [...common.external, "effect", "@effect/platform"],
  // Some of them are CommonJS.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
})
// The SQLite driver looks for its binaries beside the folder that its code is in.
cpSync("node_modules/@appthreat/sqlite3/prebuilds", "dist/src/prebuilds", { recursive: true })
// What other threads and processes run, and what users' files import. They share chunks, and so one engine.
const threads = await build({
  ...common,
  entryPoints: {
    ...BUNDLED,
    simulationWorker: "dist/src/node/workers/simulationWorker.js",
    botWorker: "dist/src/host/botWorker.js",
    botProcess: "dist/src/node/bots/botProcess.js",
  },
  outdir: "dist/bin",
  format: "esm",
  splitting: true,
  plugins: [toBundles],
})
// One function, which the launcher calls. What the source imports lazily is still evaluated lazily.
const program = await build({
  ...common,
  entryPoints: ["dist/examples/main.js"],
  outfile: PROGRAM,
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta": "launcherMeta" },
  banner: { js: '(function (require, launcherMeta, launcherImport) { "use strict";' },
  footer: { js: "})" },
  plugins: [runTimeImports, vendoredApart, toBundles],
})
// esbuild leaves the letters of regular expressions as they are, and one beyond ASCII doubles the size of the source in V8.
const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`
writeFileSync(PROGRAM, readFileSync(PROGRAM, "utf8").replace(/[^\0-\x7f]/g, escaped))
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([vendored, threads, program].map(({ metafile }) => metafile)))
copyFileSync("scripts/launcher.js", BIN)
chmodSync(BIN, 0o755)

const env = { ...process.env, GRIDRULES_WRITE_CODE_CACHE: "1" }
for (const words of WARM_UPS) execFileSync(process.execPath, [BIN, ...words.split(" ")], { env })
