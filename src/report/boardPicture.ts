import { unsafeGetCellAt } from "../core/data/board/Board.js"
import { columnLabel, type Position, rowLabel } from "../core/data/board/coordinates.js"
import { isHexagonal } from "../core/data/board/Tiling.js"
import { kindOf } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import { paintOf, shapesOf } from "../drawing/art.js"
import { fittingsOf, layersAt, postsAt, postsOf } from "../drawing/fittings.js"
import { groundOf } from "../drawing/ground.js"
import { tintsAt } from "../drawing/markings.js"
import { planOf } from "../drawing/plan.js"
import { type Markup, markup } from "./markup.js"

const MARGIN = 50
/** On a larger board the coordinates would run into each other. */
const MOST_LABELS = 26

export const isHole = (state: State, at: Position): boolean =>
  kindOf(state, unsafeGetCellAt(state.board, at)).look.shape === "hole"

/**
 * A position as an SVG picture. Each kind of cell is drawn once, and `id` keeps its name apart from other pictures'.
 */
export const boardPicture = (state: State, id: string): Markup => {
  const { size } = state.board
  const { rows, columns, positions } = size
  const { cells } = state.game.parts
  const codeAt = (at: Position): number => cells.indexOf(kindOf(state, unsafeGetCellAt(state.board, at)))
  const tints = (at: Position): Array<Markup> =>
    layersAt(state, at)
      .filter(({ cover }) => !cover)
      .map(({ depth, color }) => {
        const fill = paintOf(color)[depth > 1 ? "main" : "light"]
        const tile = markup`<rect x="2" y="2" width="96" height="96" rx="14" fill="${fill}"/>`
        return markup`${tile}${depth > 1 && markup`<text x="6" y="24" font-size="24">${depth}</text>`}`
      })
  const posts = postsOf(state)
  const fittings = (at: Position, isOver: boolean): Array<Markup> =>
    fittingsOf(layersAt(state, at), postsAt(posts, at))
      .filter((it) => it.isOver === isOver)
      .map((it) => ({ html: shapesOf(it) }))
  const veils = (at: Position): Array<Markup> =>
    tintsAt(state.game.parts, at).map(
      ({ color }) => markup`<rect width="100" height="100" fill="${paintOf(color).main}" opacity=".5"/>`,
    )
  const plan = planOf(size)
  const square = (at: Position): Markup =>
    markup`<rect width="100" height="100" fill="${(at.row + at.column) % 2 === 0 ? "#e9edf5" : "#dde3ef"}"/>${veils(at)}`
  const cell = (at: Position): Markup => {
    const { x, y } = plan.centerOf(at)
    return markup`<g transform="translate(${Math.round(100 * x - 50)} ${Math.round(100 * y - 50)})">${
      !isHexagonal(size) && square(at)
    }${fittings(at, false)}${tints(at)}<use href="#${id}-${codeAt(at)}" transform="translate(6 6) scale(.88)"/>${fittings(at, true)}</g>`
  }
  const label = (x: number, y: number, text: string | number): Markup => markup`<text x="${x}" y="${y}">${text}</text>`
  const labels = !isHexagonal(size) &&
    Math.max(rows, columns) <= MOST_LABELS && [
      Array.from({ length: columns }, (_, column) => label(100 * column + 50, -14, columnLabel(size, column))),
      Array.from({ length: rows }, (_, row) => label(-MARGIN / 2, 100 * row + 60, rowLabel(size, row))),
    ]
  const used = [...new Set(positions.map(codeAt))]
  return markup`<svg class="board" overflow="visible" role="img" aria-label="The board at the start" viewBox="${-MARGIN} ${-MARGIN} ${
    Math.round(100 * plan.width) + MARGIN
  } ${Math.round(100 * plan.height) + MARGIN}"><defs>${used.map((code) => markup`<g id="${id}-${code}">${{ html: shapesOf(cells[code]) }}</g>`)}</defs>${{
    html: groundOf(state.game.parts, size, plan),
  }}${positions.filter((at) => !isHole(state, at)).map(cell)}<g font-size="28" text-anchor="middle" fill="#59627a">${labels}</g></svg>`
}
