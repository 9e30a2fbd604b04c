import * as Equal from "effect/Equal"
import { Declare, Direction, GameEvent, type Position, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { cellsNamed, heldTest, indexOf, isHeldIn } from "../facets/places.js"
import { hasTrait, isLoose } from "../traits.js"
import { Catches, type Flow, flowOf, flowOn, Passages } from "./flow.js"
import { settleLane, stanceTable } from "./settleLane.js"

/**
 * A piece fell.
 *
 * @category events
 */
export const Fell: GameEvent.Kind<"Fell", "move"> = GameEvent.kind("Fell", "move")

/**
 * The facet in which a rule says which way it makes pieces fall. `refill`, `fillDiagonally` and `closeColumns` follow
 * the latest answer before them in the list, so a gravity of your own should give one.
 *
 * @category facets
 */
export const Pull: Declare.Facet<Direction.Direction> = Declare.facet("pull")

/** Which way pieces have just fallen, at the place of the rule that is being linked. */
export const pullOf = (linker: Rule.Linker): Direction.Direction => Pull.in(linker.earlier).at(-1) ?? "down"

const laws = (toward: Direction.Direction): ReadonlyArray<Rule.Law> => {
  /** The cells of each lane, from where pieces come to rest. Holes do not count. */
  const lanesIn = (view: Rule.View, parts: Rule.Evidence["parts"]): Array<Array<Position.Position>> =>
    flowOn(view.size, parts, toward).lanes.map((lane) =>
      Array.from(lane, (at) => view.positions[at]).filter((at) => !hasTrait(view.kindAt(at), "hole")),
    )
  const piecesByLane = (view: Rule.View, parts: Rule.Evidence["parts"]): string =>
    lanesIn(view, parts)
      .map((lane) => lane.flatMap((at) => (view.isEmpty(at) ? [] : view.kindAt(at).symbol)).join(" "))
      .join("/")
  const stays = (view: Rule.View, parts: Rule.Evidence["parts"], at: Position.Position): boolean =>
    !isLoose(view.kindAt(at)) ||
    isHeldIn(view, parts, at) ||
    Catches.in(parts.facts).some(
      (it) => Equal.equals(it.cell, view.cellAt(at)) && cellsNamed(view.size, it.at)[indexOf(at)] === 1,
    )
  return [
    {
      name: "gravity keeps the pieces and their order",
      on: "step",
      holds: ({ before, after, parts }) => piecesByLane(before, parts) === piecesByLane(after, parts),
    },
    {
      name: "gravity leaves no piece floating",
      on: "step",
      holds: ({ after, parts }) =>
        lanesIn(after, parts).every((lane) =>
          lane.every((at, i) => i === 0 || !after.isEmpty(lane[i - 1]) || stays(after, parts, at)),
        ),
    },
  ]
}

/** Gives the function that drops a piece along its lane, with an event for each straight stretch and each passage. */
const falling = (draft: Rule.Draft, linker: Rule.Linker, flow: Flow): ((from: number, to: number) => void) => {
  const fell = linker.channel(Fell)
  if (Passages.in(linker.parts.facts).length === 0) return (from, to) => draft.move(fell, from, to)
  const { lanes, laneOf, placeOf } = flow
  const channels = flow.passages.map((passage) => passage && linker.channel(passage.event))
  return (from, to) => {
    const lane = lanes[laneOf[from]]
    let at = from
    for (let i = placeOf[from]; i > placeOf[to]; i--) {
      const through = channels[lane[i]]
      if (through === undefined) continue
      if (at !== lane[i]) draft.move(fell, at, lane[i])
      draft.move(through, lane[i], (at = lane[i - 1]))
    }
    if (at !== to) draft.move(fell, at, to)
  }
}

/** Gives the brake for held and caught pieces, if the game can have any. */
const braking = (draft: Rule.Draft, linker: Rule.Linker): Parameters<typeof settleLane>[4] => {
  const [isHeld, catches] = [heldTest(draft, linker), Catches.in(linker.parts.facts)]
  if (isHeld === undefined && catches.length === 0) return undefined
  const stops = linker.parts.cells.map(({ value }) => {
    const names = catches.flatMap(({ cell, at }) => (Equal.equals(cell, value) ? at : []))
    return names.length > 0 ? cellsNamed(draft.size, names) : undefined
  })
  return (lane, i, free) => {
    if (isHeld?.(lane[i])) return i
    const stop = stops[draft.cells[lane[i]]]
    if (stop !== undefined) for (; i > free; i--) if (stop[lane[i]] === 1) return i
    return free
  }
}

/**
 * Pieces fall as far as they can, in any direction: through holes, but not through fixed cells. It looks only at the
 * span of lanes that have changed.
 *
 * ```text
 * o .      . .
 * . *  to  o .
 * # .      # *
 * ```
 *
 * @category falling
 */
export const gravity = (toward: Direction.Direction = "down"): Rule.Rule<typeof Fell> =>
  Rule.make("gravity", {
    gives: [Fell],
    says: [Pull.of(toward), Does.of("falls")],
    laws: laws(toward),
    link: (draft, linker) => {
      if (!Direction.all.includes(toward))
        linker.refuse(`"gravity" cannot pull "${toward}": use up, down, left or right.`)
      const { cells, counts } = draft
      const flow = flowOf(draft, linker, toward)
      const { lanes, laneOf } = flow
      const [watch, stances] = [linker.watch(), stanceTable(linker.parts.cells)]
      const hasGap = new Uint8Array(lanes.length)
      const [fall, brake] = [falling(draft, linker, flow), braking(draft, linker)]
      return {
        step: () => {
          if (counts[0] === 0) return watch.rest()
          let first = lanes.length
          let last = -1
          let unseenGaps = counts[0]
          for (let i = watch.look() - 1; i >= 0; i--) {
            const at = watch.cell(i)
            const lane = laneOf[at]
            if (lane < first) first = lane
            if (lane > last) last = lane
            if (cells[at] !== 0) continue
            hasGap[lane] = 1
            unseenGaps--
          }
          for (let lane = Math.max(0, first); lane <= last; lane++) {
            if (hasGap[lane] === 1 || unseenGaps > 0) settleLane(cells, stances, lanes[lane], fall, brake)
            hasGap[lane] = 0
          }
          watch.rest()
        },
      }
    },
  })
