import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isRecord } from "effect/Predicate"
import { readdir, readFile, realpath, stat } from "node:fs/promises"
import { dirname, extname, join } from "node:path"
import { listed, quote, suggestion } from "../../core/text/wording.js"
import { colorProblems } from "../../web/skin/misfits.js"
import type { SkinData } from "../../web/skin/skinModel.js"
import { slugOf } from "../../web/skin/slots.js"
import { decodeText } from "../files/decodeText.js"
import { InvalidSkin, type UnreadableFile } from "../errors.js"
import { parseLooseJson } from "../files/looseJson.js"
import { inputName, unreadable } from "../files/readText.js"
import { dataUrl, ENDINGS, type Sort } from "./media.js"

export const SETTINGS_NAME = "skin.json"

const MB = 1024 * 1024
/** A player loads all of a skin before the first move. */
const LIMITS = { file: 2 * MB, all: 12 * MB, files: 500 }

/** What lies in any folder, and is nobody's slip. */
const IGNORED = /^(\.|thumbs\.db$|desktop\.ini$|readme|licen[cs]e|credits)/i

/**
 * A skin's folder, read.
 *
 * @category files
 */
export interface SkinFolder {
  /** The skin, for `makeSkin` or a page. Its pictures and sounds are `data:` URLs. */
  readonly data: SkinData
  /** The file that each picture and each sound came from. */
  readonly files: Readonly<Record<"picture" | "sound", Readonly<Record<string, string>>>>
  /** What in the folder is not used, a sentence each. */
  readonly warnings: ReadonlyArray<string>
}

const endingOf = (file: string): string => extname(file).slice(1).toLowerCase()

/** The name that a file fills. Drawing programs add the scale of an export, as in `Red@2x.png`. */
export const nameOfFile = (file: string): string => slugOf(file.replace(/(@[\d.]+x)?\.[^.]*$/i, ""))

const refuse = (path: string, why: string): InvalidSkin =>
  new InvalidSkin({ message: `${inputName(path)}: ${why.replace(/(?<![.?])$/, ".")}` })

const reading = <A>(path: string, read: () => Promise<A>): Effect.Effect<A, UnreadableFile> =>
  Effect.tryPromise({ try: read, catch: (cause) => unreadable(path, cause) })

/** The bytes of a plain file that lies in the folder itself. */
const bytesOf = (folder: string, file: string): Effect.Effect<Buffer, InvalidSkin | UnreadableFile> =>
  Effect.gen(function* () {
    const path = join(folder, file)
    const [home, real] = yield* reading(path, () => Promise.all([realpath(folder), realpath(path)]))
    if (dirname(real) !== home)
      return yield* refuse(path, "it is a link that leads out of the skin's folder. Copy the file in")
    const found = yield* reading(path, () => stat(real))
    if (!found.isFile()) return yield* refuse(path, "it is no plain file")
    if (found.size > LIMITS.file)
      return yield* refuse(path, `it is larger than ${LIMITS.file / MB} MB, which is the limit for a file of a skin`)
    return yield* reading(path, () => readFile(real))
  })

const settingsOf = (text: string): Either.Either<Pick<SkinData, "colors" | "theme">, string> =>
  Either.gen(function* () {
    const shape = 'it must be one JSON object, such as { "colors": { "accent": "#ff8800" } }'
    if (text.trim() === "") yield* Either.left(`it is empty, and ${shape}`)
    const value = yield* Either.mapLeft(
      parseLooseJson(text, 1000),
      ({ line, column, reason }) => `line ${line}, column ${column}: ${reason}`,
    )
    if (!isRecord(value)) return yield* Either.left(shape)
    const { $schema: _, colors = {}, theme, ...others } = value
    const stranger = Object.keys(others).at(0)
    if (stranger !== undefined)
      yield* Either.left(
        `there is no field ${quote(stranger)}.${suggestion(stranger, ["colors", "theme"])} The fields are colors and theme`,
      )
    if (theme !== undefined && theme !== "light" && theme !== "dark")
      return yield* Either.left('the theme must be "light" or "dark"')
    if (!isRecord(colors)) return yield* Either.left(shape)
    const problem = colorProblems(colors).at(0)
    return problem === undefined ? { colors, theme } : yield* Either.left(problem)
  })

/**
 * Reads a skin from a folder of pictures and sounds, with its colours in `skin.json`. Nothing outside the folder is read.
 * It may have 500 files, of 2 MB each and 12 MB in all.
 *
 * @category files
 */
export const readSkin = (folder: string): Effect.Effect<SkinFolder, InvalidSkin | UnreadableFile> =>
  Effect.gen(function* () {
    const found = yield* Effect.option(reading(folder, () => stat(folder)))
    if (found._tag === "Some" && !found.value.isDirectory())
      yield* refuse(folder, "a skin is a folder, and this is a file")
    const all = (yield* reading(folder, () => readdir(folder))).filter((file) => !IGNORED.test(file)).sort()
    if (all.length > LIMITS.files)
      yield* refuse(folder, `it has ${all.length} files, and the limit for a skin is ${LIMITS.files}`)
    const left = new Set(all)
    const warnings =
      all.length === 0
        ? [`${inputName(folder)} is empty. "gridrules skin GAME --out FOLDER" fills it with our pictures.`]
        : []
    let size = 0

    const gather = (
      sort: Sort,
    ): Effect.Effect<Record<"urls" | "files", Record<string, string>>, InvalidSkin | UnreadableFile> =>
      Effect.gen(function* () {
        const [urls, files] = [new Map<string, string>(), new Map<string, string>()]
        for (const file of ENDINGS[sort].flatMap((ending) => all.filter((it) => endingOf(it) === ending))) {
          const name = nameOfFile(file)
          const rival = files.get(name)
          left.delete(file)
          if (rival !== undefined) {
            warnings.push(`${quote(rival)} is used in place of ${quote(file)}, which can be deleted.`)
            continue
          }
          const bytes = yield* bytesOf(folder, file)
          if ((size += bytes.length) > LIMITS.all)
            yield* refuse(folder, `it holds more than ${LIMITS.all / MB} MB, which is the limit for a skin`)
          urls.set(name, yield* Either.mapLeft(dataUrl(sort, bytes), (why) => refuse(join(folder, file), why)))
          files.set(name, file)
        }
        return { urls: Object.fromEntries(urls), files: Object.fromEntries(files) }
      })
    const [pictures, sounds] = [yield* gather("picture"), yield* gather("sound")]

    const file = all.find((it) => /^skin\.jsonc?$/i.test(it))
    const text = file === undefined ? "{}" : decodeText(yield* bytesOf(folder, file))
    const settings = yield* Either.mapLeft(settingsOf(text), (why) => refuse(join(folder, file ?? ""), why))
    const unread = Array.from(left).filter((it) => it !== file)
    if (unread.length > 0) {
      const endings = listed([...ENDINGS.picture, ...ENDINGS.sound], "or")
      warnings.push(
        `The skin leaves out ${listed(unread.map(quote), "and")}. It takes ${SETTINGS_NAME} and files that end in ${endings}, and no folders.`,
      )
    }
    return {
      data: { ...settings, pictures: pictures.urls, sounds: sounds.urls },
      files: { picture: pictures.files, sound: sounds.files },
      warnings,
    }
  })
