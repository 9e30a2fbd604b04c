// Draws any game from what its rules declare. `Board.fromText` reads the drawing back, unless it is in colour or for a player.
import * as Arr from "effect/Array"
import * as Option from "effect/Option"
import * as Board from "../../core/data/board/Board.js"
import type * as Cell from "../../core/data/declarations/Cell.js"
import { columnLabel } from "../../core/data/board/coordinates.js"
import { type Counter, type Marking, marking } from "../../core/data/declarations/Declare.js"
import * as Outcome from "../../core/data/Outcome.js"
import type { Parts } from "../../core/data/declarations/Parts.js"
import * as Position from "../../core/data/board/Position.js"
import * as Tiling from "../../core/data/board/Tiling.js"
import { alerts } from "../../core/game/play.js"
import { seenCount } from "../../core/game/views/secrecy.js"
import * as State from "../../core/game/State.js"
import { printable } from "../../core/text/wording.js"
import { layersAt, postsOf } from "../../drawing/fittings.js"
import { legendOf, rimsOf, tintsAt } from "../../drawing/markings.js"
import { pieceOf, titleOf } from "../../drawing/names.js"
import { labelsOf } from "../../drawing/plan.js"
import { starsOf } from "../../drawing/stars.js"
import { inlayKeys, inlaysOf, isInlaid } from "./inlays.js"
import { layOut, type Spot } from "./layOut.js"
import { hasColor, isTerminal } from "./output.js"
import { faint, fills, paint } from "./paint.js"
import { widthOf } from "./textWidth.js"

export interface DrawOptions {
  /** By default, whether standard output takes colour. */
  readonly color?: boolean | undefined
  /** The cells to put in brackets. By default, those that won the game. */
  readonly marked?: ReadonlyArray<Position.Position> | undefined
  /** A board to draw in place of the state's own, such as a step of a cascade. */
  readonly board?: Board.Board<unknown> | undefined
  /** Given where a player looks at the board. What colour would show is then drawn in characters if there is none. */
  readonly sight?: Sight | undefined
}

/** What a player is shown beside the pieces. */
export interface Sight {
  /** Whether the board is seen from its top. */
  readonly isTurned: boolean
  /** The cells that a chosen piece can go to. */
  readonly targets?: ReadonlyArray<Position.Position> | undefined
  /** The cells that the rules warn of. */
  readonly alerts?: ReadonlyArray<Position.Position> | undefined
}

const winningCells = (state: State.State): ReadonlyArray<Position.Position> =>
  Option.match(state.outcome, { onNone: () => [], onSome: (it) => (it._tag === "Won" ? it.cells : []) })

/** Says so if the terminal breaks each row of a board in two. */
const widthNote = (needed: number): Array<string> => {
  const { stdout } = process
  return isTerminal(stdout) && stdout.columns > 0 && needed > stdout.columns
    ? commented([`Rows wrap: the board needs ${needed} columns, and the terminal has ${stdout.columns}.`])
    : []
}

/** What stands for a player where their piece does not: on their edge, or in their territory. */
const signOf = (parts: Parts, player: string | undefined): Pick<Cell.Kind, "symbol" | "look"> => {
  const piece = pieceOf(parts, player)
  const isDistinct = piece && parts.cells.every(({ symbol }) => symbol !== piece.symbol.toLowerCase())
  return { symbol: isDistinct ? piece.symbol.toLowerCase() : "+", look: piece?.look ?? {} }
}

const claimsOf = (state: State.State): ReturnType<typeof alerts> =>
  alerts(state).filter(({ player }) => player !== undefined)

const asRim = (text: string, { color }: Marking): string => paint(text, { color, shape: "block" })

/** The board with its coordinates, a string for each line. */
export const drawBoard = (state: State.State, options: DrawOptions = {}): Array<string> => {
  const { color = hasColor(), board = state.board, sight } = options
  const { parts } = state.game
  const { size } = state.board
  const { columns, positions } = size
  const [marked, targets, warned] = [options.marked ?? winningCells(state), sight?.targets, sight?.alerts].map(
    (cells) => new Set(cells?.map(Position.toIndex)),
  )
  const kinds = Array.from(board, (cell) => State.kindOf(state, cell))
  const width = kinds.reduce((most, it) => Math.max(most, widthOf(it.symbol)), columnLabel(size, columns - 1).length)
  // Only a bare board can be read back. The others leave out what lies outside the outline, and add edges and territory.
  const isBare = sight === undefined && !color
  const isSpelt = sight !== undefined && !color
  const hasSquares = marking.in(parts.facts).some(({ isRim }) => !isRim)
  const hasDashes = isSpelt && parts.cells.every(({ symbol }) => symbol !== "-")
  const claims = isBare || options.board ? [] : claimsOf(state)
  const signs = new Map(claims.map(({ at, player }) => [Position.toIndex(at), signOf(parts, player)]))
  const inlayAt = sight && inlaysOf(state, color, sight.isTurned)

  const cellAt = (position: Position.Position): Spot => {
    const at = Position.toIndex(position)
    const { symbol, look } = signs.get(at) ?? kinds[at]
    const tint = layersAt(state, position).find(({ cover }) => !cover)?.color
    const inlay = inlayAt?.(position, fills(look))
    const markings = tintsAt(parts, position)
    const isEmpty = kinds[at] === parts.cells[0]
    const brackets =
      (warned.has(at) && "!!") ||
      (marked.has(at) && "[]") ||
      (targets.has(at) && !isEmpty && "**") ||
      inlay?.brackets ||
      (isSpelt && markings.some(({ label }) => label !== undefined) && "{}") ||
      "  "
    const isDark = hasDashes && markings.some(({ label }) => label === undefined)
    const face = isEmpty && targets.has(at) ? "*" : isEmpty && isDark ? "-" : symbol
    const square = warned.has(at) ? "red" : targets.has(at) && hasSquares ? "green" : markings.at(-1)?.color
    const style = (text: string): string => paint(text, look, tint, square ?? (hasSquares ? "plain" : undefined))
    return { at: position, face: printable(face), brackets, suffix: inlay?.suffix, style: color ? style : undefined }
  }
  const rims = (isBare ? [] : rimsOf(parts, size)).map(({ at, side, marking: it }): Spot => ({
    at: { row: at.row + side.rows, column: at.column + side.columns },
    face: signOf(parts, it.player).symbol,
    brackets: "  ",
    style: color ? (text): string => asRim(text, it) : undefined,
  }))
  const shown = positions.filter((at) => isBare || Tiling.has(at))
  const drawn = layOut(
    [...rims, ...shown.map(cellAt)],
    labelsOf(size, Tiling.isHexagonal(size) ? shown : positions, rims.length > 0 ? 2 : 1),
    {
      width,
      isHexagonal: Tiling.isHexagonal(size),
      isTurned: sight?.isTurned === true,
      quiet: color ? faint : undefined,
    },
  )
  return [...drawn.lines, ...widthNote(drawn.width)]
}

/** The numbers of an underlay, a string for each row. */
export const underlayRows = (board: Board.Board<number>): Array<string> => {
  const gap = Array.from(board).every((layers) => layers >= 0 && layers <= 9) ? "" : " "
  return Board.toRows(board).map((row) => row.join(gap))
}

/** What the layers, the signs and the markings that have a name look like on a player's board. */
export const drawMarkings = (state: State.State, { color = hasColor() }: DrawOptions = {}): Array<string> => {
  const { game } = state
  const swatch = (it: Marking): string => {
    const sign = signOf(game.parts, it.player).symbol
    if (it.isRim) return color ? asRim(` ${sign} `, it) : sign
    return color ? paint("   ", {}, undefined, it.color) : "{ }"
  }
  const keys = [
    ...inlayKeys(state, color),
    ...legendOf(game.parts).map((it) => `${swatch(it)} ${printable(titleOf(it))}`),
    ...new Set(claimsOf(state).map((it) => printable(`${signOf(game.parts, it.player).symbol} ${titleOf(it)}`))),
  ]
  return Arr.chunksOf(keys, 3).map((line) => line.join("   "))
}

/** Each underlay as numbers, unless the board says all. */
export const drawUnderlays = (state: State.State, { color = hasColor(), sight }: DrawOptions = {}): Array<string> =>
  state.game.parts.underlays.flatMap((underlay, _, all) => {
    if (sight && isInlaid(state, underlay)) return []
    const [board, isTint] = [State.underlay(state, underlay), underlay === all.find(({ cover }) => !cover)]
    const tinted = Array.from(state.board, (cell) => color && isTint && !fills(State.kindOf(state, cell).look))
    const isSaid = Array.from(board).every((layers, at) => layers === 0 || (layers === 1 && tinted[at]))
    return isSaid ? [] : [`${printable(underlay.label)}:`, ...underlayRows(board).map((row) => `  ${row}`)]
  })

/** The score and its stars, the counters that have a label, the goals, and the boosters: a line for each of those that exist. */
export const drawCounters = (state: State.State): Array<string> => {
  const { players, counters, hasScore } = state.game.parts
  const each = (value: (player: string) => number | string): string =>
    players.map((player) => (players.length === 1 ? value(player) : `${player} ${value(player)}`)).join(", ")
  const shown = (counter: Counter): string =>
    `${counter.label ?? ""}: ${counter.perPlayer ? each((who) => seenCount(state, counter, who) ?? "?") : (seenCount(state, counter) ?? "?")}`
  const labelled = counters.filter(({ label, stockOf }) => label !== undefined && !stockOf)
  const stars = starsOf(state)
  const numbers = [
    ...(hasScore ? [`Score: ${each((player) => State.score(state, player))}`] : []),
    ...(stars ? [stars.text + (stars.next === undefined ? "" : ` (next at ${stars.next})`)] : []),
    ...labelled.filter(({ role }) => role !== "goal").map(shown),
  ]
  const goals = labelled.filter(({ role }) => role === "goal").map(shown)
  const boosters = counters.filter(({ label, stockOf }) => label !== undefined && stockOf).map(shown)
  const row = (title: string, all: ReadonlyArray<string>): string => (all.length > 0 ? [title, ...all].join("   ") : "")
  return [numbers.join("   "), row("Goals", goals), row("Boosters", boosters)].filter(Boolean).map(printable)
}

/** `X to move`, `Your move`, or how the game ended. */
export const describeStatus = (state: State.State): string =>
  printable(
    Option.match(state.outcome, {
      onSome: Outcome.toText,
      onNone: () => (state.game.parts.players.length === 1 ? "Your move" : `${Option.getOrThrow(state.turn)} to move`),
    }),
  )

/** Turns lines into comments, which a reader of boards skips. */
export const commented = (lines: ReadonlyArray<string>): Array<string> => lines.map((line) => `// ${line}`)

/** Each sign with its cells, in words. */
const listSigns = (state: State.State): Array<string> =>
  Object.entries(Arr.groupBy(postsOf(state), ({ sign }) => sign.label)).map(([label, posts]) => {
    const places = posts.map(({ at, detail }) => [Position.toText(at), detail].filter(Boolean).join(" "))
    return printable(`${label}: ${places.join(", ")}`)
  })

/** The board, and all else about the state as comments. */
export const drawState = (state: State.State, options: DrawOptions = {}): Array<string> => [
  ...drawBoard(state, options),
  ...commented([...drawUnderlays(state, options), ...listSigns(state), ...drawCounters(state), describeStatus(state)]),
]
