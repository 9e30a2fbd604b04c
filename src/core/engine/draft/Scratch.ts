import * as Data from "effect/Data"
import type { BoardSize } from "../../data/board/coordinates.js"
import * as Declare from "../../data/declarations/Declare.js"
import type { Refusal } from "../../data/errors.js"
import type { GameEvent } from "../../data/declarations/GameEvent.js"
import type { Channel, Queue } from "./Channel.js"
import { Compounds } from "./Compounds.js"
import type { Draft, Watch } from "./Draft.js"
import { Grid } from "./Grid.js"
import { History } from "./History.js"
import { grown } from "./IntList.js"
import type { Layout } from "./Layout.js"
import { firstOf, kindOf, NO_MOVE, secondOf } from "./packedMove.js"
import { Random } from "./Random.js"

export const MAX_WATCHES = 128

/** What a position holds beside its planes and slots. `scalars` lists them in this order, and then the slots. */
export const Scalar = { TURN: 0, ENDING: 1, COUNTER: 2, KEY: 3, WRITES: 4, SLOTS: 5 } as const

/** A frame is the scalars, after the two bounds of the changes of the move below it, and that move's first write. */
const FRAME_HEAD = 3

/** A position, copied out of a draft. */
export interface Snapshot {
  readonly planes: Int32Array
  readonly counts: Int32Array
  readonly scalars: ReadonlyArray<number>
  readonly earlier: ReadonlyArray<number>
}

export const NO_HISTORY: ReadonlyArray<number> = Object.freeze([])

/**
 * The one implementation of `Draft`. Each move is a frame, whose journal holds every cell that it wrote to, once,
 * with the old values. That one list serves to take the move back, to hash it, to commit it to a persistent board, and
 * to tell rules where to look, so none of these costs more on a larger board.
 */
export class Scratch implements Draft {
  readonly grid: Grid
  /** The cells, and then each underlay. */
  readonly planes: Int32Array
  readonly planeCount: number
  readonly cells: Int32Array
  readonly counts: Int32Array
  readonly slots: Float64Array
  readonly chance = new Random()
  readonly queues: Array<Queue> = []
  readonly details = new Compounds()
  readonly history: History | undefined
  /** The declared slots, the history's if there is one, and then one for each watch. */
  slotCount: number

  turn = 0
  ending = 0
  again = false
  step = 0
  /** A bot that is only imagining a move may have its cascade stop after some step. */
  lastStep = Infinity
  /** How many times a cell has changed since the start. Taking a move back lowers it again. */
  writes = 0
  writesBeforeMove = 0
  /** The packed move that is being tested or made. */
  current = NO_MOVE
  /** Set by the first check that fails, and makes its error. */
  refusal: (() => Refusal) | undefined = undefined
  /** Collects the events, when somebody wants them. */
  log: Array<GameEvent> | undefined = undefined
  /** Collects the cells that decided the game, when somebody wants them. */
  highlights: Array<number> | undefined = undefined
  mayDraw: boolean
  hasDrawn = false
  // The machine sets these.
  tally: Draft["tally"] = () => undefined
  hasMove: Draft["hasMove"] = () => false
  allows: Draft["allows"] = () => false

  /** An entry is a cell, where its previous entry was, and its old value in each plane. */
  private journal: Int32Array
  private readonly entrySize: number
  private readonly lastEntry: Int32Array
  /** Goes up with each move, which may change only a counter, and whenever `writes` is set back. */
  private epoch = 0
  private openedIn = -1
  private moveStart = 0
  private top = 0
  private changes = 0
  private frames = new Float64Array(256)
  private framesTop = 0

  constructor(
    readonly layout: Layout,
    readonly size: BoardSize,
  ) {
    this.grid = new Grid(size)
    this.planeCount = 1 + layout.parts.underlays.length
    this.planes = new Int32Array(this.grid.area * this.planeCount)
    this.cells = this.planes.subarray(0, this.grid.area)
    this.counts = new Int32Array(layout.parts.cells.length)
    this.counts[0] = this.grid.area
    this.slots = new Float64Array(layout.slotCount + MAX_WATCHES)
    this.slotCount = layout.slotCount
    this.history = layout.parts.features.includes(Declare.history.name)
      ? new History(this, this.slotCount++)
      : undefined
    this.mayDraw = layout.parts.hasChance
    this.entrySize = 2 + this.planeCount
    this.journal = new Int32Array(2 * this.grid.area * this.entrySize)
    this.lastEntry = new Int32Array(this.grid.area)
  }

  get moveKind(): number {
    return kindOf(this.details.plain(this.current))
  }
  get first(): number {
    return firstOf(this.details.plain(this.current))
  }
  get second(): number {
    return secondOf(this.details.plain(this.current))
  }
  get detail(): number {
    return this.details.detailOf(this.current)
  }
  get version(): number {
    return (this.epoch & (2 ** 21 - 1)) * 2 ** 32 + this.writes
  }
  get versionBefore(): number {
    return this.openedIn === this.epoch ? ((this.epoch - 1) & (2 ** 21 - 1)) * 2 ** 32 + this.writesBeforeMove : NaN
  }
  get isShown(): boolean {
    return this.highlights !== undefined
  }
  get isImagined(): boolean {
    return this.lastStep !== Infinity
  }
  get changedCount(): number {
    return this.changes
  }

  listsChangesSince(version: number): boolean {
    const sinceOpened = version - this.versionBefore - 2 ** 32
    return sinceOpened === -(2 ** 32) || (sinceOpened >= 0 && version <= this.version)
  }

  changedAt(i: number): number {
    return this.journal[this.moveStart + i * this.entrySize]
  }

  /** What the `i`th changed cell held in a plane before this move. */
  oldValue(i: number, plane: number): number {
    return this.journal[this.moveStart + i * this.entrySize + 2 + plane]
  }

  before(at: number): number {
    return this.isJournaled(at) ? this.journal[this.lastEntry[at] + 2] : this.cells[at]
  }

  private isJournaled(at: number): boolean {
    const entry = this.lastEntry[at]
    return entry < this.top && entry >= this.moveStart && this.journal[entry] === at
  }

  /** Counts a cell as changed by this move. */
  touch(at: number): void {
    this.writes++
    if (this.isJournaled(at)) return
    const { journal, top } = this
    journal[top] = at
    journal[top + 1] = this.lastEntry[at]
    journal[top + 2] = this.cells[at]
    for (let plane = 1; plane < this.planeCount; plane++) journal[top + 2 + plane] = this.under(plane, at)
    this.lastEntry[at] = top
    this.top = top + this.entrySize
    this.changes++
  }

  set(at: number, code: number): void {
    const held = this.cells[at]
    if (held === code) return
    if (typeof held !== "number") throw new Error(`it wrote to the cell ${at}, which is off the board.`)
    this.touch(at)
    this.cells[at] = code
    this.counts[held]--
    this.counts[code]++
  }

  put(channel: Channel, at: number, code: number, amount = 1): void {
    this.set(at, code)
    this.report(channel, at, at, code, amount)
  }

  remove(channel: Channel, at: number): void {
    this.report(channel, at, at, this.cells[at], 1)
    this.set(at, 0)
  }

  move(channel: Channel, from: number, to: number, code = this.cells[from], amount = 1): void {
    this.set(from, 0)
    this.set(to, code)
    this.report(channel, from, to, code, amount)
  }

  swap(channel: Channel, a: number, b: number): void {
    const code = this.cells[a]
    this.set(a, this.cells[b])
    this.set(b, code)
    this.report(channel, a, b, code, 1)
  }

  note(channel: Channel, at: number, amount = 1): void {
    this.report(channel, at, at, this.cells[at], amount)
  }

  private report(channel: Channel, from: number, to: number, code: number, amount: number): void {
    const { queues } = channel
    for (let i = 0; i < queues.length; i++) queues[i].push(from, to, code, amount, this.step)
    if (this.log !== undefined) this.log.push(this.eventOf(channel, from, to, code, amount, this.step))
  }

  eventOf({ kind }: Channel, from: number, to: number, code: number, amount: number, step: number): GameEvent {
    const { positions } = this.size
    const { name: _tag, action } = kind
    const cell = this.layout.parts.cells[code].value
    return Data.unsafeStruct(
      action === "move" || action === "swap"
        ? { _tag, action, from: positions[from], to: positions[to], cell, step, amount }
        : { _tag, action, at: positions[to], cell, step, amount },
    )
  }

  under(plane: number, at: number): number {
    return this.planes[plane * this.grid.area + at]
  }

  setUnder(plane: number, at: number, value: number): void {
    if (this.under(plane, at) === value) return
    if ((value | 0) !== value)
      throw new Error(`an underlay holds whole numbers from -2^31 to 2^31 - 1, and not ${value}.`)
    if (!(at >= 0 && at < this.grid.area)) throw new Error(`it wrote under the cell ${at}, which is off the board.`)
    this.touch(at)
    this.planes[plane * this.grid.area + at] = value
  }

  random(limit: number): number {
    if (!this.mayDraw) throw new Error("it draws a random number during play. List Declare.chance in its `gives`.")
    this.hasDrawn = true
    return this.chance.below(limit)
  }

  highlight(at: number): void {
    this.highlights?.push(at)
  }

  attempt(trial: () => boolean): boolean {
    const { current, step, again, log, highlights } = this
    this.log = this.highlights = undefined
    this.begin(current)
    try {
      return trial()
    } finally {
      this.undo()
      this.current = current
      this.step = step
      this.again = again
      this.log = log
      this.highlights = highlights
    }
  }

  /**
   * Asks a question of the position alone. Until it is answered, the draft looks as if it had just been loaded: no rule
   * can see the move that led here, so legality is the same however a position was reached.
   */
  aside<S, A, B>(ask: (subject: S, argument: A) => B, subject: S, argument: A): B {
    const { current, again, moveStart, changes, writesBeforeMove } = this
    this.current = NO_MOVE
    this.again = false
    this.moveStart = this.top
    this.changes = 0
    this.writesBeforeMove = this.writes
    // If a rule throws, the machine is dropped, so nothing need be put back then.
    const answer = ask(subject, argument)
    this.current = current
    this.again = again
    this.moveStart = moveStart
    this.changes = changes
    this.writesBeforeMove = writesBeforeMove
    return answer
  }

  /** Opens a move that `undo` can take back. */
  begin(move: number): void {
    const frameSize = FRAME_HEAD + Scalar.SLOTS + this.slotCount
    if (this.framesTop + frameSize > this.frames.length) {
      const longer = new Float64Array(2 * (this.framesTop + frameSize))
      longer.set(this.frames)
      this.frames = longer
    }
    const needed = this.top + this.grid.area * this.entrySize
    if (needed > this.journal.length) this.journal = grown(this.journal, 2 * needed)
    const { frames, framesTop } = this
    frames[framesTop] = this.moveStart
    frames[framesTop + 1] = this.changes
    frames[framesTop + 2] = this.writesBeforeMove
    this.saveScalars(frames, framesTop + FRAME_HEAD)
    this.framesTop += frameSize
    this.open(move)
  }

  /** Opens a move for good: neither it nor any before it can be taken back. */
  advance(move: number): void {
    this.top = this.framesTop = 0
    this.open(move)
  }

  private open(move: number): void {
    this.openedIn = ++this.epoch
    this.moveStart = this.top
    this.changes = 0
    this.writesBeforeMove = this.writes
    this.current = move
    this.step = 0
    this.again = false
    for (let i = 0; i < this.queues.length; i++) this.queues[i].clear()
  }

  undo(): void {
    const { journal, planes, counts, frames, entrySize, planeCount } = this
    const { area } = this.grid
    for (let entry = this.top - entrySize; entry >= this.moveStart; entry -= entrySize) {
      const at = journal[entry]
      this.lastEntry[at] = journal[entry + 1]
      counts[planes[at]]--
      counts[journal[entry + 2]]++
      for (let plane = 0; plane < planeCount; plane++) planes[plane * area + at] = journal[entry + 2 + plane]
    }
    const frame = (this.framesTop -= FRAME_HEAD + Scalar.SLOTS + this.slotCount)
    this.top = this.moveStart
    this.moveStart = frames[frame] | 0
    this.changes = frames[frame + 1] | 0
    this.writesBeforeMove = frames[frame + 2] | 0
    this.loadScalars(frames, frame + FRAME_HEAD)
  }

  private saveScalars(into: Float64Array | Array<number>, offset: number): void {
    into[offset + Scalar.TURN] = this.turn
    into[offset + Scalar.ENDING] = this.ending
    into[offset + Scalar.COUNTER] = this.chance.counter
    into[offset + Scalar.KEY] = this.chance.key
    into[offset + Scalar.WRITES] = this.writes
    for (let i = 0; i < this.slotCount; i++) into[offset + Scalar.SLOTS + i] = this.slots[i]
  }

  private loadScalars(from: ArrayLike<number>, offset: number): void {
    this.turn = from[offset + Scalar.TURN] | 0
    this.ending = from[offset + Scalar.ENDING] | 0
    this.chance.counter = from[offset + Scalar.COUNTER] | 0
    this.chance.key = from[offset + Scalar.KEY] | 0
    this.writes = from[offset + Scalar.WRITES] | 0
    for (let i = 0; i < this.slotCount; i++) this.slots[i] = from[offset + Scalar.SLOTS + i]
    this.epoch++
    this.refusal = undefined
  }

  scalars(): Array<number> {
    const scalars = new Array<number>(Scalar.SLOTS + this.slotCount)
    this.saveScalars(scalars, 0)
    return scalars
  }

  /** Takes scalars that may end with the declared slots: a watch with no value looks at everything. */
  restoreScalars(scalars: ReadonlyArray<number>, earlier = NO_HISTORY): void {
    this.loadScalars(scalars, 0)
    if (scalars.length < Scalar.SLOTS + this.slotCount) this.wakeWatches()
    this.history?.load(earlier)
    this.advance(NO_MOVE)
  }

  /** Makes every watch look at the whole board next. */
  wakeWatches(): void {
    this.slots.fill(-1, this.layout.slotCount + Number(this.history !== undefined), this.slotCount)
  }

  /** Call it after writing to the planes directly. */
  recount(): void {
    const { cells, counts } = this
    counts.fill(0)
    for (let at = 0; at < cells.length; at++) counts[cells[at]]++
  }

  snapshot(): Snapshot {
    return {
      planes: this.planes.slice(),
      counts: this.counts.slice(),
      scalars: this.scalars(),
      earlier: this.history?.earlier() ?? NO_HISTORY,
    }
  }

  restore({ planes, counts, scalars, earlier }: Snapshot): void {
    this.planes.set(planes)
    this.counts.set(counts)
    this.restoreScalars(scalars, earlier)
  }
}

/** Its slot holds the count of writes at which its rule was last at rest, so taking a move back restores it. */
export class SlotWatch implements Watch {
  private everywhere = false

  constructor(
    private readonly draft: Scratch,
    private readonly slot: number,
  ) {}

  look(): number {
    const { draft } = this
    const restedAt = draft.slots[this.slot]
    if (restedAt === draft.writes) return 0
    this.everywhere = restedAt < draft.writesBeforeMove
    return this.everywhere ? draft.grid.area : draft.changedCount
  }

  cell(i: number): number {
    return this.everywhere ? i : this.draft.changedAt(i)
  }

  rest(): void {
    this.draft.slots[this.slot] = this.draft.writes
  }
}
