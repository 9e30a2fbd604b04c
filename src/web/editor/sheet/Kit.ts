// All that a game's levels can be made of, whether or not any level uses it yet.
import { range } from "effect/Array"
import * as Either from "effect/Either"
import type * as Cell from "../../../core/data/declarations/Cell.js"
import type * as Declare from "../../../core/data/declarations/Declare.js"
import type { Game, Options } from "../../../core/game/definition.js"
import type { Format } from "../../../core/game/formats/formatModel.js"
import { configure } from "../../../core/game/options.js"
import { type Keywords, keywordsOf, type Placing, placingOf } from "./keywords.js"

export interface Kit {
  readonly game: Game
  /** The game in its latest version, with every layer and every switch that it will take. */
  readonly rich: Game
  readonly schemas: Readonly<Record<string, Keywords>>
  /** The versions of its level files, in rising order, if it has any. */
  readonly versions: ReadonlyArray<number>
  /** The symbol on a cell that nobody has painted. */
  readonly blank: string
  /** The underlays that each have an option of their name. */
  readonly fieldLayers: ReadonlyArray<Declare.Underlay>
  /** Those that are written into the board, by `format`. */
  readonly boardLayers: ReadonlyArray<Declare.Underlay>
  readonly format: Format | undefined
  readonly placings: ReadonlyArray<Placing>
}

/** The game with some more options, or as it is if it refuses them. */
export const trying = (game: Game, options: Options): Game => Either.getOrElse(configure(game, options), () => game)

export const isHole = ({ look }: Cell.Kind): boolean => look.shape === "hole"

export const isUndealt = ({ traits }: Cell.Kind): boolean => traits.includes("undealt")

export const kitOf = (game: Game): Kit => {
  const schemas = keywordsOf(game)
  const entries = Object.entries(schemas)
  const { minimum = 1, maximum } = entries.find(([name, it]) => name === "version" && it.readOnly)?.[1] ?? {}
  const more = entries.flatMap(([name, { format, type }]): Array<Options> => {
    if (format === "layers") return [{ [name]: ["1"] }]
    return type === "boolean" && game.options[name] !== true ? [{ [name]: true }] : []
  })
  const rich = [{ version: maximum }, ...more].reduce(trying, game)
  const { cells, underlays } = rich.parts
  const fieldLayers = underlays.filter(({ name }) => entries.some((it) => it[0] === name && it[1].format === "layers"))
  const others = underlays.filter((it) => !fieldLayers.includes(it))
  const format = others.length > 0 ? game.formats?.find((it: Format) => it.readBoard && it.writeBoard) : undefined
  return {
    game,
    rich,
    schemas,
    versions: maximum === undefined ? [] : range(minimum, maximum),
    blank: (cells.find(isUndealt) ?? cells[0]).symbol,
    fieldLayers,
    boardLayers: format ? others : [],
    format,
    placings: entries.flatMap(([name, schema]) => placingOf(name, schema) ?? []),
  }
}
