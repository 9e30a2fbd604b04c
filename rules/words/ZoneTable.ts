import { getLefts } from "effect/Array"
import { BoardSize, Declare, Position, type Rule } from "gridrules"
import { kept } from "./kept.js"
import { isHole, isNamed, type Spot, type Where, type Zone, zoneOf } from "./zones.js"

const Answer = { UNASKED: 0, YES: 1, NO: 2, DEPENDS: 3 } as const

/** A zone for one player, as a table over cells and codes that fills as it is used. */
export class ZoneTable {
  private readonly codes: number
  private readonly asker: Pick<Spot, "player" | "facing">
  private view: Rule.View | undefined

  constructor(
    private readonly draft: Rule.Draft,
    private readonly linker: Rule.Linker,
    private readonly zone: Zone,
    player: number,
    private readonly answers: Uint8Array,
  ) {
    const { parts } = linker
    this.codes = parts.cells.length
    this.asker = { player: parts.players[player], facing: Declare.facingOf(parts, parts.players[player]) }
    // Search must know before it starts whether a rule can read the score, as one with a view can.
    if (parts.hasScore && this.needsView) this.view = linker.view()
  }

  /** Whether a cell would be in the zone, if it held a code. */
  has(at: number, code: number): boolean {
    const answer = this.answers[at * this.codes + code]
    return answer === Answer.YES || (answer !== Answer.NO && this.ask(at, code))
  }

  /** Whether it could be, in some position. */
  mayHave(at: number, code: number): boolean {
    return this.answer(at, code) !== Answer.NO
  }

  mayHaveAnywhere(code: number): boolean {
    for (let at = 0; at < this.draft.grid.area; at++) if (this.mayHave(at, code)) return true
    return false
  }

  /** For each code, 1 if it could be in the zone somewhere. */
  byCode(): Int32Array {
    return this.linker.table((_, code) => this.mayHaveAnywhere(code))
  }

  /** Whether it depends on more than where a cell is and what it holds. */
  get needsView(): boolean {
    return this.zone.needsView
  }

  private spot(at: number, code: number, view?: Rule.View): Spot {
    const { player, facing } = this.asker
    return { at: BoardSize.positions(this.draft.size)[at], kind: this.linker.parts.cells[code], player, facing, view }
  }

  private answer(at: number, code: number): number {
    const index = at * this.codes + code
    if (this.answers[index] === Answer.UNASKED) {
      const found = !isHole(this.linker.parts.cells[code]) && this.zone.has(this.spot(at, code))
      this.answers[index] = found === undefined ? Answer.DEPENDS : found ? Answer.YES : Answer.NO
    }
    return this.answers[index]
  }

  private ask(at: number, code: number): boolean {
    const answer = this.answer(at, code)
    if (answer !== Answer.DEPENDS) return answer === Answer.YES
    return this.zone.has(this.spot(at, code, (this.view ??= this.linker.view()))) === true
  }
}

/** Refuses a game that lacks a piece which a rule names. */
export const checkPieces = (rule: string, names: ReadonlyArray<string>, linker: Rule.Linker): void => {
  const { cells } = linker.parts
  for (const name of names.filter((it) => !cells.some((kind) => isNamed(kind, it)))) {
    const known = [...new Set(cells.slice(1).map((kind) => kind.traits.at(0) ?? kind.label))]
    linker.refuse(`"${rule}" names the piece "${name}", which the game lacks: use one of ${known.join(", ")}.`)
  }
}

const checkNames = (rule: string, zone: Zone, { size }: Rule.Draft, linker: Rule.Linker): void => {
  const { players } = linker.parts
  checkPieces(rule, zone.pieces, linker)
  for (const name of zone.players.filter((it) => !players.includes(it))) {
    linker.refuse(`"${rule}" has a zone for "${name}", who is no player: use one of ${players.join(", ")}.`)
  }
  for (const { message } of getLefts(zone.cells.map((name) => Position.fromText(size, name)))) {
    linker.refuse(`"${rule}" has a zone that names a cell which is not there. ${message}`)
  }
}

const tablesByZone = (draft: Rule.Draft): Map<Where, ReadonlyArray<ZoneTable>> & { readonly draft: Rule.Draft } =>
  Object.assign(new Map<Where, ReadonlyArray<ZoneTable>>(), { draft })

/** A zone's table for each player. The rules of a game share them. */
export const tablesOf = (rule: string, where: Where, linker: Rule.Linker): ReadonlyArray<ZoneTable> => {
  const known = linker.shared(tablesByZone)
  let tables = known.get(where)
  if (tables === undefined) {
    const zone = zoneOf(where)
    checkNames(rule, zone, known.draft, linker)
    const { draft } = known
    const blank = (): Array<Uint8Array> =>
      linker.parts.players.map(() => new Uint8Array(draft.grid.area * linker.parts.cells.length))
    // A zone that is made anew from a name or a function would only pile up among the kept ones.
    const answers = zone === where ? kept(draft, linker, zone, blank) : blank()
    tables = answers.map((own, player) => new ZoneTable(draft, linker, zone, player, own))
    known.set(where, tables)
  }
  return tables
}
