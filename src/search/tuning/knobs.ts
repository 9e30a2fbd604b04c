// Which of a level's options are its budget and its goals. No game says so: they are found by changing them.
import * as Either from "effect/Either"
import { isNumber } from "effect/Predicate"
import type { Role } from "../../core/data/declarations/Declare.js"
import type { Game, Options } from "../../core/game/definition.js"
import { type Setup, start } from "../../core/game/start.js"
import { count } from "../../core/game/State.js"
import type { State } from "../../core/game/stateModel.js"

/** Where a value stands in some JSON, such as `["goals", 0, "count"]`. */
export type Path = ReadonlyArray<string | number>

/** A number among the options, at which a counter starts. */
export interface Knob {
  readonly path: Path
  readonly value: number
  /** The counter's. */
  readonly label: string
}

const numbersIn = (value: unknown, path: Path): Array<readonly [Path, number]> => {
  if (isNumber(value)) return [[path, value]]
  if (typeof value !== "object" || value === null) return []
  return Object.entries(value).flatMap(([key, it]) =>
    numbersIn(it, [...path, Array.isArray(value) ? Number(key) : key]),
  )
}

const withValue = (json: unknown, [key, ...rest]: Path, value: number): unknown => {
  // A path leads only through objects and lists.
  const next = rest.length === 0 ? value : withValue((json as Record<string, unknown>)[key], rest, value)
  return Array.isArray(json) ? json.with(Number(key), next) : { ...(json as object), [key]: next }
}

/** Some options, with each knob at its value. */
export const turned = (options: Options, knobs: ReadonlyArray<Knob>, values: ReadonlyArray<number>): Options =>
  knobs.reduce<unknown>((json, { path }, i) => withValue(json, path, values[i]), options) as Options

/** The knobs of those counters of a role that have one. `sample` is the start of the game from the set-up. */
export const knobsOf = (game: Game, setup: Setup, sample: State, role: Role): Array<Knob> => {
  const { options, parts } = sample.game
  const numbers = numbersIn(options, [])
  return parts.counters
    .filter((counter) => counter.role === role)
    .flatMap(({ name, label = name }) => {
      const startsAt = (knob: Knob, value: number): boolean =>
        Either.match(start(game, { ...setup, options: turned(options, [knob], [value]) }), {
          onLeft: () => false,
          onRight: (state) => state.game.parts.counters.some((it) => it.name === name) && count(state, name) === value,
        })
      const alike = numbers.flatMap(([path, value]) => (value === count(sample, name) ? { path, value, label } : []))
      return alike.find((knob) => startsAt(knob, knob.value + 1) || startsAt(knob, knob.value - 1)) ?? []
    })
}
