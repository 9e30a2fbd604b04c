// What the description of a piece says of its worth, and of where it stands well.
import { Declare, type Direction, type Rule } from "gridrules"
import { centralityOf } from "../../measures/centrality.js"
import { kept } from "../../words/kept.js"
import { fieldOf } from "../compiled/Field.js"
import type { Gait, Stretch } from "../compiled/Gait.js"
import { Royal } from "../compiled/Guard.js"
import type { Mover } from "../compiled/Mover.js"
import { codesAs, Promotion, troopsByCode } from "../troops.js"

/** What is known of the pieces of one code. */
export interface Profile {
  readonly player: number
  /** A pawn only ever advances. Any other piece that is not royal is an officer. */
  readonly role: "royal" | "pawn" | "officer"
  /** The least piece is worth 100, and a royal one nothing, as it is never lost. */
  readonly worth: number
  /** How many moves it usually has. */
  readonly reach: number
  /** What each cell adds to its worth. */
  readonly places: Int32Array
  /** How much promotion adds at best, and how many moves it takes from each cell. */
  readonly prospect: number
  readonly distances: Int32Array
  /** Whether it is a pawn that leaves its file only by taking, and so can be blocked, doubled or passed. */
  readonly keepsFile: boolean
  /** For each cell, its file, and its rank from the player's side. */
  readonly files: Uint8Array
  readonly ranks: Uint8Array
}

/** How likely a cell on a piece's way is to be empty. */
const OPEN = 0.66
/** The share of a move's value that lies in being able to take with it. */
const TAKING = 2 / 3
const FAR = 99

const meanOf = (values: ReadonlyArray<number>): number => values.reduce((a, b) => a + b, 0) / values.length

/** How many cells a leg can usually end on, if each cell on its way is empty with some chance. */
const endsOf = (stretch: Stretch, from: number, open: number): number => {
  let total = 0
  for (const { steps } of stretch.raysAt(from)) {
    for (let step = 1, clear = 1; step <= steps; step++, clear *= open) if (step >= stretch.least) total += clear
  }
  return total
}

/** The same for a movement. Each later leg multiplies its ends, if the piece gets so far. */
const reachOf = ({ stretches, from: zone }: Gait, code: number, from: number, open: number): number => {
  if (zone?.mayHave(from, code) === false) return 0
  return stretches
    .slice(1)
    .reduce(
      (ends, { follows, offsets }) => ends * 0.6 * (follows?.[0].reduce((a, b) => a + b, 0) ?? offsets.length),
      endsOf(stretches[0], from, open),
    )
}

/** Whether a movement can take another player's piece. */
export const takes = (gait: Gait, { player }: Mover, linker: Rule.Linker): boolean =>
  fieldOf(linker).movers.some((other) => other !== undefined && other.player !== player && gait.mayTake(other.code))

const lanesOf = ({ grid }: Rule.Draft, facing: Direction.Direction): Pick<Profile, "files" | "ranks"> => {
  const [files, along, side] =
    facing === "up" || facing === "down"
      ? [grid.columnOf, grid.rowOf, grid.rows]
      : [grid.rowOf, grid.columnOf, grid.columns]
  return { files, ranks: facing === "down" || facing === "right" ? along : along.map((it) => side - 1 - it) }
}

/** How many moves along rays a piece needs from each cell, to one on which it is promoted. */
const distancesOf = ({ grid }: Rule.Draft, { code, gaits, choices, fates }: Mover, ranks: Uint8Array): Int32Array => {
  const zones = [...choices, ...fates].map(({ zone }) => zone)
  const distances = new Int32Array(grid.area).map((_, at) => (zones.some((zone) => zone.mayHave(at, code)) ? 0 : FAR))
  for (const at of zones.length === 0 ? [] : Array.from(ranks.keys()).sort((a, b) => ranks[b] - ranks[a])) {
    for (const { stretches } of gaits.filter(({ isRay, isFree }) => isRay && isFree)) {
      for (const { stride } of stretches[0].raysAt(at))
        distances[at] = Math.min(distances[at], distances[at + stride] + 1)
    }
  }
  return distances
}

const profile = (draft: Rule.Draft, linker: Rule.Linker): Array<Profile | undefined> => {
  const { parts } = linker
  const [{ movers }, troops] = [fieldOf(linker), troopsByCode(parts)]
  const cells = Array.from(draft.cells.keys())
  const usual = (mover: Mover): Array<Gait> => mover.gaits.filter(({ movement }) => movement.requires === undefined)
  const reachesOf = (mover: Mover, open: number, weigh: (gait: Gait) => number = () => 1): Array<number> => {
    const gaits = usual(mover).map((gait) => [gait, weigh(gait)] as const)
    return cells.map((at) => gaits.reduce((sum, [it, weight]) => sum + weight * reachOf(it, mover.code, at, open), 0))
  }
  const strengthOf = (mover: Mover): number => {
    const share = (gait: Gait): number =>
      (takes(gait, mover, linker) ? TAKING : 0) + (gait.onto.mayHaveAnywhere(0) ? 1 - TAKING : 0)
    const reach = meanOf(reachesOf(mover, OPEN, share))
    // Moves work together, so that a queen is worth more than a rook and a bishop.
    return Math.max(100, 25 + 47 * reach + 2 * reach * reach)
  }
  const strengths = movers.map((mover) => (mover ? strengthOf(mover) : Infinity))
  const worths = strengths.map((strength) => Math.round((100 * strength) / Math.min(...strengths)))

  return movers.map((mover, code) => {
    if (mover === undefined) return undefined
    const name = troops[code]?.name ?? ""
    const isRoyal = Royal.in(parts.facts).includes(name)
    const role = isRoyal ? "royal" : usual(mover).every(({ advances }) => advances) ? "pawn" : "officer"
    const { files, ranks } = lanesOf(draft, Declare.facingOf(parts, parts.players[mover.player]))
    const futures = Promotion.in(parts.facts).flatMap(({ piece, into }) => (piece === name ? into : []))
    const prospect = Math.max(0, ...futures.map((it) => worths[codesAs(it, linker)[code]] - worths[code]))
    const distances = distancesOf(draft, mover, ranks)
    const isStraight = ({ onto, stretches }: Gait): boolean =>
      !onto.mayHaveAnywhere(0) || stretches[0].offsets.every(({ rows, columns }) => rows * columns === 0)

    // The more that its reach depends on where it stands, the more a piece wants the middle.
    const free = reachesOf(mover, 1)
    const [least, most] = free.reduce(([low, high], it) => [Math.min(low, it), Math.max(high, it)], [Infinity, 0])
    const pull = role === "officer" ? Math.min(70, (55 * (most - least)) / (meanOf(free) || 1)) : 0
    const placeOf = (at: number): number => {
      const central = centralityOf(draft, at)
      if (role !== "pawn") return (pull * (central - 0.6) * Math.min(300, worths[code])) / 300
      return 30 * central * central * central + (prospect > 0 ? 40 / (1 + distances[at]) : 0)
    }
    return {
      player: mover.player,
      role,
      worth: isRoyal ? 0 : worths[code],
      reach: meanOf(reachesOf(mover, OPEN)),
      places: Int32Array.from(cells, placeOf),
      prospect,
      distances,
      keepsFile: role === "pawn" && prospect > 0 && usual(mover).every(isStraight),
      files,
      ranks,
    }
  })
}

/** The profile of each code that is a piece. */
export const profilesOf = (draft: Rule.Draft, linker: Rule.Linker): ReadonlyArray<Profile | undefined> =>
  kept(draft, linker, profile, () => profile(draft, linker))
