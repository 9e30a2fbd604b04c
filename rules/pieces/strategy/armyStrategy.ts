// What an army knows of good play. All of it follows from the descriptions of its pieces.
import type { Rule } from "gridrules"
import { leadOf } from "../../measures/lead.js"
import { totalOf } from "../../measures/total.js"
import { Appraiser } from "./Appraiser.js"
import { Converted } from "../captures.js"
import { fieldOf } from "../compiled/Field.js"
import { profilesOf, takes } from "./profiles.js"
import { byChoices, byTerritory } from "./room.js"
import { Threats } from "../compiled/Threats.js"
import { Captured, Dropped, Judging, troopsByCode } from "../troops.js"

const FORCING = 1000
/** A trade that loses less than this is still an even one. */
const SLACK = 60
/** Where the aim is to lose one's pieces, what each costs. */
const BURDEN = 30

/** Rates a move by what it takes and what it becomes, unless the piece is then lost for less. */
const ratingOf = (draft: Rule.Draft, linker: Rule.Linker): ((from: number, to: number) => number) => {
  const { cells } = draft
  const [field, profiles, troops] = [fieldOf(linker), profilesOf(draft, linker), troopsByCode(linker.parts)]
  const worths = Int32Array.from(profiles, (it) => it?.worth ?? 0)
  const hops = field.movers.map((mover) => mover?.winding.filter((gait) => takes(gait, mover, linker)) ?? [])
  const threats: Array<Threats | undefined> = []

  const isDefended = (from: number, to: number): boolean => {
    const { board } = field
    const attacks = (threats[cells[from]] ??= new Threats(draft, linker, cells[from]))
    if (attacks.needsView) return false
    field.sync()
    board[from] = 0
    const isAttacked = attacks.attackerOf(to) >= 0
    board[from] = cells[from]
    return isAttacked
  }
  const hopped = (code: number): number => {
    let mayHop = false
    for (const gait of hops[code]) mayHop ||= gait.isOpen
    const trip = mayHop ? field.current() : undefined
    let total = 0
    for (let i = 0; trip !== undefined && trip.length > 0 && i < trip.takes; i++) total += worths[cells[trip.taken[i]]]
    return total
  }

  return (from, to) => {
    const code = cells[from]
    const profile = draft.moveKind === field.kind ? profiles[code] : undefined
    if (profile === undefined) return 0
    const { worth, places, distances, prospect } = profile
    const hop = hopped(code)
    let gain = hop || (to === from ? 0 : worths[cells[to]])
    if (distances[to] === 0) {
      const { piece } = draft.details.at(draft.detail)
      if (piece !== undefined && worths[troops.findIndex((it) => it?.letter === piece)] < worth + prospect - SLACK)
        return -100
      gain += prospect
    }
    if (gain === 0) return places[to] - places[from]
    if (hop === 0 && gain + SLACK < worth && isDefended(from, to)) return (gain - worth) >> 3
    return FORCING + gain - (worth >> 5)
  }
}

export const armyStrategy = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  { rewardsLosing }: Rule.Prospects,
): Rule.Strategy | undefined => {
  const { players, events, moves } = linker.parts
  const field = fieldOf(linker)
  if (players.length < 2 || moves[field.kind].gesture !== "fromTo") return undefined
  const gaits = field.movers.flatMap(
    (mover) => mover?.gaits.map((gait) => ({ gait, takes: takes(gait, mover, linker) })) ?? [],
  )
  const has = ({ name }: { readonly name: string }): boolean => events.some((kind) => kind.name === name)
  const isPeaceful = !gaits.some((it) => it.takes) && linker.giversOf(Captured.name).length < 2 && !has(Converted)
  const alwaysTakes = gaits.every(({ gait }) => gait.stretches[0].end === "take")

  const judging = Judging.in(linker.parts.facts).at(0)
  if (judging !== undefined) return { judge: judging(draft, linker) }
  if (rewardsLosing()) {
    const totals = players.map((player) =>
      totalOf(
        draft,
        linker.table(({ owner }) => owner === player),
      ),
    )
    const judge = (player: number): number =>
      leadOf(
        totals.map((total) => -BURDEN * total()),
        player,
      )
    return isPeaceful || alwaysTakes ? undefined : { judge }
  }
  if (alwaysTakes) return { judge: byChoices(draft, linker) }
  if (isPeaceful) return has(Dropped) ? { judge: byTerritory(draft, linker) } : undefined

  const [appraiser, profiles] = [new Appraiser(draft, linker), profilesOf(draft, linker)]
  // A side with only pawns and a king, or one that may be made to take, can be sorry to have to move; and is often
  // mated by quiet moves, which search must then not leave out.
  const hasStrikers = gaits.some((it) => it.takes && it.gait.isRay)
  const officers = players.map((_, player) =>
    totalOf(
      draft,
      linker.table((_, code) => profiles[code]?.player === player && profiles[code].role === "officer"),
    ),
  )
  return {
    judge: (player) => appraiser.judge(player),
    rate: ratingOf(draft, linker),
    gainsByMoving: () => hasStrikers && officers.every((total) => total() > 0),
  }
}
