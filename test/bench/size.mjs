// How much a browser must download: for a program that plays one move, and for the pages that `build` writes.
import { build as esbuild } from "esbuild"
import { execFileSync } from "node:child_process"
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { gzipSync } from "node:zlib"
import { build as vite } from "vite"

const DIST = fileURLToPath(new URL("../../dist", import.meta.url))

const ONE_MOVE = `import { Game } from "gridrules"
import { ticTacToe } from "gridrules/games"
console.log(Game.play(Game.unsafeStart(ticTacToe), "b2"))`

const row = (what, ...contents) => {
  const bytes = contents.reduce((sum, it) => sum + gzipSync(it).length, 0)
  return { what, "gzipped bytes": bytes, KB: Math.round(bytes / 1024) }
}

export const run = async () => {
  // Inside the package, its own name leads to what is built.
  const folder = mkdtempSync(join(DIST, "size-"))
  const input = join(folder, "one-move.js")
  writeFileSync(input, ONE_MOVE)
  const quick = await esbuild({
    entryPoints: [input],
    bundle: true,
    minify: true,
    format: "esm",
    tsconfigRaw: {},
    write: false,
  })
  const shaken = await vite({ configFile: false, logLevel: "error", build: { write: false, rollupOptions: { input } } })
  const pages = [["tic-tac-toe"], ["match3"], ["chess"], []].map((game) => {
    const out = join(folder, "page")
    execFileSync(process.execPath, [join(DIST, "bin/gridrules.js"), "build", ...game, "--out", out])
    return row(
      `the page of ${game[0] ?? "all games"}`,
      ...readdirSync(out).map((name) => readFileSync(join(out, name))),
    )
  })
  rmSync(folder, { recursive: true })
  console.table([
    row("one move, by esbuild", quick.outputFiles[0].contents),
    row("one move, by Vite", shaken.output[0].code),
    ...pages,
  ])
}
