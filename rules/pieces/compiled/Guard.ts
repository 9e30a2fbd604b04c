import { Declare, type Rule } from "gridrules"
import { type Field, fieldOf } from "./Field.js"
import { Threats } from "./Threats.js"
import { Act, type Trip } from "./Trip.js"
import { troopsByCode } from "../troops.js"

/** The facet in which `royal` names its piece. */
export const Royal: Declare.Facet<string> = Declare.facet("royal")

/** Watches over the pieces of one name. */
export class Guard {
  readonly needsView: boolean
  /** The attack that was found last: the attacker's cell, and its code. */
  attacker = -1
  attackerCode = 0
  private readonly field: Field
  /** Each player's code for the piece, or 0, and who attacks it. */
  private readonly codes: ReadonlyArray<number>
  private readonly threats: ReadonlyArray<Threats | undefined>
  /** Where each player's piece was last seen. It is usually still there. */
  private readonly seen: Int32Array

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
    piece: string,
  ) {
    const troops = troopsByCode(linker.parts)
    this.field = fieldOf(linker)
    this.codes = linker.parts.players.map((player) =>
      Math.max(
        0,
        troops.findIndex((it) => it?.name === piece && it.kind.owner === player),
      ),
    )
    this.threats = this.codes.map((code) => (code === 0 ? undefined : new Threats(draft, linker, code)))
    this.needsView = this.threats.some((it) => it?.needsView)
    this.seen = new Int32Array(this.codes.length)
  }

  /** The cell of a player's piece that is attacked, or -1. */
  endangered(player: number): number {
    this.field.sync()
    return this.search(player, this.draft.counts[this.codes[player]] === 1)
  }

  /** The same, on the field's board as it stands. If the player is known to have just one, it need not be looked for. */
  private search(player: number, isAlone: boolean): number {
    const { board } = this.field
    const [code, threats] = [this.codes[player], this.threats[player]]
    if (threats === undefined) return -1
    let at = isAlone && board[this.seen[player]] === code ? this.seen[player] : board.indexOf(code)
    for (; at >= 0; at = isAlone ? -1 : board.indexOf(code, at + 1)) {
      this.seen[player] = at
      this.attacker = threats.attackerOf(at)
      if (this.attacker < 0) continue
      this.attackerCode = board[this.attacker]
      return at
    }
    return -1
  }

  /** Whether the mover's pieces would be safe, if one of theirs went straight from one cell to another. */
  isSafeAfter(from: number, to: number): boolean {
    const { draft, field } = this
    const { board } = field
    field.sync()
    const code = board[from]
    const covered = board[to]
    board[from] = 0
    board[to] = code
    const isSafe = this.search(draft.turn, draft.counts[this.codes[draft.turn]] === 1) < 0
    board[to] = covered
    board[from] = code
    return isSafe
  }

  /** The same, for the move that is being tested. */
  isSafeAfterMove(): boolean {
    const { draft, field } = this
    const trip = field.current()
    if (trip === undefined) return this.endangered(draft.turn) < 0
    if (trip.length === 0 && draft.detail === 0 && !trip.gait?.copies) return this.isSafeAfter(trip.from, trip.to)
    field.sync()
    this.imagine(trip, draft.details.at(draft.detail).shot)
    const isSafe = this.search(draft.turn, false) < 0
    field.board.set(draft.cells)
    return isSafe
  }

  private imagine({ from, to, gait, script, length, taken, takes }: Trip, shot: number): void {
    const { board } = this.field
    const code = board[from]
    if (!gait?.copies) board[from] = 0
    for (let i = 0; length > 0 && i < takes; i++) board[taken[i]] = 0
    for (let i = 0; i < length; i += 3) {
      if (script[i] !== Act.SHOVE) continue
      board[script[i + 2]] = board[script[i + 1]]
      board[script[i + 1]] = 0
    }
    board[to] = code
    if (shot >= 0) board[shot] = gait?.shotCode ?? 0
  }
}
