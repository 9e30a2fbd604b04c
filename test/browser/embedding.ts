// A host's own page, which mounts games.
import { build } from "esbuild"
import { readFileSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { join } from "node:path"
import { onTestFinished } from "vitest"
import { folderWith } from "../cli/gridrules.js"

/** Serves a folder as any static host would. */
export const host = async (folder: string) => {
  const server = createServer(({ url = "" }, response) => {
    const path = url.split("?")[0].replace(/\/$/, "/index.html")
    response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/html")
    response.end(readFileSync(join(folder, path)))
  })
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve))
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
}

/** The address of a page with some markup, whose script has `mount`, `joinRoom`, `games`, and the element `place`. */
export const embedding = async (code: string, markup = '<div id="place"></div>', worker?: string) => {
  const page = `<!doctype html><link rel="icon" href="data:,">${markup}<script src="/app.js"></script>`
  const folder = folderWith({ "index.html": page })
  const script = (name: string, body: string) => {
    const contents = `import { joinRoom, mount, runWorker } from "gridrules/web"; import * as games from "gridrules/games"; ${body}`
    return build({ stdin: { contents, resolveDir: process.cwd() }, bundle: true, outfile: join(folder, name) })
  }
  await script("app.js", `const place = document.getElementById("place"); ${code}`)
  if (worker !== undefined) await script("worker.js", worker)
  return host(folder)
}
