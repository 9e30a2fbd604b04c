// Draws any game from what its rules declare. `Board.fromText` reads the drawing back, unless it is for a player.
import * as Option from "effect/Option"
import * as Board from "../core/data/Board.js"
import { columnLabel, rowLabel } from "../core/data/coordinates.js"
import { type Counter, marking, type Underlay } from "../core/data/Declare.js"
import * as Outcome from "../core/data/Outcome.js"
import * as Position from "../core/data/Position.js"
import * as State from "../core/game/State.js"
import { printable } from "../core/text/wording.js"
import { markingsAt } from "../drawing/markings.js"
import { hasColor, isTerminal } from "./output.js"
import { faint, fills, paint } from "./paint.js"
import { paddingFor, widthOf } from "./textWidth.js"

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

/** The underlay that parentheses can show in full: a game's only one, while it is one layer deep. */
const flatUnderlay = (state: State.State): Underlay | undefined => {
  const { underlays } = state.game.parts
  const isFlat =
    underlays.length === 1 && Array.from(State.underlay(state, underlays[0])).every((it) => it === 0 || it === 1)
  return isFlat ? underlays[0] : undefined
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

/** The board with its coordinates, a string for each line. */
export const drawBoard = (state: State.State, options: DrawOptions = {}): Array<string> => {
  const { color = hasColor(), board = state.board, sight } = options
  const { parts } = state.game
  const { size } = board
  const { rows, columns, positions } = size
  const [marked, targets, alerts] = [options.marked ?? winningCells(state), sight?.targets, sight?.alerts].map(
    (cells) => new Set(cells?.map(Position.toIndex)),
  )
  const kinds = Array.from(board, (cell) => State.kindOf(state, cell))
  const width = kinds.reduce((most, it) => Math.max(most, widthOf(it.symbol)), columnLabel(size, columns - 1).length)
  const margin = String(rows).length
  const quiet = (text: string): string => (color ? faint(text) : text)
  const isSpelt = sight !== undefined && !color
  const hasSquares = marking.in(parts.facts).length > 0
  const hasParentheses = isSpelt && flatUnderlay(state) !== undefined
  const hasDashes = isSpelt && parts.cells.every(({ symbol }) => symbol !== "-")

  const cellAt = (at: number): string => {
    const { symbol, look } = kinds[at]
    const tint = parts.underlays.find(
      (it) => Board.unsafeGetCellAt(State.underlay(state, it), positions[at]) > 0,
    )?.color
    const markings = markingsAt(parts, positions[at])
    const isEmpty = kinds[at] === parts.cells[0]
    const [left, right] =
      (alerts.has(at) && "!!") ||
      (marked.has(at) && "[]") ||
      (targets.has(at) && !isEmpty && "**") ||
      (hasParentheses && tint && "()") ||
      (isSpelt && markings.some(({ label }) => label !== undefined) && "{}") ||
      "  "
    const isDark = hasDashes && markings.some(({ label }) => label === undefined)
    const face = isEmpty && targets.has(at) ? "*" : isEmpty && isDark ? "-" : symbol
    const text = paddingFor(face, width) + left + printable(face) + right
    const square = alerts.has(at) ? "red" : targets.has(at) && hasSquares ? "green" : markings.at(-1)?.color
    return color ? paint(text, look, tint, square ?? (hasSquares ? "plain" : undefined)) : text
  }
  const inOrder = (length: number, draw: (index: number) => string): Array<string> =>
    Array.from({ length }, (_, i) => draw(sight?.isTurned ? length - 1 - i : i))
  const across = (cell: (column: number) => string): string => inOrder(columns, cell).join("").trimEnd()

  return [
    quiet(`${" ".repeat(margin)} ${across((column) => ` ${columnLabel(size, column).padStart(width)} `)}`),
    ...inOrder(
      rows,
      (row) =>
        `${quiet(String(rowLabel(size, row)).padStart(margin))} ${across((column) => cellAt(row * columns + column))}`,
    ),
    ...widthNote(margin + columns * (width + 2)),
  ]
}

/** The numbers of an underlay, a string for each row. */
export const underlayRows = (board: Board.Board<number>): Array<string> => {
  const gap = Array.from(board).every((layers) => layers >= 0 && layers <= 9) ? "" : " "
  return Board.toRows(board).map((row) => row.join(gap))
}

/** What the markings that have a name look like on a player's board, on one line if there are any. */
export const drawMarkings = ({ game }: State.State, { color = hasColor() }: DrawOptions = {}): Array<string> => {
  const keys = marking
    .in(game.parts.facts)
    .flatMap(({ label, color: square }) =>
      label === undefined ? [] : [`${color ? paint("   ", {}, undefined, square) : "{ }"} ${printable(label)}`],
    )
  return keys.length > 0 ? [keys.join("   ")] : []
}

/** Each underlay as numbers, unless its tint or its parentheses on the board say all. */
export const drawUnderlays = (state: State.State, { color = hasColor(), sight }: DrawOptions = {}): Array<string> =>
  state.game.parts.underlays.flatMap((underlay, i) => {
    const board = State.underlay(state, underlay)
    const hasParentheses = sight && !color && flatUnderlay(state) && Array.from(board).includes(1)
    if (hasParentheses) return [`( ) ${printable(underlay.label)}`]
    const tinted = Array.from(state.board, (cell) => color && i === 0 && !fills(State.kindOf(state, cell).look))
    const isSaid = Array.from(board).every((layers, at) => layers === 0 || (layers === 1 && tinted[at]))
    return isSaid ? [] : [`${printable(underlay.label)}:`, ...underlayRows(board).map((row) => `  ${row}`)]
  })

/** The score, the counters that have a label, and what is left of the goals: a line for each of those that exist. */
export const drawCounters = (state: State.State): Array<string> => {
  const { players, counters, hasScore } = state.game.parts
  const each = (value: (player: string) => number): string =>
    players.map((player) => (players.length === 1 ? value(player) : `${player} ${value(player)}`)).join(", ")
  const shown = (counter: Counter): string =>
    `${counter.label ?? ""}: ${counter.perPlayer ? each((who) => State.count(state, counter, who)) : State.count(state, counter)}`
  const labelled = counters.filter(({ label }) => label !== undefined)
  const numbers = [
    ...(hasScore ? [`Score: ${each((player) => State.score(state, player))}`] : []),
    ...labelled.filter(({ role }) => role !== "goal").map(shown),
  ]
  const goals = labelled.filter(({ role }) => role === "goal").map(shown)
  return [numbers.join("   "), goals.length > 0 ? `Goals   ${goals.join("   ")}` : ""].filter(Boolean).map(printable)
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

/** The board, and all else about the state as comments. */
export const drawState = (state: State.State, options: DrawOptions = {}): Array<string> => [
  ...drawBoard(state, options),
  ...commented([...drawUnderlays(state, options), ...drawCounters(state), describeStatus(state)]),
]
