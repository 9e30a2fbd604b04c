// The endings that look at how a player's pieces are joined.
import { Declare, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import type { Condition } from "../endings/conditions.js"
import { winOn } from "../endings/endOn.js"
import { coversOf } from "../setup/board.js"
import { Judging } from "../pieces/troops.js"
import { totalOf } from "../measures/total.js"
import { ownerTable } from "../traits.js"
import { orthogonal, type Ways } from "../words/ways.js"
import { zoneOf } from "../words/zones.js"
import { bridges } from "./strategy/bridges.js"
import { chainOf } from "./strategy/chain.js"
import { byGathering } from "./gathering.js"
import { bitCount, Groups } from "./Groups.js"
import { type Joined, listsOf, Targets, targetsOf } from "./targets.js"

/**
 * How pieces join zones.
 *
 * @category groups
 */
export interface Joining {
  /** The ways in which two pieces are joined. By default by their sides. */
  readonly ways?: Ways | undefined
  /** How many of the zones one group must reach. By default all. */
  readonly atLeast?: number | undefined
}

const MOST_ZONES = 30

/**
 * One group of the player's has a piece in each of some zones. The chain that joins them is shown.
 *
 * @category groups
 */
export const joining = (joined: Joined, { ways, atLeast }: Joining = {}): Condition => ({
  name: "joining",
  says: [Targets.of(joined), ...does("nothing")],
  link: (draft, linker) => {
    const { cells, grid } = draft
    const { players } = linker.parts
    for (const [name] of listsOf(joined).filter(([it]) => it !== undefined && !players.includes(it))) {
      linker.refuse(`"joining" has zones for "${name}", who is no player: use one of ${players.join(", ")}.`)
    }
    const zones = players.map((_, player) => targetsOf(joined, player, draft, linker))
    if (zones.some(({ length }) => length > MOST_ZONES) || zones.flat().length === 0)
      linker.refuse(`"joining" needs from 1 to ${MOST_ZONES} zones, such as [top, bottom].`)
    const needed = Int32Array.from(zones, ({ length }) => Math.max(1, atLeast ?? length))
    const owners = ownerTable(linker)
    const bitsAt = (at: number, code: number): number =>
      owners[code] < 0 ? 0 : zones[owners[code]].reduce((bits, zone, i) => bits | (Number(zone.has(at, code)) << i), 0)

    // Where a zone depends on the view, every group is looked at afresh. Otherwise the groups keep count.
    const isFixed = !zones.flat().some(({ needsView }) => needsView)
    const table = new Int32Array(owners.length * grid.area).map((_, i) =>
      isFixed ? bitsAt(i % grid.area, Math.floor(i / grid.area)) : 0,
    )
    const groups = new Groups(draft, linker, ways, table)
    const { sides, heads, bits, mostBits } = groups
    const bitsOn = (at: number): number => bitsAt(at, cells[at])

    const hasJoined = (player: number): boolean => {
      if (!isFixed) bits.fill(0)
      for (let at = 0; !isFixed && at < grid.area; at++) bits[heads[at]] |= bitsOn(at)
      let most = 0
      for (let at = 0; at < grid.area; at++) {
        if (heads[at] !== at || sides[at] !== player) continue
        most = Math.max(most, bitCount(bits[at]))
        if (draft.isShown && bitCount(bits[at]) >= needed[player])
          for (const link of chainOf(groups, at, bitsOn)) draft.highlight(link)
      }
      mostBits[player] = most
      return most >= needed[player]
    }
    return (player) => {
      groups.sync()
      return (mostBits[player] >= needed[player] || !isFixed) && hasJoined(player)
    }
  },
})

/** The rim beside a player's zones has the colour of their pieces, and beside everybody's it is grey. */
const rimsOf = (joined: Joined): Array<Declare.Fact> =>
  listsOf(joined).flatMap(([player, zones]) =>
    zones.map((zone) =>
      Declare.marking.of({
        label: player === undefined ? "edge to join" : "edge",
        color: "gray",
        player,
        isRim: true,
        covers: coversOf(zoneOf(zone), player),
      }),
    ),
  )

/**
 * A player wins by joining some zones with one group: `connect({ X: [top, bottom], O: [left, right] })`. It is
 * `winOn(joining(…))`, and colours the rim of the board beside each zone.
 *
 * @category groups
 */
export const connect = (joined: Joined, options: Joining = {}): Rule.Rule =>
  Rule.all("connect", [Rule.make("rims", { says: rimsOf(joined) }), bridges(joined), winOn(joining(joined, options))])

/**
 * The player has pieces, and all of them are one group: joined by their sides, or in other ways.
 *
 * @category groups
 */
export const inOneGroup = (ways: Ways = orthogonal): Condition => ({
  name: "inOneGroup",
  says: [Judging.of(byGathering), ...does("nothing")],
  link: (draft, linker) => {
    const [groups, owners] = [new Groups(draft, linker, ways), ownerTable(linker)]
    const { sides, heads, sizes, next } = groups
    const totals = linker.parts.players.map((_, player) =>
      totalOf(
        draft,
        owners.map((owner) => Number(owner === player)),
      ),
    )
    return (player) => {
      groups.sync()
      const first = sides.indexOf(player)
      if (first < 0 || sizes[heads[first]] < totals[player]()) return false
      for (let at = first, left = sizes[heads[first]]; left > 0; at = next[at], left--) draft.highlight(at)
      return true
    }
  },
})
