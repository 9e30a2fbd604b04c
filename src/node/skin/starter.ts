// A skin to start from: our pictures as files, and a list of the colours.
import * as Effect from "effect/Effect"
import { mkdir, readdir, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { printable } from "../../core/text/wording.js"
import { type Drawable, paintOf, shapesOf } from "../../drawing/art.js"
import { PAGE_COLORS, THEMES } from "../../web/skin/colors.js"
import type { Slot } from "../../web/skin/slots.js"
import { UnwritableFile } from "../errors.js"
import { fileProblem } from "../files/writeText.js"
import { nameOfFile, SETTINGS_NAME } from "./readSkin.js"

const settings = (): string => {
  const ours: Readonly<Record<string, string>> = {
    ...THEMES.light,
    board: "#2f2070",
    cell: "#4b3d8a",
    otherCell: "#594b98",
  }
  const lines = Object.entries(PAGE_COLORS).map(([name, about]) => `    // "${name}": "${ours[name]}", // ${about}\n`)
  const paint = `    // "red": "${paintOf("red").main}", // the red in those of our pictures that the skin keeps; so too for the other colours\n`
  return `{\n  // Take away the first // of a line to set its colour.\n  "colors": {\n${lines.join("")}${paint}  }\n}\n`
}

/** Our signs reach a little over the cell's edge, where a file would cut them off. */
const fileOf = (ours: Drawable): string => {
  const box = ours.role === "sign" ? "-8 -8 116 116" : "0 0 100 100"
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${box}">${shapesOf(ours)}</svg>\n`
}

/** Writes the files that a folder lacks, and gives their paths. It replaces nothing, and adds no SVG beside a PNG. */
export const writeStarter = (
  folder: string,
  slots: ReadonlyArray<Slot>,
): Effect.Effect<Array<string>, UnwritableFile> =>
  Effect.tryPromise({
    try: async () => {
      await mkdir(folder, { recursive: true })
      const taken = (await readdir(folder))
        .filter((file) => /\.(png|webp|jpe?g|svg|jsonc?)$/i.test(file))
        .map(nameOfFile)
      const files = [
        ...slots.flatMap(({ name, ours }) => (ours ? [[`${name}.svg`, fileOf(ours)]] : [])),
        [SETTINGS_NAME, settings()],
      ].filter(([file]) => !taken.includes(nameOfFile(file)))
      for (const [file, text] of files) await writeFile(join(folder, file), text, { flag: "wx" })
      return files.map(([file]) => join(folder, file))
    },
    catch: (cause) => new UnwritableFile({ message: printable(`Cannot write to ${folder}: ${fileProblem(cause)}.`) }),
  })
