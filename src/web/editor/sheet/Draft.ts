// One level in the editor: what is on disk, what has been drawn since, and the way back.
import * as Either from "effect/Either"
import { isString } from "effect/Predicate"
import type { Kit } from "./Kit.js"
import type { Fields, Stored } from "../protocol.js"
import { sheetOf } from "./reading.js"
import { same, type Sheet } from "./Sheet.js"
import { judge, type Verdict } from "./Verdict.js"
import { fieldsOf, ordered, type Saved } from "./writing.js"

const MOST_UNDOS = 500

export class Draft {
  stored!: Stored
  saved!: Saved
  /** There is none if the file cannot be read, and `problem` then says why. */
  sheet: Sheet | undefined
  problem: string | undefined
  private past: Array<Sheet> = []
  private future: Array<Sheet> = []
  private stroke: unknown
  private known = new WeakMap<Sheet, { readonly fields: Fields; verdict?: Verdict }>()

  constructor(
    private readonly kit: Kit,
    stored: Stored,
  ) {
    this.rebase(stored)
    this.sheet = this.saved.sheet
  }

  get name(): string {
    const own = this.sheet?.options.name
    return (isString(own) && own.trim()) || (this.stored.title ?? this.stored.id.replace(/\.jsonc?$/i, ""))
  }

  get isEdited(): boolean {
    const { sheet, saved } = this
    if (sheet === undefined || sheet === saved.sheet) return false
    return !same(this.about(sheet).fields, ordered(this.kit, saved.fields))
  }

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** What the rules make of a sheet of this level. */
  verdictOn(sheet: Sheet): Verdict {
    const about = this.about(sheet)
    return (about.verdict ??= judge(this.kit, about.fields))
  }

  /** Takes another version as the one on disk, and leaves the drawing as it is. */
  rebase(stored: Stored): void {
    const read =
      stored.problem === undefined ? sheetOf(this.kit, stored.fields) : Either.left({ message: stored.problem })
    this.stored = stored
    this.saved = { fields: stored.fields, sheet: Either.isRight(read) ? read.right : undefined }
    this.problem = Either.isLeft(read) ? read.left.message : undefined
    this.known = new WeakMap()
  }

  /** Edits in a row that have the same `stroke` are one step to undo. */
  edit(sheet: Sheet | undefined, stroke?: unknown): void {
    if (same(sheet, this.sheet)) return void (this.sheet = sheet)
    if (this.sheet && (stroke === undefined || stroke !== this.stroke))
      this.past = [...this.past, this.sheet].slice(-MOST_UNDOS)
    ;[this.sheet, this.stroke, this.future] = [sheet, stroke, []]
  }

  undo(): void {
    this.step(this.past, this.future)
  }

  redo(): void {
    this.step(this.future, this.past)
  }

  private step(from: Array<Sheet>, to: Array<Sheet>): void {
    if (from.length === 0) return
    if (this.sheet) to.push(this.sheet)
    ;[this.sheet, this.stroke] = [from.pop(), undefined]
  }

  private about(sheet: Sheet): { readonly fields: Fields; verdict?: Verdict } {
    const about = this.known.get(sheet) ?? { fields: fieldsOf(this.kit, sheet, this.saved) }
    this.known.set(sheet, about)
    return about
  }
}
