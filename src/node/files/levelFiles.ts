import * as Effect from "effect/Effect"
import { readdir, stat } from "node:fs/promises"
import { join } from "node:path"
import type { UnreadableFile } from "../errors.js"
import { unreadable } from "./readText.js"

/** The level files in a folder, in the order of their names, in which 2 comes before 10. Any other path stands for itself. */
export const levelFilesIn = (path: string): Effect.Effect<Array<string>, UnreadableFile> =>
  Effect.tryPromise({
    try: async () => {
      if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path]
      const names = (await readdir(path)).filter((name) => /^[^.].*(?<!\.schema)\.jsonc?$/i.test(name))
      if (names.length === 0) throw new Error("the folder has no .json file")
      return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name))
    },
    catch: (cause) => unreadable(path, cause),
  })
