// Turns presses on cells into edits, whether they come from a pointer or from keys.
import type { Dimensions } from "../../../core/data/board/coordinates.js"
import type { Kit } from "./Kit.js"
import type { Sheet } from "./Sheet.js"
import { type Brush, erased, isPainted, painted, placed } from "./tools.js"

export interface Easel {
  readonly kit: Kit
  readonly sheet: () => Sheet
  readonly brush: () => Brush
  /** The edits of one `stroke` are undone together. */
  readonly edit: (sheet: Sheet, stroke?: object) => void
}

const placeOf = ({ columns }: Dimensions, at: number): [number, number] => [Math.floor(at / columns), at % columns]

/** The cells after one, step by step to another, so that a quick drag skips none. */
const wayBetween = (size: Dimensions, from: number, to: number): Array<number> => {
  const [[row, column], [lastRow, lastColumn]] = [placeOf(size, from), placeOf(size, to)]
  const [down, across] = [lastRow - row, lastColumn - column]
  if (down === 0 && across === 0) return []
  const next = from + (Math.abs(down) > Math.abs(across) ? Math.sign(down) * size.columns : Math.sign(across))
  return [next, ...wayBetween(size, next, to)]
}

const boxBetween = (sheet: Sheet, from: number, to: number): Array<number> => {
  const [a, b] = [placeOf(sheet, from), placeOf(sheet, to)]
  return Array.from(sheet.cells.keys()).filter((at) =>
    placeOf(sheet, at).every((it, i) => (it - a[i]) * (it - b[i]) <= 0),
  )
}

export class Pen {
  readonly mirrors = { across: false, down: false }
  /** The cells so far of something that has several, such as a portal. */
  pending: ReadonlyArray<number> = []
  private stroke: { readonly erases: boolean; hasMoved: boolean } | undefined
  private last: number | undefined

  constructor(private readonly easel: Easel) {}

  /** Begins a stroke. One that `spans` fills the rectangle from where the last one ended. */
  press(at: number, how: { readonly erases?: boolean; readonly spans?: boolean } = {}): void {
    const { kit } = this.easel
    const [sheet, brush, from] = [this.easel.sheet(), this.easel.brush(), this.last]
    this.last = at
    if (this.isLong() && !how.erases) {
      this.stroke = { erases: false, hasMoved: false }
      return this.pending.includes(at) ? this.finish() : this.extend(at)
    }
    const spans = how.spans === true && from !== undefined && from < sheet.cells.length
    this.pending = []
    this.stroke = { erases: how.erases === true || (!spans && isPainted(kit, sheet, brush, at)), hasMoved: false }
    this.apply(spans ? boxBetween(sheet, from, at) : [at])
  }

  drag(at: number): void {
    const { stroke, last = at } = this
    if (stroke === undefined || at === last) return
    const way = wayBetween(this.easel.sheet(), last, at)
    this.last = at
    stroke.hasMoved = true
    if (stroke.erases || !this.isLong()) return this.apply(way)
    for (const next of this.isPath() && this.pending.length > 0 ? way : []) {
      if (next === this.pending.at(-2)) this.pending = this.pending.slice(0, -1)
      else if (!this.pending.includes(next)) this.extend(next)
    }
  }

  release(): void {
    const { stroke, last, pending } = this
    this.stroke = undefined
    if (!stroke?.hasMoved || last === undefined || pending.length === 0) return
    if (this.isPath()) this.finish()
    else if (!pending.includes(last)) this.extend(last)
  }

  /** Puts down what is pending, or drops it if it has too few cells. */
  finish(): void {
    const [{ kit }, { placing }, sheet, cells] = [this.easel, this.easel.brush(), this.easel.sheet(), this.pending]
    this.pending = []
    if (placing === undefined || cells.length < placing.least) return
    const images = this.imagesOf(cells).filter((image, i, all) =>
      all.slice(0, i).every((earlier) => !earlier.some((at) => image.includes(at))),
    )
    this.easel.edit(images.reduce((it, image) => placed(kit, it, placing, image), sheet))
  }

  cancel(): void {
    this.pending = []
    this.stroke = undefined
  }

  /** Whether the brush draws something that may have any number of cells. */
  isPath(): boolean {
    const { placing } = this.easel.brush()
    return placing !== undefined && placing.most > placing.least
  }

  private isLong(): boolean {
    return (this.easel.brush().placing?.most ?? 1) > 1
  }

  private extend(at: number): void {
    this.pending = [...this.pending, at]
    if (this.pending.length === this.easel.brush().placing?.most) this.finish()
  }

  private apply(cells: ReadonlyArray<number>): void {
    const { kit, sheet, brush, edit } = this.easel
    edit((this.stroke?.erases ? erased : painted)(kit, sheet(), brush(), this.imagesOf(cells).flat()), this.stroke)
  }

  /** Some cells, and each of their mirror images. */
  private imagesOf(cells: ReadonlyArray<number>): Array<ReadonlyArray<number>> {
    const sheet = this.easel.sheet()
    const { rows, columns } = sheet
    const sides = (isOn: boolean): Array<boolean> => (isOn ? [false, true] : [false])
    return sides(this.mirrors.down).flatMap((isUpended) =>
      sides(this.mirrors.across).map((isFlipped) =>
        cells.map((at) => {
          const [row, column] = placeOf(sheet, at)
          return (isUpended ? rows - 1 - row : row) * columns + (isFlipped ? columns - 1 - column : column)
        }),
      ),
    )
  }
}
