// What a piece does to its neighbours by arriving, be it moved or put down.
import { type Cell, GameEvent, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { ownerTable } from "../traits.js"
import { bearingOf, offsetsOf, orthogonal, touching, type Ways } from "../words/ways.js"
import { enemy, isHole, isIn, own, takeable, type Where, zoneOf } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import { fieldOf } from "./compiled/Field.js"
import { type Ray, roomFor } from "./compiled/Gait.js"
import { Captured, Dropped, needsArmy, troopsByCode } from "./troops.js"

/**
 * A piece changed sides.
 *
 * @category events
 */
export const Converted: GameEvent.Kind<"Converted", "change"> = GameEvent.kind("Converted", "change")

/** Gives the function that says on which cell the present move has brought or put a piece of the mover's, or -1. */
const arrivalOf = (draft: Rule.Draft, linker: Rule.Linker): (() => number) => {
  const [field, owners, { moves }] = [fieldOf(linker), ownerTable(linker), linker.parts]
  const operands = moves.map(({ gesture }) =>
    gesture === "fromTo" ? 2 : gesture === "cell" || gesture === "piece" ? 1 : 0,
  )
  return () => {
    const kind = draft.moveKind
    if (kind < 0 || (kind !== field.kind && operands[kind] === 0)) return -1
    const at = kind === field.kind ? field.landed : operands[kind] === 1 ? draft.first : draft.second
    return owners[draft.cells[at]] === draft.turn ? at : -1
  }
}

/** Gives the function that has the rays of some ways from a cell, for the mover. Those with no room are there too. */
const raysOf = (ways: Ways, draft: Rule.Draft, { parts }: Rule.Linker): ((at: number) => ReadonlyArray<Ray>) => {
  const steps = parts.players.map((player) => offsetsOf(ways, bearingOf(parts, player)))
  const known = steps.map(() => new Array<ReadonlyArray<Ray> | undefined>(draft.grid.area).fill(undefined))
  const trace = (at: number): ReadonlyArray<Ray> =>
    steps[draft.turn].map((by, way) => ({
      way,
      stride: (by.rows * draft.grid.columns + by.columns) | 0,
      steps: roomFor(draft, at, by) | 0,
    }))
  return (at) => (known[draft.turn][at] ??= trace(at))
}

/**
 * Whom an arrival affects.
 *
 * @category effects
 */
export interface Victims {
  /** The pieces that it affects. By default the enemy's. Friends are spared, and so is what belongs to nobody unless named. */
  readonly victims?: Where
  /** In which directions from the piece that has arrived. By default orthogonal ones; for converting, to all that touch it. */
  readonly ways?: Ways
}

const onlyVictims = (rule: string, victims: Where): Rule.Law => ({
  name: `${rule} touches only its victims`,
  on: "step",
  holds: ({ before, events, parts }) =>
    events.flatMap(GameEvent.cells).every((at) => isIn(zoneOf(victims), before, parts, at, before.player)),
})

/** A rule that takes the pieces which `find` names. They all go together, so that taking one does not save another. */
const capturing = (
  name: string,
  victims: Where,
  link: (draft: Rule.Draft, linker: Rule.Linker) => (at: number, found: Array<number>) => void,
): Rule.Rule<typeof Captured> =>
  Rule.make(name, {
    gives: [Captured],
    says: [Does.of("removes")],
    laws: [onlyVictims(name, victims)],
    link: (draft, linker) => {
      const [arrival, captured, find] = [arrivalOf(draft, linker), linker.channel(Captured), link(draft, linker)]
      const found: Array<number> = []
      const rate = (a: number, b: number): number => {
        const { gesture } = linker.parts.moves[draft.moveKind]
        if (gesture === "fromTo" || gesture === "cell") find(gesture === "cell" ? a : b, found)
        const count = found.length
        if (count === 0) return 0
        found.length = 0
        return 1000 + 100 * count
      }
      return {
        strategy: { rate },
        step: (): void => {
          const at = arrival()
          if (at >= 0) find(at, found)
          for (let victim = found.pop(); victim !== undefined; victim = found.pop()) {
            if (draft.cells[victim] !== 0) draft.remove(captured, victim)
          }
        },
      }
    },
  })

/**
 * A piece that arrives takes the victims that then stand in a straight line between it and something else of its own.
 *
 * ```text
 * X O X  to  X . X
 * ```
 *
 * @category effects
 */
export const captureByBracketing = (
  options: Victims & {
    /** What must stand on the far side. By default a piece of the mover's. */
    readonly against?: Where
    /** The fewest victims in the line. By default 1. */
    readonly least?: number
    /** The most. By default as many as `least`. */
    readonly most?: number
  } = {},
): Rule.Rule<typeof Captured> => {
  const victims = takeable(options.victims ?? enemy)
  const { against = own, ways = orthogonal, least = 1, most = least } = options
  return capturing("captureByBracketing", victims, (draft, linker) => {
    const { cells } = draft
    const [prey, anvils] = [victims, against].map((zone) => tablesOf("captureByBracketing", zone, linker))
    const raysAt = raysOf(ways, draft, linker)
    return (at, found) => {
      const rays = raysAt(at)
      for (let i = 0; i < rays.length; i++) {
        const { stride, steps } = rays[i]
        let count = 0
        let next = at + stride
        for (
          ;
          count < most && count < steps && cells[next] !== 0 && prey[draft.turn].has(next, cells[next]);
          next += stride
        )
          count++
        if (count < least || count === steps || !anvils[draft.turn].has(next, cells[next])) continue
        for (; count > 0; count--) found.push(at + count * stride)
      }
    }
  })
}

/**
 * A piece that arrives takes a victim next to it that is then closed in on every side.
 *
 * @category effects
 */
export const captureBySurrounding = (
  options: Victims & {
    /** What closes a side. By default a piece of the mover's. */
    readonly against?: Where
    /** Whether the edge of the board, or a hole, closes one too. By default it does. */
    readonly edges?: boolean
  } = {},
): Rule.Rule<typeof Captured> => {
  const victims = takeable(options.victims ?? enemy)
  const { against = own, ways = orthogonal, edges = true } = options
  return capturing("captureBySurrounding", victims, (draft, linker) => {
    const { cells } = draft
    const [prey, walls] = [victims, against].map((zone) => tablesOf("captureBySurrounding", zone, linker))
    const raysAt = raysOf(ways, draft, linker)
    const holes = linker.table(isHole)
    const isClosedIn = (at: number): boolean =>
      raysAt(at).every(({ stride, steps }) =>
        steps === 0 || holes[cells[at + stride]] === 1 ? edges : walls[draft.turn].has(at + stride, cells[at + stride]),
      )
    return (at, found) => {
      for (const { stride, steps } of raysAt(at)) {
        const next = at + stride
        if (steps > 0 && cells[next] !== 0 && prey[draft.turn].has(next, cells[next]) && isClosedIn(next))
          found.push(next)
      }
    }
  })
}

/**
 * A piece that arrives turns the victims next to it into the mover's. Each keeps its sort, if the mover has that one.
 *
 * @category effects
 */
export const convertNeighbors = (options: Victims = {}): Rule.Rule<typeof Converted> => {
  const [victims, ways] = [takeable(options.victims ?? enemy), options.ways ?? touching]
  return Rule.make("convertNeighbors", {
    gives: [Converted],
    laws: [onlyVictims("convertNeighbors", victims)],
    link: (draft, linker) => {
      const { cells } = draft
      const [arrival, converted, raysAt] = [
        arrivalOf(draft, linker),
        linker.channel(Converted),
        raysOf(ways, draft, linker),
      ]
      const [prey, troops] = [tablesOf("convertNeighbors", victims, linker), troopsByCode(linker.parts)]
      const turned = linker.parts.players.map((player) =>
        troops.map((troop) => troops.findIndex((it) => troop && it?.name === troop.name && it.kind.owner === player)),
      )
      const found: Array<number> = []
      return {
        step: (): void => {
          const at = arrival()
          if (at < 0) return
          for (const { stride, steps } of raysAt(at)) {
            const next = at + stride
            if (steps > 0 && cells[next] !== 0 && prey[draft.turn].has(next, cells[next])) found.push(next)
          }
          for (let next = found.pop(); next !== undefined; next = found.pop()) {
            const code = turned[draft.turn][cells[next]]
            draft.put(converted, next, code < 0 ? cells[at] : code)
          }
        },
      }
    },
  })
}

/**
 * A piece that moves leaves something on the cell that it came from.
 *
 * @category effects
 */
export const leaveBehind = <Kind extends Cell.Kind>(cell: Kind): Rule.Rule<Kind | typeof Dropped, never, "army"> =>
  Rule.make("leaveBehind", {
    gives: [cell, Dropped],
    needs: [needsArmy],
    link: (draft, linker) => {
      const [field, dropped, code] = [fieldOf(linker), linker.channel(Dropped), linker.code(cell)]
      return {
        step: (): void => {
          if (draft.moveKind === field.kind && draft.cells[field.left] === 0) draft.put(dropped, field.left, code)
        },
      }
    },
  })
