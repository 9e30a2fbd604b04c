// A sheet as a state, which is what boards are drawn from and formats write. Its game has the looks of the real one and
// none of its rules, so nothing is dealt and nothing is refused.
import * as BoardSize from "../../../core/data/board/BoardSize.js"
import { orThrow } from "../../../core/data/codec.js"
import * as Declare from "../../../core/data/declarations/Declare.js"
import * as Move from "../../../core/data/declarations/Move.js"
import { type Game, make, type Options } from "../../../core/game/definition.js"
import { poolOf } from "../../../core/game/machines.js"
import { startFrom } from "../../../core/game/start.js"
import type { State } from "../../../core/game/stateModel.js"
import * as Rule from "../../../core/rule/model.js"
import { type Kit, trying } from "./Kit.js"
import type { Sheet } from "./Sheet.js"

const Wait = Move.kind("Wait", "button")
const SEEN = [Declare.sign, Declare.marking, Declare.coordinates, Declare.tiling].map(({ name }) => name)

const made = new WeakMap<Kit, { readonly key: string; readonly game: Game }>()

/** It has the signs that some options put up. An option that is refused, as one may be while it is typed, puts up none. */
export const stillGame = (kit: Kit, options: Options): Game => {
  const { rich, placings, game } = kit
  const placed = placings.map(({ field }) => ({ [field]: options[field] }))
  const [key, last] = [JSON.stringify(placed), made.get(kit)]
  if (last?.key === key) return last.game
  const { cells, underlays } = rich.parts
  const looks = Rule.make("looks", {
    gives: [Wait, ...cells.map((kind) => (kind.owner ? { ...kind, owner: undefined } : kind)), ...underlays],
    says: placed.reduce(trying, rich).parts.facts.filter(({ facet }) => SEEN.includes(facet)),
    link: () => ({ move: { kind: Wait, play: () => undefined } }),
  })
  const still = make({ name: game.name, size: game.size, formats: game.formats, rules: [looks] })
  made.set(kit, { key, game: still })
  return still
}

export const stillOf = (kit: Kit, { rows, columns, cells, layers, options }: Sheet): State => {
  const game = stillGame(kit, options)
  const codes = new Map(game.parts.cells.map(({ symbol }, code) => [symbol, code]))
  const pool = orThrow(poolOf(game, BoardSize.unsafeMake(rows, columns)))
  const typed = Int32Array.from(cells, (symbol) => codes.get(symbol) ?? 0)
  return orThrow(startFrom({ pool, first: 0, isFirstGiven: false, typed, extras: { underlays: layers } }, 0))
}
