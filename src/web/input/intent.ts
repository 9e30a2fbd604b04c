// What a click, a drag or a swipe means in a position. Whether the move is legal is for the rules to say.
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Option from "effect/Option"
import * as Board from "../../core/data/board/Board.js"
import type * as Cell from "../../core/data/declarations/Cell.js"
import type { Direction } from "../../core/data/board/Direction.js"
import * as Move from "../../core/data/declarations/Move.js"
import * as Position from "../../core/data/board/Position.js"
import * as Game from "../../core/game/Game.js"
import * as State from "../../core/game/State.js"
import { hasGesture, isBooster } from "../board/surface.js"
import { endingsAfter, isOnWay, routesAlong, type Scene, targetsAfter } from "./routes.js"

type At = Position.Position
type Clicks = ReadonlyArray<At>

/** One thing that a single click can do. Where a game has several, the player picks one. */
export interface Tool {
  readonly label: string
  readonly piece?: Cell.Kind
  readonly use: (at: At) => Move.Move
}

/** What a click leads to. */
export interface Intent {
  /** The cells of the move so far. With a `move`, those that led to it. */
  readonly clicks: Clicks
  readonly move?: Move.Move | undefined
}

/** The tools of a position: each kind of move that takes one click, and each piece that it can put down now. */
export const toolsOf = ({ state, legal }: Scene): Array<Tool> =>
  state.game.parts.moves.flatMap((kind): Array<Tool> => {
    if (isBooster(state.game.parts, kind.name)) return []
    if (kind.gesture === "cell") return [{ label: kind.name, use: (at) => kind.make({ at }) }]
    if (kind.gesture === "column") return [{ label: kind.name, use: ({ column }) => kind.make({ column }) }]
    const symbols = new Set(legal.map((move) => move._tag === kind.name && move.gesture === "piece" && move.piece))
    return state.game.parts.cells
      .filter(({ symbol }) => symbols.has(symbol))
      .map((piece) => ({ label: piece.label, piece, use: (at) => kind.make({ at, piece: piece.symbol }) }))
  })

/** Whether the rules accept a move. */
export const isLegal = ({ state, legal }: Scene, move: Move.Move): boolean =>
  state.origin?.seen ? legal.some(Equal.equals(move)) : Either.isRight(Game.play(state, move))

/**
 * Of some moves that one gesture could mean, a legal one; or else the first, so that the rules can say what is wrong.
 */
const likeliest = (scene: Scene, moves: ReadonlyArray<Move.Move>): Move.Move | undefined =>
  moves.length > 1 ? (moves.find((move) => isLegal(scene, move)) ?? moves[0]) : moves.at(0)

/** The move from one cell to another. */
const pair = (scene: Scene, from: At, to: At): Move.Move | undefined =>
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
  const { parts } = state.game
  const { cells } = parts
  const kind = State.kindOf(state, Board.unsafeGetCellAt(state.board, at))
  const isLoose = kind !== cells[0] && kind.look.shape !== "hole" && kind.look.shape !== "block"
  const isShared = kind.owner === undefined && (hasGesture(parts, "swap") || cells.every(({ owner }) => !owner))
  const isMine = isShared || Option.contains(state.turn, kind.owner)
  return hasGesture(parts, "swap", "fromTo") && ((isLoose && isMine) || routesAlong(scene, [at]).length > 0)
}

/**
 * Takes a move on to a cell, if one can go there: as its next part, or as the end of just one way. The move is made as
 * soon as nothing is left to choose.
 */
const onward = (scene: Scene, before: Clicks, at: At): Intent | undefined => {
  const ways = routesAlong(scene, before).flatMap(({ move }) =>
    move.gesture === "fromTo" && move.to === at && at !== before[0] ? [[move.from, ...(move.via ?? []), at]] : [],
  )
  const isPlain = new Set(ways.map(String)).size === 1 && ways[0].length > before.length
  const clicks = targetsAfter(scene, before).includes(at) ? [...before, at] : isPlain ? ways[0] : undefined
  return (
    clicks && { clicks, move: routesAlong(scene, clicks).length === 1 ? endingsAfter(scene, clicks).at(0) : undefined }
  )
}

/** A click that takes a begun move no further: it ends it where it may, takes a part back, or picks another piece. */
const aside = (scene: Scene, clicks: Clicks, at: At): Intent => {
  const endings = at === clicks.at(-1) ? endingsAfter(scene, clicks) : []
  if (endings.length === 1) return { clicks, move: endings[0] }
  if (clicks.includes(at)) return { clicks: clicks.slice(0, clicks.lastIndexOf(at) + 1) }
  return { clicks: canSelect(scene, at) ? [at] : clicks }
}

/** What a click on a cell does. A second click on the selected cell uses the tool on it, or lets go of it. */
export const click = (scene: Scene, clicks: Clicks, at: At, tool: Tool | undefined): Intent => {
  const further = onward(scene, clicks, at)
  if (further ?? clicks.length > 1) return further ?? aside(scene, clicks, at)
  const [from, single] = [clicks.at(0), tool?.use(at)]
  if (from === at) return { clicks: [], move: single && isLegal(scene, single) ? single : undefined }
  // A plain attempt counts too, so that it is refused with a reason. Choosing another piece to move is no attempt.
  const move = from && pair(scene, from, at)
  if (move && (move.gesture === "swap" || !canSelect(scene, at))) return { clicks: [], move }
  return canSelect(scene, at) ? { clicks: [at] } : { clicks: [], move: single }
}

/** What a drag does. It goes on with a begun move if it starts where that has got to. */
export const drag = (scene: Scene, before: Clicks, from: At, to: At): Intent => {
  if (before.length > 1) return (from === before.at(-1) && onward(scene, before, to)) || { clicks: before }
  return onward(scene, [from], to) ?? { clicks: [], move: pair(scene, from, to) }
}

/** The cells on which the piece has stood after some clicks of a move. A shot takes it nowhere, and nor does a swap. */
export const trailOf = (move: Move.Move | undefined, clicks: Clicks): Clicks =>
  move?.gesture === "fromTo" ? clicks.slice(0, (move.via?.length ?? 0) + 2) : []

/** The pieces that a move takes along the first part of its way. */
export const takenOn = ({ state }: Scene, move: Move.Move, trail: Clicks): Array<At> =>
  Either.match(Game.trace(state, move), { onLeft: () => [], onRight: ({ events }) => events })
    .flatMap((event) => (event.action === "remove" && event.step === 0 ? [event.at] : []))
    .filter((at) => trail.some((stop, i) => i > 0 && isOnWay(trail[i - 1], stop, at)))

/** The piece that a move leaves where it ends, if the move chooses one. */
export const pieceChosen = ({ state }: Scene, move: Move.Move): Cell.Kind | undefined => {
  if (move.gesture !== "fromTo" || move.piece === undefined) return undefined
  const after = Either.getOrUndefined(Game.play(state, move))
  return after && State.kindOf(after, Board.unsafeGetCellAt(after.board, move.to))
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
