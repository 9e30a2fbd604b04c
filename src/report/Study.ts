// What a report is written from.
import type { Role } from "../core/data/declarations/Declare.js"
import { count } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import { type BotFile, botText } from "../node/bots/botFile.js"
import type * as Bot from "../search/Bot.js"
import type { Report } from "../search/Simulation.js"

/** One simulation. */
export interface Run {
  /** A bot for each player, of which the first starts. */
  readonly bots: ReadonlyArray<Bot.Any | BotFile>
  readonly report: Report
  /** The command that plays the game with a seed again, if there is one. */
  readonly watch: ((seed: number) => string) | undefined
}

/** A level, or any other set-up, and its simulations. */
export interface Subject {
  /** The level's own name, or else its file's, or else the game's. */
  readonly name: string
  readonly file: string | undefined
  /** One of the positions that the games start from. */
  readonly sample: State
  readonly warnings: ReadonlyArray<string>
  readonly runs: ReadonlyArray<Run>
}

export interface Study {
  readonly subjects: ReadonlyArray<Subject>
  /** The win rate for which a budget of moves is sought. */
  readonly target: number | undefined
}

/** Two versions of a level have one name, so their files tell them apart. */
export const titleOf = ({ subjects }: Study, { name, file }: Subject): string =>
  file !== undefined && subjects.some((other) => other.name === name && other.file !== file) ? file : name

export const botsOf = ({ bots }: Run): string => [...new Set(bots.map(botText))].join(" against ")

/** The players in the order in which they move, which is that of a run's bots. */
export const seatsOf = ({ game, turn }: State): Array<string> => {
  const { players } = game.parts
  const first = Math.max(
    0,
    players.findIndex((player) => turn._tag === "Some" && player === turn.value),
  )
  return [...players.slice(first), ...players.slice(0, first)]
}

const counterWith = ({ game }: State, role: Role): { readonly name: string } | undefined =>
  game.parts.counters.find((counter) => counter.role === role)

export const isSolo = ({ game }: State): boolean => game.parts.players.length === 1

export const hasGoals = (state: State): boolean => counterWith(state, "goal") !== undefined

/** The moves that are left, in a game that limits them. */
export const budgetOf = (state: State): number | undefined => {
  const counter = counterWith(state, "budget")
  return counter && count(state, counter.name)
}

/** Whether the win rate can be told for other budgets of moves. */
export const hasCurve = (state: State): boolean => isSolo(state) && hasGoals(state) && budgetOf(state) !== undefined

/** A game with no goals that nobody won may well have no way to win, so its win rate says nothing. */
export const showsWins = ({ sample }: Subject, { report }: Run): boolean =>
  hasGoals(sample) || (report.solo?.winRate.rate ?? 0) > 0
