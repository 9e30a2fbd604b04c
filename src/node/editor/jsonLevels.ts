// Levels that are each a file of JSON.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { existsSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { messageOf, quote } from "../../core/text/wording.js"
import type { Fields, Stored } from "../../web/editor/protocol.js"
import { objectText, withChanges } from "../files/editJson.js"
import { parseFields } from "../files/level.js"
import { levelFilesIn } from "../files/levelFiles.js"
import { digest } from "../page/bundle.js"
import { writeNew } from "../files/writeText.js"
import { type Levels, replaceText, textOf } from "./Levels.js"
import { nameAfter, renumber } from "./numbering.js"

const stored = (id: string, text: string | undefined): Stored => {
  if (text === undefined) return { id, stamp: "", fields: {} }
  const read = text.trim() === "" ? Either.right({}) : parseFields(text, id)
  const problem = Either.isLeft(read) ? read.left.message : undefined
  return { id, stamp: digest(text), fields: Either.getOrElse(read, () => ({})), problem }
}

const changed = (id: string, text: string, fields: Fields): string => {
  const read = parseFields(text, id)
  if (Either.isLeft(read)) return objectText(fields)
  const edited = withChanges(text, read.right, fields)
  if (isDeepStrictEqual(Either.getOrUndefined(parseFields(edited, id)), fields)) return edited
  throw new Error(`${id} is laid out in a way that these changes would spoil, so it is left as it is.`)
}

/** All the levels of a folder, or one file and those that are made beside it. Neither need be there yet. */
export const jsonLevels = (path: string, kind: "folder" | "file"): Levels => {
  const folder = kind === "folder" ? path : dirname(path)
  const known = new Set(kind === "file" ? [basename(path)] : [])
  const inFolder = async (): Promise<Array<string>> => {
    const files = existsSync(folder)
      ? await Effect.runPromise(Effect.orElseSucceed(levelFilesIn(folder), () => []))
      : []
    return files.map((file) => basename(file))
  }
  const learn = (ids: ReadonlyArray<string>): ReadonlyArray<string> => {
    for (const id of ids) known.add(id)
    return ids
  }
  const read = (id: string): Promise<Stored> =>
    textOf(join(folder, id)).then(
      (text) => stored(id, text),
      (cause: unknown) => ({ id, stamp: "", fields: {}, problem: messageOf(cause) }),
    )
  return {
    list: async () => {
      const ids = kind === "folder" ? learn(await inFolder()) : Array.from(known)
      return { path, kind, levels: await Promise.all(ids.map(read)) }
    },
    open: async (id) => {
      if (!known.has(id)) throw new Error(`${quote(id)} is none of the levels that this editor was given.`)
      const file = join(folder, id)
      const text = await textOf(file)
      const write = (fields: Fields): Promise<void> =>
        text === undefined ? writeNew(file, objectText(fields)) : replaceText(file, text, changed(id, text, fields))
      return { level: stored(id, text), write }
    },
    create: async (name, fields) => {
      const id = nameAfter(await inFolder(), name)
      await writeNew(join(folder, id), objectText(fields))
      return learn([id])[0]
    },
    order: async (ids) => {
      if (kind === "file") throw new Error("To order levels, give the editor their folder.")
      if (!isDeepStrictEqual(ids.toSorted(), (await inFolder()).sort()))
        throw new Error("The folder's levels have changed, so none was moved. Try again.")
      return learn(await renumber(folder, ids))
    },
  }
}
