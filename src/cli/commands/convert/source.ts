// Tells which program's file some text is, and reads it.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isRecord } from "effect/Predicate"
import { dirname, resolve } from "node:path"
import { tidy } from "../../../core/text/tidy.js"
import { messageOf } from "../../../core/text/wording.js"
import { parseLooseJson } from "../../../node/files/looseJson.js"
import { readText } from "../../../node/files/readText.js"
import { type Plot, refuse } from "./Plot.js"
import { readSheet, type Words } from "./sheet.js"
import { readTiled } from "./tiled.js"
import { gridIn, readTileList } from "./tileList.js"
import { fromXml } from "./tmx.js"

/** Room for a dozen layers of the largest board. */
const MOST_VALUES = 200_000

export interface Source {
  /** Such as "a Tiled map". */
  readonly what: string
  readonly read: (words: Words) => Plot | Promise<Plot>
}

export const SHEET = "a spreadsheet"

const openingOf = (text: string): string => tidy(text.slice(0, 10_000)).trimStart()

export const jsonIn = (text: string): unknown =>
  Either.getOrElse(parseLooseJson(text, MOST_VALUES), ({ line, column, reason }) =>
    refuse(`At line ${line}, column ${column}, ${reason}.`),
  )

/** A map names its tilesets from its own folder. */
const tilesetsBeside =
  (path: string) =>
  async (name: string): Promise<Either.Either<unknown, string>> => {
    if (!/\.(tsx|tsj|json|xml)$/i.test(name)) return Either.left("Only .tsx and .tsj files are read")
    try {
      const text = await Effect.runPromise(readText(resolve(dirname(path), name)))
      return Either.right(openingOf(text).startsWith("<") ? await fromXml(text, "tileset") : jsonIn(text))
    } catch (thrown) {
      return Either.left(messageOf(thrown))
    }
  }

/** It goes by the text, and not by the file's name. It throws an `InvalidLevel` for what is surely none of them. */
export const sourceOf = (text: string, path: string): Source => {
  const opening = openingOf(text)
  const tiled = (json: () => unknown): Source => ({
    what: "a Tiled map",
    read: async () => readTiled(await json(), tilesetsBeside(path)),
  })
  if (/^(PK\x03\x04|ÐÏ\x11)/.test(text)) refuse("It is a workbook or an archive. Save the level's sheet as CSV.")
  if (opening.startsWith("<"))
    return /<map\s/.test(text) ? tiled(() => fromXml(text, "map")) : refuse("It is XML, but no map of Tiled's.")
  if (!/^([{[]|\/\*)/.test(opening)) return { what: SHEET, read: (words) => readSheet(text, words) }
  const json = jsonIn(text)
  if (isRecord(json) && "layers" in json && ("tilesets" in json || "tilewidth" in json)) return tiled(() => json)
  const grid =
    gridIn(json) ??
    refuse('It is JSON, but no Tiled map, and has no rows of numbers under "tiles". Is it a level already?')
  return { what: "a list of tiles", read: () => readTileList(...grid) }
}
