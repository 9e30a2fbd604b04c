import * as Effect from "effect/Effect"
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import type { Refusal } from "../../core/data/errors.js"
import { messageOf, printable } from "../../core/text/wording.js"
import { type Bundle, bundle, indexOf, type Page } from "./bundle.js"
import { SCRIPT_NAME } from "./compile.js"
import { UnwritableFolder } from "./errors.js"
import { GENERATOR } from "./html.js"
import { OFFLINE_NAME } from "./offline.js"
import { rehearse } from "./rehearse.js"

const write = (folder: string, made: Bundle): Array<string> => {
  const texts = { "index.html": indexOf(made), [SCRIPT_NAME]: made.script, [OFFLINE_NAME]: made.offline }
  const files = Object.entries(texts).flatMap(([name, text]) =>
    text ? [{ name, text, path: join(folder, name) }] : [],
  )
  const old = existsSync(files[0].path) ? readFileSync(files[0].path, "utf8") : ""
  const isOurs = (name: string): boolean =>
    old.includes(GENERATOR) && (name !== OFFLINE_NAME || old.includes(`"${name}"`))
  const stranger = files.find(({ name, path }) => !isOurs(name) && existsSync(path))
  if (stranger !== undefined) throw new Error(`gridrules did not write ${stranger.path}, and will not replace it`)
  mkdirSync(folder, { recursive: true })
  if (isOurs(OFFLINE_NAME)) rmSync(join(folder, OFFLINE_NAME), { force: true })
  for (const { path, text } of files) writeFileSync(path, text)
  return files.map(({ path }) => path)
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
      try: () => write(folder, made),
      catch: (cause) =>
        new UnwritableFolder({
          message: printable(`The page cannot be written to ${folder}: ${messageOf(cause)}. Choose another folder.`),
        }),
    })
  })
