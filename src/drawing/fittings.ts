// What is fixed to the cells of a board, over or under the pieces: the covers of underlays, and signs.
import * as Board from "../core/data/board/Board.js"
import type * as Cell from "../core/data/declarations/Cell.js"
import type { Position } from "../core/data/board/coordinates.js"
import * as Declare from "../core/data/declarations/Declare.js"
import * as State from "../core/game/State.js"
import type { Drawable } from "./art.js"

/** A sign on one cell. */
export interface Post extends Declare.Signpost {
  readonly sign: Declare.Sign
}

/** A picture on a cell, beside that of its piece. */
export interface Fitting extends Drawable {
  /** The name of its underlay or sign. */
  readonly name: string
  readonly isOver: boolean
}

/** Some layers of an underlay, on one cell. */
export interface Layers extends Declare.Underlay {
  readonly depth: number
}

export const kindsOf = (state: State.State): Board.Board<Cell.Kind> =>
  Board.map(state.board, (cell) => State.kindOf(state, cell))

export const postsOf = (state: State.State): Array<Post> =>
  Declare.sign
    .in(state.game.parts.facts)
    .flatMap((sign) => sign.posts(kindsOf(state), state.game.parts.facts).map((it) => ({ ...it, sign })))

export const postsAt = (posts: ReadonlyArray<Post>, { row, column }: Position): Array<Post> =>
  posts.filter(({ at }) => at.row === row && at.column === column)

/** The underlays that are above 0 on a cell. */
export const layersAt = (state: State.State, at: Position): Array<Layers> =>
  state.game.parts.underlays
    .map((underlay) => ({ ...underlay, depth: Board.unsafeGetCellAt(State.underlay(state, underlay), at) }))
    .filter(({ depth }) => depth > 0)

/** The pictures of one cell's layers and signs, from back to front. */
export const fittingsOf = (layers: ReadonlyArray<Layers>, posts: ReadonlyArray<Post>): Array<Fitting> => [
  ...layers.flatMap(({ name, cover, color, depth }): Array<Fitting> => {
    const look = { color, ...cover, badge: depth > 1 ? String(depth) : "" }
    return cover ? [{ name, role: "cover", isOver: true, symbol: "", look }] : []
  }),
  ...posts.flatMap(({ sign, toward, tag = sign.look.badge, color = sign.look.color }): Array<Fitting> => {
    const { name, symbol, look, ground } = sign
    const over: Fitting = { name, role: "sign", isOver: true, symbol, toward, look: { ...look, color, badge: tag } }
    return ground ? [{ ...over, isOver: false, look: { color, ...ground } }, over] : [over]
  }),
]

/** A sign in words, such as "Portal A to c1". */
export const postText = ({ sign, tag, detail }: Post): string => [sign.label, tag, detail].filter(Boolean).join(" ")
