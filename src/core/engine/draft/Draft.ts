import type { BoardSize } from "../../data/board/coordinates.js"
import type { Channel } from "./Channel.js"
import type { Details } from "./Compounds.js"
import type { Grid } from "./Grid.js"

/**
 * The scratch position that fast hooks work on. A cell is its index, and holds a small code; 0 is empty. Change cells
 * only through the methods: they keep the record by which moves are reported, taken back and compared.
 *
 * @category fast hooks
 */
export interface Draft {
  /** The board's size. */
  readonly size: BoardSize
  /** Its index arithmetic. */
  readonly grid: Grid
  /** The code on each cell, to read. It is the same array for the life of the draft. */
  readonly cells: Int32Array
  /** How many cells hold each code, to read. It too is the same array for the life of the draft. */
  readonly counts: Int32Array
  /** The scores and counters, to read and write, at the places that `Linker.slot` gives. */
  readonly slots: Float64Array
  /** Whose turn it is, counted from 0. It is still the mover's during steps and end hooks. */
  turn: number
  /** Set this during a move to give the mover another one. */
  again: boolean
  /** The step of the cascade, counted from 1, or 0 outside a cascade. */
  readonly step: number
  /** The kind of the move that is being tested or made, as `Linker.moveKind` numbers it, or -1 at the start. */
  readonly moveKind: number
  /** The first operand of that move. `Hooks` says what the operands of each gesture are. */
  readonly first: number
  /** Its second operand. */
  readonly second: number
  /** The number of its detail, or 0 if it says no more than its operands. */
  readonly detail: number
  /** Numbers the details of moves, and reads them back. */
  readonly details: Details
  /**
   * A number that differs whenever the cells may, and from move to move. Use it to keep something that is costly to
   * work out.
   */
  readonly version: number
  /** The version just before this move was opened. What was kept for that one holds until the move writes something. */
  readonly versionBefore: number
  /** Whether anyone will see what `highlight` is given. In search nobody does, so that work can be skipped. */
  readonly isShown: boolean
  /** Whether a bot is only imagining this move, with chance of its own. What merely celebrates a win can then be skipped. */
  readonly isImagined: boolean
  /** How many cells this move has written to. At the start of a game, all of them; in a guard, none. */
  readonly changedCount: number

  /** Whether the cells that this move has written to are all that can differ from an earlier `version`. */
  listsChangesSince(version: number): boolean
  /** One of the cells that this move has written to. */
  changedAt(i: number): number
  /** The code that a cell held before this move. */
  before(at: number): number
  /** Writes a cell with no event. That is for the start of a game, and for `attempt`. */
  set(at: number, code: number): void
  /** Puts a new piece on a cell, or changes the one there. */
  put(channel: Channel<"put" | "change">, at: number, code: number, amount?: number): void
  /** Empties a cell. */
  remove(channel: Channel<"remove">, at: number): void
  /** Moves a piece, over whatever stands in its way. It may become another on arriving. */
  move(channel: Channel<"move">, from: number, to: number, code?: number, amount?: number): void
  /** Exchanges two cells. */
  swap(channel: Channel<"swap">, a: number, b: number): void
  /** Reports something that changes no cell. */
  note(channel: Channel<"note">, at: number, amount?: number): void
  /** The number under a cell, in the underlay that `Linker.plane` gives. */
  under(plane: number, at: number): number
  /** Writes the number under a cell: a whole one, from -2^31 to 2^31 - 1. */
  setUnder(plane: number, at: number, value: number): void
  /** A random whole number below `limit`. During play the rule must give `Declare.chance`. */
  random(limit: number): number
  /** Names a cell that decided the game, from an end hook. */
  highlight(at: number): void
  /** Runs every `tally` now, so that a step can tell whether the goals are met. */
  tally(): void
  /** Whether the player to move has a legal move, other than an aid or one of the kind given. It is not for use in a step. */
  hasMove(exceptKind?: number): boolean
  /** Whether every rule lets the player to move make a move, given as its kind and operands. It is not for a step. */
  allows(kind: number, a: number, b: number, detail?: number): boolean
  /** Runs a trial, takes back all that it did, and gives its answer. It is not for use in a step. */
  attempt(trial: () => boolean): boolean
}

/**
 * Tells a rule that keeps something true of the whole board, such as "nothing floats", which cells may have upset it.
 *
 * @category fast hooks
 */
export interface Watch {
  /** How many cells to look at: none if nothing has changed since `rest`, usually this move's, and at worst all. */
  look(): number
  /** One of the cells to look at. */
  cell(i: number): number
  /** Says that the rule's condition holds now. */
  rest(): void
}
