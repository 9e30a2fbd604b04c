import { isTagged } from "effect/Predicate"
import { BoardSize, Declare, type Position, type Rule, Tiling } from "gridrules"
import { coversOf } from "../setup/board.js"
import { cells, type Where, type Zone } from "../words/zones.js"
import { tablesOf, type ZoneTable } from "../words/ZoneTable.js"

/**
 * What is to be joined: the same zones for every player; some for each by name; or the separate parts of one zone, such as
 * `corners`.
 *
 * @category groups
 */
export type Joined = ReadonlyArray<Where> | Readonly<Record<string, ReadonlyArray<Where>>> | Zone

/** Said by a rule under which the players have zones to join. */
export const Targets: Declare.Facet<Joined> = Declare.facet("targets")

const isZone = (joined: Joined): joined is Zone => isTagged(joined, "Zone")
const isList = (joined: Joined): joined is ReadonlyArray<Where> => Array.isArray(joined)

/** The zones as they were given, each list with its player, or with none if it is everybody's. */
export const listsOf = (joined: Joined): Array<readonly [player: string | undefined, zones: ReadonlyArray<Where>]> =>
  isZone(joined) ? [[undefined, [joined]]] : isList(joined) ? [[undefined, joined]] : Object.entries(joined)

const partsOf = (covers: (at: Position.Position) => boolean, size: BoardSize.BoardSize): Array<Zone> => {
  const left = new Set(BoardSize.positions(size).filter((at) => Tiling.has(at) && covers(at)))
  const parts: Array<Zone> = []
  for (const first of left) {
    const part = Tiling.flood(first, covers)
    for (const at of part) left.delete(at)
    parts.push(cells(part.join(" ")))
  }
  return parts
}

/** The zones that a player is to join. */
export const targetsOf = (
  joined: Joined,
  player: number,
  { size }: Rule.Draft,
  linker: Rule.Linker,
): Array<ZoneTable> => {
  const name = linker.parts.players[player]
  const zones = isZone(joined)
    ? partsOf((at) => coversOf(joined, name)(at, linker.parts), size)
    : listsOf(joined).flatMap(([whose, list]) => ((whose ?? name) === name ? list : []))
  return zones.map((zone) => tablesOf("joining", zone, linker)[player])
}
