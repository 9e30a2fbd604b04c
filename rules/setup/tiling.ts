// The shape of the cells, and of the board.
import { BoardSize, Cell, Declare, type Position, Rule, Tiling } from "gridrules"
import { Does } from "../facets/effects.js"
import { nameOf } from "../nameOf.js"
import type { Zone } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"

/**
 * Which cells of a size make the board: a figure that is as large as will fit, a zone, or a test.
 *
 * @category set-up
 */
export type Outline = "rectangle" | "rhombus" | "hexagon" | "triangle" | Zone | ((at: Position.Position) => boolean)

/**
 * What stands on the cells that an outline leaves out. It is written `_`.
 *
 * @category cells
 */
export const outside: Cell.Kind<"outside"> = Cell.kind("outside", {
  symbol: "_",
  label: "off the board",
  look: { shape: "hole" },
  traits: ["hole"],
})

type Test = (at: Position.Position) => boolean

const hexagon: Test = ({ row, column, size: { rows, columns } }) =>
  Math.min(row + column, rows + columns - 2 - row - column) >= Math.min(rows, columns) >> 1

const triangle: Test = ({ row, column, size }) => row + column < size.rows

/** All the cells of a size are a rectangle of squares, or a rhombus of hexagons. */
const FIGURES: Readonly<Record<Tiling.Tiling["shape"], Readonly<Record<string, Test | undefined>>>> = {
  square: {
    rectangle: undefined,
    rhombus: ({ row, column, size: { rows, columns } }) =>
      Math.abs(2 * row + 1 - rows) * columns + Math.abs(2 * column + 1 - columns) * rows <= rows * columns,
    hexagon,
    triangle,
  },
  hexagonal: {
    rectangle: ({ row, column, size }) =>
      column + (row >> 1) >= (size.rows - 1) >> 1 && column + (row >> 1) < size.columns,
    rhombus: undefined,
    hexagon,
    triangle,
  },
}

/** Refuses a game whose cells are hexagons. `reason` ends the sentence. */
export const needsSquares = (rule: string, linker: Rule.Linker, reason: string): void => {
  if (Tiling.isHexagonal(linker.parts)) linker.refuse(`"${rule}" cannot work on hexagons, since ${reason}.`)
}

const staysOutside: Rule.Law = {
  name: "nothing stands outside the board's outline",
  on: "move",
  holds: ({ after }) => after.positions.every((at) => Tiling.has(at) || after.cellAt(at) === outside.value),
}

/**
 * What else is said of an outline.
 *
 * @category set-up
 */
export interface OutlineOptions {
  /** Cells to leave out of it. */
  readonly without?: Zone | undefined
}

const testOf =
  (zone: Zone): Test =>
  (at) =>
    zone.has({ at, player: "", facing: "up" }) === true

const tiled = (
  name: string,
  shape: Tiling.Tiling["shape"],
  given: Outline,
  { without }: OutlineOptions,
): Rule.Rule<typeof outside> => {
  const figures = FIGURES[shape]
  const isKnown = typeof given !== "string" || Object.hasOwn(figures, given)
  const whole =
    typeof given === "object"
      ? testOf(given)
      : typeof given === "function"
        ? given
        : isKnown
          ? figures[given]
          : undefined
  const outline: Test | undefined = without ? (at): boolean => (whole?.(at) ?? true) && !testOf(without)(at) : whole
  return Rule.make(name, {
    gives: [Declare.feature("tiling", { sole: true }), ...(outline ? [outside] : [])] as Array<typeof outside>,
    says: [Declare.tiling.of({ shape, outline }), Does.of("nothing")],
    laws: outline ? [staysOutside] : [],
    link: (draft, linker) => {
      if (!isKnown)
        linker.refuse(
          `"${name}" has no outline "${given}": use ${Object.keys(figures).join(", ")}, a zone or a function.`,
        )
      for (const kind of linker.parts.moves.filter(({ gesture }) => gesture === "swap" || gesture === "direction")) {
        needsSquares(kind.name, linker, "that move goes up, down, left or right")
      }
      if (outline === undefined) return []
      for (const zone of [given, without]) if (typeof zone === "object") tablesOf(name, zone, linker)
      const { rows, columns } = draft.size
      const isIrregular = given === "hexagon" && Math.min(rows, columns) % 2 === 0
      const hole = linker.code(outside)
      const beyond = BoardSize.positions(draft.size).flatMap((at, index) => (Tiling.has(at) ? [] : index))
      return {
        warn: () =>
          isIrregular ? ["The hexagon's sides are not equal. A regular one has an odd size, such as 9x9."] : [],
        start: (typed): string | undefined => {
          if (given === "triangle" && rows !== columns) return "A triangle needs as many rows as columns."
          if (beyond.length === draft.grid.area)
            return `On ${BoardSize.toText(draft.size)}, no cell lies within the board's outline.`
          const stray = beyond.find((at) => typed && draft.cells[at] !== 0 && draft.cells[at] !== hole)
          if (stray !== undefined) return `${nameOf(draft, stray)} lies outside the board's outline. Write _ there.`
          for (const at of beyond) draft.set(at, hole)
          return undefined
        },
      }
    },
  })
}

/**
 * The cells are hexagons. They lie in rows, each half a cell to the right of the one above, so all the cells of a size make
 * a rhombus. Lines, neighbours, groups, edges and the ways of pieces follow.
 *
 * ```text
 * . . .     _ . .     . . .     _ . .
 *  . . .     . . .     . . _     _ . .
 *   . . .     . . _     . _ _     . . _
 * rhombus   hexagon   triangle  rectangle
 * ```
 *
 * @category set-up
 */
export function hexagons(outline?: "rhombus"): Rule.Rule
export function hexagons(outline: Outline, options?: OutlineOptions): Rule.Rule<typeof outside>
export function hexagons(outline: Outline = "rhombus", options: OutlineOptions = {}): Rule.Rule<typeof outside> {
  return tiled("hexagons", "hexagonal", outline, options)
}

/**
 * The cells are squares, as they are by default, but only those within an outline: `squares(not(corners))`.
 *
 * @category set-up
 */
export const squares = (outline: Outline, options: OutlineOptions = {}): Rule.Rule<typeof outside> =>
  tiled("squares", "square", outline, options)
