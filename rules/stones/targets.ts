import { Declare } from "gridrules"
import type { Where } from "../words/zones.js"

/**
 * What is to be joined: the same zones for every player, or some for each by name.
 *
 * @category groups
 */
export type Joined = ReadonlyArray<Where> | Readonly<Record<string, ReadonlyArray<Where>>>

/** Said by a rule under which the players have zones to join. */
export const Targets: Declare.Facet<Joined> = Declare.facet("targets")

export const isShared = (joined: Joined): joined is ReadonlyArray<Where> => Array.isArray(joined)

export const zonesFor = (joined: Joined, player: string): ReadonlyArray<Where> =>
  isShared(joined) ? joined : Object.hasOwn(joined, player) ? joined[player] : []
