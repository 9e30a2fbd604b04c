// Vitest's global set-up. Tests of the command line run the built program, so what is older than its source is rebuilt.
import { spawnSync } from "node:child_process"
import { readdirSync, statSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"

const require = createRequire(import.meta.url)

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

const node = (...args: ReadonlyArray<string>) => {
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" })
  if (status !== 0) throw new Error(`The build failed: node ${args.join(" ")}`)
}

export default () => {
  if (process.env.SKIP_BUILD) return
  const sources = ["src", "rules", "examples", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  )
  if (Math.min(changedAt("dist/bin/program.js"), changedAt("dist/src/index.js")) > Math.max(...sources.map(changedAt)))
    return
  // Types are checked by `npm run typecheck`, so the tests need not wait for that.
  node(require.resolve("typescript/bin/tsc"), "-p", "tsconfig.build.json", "--noCheck")
  node("--import", "tsx", "scripts/build.ts")
}
