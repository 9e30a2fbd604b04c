import { BoardSize, type Rule } from "gridrules"
import { Does, type Effect } from "../../facets/effects.js"
import { fieldOf } from "../compiled/Field.js"
import type { Gait } from "../compiled/Gait.js"
import type { Mover } from "../compiled/Mover.js"
import { Extra, Marching } from "../troops.js"
import { isIn, type Zone } from "../../words/zones.js"
import { distancesBy, plainMovesOf } from "./distances.js"
import type { Haul, Hauls } from "./hauls.js"

/** What a view shows that no army changes. */
const GROUND: ReadonlyArray<string | symbol> = ["size", "positions", "players", "player", "under"]
const HARMLESS: ReadonlyArray<Effect> = ["nothing", "turns", "deals", "marches"]

/** An army vouches for itself by its descriptions, whatever else it says. */
const DoesOrMarches: typeof Does = {
  ...Does,
  in: (facts) => [...Does.in(facts), ...Marching.in(facts).map((): Effect => "marches")],
}

/**
 * A solo game's board as its army's descriptions leave it for good: which cells are walls, and how the other pieces can
 * be shoved. In doubt it allows a shove, so where it `isClosed`, what it rules out can never happen.
 */
export class Yard {
  /** Whether nothing happens but what the army describes, and no piece is ever added. */
  readonly isClosed: boolean
  /** For each code, how it goes, if it can go by itself. */
  readonly movers: ReadonlyArray<Mover | undefined>
  /** For each code, 1 if it can be taken. */
  readonly takeable: Int32Array
  /** For each code, 1 if it can be shoved, but neither moves by itself nor is taken. */
  readonly cargo: Int32Array
  readonly shoves: Hauls
  readonly everywhere: ReadonlyArray<number>
  private readonly fixed: Int32Array
  private readonly view: Rule.View
  private hasLookedAtPlay = false

  constructor(
    readonly draft: Rule.Draft,
    private readonly linker: Rule.Linker,
  ) {
    this.movers = fieldOf(linker).movers.map((it) => (it?.gaits.length ? it : undefined))
    const gaits = this.movers.flatMap((mover) => mover?.gaits.map((gait) => ({ gait, by: mover.code })) ?? [])
    this.isClosed =
      linker
        .vouched(DoesOrMarches)()
        ?.every((it) => HARMLESS.includes(it)) === true &&
      Extra.in(linker.parts.facts).length === 0 &&
      gaits.every(({ gait }) => !gait.copies && !gait.shot)
    this.everywhere = Array.from(draft.cells.keys())
    this.view = new Proxy(linker.view(), {
      get: (view, key): unknown => {
        this.hasLookedAtPlay ||= !GROUND.includes(key)
        return Reflect.get(view, key)
      },
    })

    const pushersOf = (code: number): typeof gaits =>
      gaits.filter(({ gait }) => code !== 0 && gait.stretches[0].shoved?.mayHaveAnywhere(code))
    const isPassive = (code: number): boolean => code !== 0 && !this.movers[code] && !this.takeable[code]
    this.takeable = linker.table((_, code) => code !== 0 && gaits.some(({ gait }) => gait.mayTake(code)))
    this.cargo = linker.table((_, code) => isPassive(code) && pushersOf(code).length > 0)
    this.fixed = linker.table((_, code) => isPassive(code) && !this.cargo[code])
    this.shoves = linker.parts.cells.map((_, code) => {
      const shoves = this.everywhere.map((): Array<Haul> => [])
      for (const { gait, by } of pushersOf(code)) this.addShoves(shoves, code, gait, by)
      return shoves
    })
  }

  private addShoves(shoves: Array<Array<Haul>>, code: number, gait: Gait, pusher: number): void {
    const [stretch] = gait.stretches
    const { onto, shoves: { pieces = onto, most = 1 } = {} } = stretch.leg
    const landings = [0, ...this.takeable.keys()].filter((it, i) => i === 0 || this.takeable[it])
    for (const behind of this.everywhere) {
      for (const { stride, steps } of stretch.raysAt(behind)) {
        const [at, ahead] = [behind + stride, behind + 2 * stride]
        if (steps < 2 || [behind, at, ahead].some(this.isWall) || !this.mayBeIn(pieces, at, code)) continue
        // In a line of several, it need be neither the first nor the last.
        const fits =
          most > 1 ||
          (this.mayBeIn(gait.movement.from, behind, pusher) && landings.some((it) => this.mayBeIn(onto, ahead, it)))
        if (fits) shoves[at].push({ stand: behind, then: at, to: ahead, needs: ahead, most })
      }
    }
  }

  readonly isWall = (at: number): boolean => this.fixed[this.draft.cells[at]] === 1

  /** False only if a cell that holds a code is out of a zone, and the zone has looked at nothing that can change. */
  mayBeIn(zone: Zone, at: number, code: number): boolean {
    const { parts } = this.linker
    this.hasLookedAtPlay = false
    const position = BoardSize.positions(this.draft.size)[at]
    return isIn(zone, this.view, parts, position, parts.players[0], parts.cells[code]) || this.hasLookedAtPlay
  }

  /** The cells on which a piece may be in a zone. */
  placesIn(zone: Zone, code: number): Array<number> {
    return this.everywhere.filter(
      (at) => (!this.isWall(at) || this.draft.cells[at] === code) && this.mayBeIn(zone, at, code),
    )
  }

  /** For each cell, the fewest moves that bring a piece from there to any of some cells, if it is alone. */
  distancesOf(code: number): (targets: ReadonlyArray<number>) => Int32Array {
    const mover = this.movers[code]
    return distancesBy(
      this.shoves[code].map((shoves, at) => [
        ...shoves.map(({ to }) => to),
        ...(mover && !this.isWall(at) ? plainMovesOf(mover, at, this.isWall) : []),
      ]),
    )
  }
}
