// How a player's board shows layers and signs within its own rows: `(o)₂` lies on two layers, `{o}²` under two, and `o→` on a sign.
import * as Board from "../../core/data/board/Board.js"
import type { Position } from "../../core/data/board/coordinates.js"
import type { Underlay } from "../../core/data/declarations/Declare.js"
import { opposite } from "../../core/data/board/Direction.js"
import { isHexagonal } from "../../core/data/board/Tiling.js"
import * as State from "../../core/game/State.js"
import { printable } from "../../core/text/wording.js"
import { postsAt, postsOf } from "../../drawing/fittings.js"
import { COVERED } from "../../drawing/legend.js"
import { paint } from "./paint.js"

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" }

/** Small digits, which nobody takes for a piece. */
const [LOWERED, RAISED] = ["₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹"]

const depthsOf = (state: State.State, underlay: Underlay): Array<number> => Array.from(State.underlay(state, underlay))

/** Whether the board can show an underlay in full. It is the only tint or the only cover, and hexagons have no room for digits. */
export const isInlaid = (state: State.State, underlay: Underlay): boolean =>
  state.game.parts.underlays.every((it) => it === underlay || !it.cover !== !underlay.cover) &&
  depthsOf(state, underlay).every((depth) => depth >= 0 && depth <= (isHexagonal(state.board.size) ? 1 : 9))

/** What stands around a cell's symbol, and after it. */
export interface Inlay {
  readonly brackets: string | false
  readonly suffix: string
}

/** Gives the inlay of a cell. One that `isFilled` with its piece's colour hides a tint. */
export const inlaysOf = (
  state: State.State,
  color: boolean,
  isTurned: boolean,
): ((at: Position, isFilled: boolean) => Inlay) => {
  const [posts, inlaid] = [postsOf(state), state.game.parts.underlays.filter((it) => isInlaid(state, it))]
  return (at, isFilled) => {
    const [under, over] = [inlaid.find((it) => !it.cover), inlaid.find((it) => it.cover)].map((it) =>
      it ? Board.unsafeGetCellAt(State.underlay(state, it), at) : 0,
    )
    const isHidden = color ? isFilled : over > 0
    const signs = postsAt(posts, at).map(
      ({ sign, toward, tag = "" }) => (toward ? ARROWS[isTurned ? opposite(toward) : toward] : sign.symbol) + tag,
    )
    return {
      brackets: (over > 0 && COVERED) || (under > 0 && !color && "()"),
      suffix: printable(
        [over > 1 ? RAISED[over] : "", under > (isHidden ? 0 : 1) ? LOWERED[under] : "", ...signs].join(""),
      ),
    }
  }
}

/** The key to the inlays that are on a board. */
export const inlayKeys = (state: State.State, color: boolean): Array<string> => {
  const layers = state.game.parts.underlays.flatMap((it) => {
    const depths = isInlaid(state, it) ? depthsOf(state, it) : []
    const swatch = it.cover ? `${COVERED[0]} ${COVERED[1]}` : color ? paint("   ", {}, it.color) : "( )"
    const digit = depths.some((depth) => depth > 1) ? `, ${(it.cover ? RAISED : LOWERED)[2]} for 2 layers` : ""
    return depths.some((depth) => depth > 0) ? `${swatch} ${printable(it.label)}${digit}` : []
  })
  return [...layers, ...new Set(postsOf(state).map(({ sign }) => printable(`${sign.symbol} ${sign.label}`)))]
}
