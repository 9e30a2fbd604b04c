import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import { mkdir, stat, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { InvalidOption } from "../../../core/data/errors.js"
import { printable } from "../../../core/text/wording.js"
import { inline } from "../../../node/files/editJson.js"
import { fileProblem, writeWhole } from "../../../node/files/writeText.js"

/** A field on each line, and a line for each row of the fields that are `grids`. */
export const levelText = (level: Readonly<Record<string, unknown>>, grids: ReadonlyArray<string>): string => {
  const lines = Object.entries(level).map(([name, value]) => {
    const rows = grids.includes(name) && Array.isArray(value) && `[\n    ${value.map(inline).join(",\n    ")}\n  ]`
    return `  ${JSON.stringify(name)}: ${rows || inline(value)}`
  })
  return `{\n${lines.join(",\n")}\n}`
}

/** A file that is there is replaced only if `force`, and then at one stroke; one of the `inputs` never is. */
export const writeLevel = (
  path: string,
  text: string,
  { force, inputs }: { readonly force: boolean; readonly inputs: ReadonlyArray<string> },
): Effect.Effect<void, InvalidOption> =>
  Effect.tryPromise({
    try: async () => {
      const [old, ...sources] = await Promise.all([path, ...inputs].map((it) => stat(it).catch(() => undefined)))
      if (old?.isDirectory()) throw new Error("it is a folder. Give --out a file's name")
      if (old && sources.some((it) => it?.ino === old.ino && it.dev === old.dev))
        throw new Error("it is the file that is being read. Choose another with --out")
      await mkdir(dirname(path), { recursive: true })
      await (force && old?.isFile() ? writeWhole(path, `${text}\n`) : writeFile(path, `${text}\n`, { flag: "wx" }))
    },
    catch: (cause) => {
      const isThere =
        hasProperty(cause, "code") &&
        cause.code === "EEXIST" &&
        hasProperty(cause, "syscall") &&
        cause.syscall === "open"
      const why = isThere
        ? "it is there already. Add --force to replace it, or choose another with --out"
        : fileProblem(cause)
      return new InvalidOption({ message: printable(`Cannot write ${path}: ${why}.`) })
    },
  }).pipe(Effect.uninterruptible)
