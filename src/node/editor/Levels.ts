// The levels that an editor may read and write.
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import type { Fields, Listing, Stored } from "../../web/editor/protocol.js"
import { readText } from "../files/readText.js"
import { rewriteText } from "../files/writeText.js"

/** Its functions are called one at a time. They reject with the reason in words. */
export interface Levels {
  readonly list: () => Promise<Listing>
  /** Reads a level, and gives the way to change just that text. It refuses an id that it has never listed. */
  readonly open: (id: string) => Promise<{ readonly level: Stored; readonly write: (fields: Fields) => Promise<void> }>
  /** Adds a level after the others, and gives its id. */
  readonly create: (name: string, fields: Fields) => Promise<string>
  readonly order: (ids: ReadonlyArray<string>) => Promise<ReadonlyArray<string>>
}

/** The text of a file, if there is such a file. */
export const textOf = async (path: string): Promise<string | undefined> =>
  existsSync(path) ? Effect.runPromise(readText(path)) : undefined

/** Replaces the text that was read from a file, unless the file has changed since. */
export const replaceText = (path: string, read: string, text: string): Promise<void> =>
  Effect.runPromise(rewriteText(path, read, text))
