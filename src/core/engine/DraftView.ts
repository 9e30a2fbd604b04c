import { isOption } from "effect/Option"
import { indexOn } from "../data/board/bounds.js"
import type * as Cell from "../data/declarations/Cell.js"
import { type Board, tabulate } from "../data/board/chunkedBoard.js"
import { orThrow } from "../data/codec.js"
import { type BoardSize, indexOf, isPosition, type Position } from "../data/board/coordinates.js"
import type { Counter, Underlay } from "../data/declarations/Declare.js"
import { frozen } from "../data/frozen.js"
import type { Move } from "../data/declarations/Move.js"
import type { StepView } from "./View.js"
import { NO_MOVE, unpack } from "./draft/packedMove.js"
import type { Scratch } from "./draft/Scratch.js"

/** Shows a draft in the public types. Its functions are fields, so that a rule can destructure them. */
export class DraftView implements StepView {
  readonly size: BoardSize
  readonly players: ReadonlyArray<string>
  private built: { readonly board: Board<unknown>; readonly version: number } | undefined
  private readonly moves = new Map<number, Move>()

  constructor(readonly draft: Scratch) {
    this.size = draft.size
    this.players = draft.layout.parts.players
  }

  get positions(): ReadonlyArray<Position> {
    return this.size.positions
  }

  get board(): Board<unknown> {
    const { cells, version, layout } = this.draft
    if (this.built?.version !== version) {
      this.built = { board: tabulate(this.size, (at) => layout.parts.cells[cells[at]].value), version }
    }
    return this.built.board
  }

  get player(): string {
    return this.players[this.draft.turn]
  }

  get opponent(): string {
    return this.players[(this.draft.turn + 1) % this.players.length]
  }

  get move(): Move | undefined {
    return this.draft.current === NO_MOVE ? undefined : this.moveOf(this.draft.current)
  }

  get changed(): ReadonlyArray<Position> {
    const { draft } = this
    const touched = Array.from({ length: draft.changedCount }, (_, i) => draft.changedAt(i))
    const changed = touched.filter((at) => draft.current === NO_MOVE || draft.before(at) !== draft.cells[at])
    return changed.sort((a, b) => a - b).map((at) => this.positions[at])
  }

  /** Moves are immutable, so each is made once. */
  moveOf(packed: number): Move {
    let move = this.moves.get(packed)
    if (move === undefined) this.moves.set(packed, (move = frozen(unpack(this.draft, packed))))
    return move
  }

  indexOf(position: Position): number {
    if (isOption(position))
      throw new Error("it gave an Option where a position was needed. Read it with Option.getOrUndefined first.")
    if (!isPosition(position)) throw new Error(`it gave ${String(position)} where a position was needed.`)
    return position.size === this.size ? indexOf(position) : orThrow(indexOn(this.size, position))
  }

  playerOf(player: string | undefined): number {
    return player === undefined ? this.draft.turn : this.draft.layout.player(player)
  }

  slotOf(counter: Counter, player: string | undefined): number {
    return this.draft.layout.slot(counter) + (counter.perPlayer ? this.playerOf(player) : 0)
  }

  readonly kindAt = (position: Position): Cell.Kind =>
    this.draft.layout.parts.cells[this.draft.cells[this.indexOf(position)]]

  readonly cellAt = (position: Position): unknown => this.kindAt(position).value

  readonly isEmpty = (position: Position): boolean => this.draft.cells[this.indexOf(position)] === 0

  readonly positionsOf = (cell: unknown): ReadonlyArray<Position> => {
    const { cells, layout } = this.draft
    const code = layout.code(cell)
    const found: Array<Position> = []
    for (let at = 0; at < cells.length; at++) if (cells[at] === code) found.push(this.positions[at])
    return found
  }

  readonly count = (counter: Counter, player?: string): number => {
    const slot = this.slotOf(counter, player)
    this.draft.layout.noteRead(counter)
    return this.draft.slots[slot]
  }

  readonly score = (player?: string): number => {
    if (!this.draft.layout.parts.hasScore) throw new Error("no rule gives a score. List Declare.score in `gives`.")
    return this.draft.slots[this.playerOf(player)]
  }

  readonly under = (underlay: Underlay, position: Position): number =>
    this.draft.under(this.draft.layout.plane(underlay), this.indexOf(position))

  readonly random = (limit: number): number => this.draft.random(limit)

  readonly pick = <A>(items: ReadonlyArray<A>): A => {
    if (items.length === 0) throw new Error("it picks from an empty list.")
    return items[this.random(items.length)]
  }
}
