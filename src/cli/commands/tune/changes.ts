// What tuning changes in a level's file.
import * as Either from "effect/Either"
import type { Options } from "../../../core/game/definition.js"
import { configure } from "../../../core/game/options.js"
import { hasValueAt, withValueAt } from "../../../node/files/editJson.js"
import type { Path } from "../../../search/tuning/knobs.js"
import type { Tuned } from "../../../search/tuning/tune.js"
import type { Level } from "./levels.js"

export interface Change {
  readonly path: Path
  readonly label: string
  /** `null` if the level had none. */
  readonly from: unknown
  readonly to: unknown
}

/** The options that give a level some stars: those alone, or with the next version of the format. */
export const starring = ({ task: { game, options } }: Level, { stars }: Tuned): Options | undefined =>
  stars &&
  [{ stars }, { version: Number(options.version) + 1, stars }].find((more) =>
    Either.isRight(configure(game, { ...options, ...more })),
  )

/** A target that the file holds is kept true, or the next tuning would undo this one. */
export const changesOf = (level: Level, tuned: Tuned, withStars: boolean): Array<Change> => {
  const { options, target } = level.task
  const fields = { ...(options.target !== undefined && { target }), ...(withStars && starring(level, tuned)) }
  return [
    ...tuned.settings.map(({ path, label, value, to }) => ({ path, label, from: value, to })),
    ...Object.entries(fields).map(([name, to]) => ({ path: [name], label: name, from: options[name] ?? null, to })),
  ].filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to))
}

/** Where the file leaves a value to a default, the whole of that option is written. */
export const changedText = ({ text }: Level, { options }: Tuned, changes: ReadonlyArray<Change>): string =>
  changes.reduce(
    (edited, { path, to }) =>
      path.length === 1 || hasValueAt(edited, path)
        ? withValueAt(edited, path, to)
        : withValueAt(edited, [path[0]], options[path[0]]),
    text,
  )
