import type { Answer } from "../../search/bots/consulting.js"
import type { GameSource } from "../games/gameSource.js"

/** What a bot's process is started with. */
export interface BotJob {
  readonly path: string
  readonly source: GameSource
  readonly seconds: number
}

/** The process reports once when it has loaded, and then once for each question. After `Broken` it is of no more use. */
export type BotReport =
  | { readonly _tag: "Ready" }
  | { readonly _tag: "Answered"; readonly answer: Answer }
  | { readonly _tag: "Broken"; readonly reason: string }

/** The descriptor of a pipe on which nothing is sent. It closes when the host is gone, however that came about. */
export const LIFELINE = 4
