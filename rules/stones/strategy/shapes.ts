// The shapes in which a stone is urgent, on a board of squares: bending round a rival, cutting, and blocking on the edge.
import type { Rule } from "gridrules"
import { type Groups, Side } from "../Groups.js"

/** What a cell holds. The shapes hold for either colour, so the two are just the first player's and another's. */
const [NONE, FIRST, SECOND, OFF] = [0, 1, 2, 3]

/** `X` and `O` are the two colours, `x` and `o` are anything but that colour, `?` is anything, and `#` is off the board. */
const MEANINGS: Readonly<Record<string, ReadonlyArray<number>>> = {
  ".": [NONE],
  X: [FIRST],
  O: [SECOND],
  "#": [OFF],
  x: [NONE, SECOND, OFF],
  o: [NONE, FIRST, OFF],
  "?": [NONE, FIRST, SECOND, OFF],
}

/** The move is the `*`. */
const SHAPES = [
  ...["XOX .*. ???", "XO. .*. ?.?", "XO? X*. x.?", ".O. X*. ..."],
  ...["XO? O*o ?o?", "XO? O*X ???", "?X? O*O ooo", "OX? o*O ???"],
  ...["X.? O*? ###", "OX? X*O ###", "?X? x*O ###", "?XO x*x ###", "?OX X*O ###"],
]

/** For each heading, the one that it becomes by a quarter turn, and in a mirror. */
const TURNED = [2, 4, 7, 1, 6, 0, 3, 5]
const MIRRORED = [2, 1, 0, 4, 3, 7, 6, 5]

/** Whether each surrounding is one of the shapes. A surrounding has two bits for each heading. */
const tabulate = (): Uint8Array => {
  const table = new Uint8Array(4 ** 8)
  const mark = (ring: ReadonlyArray<ReadonlyArray<number>>, heading: number, key: number, swapped: number): void => {
    if (heading === 8) table[key] = table[swapped] = 1
    for (const held of ring[heading] ?? []) {
      const other = held === FIRST || held === SECOND ? FIRST + SECOND - held : held
      mark(ring, heading + 1, 4 * key + held, 4 * swapped + other)
    }
  }
  for (const shape of SHAPES) {
    let ring = Array.from(shape.replace(/[ *]/g, ""), (symbol) => MEANINGS[symbol])
    for (let i = 0; i < 8; i++) {
      mark(ring, 0, 0, 0)
      ring = (i === 3 ? MIRRORED : TURNED).map((heading) => ring[heading])
    }
  }
  return table
}

let urgent: Uint8Array | undefined

/** For each cell, the eight around it. What is off the board is the cell past the last, as in `Groups`. */
export const ringsOf = ({ grid }: Rule.Draft): Int32Array =>
  new Int32Array(8 * grid.area).map((_, i) => (grid.room(i >> 3, i & 7) > 0 ? grid.neighbor(i >> 3, i & 7) : grid.area))

/** Gives the test of whether an empty cell is the middle of one of the shapes. */
export const shapeTest = ({ sides, degree }: Groups, rings: Int32Array): ((at: number) => boolean) => {
  if (degree !== 4) return () => false
  const table = (urgent ??= tabulate())
  return (at) => {
    let key = 0
    for (let i = 8 * at; i < 8 * at + 8; i++) {
      const side = sides[rings[i]]
      key = 4 * key + (side === Side.WALL ? OFF : side > 0 ? SECOND : side + 1)
    }
    return table[key] === 1
  }
}
