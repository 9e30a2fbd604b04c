// Bundles the command line, since loading Effect's modules one by one takes several times as long as Node's own start.
import { build } from "esbuild"
import { chmodSync, existsSync, rmSync } from "node:fs"

const entryPoints = Object.entries({ gridrules: "examples/main.ts", simulationWorker: "src/node/simulationWorker.ts" })

/** Native code, and large packages that only one command loads. */
const external = ["esbuild", "libsql", "@libsql/client", "@observablehq/plot", "linkedom"]

rmSync("dist/bin", { recursive: true, force: true })
await build({
  entryPoints: Object.fromEntries(entryPoints.filter(([, path]) => existsSync(path))),
  outdir: "dist/bin",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["gridrules-source"],
  mainFields: ["module", "main"],
  external,
  minify: true,
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
})
chmodSync("dist/bin/gridrules.js", 0o755)
