import type { Rule } from "gridrules"
import { centralityOf } from "../../measures/centrality.js"
import { leadOf } from "../../measures/lead.js"
import { type Field, fieldOf } from "../compiled/Field.js"
import { cellOf } from "../compiled/Mover.js"
import { type Profile, profilesOf } from "./profiles.js"

const Worth = {
  /** Having twice its usual moves, for an officer. */
  FREEDOM: 28,
  TURN: 10,
  DOUBLED: 14,
  ISOLATED: 12,
  /** A file beside the royal piece with no pawn close in front of it. */
  DRAUGHT: 18,
} as const

/** The worth of a rival's officers at which a royal piece can come out, and at which it must hide. */
const [FEW, MANY] = [700, 2700]
const NO_PAWN = 255

/** Judges a position in which pieces are taken: by what each player has, and how well it stands. */
export class Appraiser {
  private readonly field: Field
  private readonly profiles: ReadonlyArray<Profile | undefined>
  private readonly centrality: Float64Array
  /** For each code, what a move is worth to it. */
  private readonly freedoms: Float64Array
  private readonly pieces: Int32Array
  private readonly ends: Array<number> = []
  private readonly width: number
  // Each of these has a number for each player.
  private readonly worths: Float64Array
  private readonly officers: Int32Array
  private readonly material: Int32Array
  private readonly pawns: Int32Array
  private readonly royals: Int32Array
  /** How heavily the cells around the royal piece are attacked, and by how many pieces. */
  private readonly pressures: Int32Array
  private readonly besiegers: Int32Array
  /** For each player and file, with a margin on both sides, the cell of their rearmost pawn, and its rank. */
  private readonly rearCells: Int32Array
  private readonly rearRanks: Uint8Array

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
  ) {
    const { area, rows, columns } = draft.grid
    const { length } = linker.parts.players
    const { movers } = (this.field = fieldOf(linker))
    this.profiles = profilesOf(draft, linker)
    this.centrality = new Float64Array(area).map((_, at) => centralityOf(draft, at))
    this.freedoms = Float64Array.from(this.profiles, (it, code) =>
      it?.role === "officer" && movers[code]?.gaits.some(({ copies }) => copies) === false
        ? (Worth.FREEDOM * Math.min(1, it.worth / 200)) / Math.max(4, it.reach)
        : 0,
    )
    this.pieces = new Int32Array(area)
    this.width = Math.max(rows, columns) + 2
    this.worths = new Float64Array(length)
    this.officers = new Int32Array(length)
    this.material = new Int32Array(length)
    this.pawns = new Int32Array(length)
    this.royals = new Int32Array(length)
    this.pressures = new Int32Array(length)
    this.besiegers = new Int32Array(length)
    this.rearCells = new Int32Array(length * this.width)
    this.rearRanks = new Uint8Array(length * this.width)
  }

  judge(player: number): number {
    const { worths, pieces, royals, material } = this
    const { cells, turn } = this.draft
    const count = this.muster()
    worths[turn] += Worth.TURN
    for (let i = 0; i < count; i++) {
      const at = pieces[i]
      const profile = this.profiles[cells[at]] as Profile
      if (profile.keepsFile) worths[profile.player] += this.pawnOn(at, profile)
      else if (this.freedoms[cells[at]] > 0) worths[profile.player] += this.officerOn(at, profile)
    }
    for (let owner = 0; owner < worths.length; owner++) {
      worths[owner] += material[owner] + (royals[owner] < 0 ? 0 : this.royalOn(royals[owner], owner))
    }
    const lead = leadOf(worths, player)
    const leader = lead > 0 ? player : this.rivalOf(player)
    // With no pawn to promote, one small piece more seldom mates.
    const isDrawish = royals[leader] >= 0 && this.pawns[leader] === 0 && leadOf(material, leader) < 400
    return isDrawish ? lead / 4 : lead
  }

  private rivalOf(player: number): number {
    return player + 1 === this.worths.length ? 0 : player + 1
  }

  /** Lists and counts the pieces, and says how many there are. */
  private muster(): number {
    const { worths, officers, material, pawns, royals, rearRanks, profiles } = this
    const { cells } = this.draft
    for (let player = 0; player < worths.length; player++) {
      worths[player] = officers[player] = material[player] = pawns[player] = 0
      this.pressures[player] = this.besiegers[player] = 0
      royals[player] = -1
    }
    for (let i = 0; i < rearRanks.length; i++) rearRanks[i] = NO_PAWN
    let count = 0
    for (let at = 0; at < cells.length; at++) {
      const profile = profiles[cells[at]]
      if (profile === undefined) continue
      const { player, role, worth } = profile
      this.pieces[count++] = at
      worths[player] += profile.places[at]
      material[player] += worth
      if (role === "royal") royals[player] = at
      else if (role === "officer") officers[player] += worth
      else {
        pawns[player]++
        const file = player * this.width + 1 + profile.files[at]
        if (profile.ranks[at] >= rearRanks[file]) continue
        rearRanks[file] = profile.ranks[at]
        this.rearCells[file] = at
      }
    }
    return count
  }

  /** From 0, when a player's rival has too few officers to attack with, to 1. */
  private dangerTo(player: number): number {
    return Math.max(0, Math.min(1, (this.officers[this.rivalOf(player)] - FEW) / (MANY - FEW)))
  }

  private stepsBetween(a: number, b: number): number {
    const { rowOf, columnOf } = this.draft.grid
    return Math.max(Math.abs(rowOf[a] - rowOf[b]), Math.abs(columnOf[a] - columnOf[b]))
  }

  private pawnOn(at: number, { player, files, ranks, distances, prospect }: Profile): number {
    const { rearRanks, rearCells, royals } = this
    const rival = this.rivalOf(player)
    const [own, other] = [player * this.width + 1 + files[at], rival * this.width + 1 + files[at]]
    let worth = rearCells[own] === at ? 0 : -Worth.DOUBLED
    if (rearRanks[own - 1] === NO_PAWN && rearRanks[own + 1] === NO_PAWN) worth -= Worth.ISOLATED
    for (let file = other - 1; file <= other + 1; file++) {
      if (rearRanks[file] !== NO_PAWN && ranks[rearCells[file]] > ranks[at]) return worth
    }
    // No pawn can stop it. It counts for more as the board empties, and if its own king is nearer than the other.
    const calm = 1 - this.dangerTo(player)
    const urge = prospect / (4 + 2 * distances[at] * distances[at])
    const escort =
      royals[player] < 0 || royals[rival] < 0
        ? 0
        : this.stepsBetween(royals[rival], at) - this.stepsBetween(royals[player], at)
    return worth + 5 + urge * (0.5 + calm * (0.6 + 0.12 * escort))
  }

  private officerOn(at: number, { player, reach, worth }: Profile): number {
    const { ends } = this
    const rival = this.rivalOf(player)
    const target = this.royals[rival]
    const count = this.field.moverAt(at).list(at, ends, 0)
    let hits = 0
    for (let i = target < 0 ? count : 0; i < count; i++) if (this.stepsBetween(cellOf(ends[i]), target) <= 1) hits++
    if (hits > 0) {
      this.besiegers[rival]++
      this.pressures[rival] += (hits + 1) * (worth > 700 ? 5 : 3)
    }
    return this.freedoms[this.draft.cells[at]] * (count - reach)
  }

  private royalOn(at: number, player: number): number {
    const { rearRanks, centrality, material, royals } = this
    const { files, ranks } = this.profiles[this.draft.cells[at]] as Profile
    const rival = this.rivalOf(player)
    const danger = this.dangerTo(player)
    let exposure = 14 * Math.min(4, ranks[at]) + 90 * Math.max(0.25, centrality[at])
    for (let i = 0, file = player * this.width + files[at]; i < 3; i++, file++) {
      const gap = rearRanks[file] - ranks[at]
      const isOnBoard = files[at] + i > 0 && files[at] + i < this.width - 1
      if (isOnBoard && gap !== 1) exposure += gap === 2 || gap === 0 ? Worth.DRAUGHT / 2 : Worth.DRAUGHT
    }
    exposure += Math.min(500, this.pressures[player] * (this.besiegers[player] - 0.6) * 1.5)
    // To mate, the royal piece must help.
    const isHunting = royals[rival] >= 0 && material[player] - material[rival] > 400 && danger === 0
    const approach = isHunting ? 60 - 8 * this.stepsBetween(at, royals[rival]) - 60 * centrality[royals[rival]] : 0
    return (1 - danger) * 60 * (centrality[at] - 0.5) - danger * (exposure - 25) + approach
  }
}
