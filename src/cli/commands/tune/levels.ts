// Reads and checks all the levels that `tune` is given, so that none is refused after games have been played.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isNumber, isString } from "effect/Predicate"
import { basename, resolve } from "node:path"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Game } from "../../../core/game/definition.js"
import { warnings } from "../../../core/game/play.js"
import { start } from "../../../core/game/start.js"
import { parseLevel } from "../../../node/files/level.js"
import { levelFilesIn } from "../../../node/files/levelFiles.js"
import { inputName, readText } from "../../../node/files/readText.js"
import { spread } from "../../../search/tuning/episode.js"
import { type Task, taskOf } from "../../../search/tuning/tune.js"
import { blamingLevel } from "../../input/position.js"
import { readTargets } from "../../input/target.js"
import type { TuneValues } from "./tuneFlags.js"

export interface Level {
  readonly file: string
  /** What the file held when it was read. */
  readonly text: string
  readonly name: string
  readonly task: Task
  /** What the rules say looks wrong with it. */
  readonly warnings: ReadonlyArray<string>
}

const NO_TARGET = 'The level has no "target". Give it one, with "version": 2, or give --target 40%.'

const readOne = (
  game: Game,
  file: string,
  given: number | undefined,
  locksMoves: boolean,
): Effect.Effect<Level, Refusal> =>
  Effect.gen(function* () {
    const text = yield* readText(file)
    const setup = yield* parseLevel(text, inputName(file))
    const level = Either.gen(function* () {
      const sample = yield* start(game, { ...setup, seed: setup.seed ?? 0 })
      const { name, target: own } = sample.game.options
      const target = given ?? (isNumber(own) ? own : yield* invalidOption(NO_TARGET))
      const task = yield* taskOf(game, setup, target, locksMoves)
      const called = isString(name) && name.trim() !== "" ? name : basename(file).replace(/\.\w+$/, "")
      return { file, text, name: called, task, warnings: warnings(sample) }
    })
    return yield* Either.mapLeft(level, (error) => blamingLevel(file, error))
  })

export const readLevels = (game: Game, values: TuneValues): Effect.Effect<Array<Level>, Refusal> =>
  Effect.gen(function* () {
    const files = (yield* Effect.forEach([...values.level, ...values.moreLevels], levelFilesIn)).flat()
    const twice = files.find((file, i) => files.findIndex((other) => resolve(other) === resolve(file)) < i)
    if (files.length === 0) yield* invalidOption("tune needs a level: give --level FILE, or a folder.")
    if (twice !== undefined) yield* invalidOption(`${inputName(twice)} is given twice.`)
    if (values.write && files.includes("-")) yield* invalidOption("--write needs a file, and not standard input.")
    const targets = values.target === undefined ? [] : spread(...(yield* readTargets(values.target)), files.length)
    return yield* Effect.forEach(files, (file, i) => readOne(game, file, targets.at(i), values.lockMoves))
  })
