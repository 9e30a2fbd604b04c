// The endings that look at how a player's pieces are joined.
import { Declare, Rule } from "gridrules"
import { does } from "../effects.js"
import type { Condition } from "../endings/conditions.js"
import { winOn } from "../endings/endOn.js"
import { coversOf } from "../setup/board.js"
import { totalOf } from "../total.js"
import { ownerTable } from "../traits.js"
import { orthogonal, type Ways } from "../words/ways.js"
import { type Where, zoneOf } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import { chainOf } from "./chain.js"
import { Groups } from "./Groups.js"
import { isShared, type Joined, Targets, zonesFor } from "./targets.js"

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

const bitCount = (bits: number): number => {
  let count = 0
  for (; bits !== 0; bits &= bits - 1) count++
  return count
}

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
    for (const name of isShared(joined) ? [] : Object.keys(joined).filter((it) => !players.includes(it))) {
      linker.refuse(`"joining" has zones for "${name}", who is no player: use one of ${players.join(", ")}.`)
    }
    const zones = players.map((name, player) =>
      zonesFor(joined, name).map((it) => tablesOf("joining", it, linker)[player]),
    )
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
    const [groups, watch] = [new Groups(draft, linker, ways, table), linker.watch()]
    const { sides, heads, bits } = groups
    const isJoined = (at: number): boolean => sides[at] >= 0 && bitCount(bits[heads[at]]) >= needed[sides[at]]

    const isAnyJoined = (): boolean => {
      const count = watch.look()
      if (count > 0) groups.sync()
      for (let i = 0; i < count; i++) if (isJoined(watch.cell(i))) return true
      watch.rest()
      return false
    }
    const hasJoined = (player: number): boolean => {
      groups.sync()
      if (!isFixed) bits.fill(0)
      for (let at = 0; !isFixed && at < grid.area; at++) if (sides[at] >= 0) bits[heads[at]] |= bitsAt(at, cells[at])
      let at = 0
      while (at < grid.area && !(sides[at] === player && isJoined(at))) at++
      if (at === grid.area) return false
      if (draft.isShown)
        for (const link of chainOf(groups, at, (cell) => bitsAt(cell, cells[cell]))) draft.highlight(link)
      return true
    }
    return isFixed ? (player) => isAnyJoined() && hasJoined(player) : hasJoined
  },
})

/** The rim beside a player's zones has the colour of their pieces, and beside everybody's it is grey. */
const rimsOf = (joined: Joined): Array<Declare.Fact> => {
  const lists: Array<readonly [string | undefined, ReadonlyArray<Where>]> = isShared(joined)
    ? [[undefined, joined]]
    : Object.entries(joined)
  return lists.flatMap(([player, zones]) =>
    zones.map((zone) =>
      Declare.marking.of({
        label: player === undefined ? "edge to join" : `edge of ${player}`,
        color: "gray",
        player,
        isRim: true,
        covers: coversOf(zoneOf(zone), player),
      }),
    ),
  )
}

/**
 * A player wins by joining some zones with one group: `connect({ X: [top, bottom], O: [left, right] })`. It is
 * `winOn(joining(…))`, and colours the rim of the board beside each zone.
 *
 * @category groups
 */
export const connect = (joined: Joined, options: Joining = {}): Rule.Rule =>
  Rule.all("connect", [Rule.make("rims", { says: rimsOf(joined) }), winOn(joining(joined, options))])

/**
 * The player has pieces, and all of them are one group: joined by their sides, or in other ways.
 *
 * @category groups
 */
export const inOneGroup = (ways: Ways = orthogonal): Condition => ({
  name: "inOneGroup",
  says: does("nothing"),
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
