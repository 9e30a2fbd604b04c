import { hasProperty } from "effect/Predicate"
import type { BuildFailure } from "esbuild"
import { messageOf, printable } from "../../core/text/wording.js"

const isBuildFailure = (thrown: unknown): thrown is BuildFailure =>
  hasProperty(thrown, "errors") && Array.isArray(thrown.errors) && thrown.errors.length > 0

/** The first thing that esbuild found wrong, and its `file:line:column` if it has one. Both are safe to print. */
export const compileProblem = (thrown: unknown): { readonly place: string | undefined; readonly text: string } => {
  const { text, location } = isBuildFailure(thrown) ? thrown.errors[0] : { text: messageOf(thrown), location: null }
  const place = location ? printable(`${location.file}:${location.line}:${location.column + 1}`) : undefined
  return { place, text: printable(text) }
}
