import * as Effect from "effect/Effect"
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import type { Refusal } from "../../core/data/errors.js"
import { messageOf, printable } from "../../core/text/wording.js"
import { bundle, indexOf, type Page } from "./bundle.js"
import { SCRIPT_NAME } from "./compile.js"
import { UnwritableFolder } from "./errors.js"
import { GENERATOR } from "./html.js"
import { rehearse } from "./rehearse.js"

const write = (folder: string, index: string, script: string): Array<string> => {
  const paths = ["index.html", SCRIPT_NAME].map((name) => join(folder, name))
  const isOurs = existsSync(paths[0]) && readFileSync(paths[0], "utf8").includes(GENERATOR)
  const stranger = isOurs ? undefined : paths.find((path) => existsSync(path))
  if (stranger !== undefined) throw new Error(`gridrules did not write ${stranger}, and will not replace it`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(paths[0], index)
  writeFileSync(paths[1], script)
  return paths
}

/**
 * Writes a page as static files, and gives their paths. They work under any path, and make no outside request. It
 * replaces a page that it wrote before, and no other file. A game that needs Node in order to load is refused.
 *
 * @category pages
 */
export const buildPage = (page: Page, folder: string): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    if ("source" in page && page.source._tag === "File") yield* rehearse(page.source.path, false)
    const made = yield* bundle(page, "public")
    return yield* Effect.try({
      try: () => write(folder, indexOf(made), made.script),
      catch: (cause) =>
        new UnwritableFolder({
          message: printable(`The page cannot be written to ${folder}: ${messageOf(cause)}. Choose another folder.`),
        }),
    })
  })
