import type { Refusal } from "../../core/data/errors.js"
import type { Answer } from "../../search/bots/consulting.js"
import type { Options } from "../../search/simulation/Options.js"
import type { Contender } from "../../search/simulation/plan.js"
import type { Errand, Pairing } from "../../search/simulation/Runner.js"
import type { Story } from "../../search/simulation/Scribe.js"
import type { Tally } from "../../search/simulation/Tally.js"
import type { GameSource } from "../games/gameSource.js"

/** What a worker is started with. */
export interface Job {
  readonly source: GameSource
  readonly options: Options<Contender>
}

/** The games from `first` up to `end`. */
export interface Batch {
  readonly first: number
  readonly end: number
  readonly pairing?: Pairing
}

/** What a batch came to. With a pairing, it has the story of its last game. */
export interface Done {
  readonly _tag: "Done"
  readonly tally: Tally
  readonly story: Story | undefined
}

/** A worker is given a batch, the answer to what it has asked, or other options for the batches to come. */
export type Order = Batch | Answer | Pick<Job, "options">

/** A worker replies once when it is ready, with an empty tally, and then once to each order: to new options, as at first. */
export type Reply =
  | Done
  | ({ readonly _tag: "Asks" } & Errand)
  | { readonly _tag: "Failed"; readonly error: Refusal & { readonly rule?: string; readonly cause?: unknown } }
