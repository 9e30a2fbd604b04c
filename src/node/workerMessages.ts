import type { Refusal } from "../core/data/errors.js"
import type { Options } from "../search/simulation/Options.js"
import type { Tally } from "../search/simulation/Tally.js"
import type { GameSource } from "./gameSource.js"

/** What a worker is started with. */
export interface Job {
  readonly source: GameSource
  readonly options: Options
}

/** The games from `first` up to `end`. */
export interface Batch {
  readonly first: number
  readonly end: number
}

/** A worker answers once when it is ready, with an empty tally, and then once for each batch. */
export type Reply =
  | { readonly _tag: "Done"; readonly tally: Tally }
  | { readonly _tag: "Failed"; readonly error: Refusal & { readonly rule?: string; readonly cause?: unknown } }
