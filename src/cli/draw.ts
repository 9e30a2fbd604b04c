// Draws any game from what its rules declare. `Board.fromText` reads the drawing back.
import * as Option from "effect/Option"
import * as Board from "../core/data/Board.js"
import type { Color } from "../core/data/Cell.js"
import { columnName } from "../core/data/coordinates.js"
import type { Counter } from "../core/data/Declare.js"
import * as Outcome from "../core/data/Outcome.js"
import * as Position from "../core/data/Position.js"
import * as State from "../core/game/State.js"
import { printable } from "../core/text/wording.js"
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
  const { color = hasColor(), board = state.board } = options
  const { rows, columns, positions } = board.size
  const marked = new Set((options.marked ?? winningCells(state)).map(Position.toIndex))
  const kinds = Array.from(board, (cell) => State.kindOf(state, cell))
  const width = kinds.reduce((most, it) => Math.max(most, widthOf(it.symbol)), columnName(columns - 1).length)
  const margin = String(rows).length
  const quiet = (text: string): string => (color ? faint(text) : text)

  const tintAt = (at: number): Color | undefined =>
    state.game.parts.underlays.find((it) => Board.unsafeGetCellAt(State.underlay(state, it), positions[at]) > 0)?.color
  const cellAt = (at: number): string => {
    const { symbol, look } = kinds[at]
    const text = paddingFor(symbol, width) + (marked.has(at) ? `[${printable(symbol)}]` : ` ${printable(symbol)} `)
    return color ? paint(text, look, tintAt(at)) : text
  }
  const across = (cell: (column: number) => string): string =>
    Array.from({ length: columns }, (_, column) => cell(column))
      .join("")
      .trimEnd()

  return [
    quiet(`${" ".repeat(margin)} ${across((column) => ` ${columnName(column).padStart(width)} `)}`),
    ...Array.from(
      { length: rows },
      (_, row) => `${quiet(String(row + 1).padStart(margin))} ${across((column) => cellAt(row * columns + column))}`,
    ),
    ...widthNote(margin + columns * (width + 2)),
  ]
}

/** The numbers of an underlay, a string for each row. */
export const underlayRows = (board: Board.Board<number>): Array<string> => {
  const gap = Array.from(board).every((layers) => layers >= 0 && layers <= 9) ? "" : " "
  return Board.toRows(board).map((row) => row.join(gap))
}

/** Each underlay as numbers, unless its tint on the board says all. */
export const drawUnderlays = (state: State.State, { color = hasColor() }: DrawOptions = {}): Array<string> =>
  state.game.parts.underlays.flatMap((underlay, i) => {
    const board = State.underlay(state, underlay)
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
