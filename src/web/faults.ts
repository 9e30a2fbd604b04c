// Traces what a rule throws back to the line that its author wrote, on a page that `serve` has made.
import { hasProperty } from "effect/Predicate"
import { messageOf } from "../core/text/wording.js"

/** For each line of a page's script that came from a user's file: the columns at which a `file:line` begins. */
export type Places = Readonly<Partial<Record<string, ReadonlyArray<readonly [column: number, place: string]>>>>

/** The global that holds the places, in the page and in its worker. */
export const PLACES = "gridrulesPlaces"

const FRAME = /gridrules\.js[^\s:]*:(\d+):(\d+)/g

/** The innermost place of a user's in the stack of an error, or of what caused it. */
export const placeIn = (places: Places, thrown: unknown): string | undefined => {
  const inner = hasProperty(thrown, "reason") ? thrown.reason : hasProperty(thrown, "cause") && thrown.cause
  if (typeof inner === "object") return placeIn(places, inner)
  const isThrown = hasProperty(thrown, "stack") && !hasProperty(thrown, "_tag")
  return Array.from(isThrown ? String(thrown.stack).matchAll(FRAME) : [])
    .flatMap(([, line, column]) => places[line]?.findLast(([from]) => from < Number(column))?.[1] ?? [])
    .at(0)
}

/** The message of a refusal or a fault, after its place if that is known. */
export const explain = (problem: unknown): string => {
  // The server wrote them.
  const places = Reflect.get(globalThis, PLACES) as Places | undefined
  const place = places && placeIn(places, problem)
  return (place ? `${place}: ` : "") + (hasProperty(problem, "message") ? String(problem.message) : messageOf(problem))
}
