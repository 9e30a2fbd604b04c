// Measures levels, and remembers what it has found, so that an undo or a return to a level has its figures at once.
import * as Struct from "effect/Struct"
import type { Dimensions } from "../../../core/data/board/coordinates.js"
import type { State } from "../../../core/game/stateModel.js"
import { heatMapsOf, heatText } from "../../../report/leftovers.js"
import type { Any } from "../../../search/bots/botModel.js"
import type { Report } from "../../../search/simulation/Report.js"
import type { Crew } from "./Crew.js"
import type { Solved } from "./measuring.js"
import type { Playable } from "../sheet/Verdict.js"

export interface Heat extends Dimensions {
  readonly name: string
  readonly title: string
  readonly caption: string
  /** What is written on each cell, and its share of the hottest one's value. */
  readonly cells: ReadonlyArray<{ readonly text: string; readonly share: number } | undefined>
}

export interface Played {
  readonly report: Report
  readonly heats: ReadonlyArray<Heat>
}

export type Measure = Played | Solved

/** Every level gets the same seeds, so that two versions can be compared game by game. */
const SEED = 1
const MOST_KEPT = 300

const heatsOf = (state: State, { solo }: Report): Array<Heat> => {
  const { rows, columns, positions } = state.board.size
  return (solo?.left ? heatMapsOf(state, solo.left) : []).map((map) => {
    const { name, title, caption, valueAt } = map
    const values = positions.map(valueAt)
    const most = values.reduce<number>((best, it) => Math.max(best, it ?? 0), Number.MIN_VALUE)
    const cells = values.map((it) => (it === undefined ? undefined : { text: heatText(map, it), share: it / most }))
    return { rows, columns, name, title, caption, cells }
  })
}

/** The counts for every kind of cell are large, and the maps say all that is wanted of them. */
const playedOf = (state: State, report: Report): Played => ({
  report: { ...report, solo: report.solo && { ...report.solo, left: null } },
  heats: heatsOf(state, report),
})

/** A level with goals is played by a bot. One with no goals, no budget and no chance is a puzzle, and is solved. */
export const methodFor = ({ state }: Playable): "play" | "solve" | undefined => {
  const { players, counters, hasChance } = state.game.parts
  if (players.length > 1) return undefined
  if (counters.some(({ role }) => role === "goal")) return "play"
  return hasChance || counters.some(({ role }) => role === "budget") ? undefined : "solve"
}

export class Meter {
  bot: Any = { name: "greedy" }
  private readonly known = new Map<string, Measure>()

  constructor(readonly crew: Crew) {}

  /** The best that is known of a level. */
  recall(level: Playable): Measure | undefined {
    return this.known.get(this.keyOf(level))
  }

  /** Measures a level, unless it has been measured with as many games. */
  async measure(level: Playable, games: number, signal: AbortSignal, sofar?: (it: Played) => void): Promise<void> {
    const [{ setup, state }, key, old, method] = [level, this.keyOf(level), this.recall(level), methodFor(level)]
    if (method === undefined || (old && (!("report" in old) || old.report.games >= games))) return
    const terms = { setup, games, seed: SEED, bots: [this.bot], listsWins: true, fixedDeal: setup.seed !== undefined }
    const found =
      method === "solve"
        ? await this.crew.solve(setup, signal)
        : playedOf(state, await this.crew.simulate(terms, signal, sofar && ((it) => sofar(playedOf(state, it)))))
    if (this.known.size >= MOST_KEPT) this.known.clear()
    this.known.set(key, found)
  }

  /** The fields that are left out change no game. */
  private keyOf({ fields }: Playable): string {
    return JSON.stringify([this.bot, Struct.omit(fields, "name", "target", "stars", "version")])
  }
}
