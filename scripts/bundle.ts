// Bundles the command line, since loading Effect's modules one by one takes several times as long as Node's own start.
// dist/bin gets launcher.js as gridrules.js, the program that it runs, that program's code cache, and the worker.
import { build, type BuildOptions, type Plugin } from "esbuild"
import { execFileSync } from "node:child_process"
import { chmodSync, copyFileSync, readFileSync, rmSync } from "node:fs"

const BIN = "dist/bin/gridrules.js"

/** The code that these run is what the cache holds. */
const WARM_UPS = ["run tic-tac-toe --moves b2 --json", "run match3 --seed 1", "solve tic-tac-toe --moves b2"]

const common: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  conditions: ["gridrules-source"],
  mainFields: ["module", "main"],
  // Native code, and large packages that only one command loads.
  external: ["esbuild", "@observablehq/plot", "linkedom"],
  minify: true,
  logLevel: "warning",
}

/**
 * A plain script cannot import. The imports whose URL only run time knows, marked as Vitest needs, use the launcher's.
 */
const runTimeImports: Plugin = {
  name: "run-time-imports",
  setup: (it) => {
    it.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\bimport\(\s*\/\* @vite-ignore \*\//g, "launcherImport("),
      loader: "ts",
    }))
  },
}

rmSync("dist/bin", { recursive: true, force: true })
await build({ ...common, entryPoints: ["src/node/simulationWorker.ts"], outdir: "dist/bin", format: "esm" })
// One function, which the launcher calls. What the source imports lazily is still evaluated lazily.
await build({
  ...common,
  entryPoints: ["examples/main.ts"],
  outfile: "dist/bin/program.js",
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta": "launcherMeta" },
  banner: { js: '(function (require, launcherMeta, launcherImport) { "use strict";' },
  footer: { js: "})" },
  plugins: [runTimeImports],
})
copyFileSync("scripts/launcher.js", BIN)
chmodSync(BIN, 0o755)

const env = { ...process.env, GRIDRULES_WRITE_CODE_CACHE: "1" }
for (const words of WARM_UPS) execFileSync(process.execPath, [BIN, ...words.split(" ")], { env })
