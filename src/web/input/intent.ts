// What a click, a drag or a swipe means in a position. Whether the move is legal is for the rules to say.
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Board from "../../core/data/Board.js"
import type * as Cell from "../../core/data/Cell.js"
import type { Direction } from "../../core/data/Direction.js"
import * as Move from "../../core/data/Move.js"
import * as Position from "../../core/data/Position.js"
import * as Selection from "../../core/data/Selection.js"
import * as Game from "../../core/game/Game.js"
import * as State from "../../core/game/State.js"

type At = Position.Position

/** A state and its legal moves, which are worked out once. */
export interface Scene {
  readonly state: State.State
  readonly legal: ReadonlyArray<Move.Move>
}

/** One thing that a single click can do. Where a game has several, the player picks one. */
export interface Tool {
  readonly label: string
  readonly piece?: Cell.Kind
  readonly use: (at: At) => Move.Move
}

/** What a click leads to. */
export interface Intent {
  readonly selected: Option.Option<At>
  readonly move?: Move.Move | undefined
}

/** The tools of a position: each kind of move that takes one click, and each piece that it can put down now. */
export const toolsOf = ({ state, legal }: Scene): Array<Tool> =>
  state.game.parts.moves.flatMap((kind): Array<Tool> => {
    if (kind.gesture === "cell") return [{ label: kind.name, use: (at) => kind.make({ at }) }]
    if (kind.gesture === "column") return [{ label: kind.name, use: ({ column }) => kind.make({ column }) }]
    const symbols = new Set(legal.map((move) => move._tag === kind.name && move.gesture === "piece" && move.piece))
    return state.game.parts.cells
      .filter(({ symbol }) => symbols.has(symbol))
      .map((piece) => ({ label: piece.label, piece, use: (at) => kind.make({ at, piece: piece.symbol }) }))
  })

/** Whether the rules accept a move. */
export const isLegal = ({ state }: Scene, move: Move.Move): boolean => Either.isRight(Game.play(state, move))

/**
 * Of some moves that one gesture could mean, a legal one; or else the first, so that the rules can say what is wrong.
 */
const likeliest = (scene: Scene, moves: ReadonlyArray<Move.Move>): Move.Move | undefined =>
  moves.length > 1 ? (moves.find((move) => isLegal(scene, move)) ?? moves[0]) : moves.at(0)

/** The cells that make a legal move with a selected one. */
export const partnersOf = ({ legal }: Scene, at: At): Array<At> =>
  legal.flatMap((move) => {
    if (move.gesture === "fromTo") return move.from === at ? [move.to] : []
    return move.gesture === "swap" && Move.cells(move).includes(at) ? Move.cells(move).filter((it) => it !== at) : []
  })

/** The move from one cell to another. */
export const pair = (scene: Scene, from: At, to: At): Move.Move | undefined =>
  likeliest(
    scene,
    scene.state.game.parts.moves.flatMap((kind) => {
      if (kind.gesture === "fromTo") return [kind.make({ from, to })]
      const isSwap = kind.gesture === "swap" && Position.neighbors(from).includes(to)
      return isSwap ? [kind.make({ first: from, second: to })] : []
    }),
  )

/** The move in a direction. */
export const slide = (scene: Scene, direction: Direction): Move.Move | undefined =>
  likeliest(
    scene,
    scene.state.game.parts.moves
      .filter(({ gesture }) => gesture === "direction")
      .map((kind) => kind.make({ direction })),
  )

/** Whether a cell can be the first of two. */
export const canSelect = (scene: Scene, at: At): boolean => {
  const { state } = scene
  const { cells, moves } = state.game.parts
  const kind = State.kindOf(state, Board.unsafeGetCellAt(state.board, at))
  const isLoose = kind !== cells[0] && kind.look.shape !== "hole" && kind.look.shape !== "block"
  const isMine = kind.owner === undefined || Option.contains(state.turn, kind.owner)
  const takesTwo = moves.some(({ gesture }) => gesture === "swap" || gesture === "fromTo")
  return takesTwo && ((isLoose && isMine) || partnersOf(scene, at).length > 0)
}

/** What a click on a cell does. A second click on the selected cell uses the tool on it, or lets go of it. */
export const click = (scene: Scene, selected: Option.Option<At>, at: At, tool: Tool | undefined): Intent => {
  const single = tool?.use(at)
  if (Option.contains(selected, at)) {
    return { selected: Option.none(), move: single && isLegal(scene, single) ? single : undefined }
  }
  const result = Selection.click(selected, at, {
    canSelect: (position) => canSelect(scene, position),
    // A plain attempt counts too, so that it is refused with a reason. Choosing another piece to move is no attempt.
    canPair: (from, to) => {
      const move = pair(scene, from, to)
      return move !== undefined && (move.gesture === "swap" || !canSelect(scene, to) || isLegal(scene, move))
    },
  })
  if (Option.isSome(result.pair)) return { selected: result.selected, move: pair(scene, ...result.pair.value) }
  return { selected: result.selected, move: Option.isSome(result.selected) ? undefined : single }
}

/** The cells to light up for a move. */
export const cellsOf = (move: Move.Move, { board }: State.State): Array<At> =>
  move.gesture === "column" ? board.size.positions.filter(({ column }) => column === move.column) : Move.cells(move)

/** The cells that a piece may be placed on, if the rules allow only some of the empty ones. */
export const openings = ({ state, legal }: Scene): Array<At> => {
  const empty = new Set(Board.getPositionsOfElement(state.board, state.game.parts.cells[0].value))
  const open = new Set(legal.flatMap((move) => ("at" in move && empty.has(move.at) ? [move.at] : [])))
  return open.size < empty.size ? Array.from(open) : []
}

/**
 * What to show under the pointer: the piece that a move would put down and where it would rest, and the pieces that it
 * would clear at once. A game with chance shows nothing, since that would tell its future.
 */
export const preview = (
  { state }: Scene,
  move: Move.Move,
): { readonly piece: readonly [At, Cell.Kind] | undefined; readonly cleared: Array<At> } => {
  const { hasChance, players } = state.game.parts
  const events = hasChance
    ? []
    : Either.match(Game.trace(state, move), { onLeft: () => [], onRight: (it) => it.events })
  const [first, second] = [events.at(0), events.at(1)]
  const isOwn = first?.action === "put" && players.length > 1
  const fall = isOwn && second?.action === "move" && second.from === first.at ? second.to : undefined
  const end = events.findIndex(({ action }) => action !== "note" && action !== "remove")
  return {
    piece: isOwn ? [fall ?? first.at, State.kindOf(state, first.cell)] : undefined,
    cleared: events.slice(0, end < 0 ? undefined : end).flatMap((it) => (it.action === "remove" ? [it.at] : [])),
  }
}
