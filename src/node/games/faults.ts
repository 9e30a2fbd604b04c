// Traces what a user's game throws back to the line that they wrote.
import { hasProperty, isTagged } from "effect/Predicate"
import { SourceMap, type SourceMapPayload } from "node:module"
import { dirname, relative, resolve } from "node:path"
import { printable } from "../../core/text/wording.js"

const SCHEME = "gridrules-game:"
const FRAME = new RegExp(String.raw`${SCHEME}([^\s:]+):(\d+):(\d+)`, "g")

/** The source map of each game file that has been loaded. Like the modules themselves, they last for the process. */
const sourceMaps = new Map<string, string>()

/** A path as a user would type it here. */
export const shortPath = (path: string): string => {
  const near = relative(process.cwd(), path)
  return printable(near.length < path.length ? near : path)
}

/** Keeps a compiled game's source map, and gives the name that its code must have in stack traces. */
export const registerScript = (path: string, sourceMap: string): string => {
  sourceMaps.set(path, sourceMap)
  return SCHEME + encodeURIComponent(path)
}

/** `file:line` of the innermost call that a user's game made before something was thrown. */
export const placeOf = (thrown: unknown): string | undefined => {
  const stack = hasProperty(thrown, "stack") ? String(thrown.stack) : ""
  for (const [, script, line, column] of stack.matchAll(FRAME)) {
    const path = decodeURIComponent(script)
    const map = sourceMaps.get(path)
    // esbuild wrote the map.
    const entry = map && new SourceMap(JSON.parse(map) as SourceMapPayload).findEntry(+line - 1, +column - 1)
    if (entry && "originalSource" in entry && !entry.originalSource.includes("node_modules/")) {
      return `${shortPath(resolve(dirname(path), decodeURIComponent(entry.originalSource)))}:${entry.originalLine + 1}`
    }
  }
  return undefined
}

const FAULTS: ReadonlyArray<unknown> = ["RuleFailed", "EndlessCascade", "InvalidGame"]

/** If an error is the fault of a user's game: the file and, where there is one, the line. */
export const placeOfFault = (error: unknown): string | undefined => {
  if (isTagged(error, "MoveRefused") && "reason" in error) return placeOfFault(error.reason)
  const file = Array.from(sourceMaps.keys()).at(-1)
  if (file === undefined || !hasProperty(error, "_tag") || !FAULTS.includes(error._tag)) return undefined
  return placeOf("cause" in error && error.cause) ?? shortPath(file)
}
