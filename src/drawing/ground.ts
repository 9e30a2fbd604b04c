import type { BoardSize, Position } from "../core/data/board/coordinates.js"
import type { Offset } from "../core/data/board/Direction.js"
import type { Parts } from "../core/data/declarations/Parts.js"
import * as Tiling from "../core/data/board/Tiling.js"
import { paintOf } from "./art.js"
import { rimsOf, tintsAt } from "./markings.js"
import { labelsOf, type Plan, type Point } from "./plan.js"

/**
 * What lies under the pieces, as the inside of an SVG picture in which a cell is 100 wide: the coloured parts of the rim,
 * and a board's hexagons with their names. The style sheet colours those: each has one of the classes `tone0` to `tone2`.
 */
export const groundOf = (parts: Parts, size: BoardSize, { centerOf }: Plan): string => {
  const isHexagonal = Tiling.isHexagonal(size)
  const written = ({ x, y }: ReturnType<Plan["centerOf"]>): string => `${Math.round(100 * x)} ${Math.round(100 * y)}`
  /** The two ends of a cell's side. */
  const endsOf = (at: Point, { rows, columns }: Offset): Array<string> => {
    const [here, there] = [centerOf(at), centerOf({ row: at.row + rows, column: at.column + columns })]
    const half = isHexagonal ? 0.5 / Math.sqrt(3) : 0.5
    return [half, -half].map((by) =>
      written({
        x: (here.x + there.x) / 2 + by * (there.y - here.y),
        y: (here.y + there.y) / 2 - by * (there.x - here.x),
      }),
    )
  }
  const rims = rimsOf(parts, size).map(
    ({ at, side, marking }) => `<path d="M${endsOf(at, side).join("L")}" stroke="${paintOf(marking.color).main}"/>`,
  )
  const rim =
    rims.length > 0 ? `<g stroke-width="${isHexagonal ? 30 : 12}" stroke-linecap="round">${rims.join("")}</g>` : ""
  if (!isHexagonal) return rim

  const cells = size.positions.filter(Tiling.has)
  const hexagon = (at: Position): string => {
    const path = `<path d="M${written(centerOf(at))}m0-57.7l50 28.9v57.7l-50 28.9-50-28.9v-57.7z"`
    const tints = tintsAt(parts, at).map(({ color }) => `${path} fill="${paintOf(color).main}" fill-opacity=".55"/>`)
    return `${path} class="tone${(at.column + 2 * at.row) % 3}"/>${tints.join("")}`
  }
  const names = labelsOf(size, cells, rims.length > 0 ? 1.06 : 0.95).map(
    (label) => `<text transform="translate(${written(centerOf(label))})" y="13">${label.text}</text>`,
  )
  return `${rim}<g class="hexagons" stroke-width="4">${cells.map(hexagon).join("")}</g><g font-size="38" text-anchor="middle">${names.join("")}</g>`
}
