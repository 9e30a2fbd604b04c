/**
 * Pure operations on a `Board<Candy>`. They run the same code as the rules of the `candy` game.
 *
 * @example
 * ```ts
 * import { CandyBoard } from "gridrules/rules"
 *
 * const board = CandyBoard.unsafeFromText("#@..#/@***#/o##@#/@##*#")
 * CandyBoard.findAllMatches(board).map(({ positions }) => positions.join(" ")) // => ["b2 c2 d2", "e1 e2 e3 e4"]
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { dual, identity } from "effect/Function"
import * as Iterable from "effect/Iterable"
import * as Option from "effect/Option"
import { Board, BoardSize, Direction, Game, Grid, Move, Position, Rule, Selection, type State } from "gridrules"
import type { InvalidBoard, InvalidSize, OutOfBounds } from "gridrules"
import { EmptyCell } from "../errors.js"
import { gravity } from "../falling/gravity.js"
import { settleLane, stanceTable } from "../falling/settleLane.js"
import { clear } from "../matching/clear.js"
import { match } from "../matching/match.js"
import { mustMatch } from "../matching/mustMatch.js"
import { cellsOfRun, Runs } from "../matching/Runs.js"
import { swap } from "../matching/swap.js"
import { groupTable } from "../traits.js"
import * as Candy from "./Candy.js"
import * as Match from "./Match.js"
import type * as Switch from "./Switch.js"

/**
 * A board of candies.
 *
 * @category models
 */
export type CandyBoard = Board.Board<Candy.Candy>

type Position = Position.Position

/**
 * Reads a board, such as `o*o/*o*`.
 *
 * @category text
 */
export const fromText = (text: string): Either.Either<CandyBoard, InvalidBoard | InvalidSize> =>
  Board.fromText(text, Candy.kinds)

/**
 * {@link fromText} for literals: it throws the error.
 *
 * @category text
 */
export const unsafeFromText = (text: string): CandyBoard => Either.getOrThrowWith(fromText(text), identity)

/**
 * Writes a board, a row a line.
 *
 * @category text
 */
export const toText = (self: CandyBoard): string => Board.toText(self, Candy.kinds)

const SHORTEST = 3

/** A board in the form that the rules' algorithms work on. */
interface Coded {
  readonly grid: Grid
  readonly cells: Int32Array
  readonly runs: Runs
}

const codings = new WeakMap<CandyBoard, Coded>()

const coded = (board: CandyBoard): Coded => {
  let found = codings.get(board)
  if (found === undefined) {
    const grid = new Grid(board.size)
    const cells = Int32Array.from(board, (candy) => Candy.kinds.findIndex(({ value }) => Equal.equals(value, candy)))
    codings.set(board, (found = { grid, cells, runs: new Runs(grid, cells, groupTable(Candy.kinds), SHORTEST) }))
  }
  return found
}

const indexOn = (board: CandyBoard, position: Position): Either.Either<number, OutOfBounds> =>
  Either.map(Board.getCellAt(board, position), () => Position.toIndex(position))

const holdsCandy = (board: CandyBoard, position: Position): boolean =>
  Either.match(Board.getCellAt(board, position), { onLeft: () => false, onRight: ({ _tag }) => _tag !== "NoCandy" })

/**
 * Whether the first two of some positions, such as a walk, hold equal candies. It is false if there are fewer than two.
 *
 * @category matches
 */
export const firstTwoEqual: {
  (positions: Iterable<Position>): (self: CandyBoard) => boolean
  (self: CandyBoard, positions: Iterable<Position>): boolean
} = dual(2, (self: CandyBoard, positions: Iterable<Position>) => {
  const two = Array.from(Iterable.take(positions, 2)).filter((position) => holdsCandy(self, position))
  return two.length === 2 && Equal.equals(Board.unsafeGetCellAt(self, two[0]), Board.unsafeGetCellAt(self, two[1]))
})

const startingPositions = (board: CandyBoard, behind: Direction.Direction): Array<Position> => {
  const { cells, runs } = coded(board)
  return BoardSize.positions(board.size).filter(
    (_, at) => cells[at] !== 0 && runs.alike(at, cells[at], Direction.heading[behind]) === 0,
  )
}

/**
 * The candies whose left neighbour differs, or is missing.
 *
 * @category matches
 */
export const horizontalStartingPositions = (self: CandyBoard): Array<Position> => startingPositions(self, "left")

/**
 * The candies whose upper neighbour differs, or is missing.
 *
 * @category matches
 */
export const verticalStartingPositions = (self: CandyBoard): Array<Position> => startingPositions(self, "up")

const longestMatch =
  (toward: Direction.Direction) =>
  (board: CandyBoard, position: Position): Either.Either<Match.Match, OutOfBounds | EmptyCell> =>
    Either.flatMap(indexOn(board, position), (at) => {
      const { cells, runs } = coded(board)
      if (cells[at] === 0)
        return Either.left(new EmptyCell({ message: `${Position.toText(position)} holds no candy.` }))
      const length = 1 + runs.alike(at, cells[at], Direction.heading[toward])
      return Either.right(Match.unsafeMake(Position.walk(position, toward).slice(0, length)))
    })

/**
 * The run of equal candies that starts at a position and goes right. It may be only one or two long.
 *
 * @category matches
 */
export const longestMatchToRight: {
  (position: Position): (self: CandyBoard) => Either.Either<Match.Match, OutOfBounds | EmptyCell>
  (self: CandyBoard, position: Position): Either.Either<Match.Match, OutOfBounds | EmptyCell>
} = dual(2, longestMatch("right"))

/**
 * The run of equal candies that starts at a position and goes down. It may be only one or two long.
 *
 * @category matches
 */
export const longestMatchDown: {
  (position: Position): (self: CandyBoard) => Either.Either<Match.Match, OutOfBounds | EmptyCell>
  (self: CandyBoard, position: Position): Either.Either<Match.Match, OutOfBounds | EmptyCell>
} = dual(2, longestMatch("down"))

/**
 * Every maximal run of three or more equal candies: those in rows, and then those in columns.
 *
 * @category matches
 */
export const findAllMatches = (self: CandyBoard): Array<Match.Match> => {
  const { all, count } = coded(self).runs.findAll()
  const positions = BoardSize.positions(self.size)
  return all.slice(0, count).map((run) => Match.unsafeMake(cellsOfRun(run).map((at) => positions[at])))
}

/**
 * The board with the cells of a match emptied. Nothing falls.
 *
 * @category cascades
 */
export const clearMatch: {
  (match: Match.Match): (self: CandyBoard) => Either.Either<CandyBoard, OutOfBounds>
  (self: CandyBoard, match: Match.Match): Either.Either<CandyBoard, OutOfBounds>
} = dual(2, (self: CandyBoard, { positions }: Match.Match) =>
  positions.reduce<Either.Either<CandyBoard, OutOfBounds>>(
    (board, position) => Either.flatMap(board, Board.replaceCellAt(position, Candy.NoCandy)),
    Either.right(self),
  ),
)

/**
 * The board after the candies above a position have fallen, as far as that position and no further.
 *
 * @category cascades
 */
export const fallDownTo: {
  (position: Position): (self: CandyBoard) => Either.Either<CandyBoard, OutOfBounds>
  (self: CandyBoard, position: Position): Either.Either<CandyBoard, OutOfBounds>
} = dual(2, (self: CandyBoard, position: Position) =>
  Either.map(indexOn(self, position), () => {
    const cells = coded(self).cells.slice()
    settleLane(
      cells,
      stanceTable(Candy.kinds),
      Int32Array.from(Position.walkUp(position), Position.toIndex),
      (from, to) => {
        cells[to] = cells[from]
        cells[from] = 0
      },
    )
    return Board.fill(self, (at) => Candy.kinds[cells[Position.toIndex(at)]].value)
  }),
)

const Settle = Move.kind("Settle", "button")

/** The rules of the puzzle, and a button that sets off the cascade with no swap. */
const table = Game.make({
  name: "candy-board",
  size: { rows: 1, columns: 1 },
  rules: [
    Rule.cells(...Candy.kinds),
    swap(),
    Rule.make("settle", { gives: [Settle], link: () => ({ move: { kind: Settle, play: (): void => undefined } }) }),
    mustMatch,
    Rule.untilStable(match(SHORTEST), clear, gravity()),
  ],
})

const stateOf = (board: CandyBoard): State.Of<typeof table> => Game.unsafeStart(table, { board })

/**
 * What a cascade leaves.
 *
 * @category cascades
 */
export interface Update {
  /** The board at rest. */
  readonly board: CandyBoard
  /** Whether anything was cleared. If not, the board is as it was. */
  readonly cleared: boolean
}

/**
 * The whole cascade: all matches clear together, everything falls, and so on until no match is left.
 *
 * @category cascades
 */
export const updateBoard = (self: CandyBoard): Update =>
  coded(self).runs.findAll().count === 0
    ? { board: self, cleared: false }
    : { board: Game.unsafePlayAll(stateOf(self), [Settle.make({})]).board, cleared: true }

const switchesOf = (board: CandyBoard, position: Position): Array<Switch.Switch> =>
  Game.legalMoves(stateOf(board))
    .filter((move) => move._tag === "Swap")
    .filter((move) => Move.cells(move).some(Equal.equals(position)))

/**
 * The legal switches of a position: with a different candy, and so that the board then holds a match.
 *
 * @category switches
 */
export const getPotentialSwitchesOf: {
  (position: Position): (self: CandyBoard) => Either.Either<Array<Switch.Switch>, OutOfBounds>
  (self: CandyBoard, position: Position): Either.Either<Array<Switch.Switch>, OutOfBounds>
} = dual(2, (self: CandyBoard, position: Position) =>
  Either.map(indexOn(self, position), () => switchesOf(self, position)),
)

/**
 * A board, and the candy that is selected on it.
 *
 * @category switches
 */
export interface Selecting {
  /** The board. */
  readonly board: CandyBoard
  /** The selected candy. */
  readonly selected: Option.Option<Position>
}

/**
 * A click on a cell. One that makes a legal switch with the selected candy plays it, cascade and all, and drops the
 * selection. One on an empty cell drops the selection too. Any other selects the clicked candy.
 *
 * @category switches
 */
export const selectCandy: {
  (position: Position): (self: Selecting) => Either.Either<Selecting, OutOfBounds>
  (self: Selecting, position: Position): Either.Either<Selecting, OutOfBounds>
} = dual(2, ({ board, selected }: Selecting, position: Position) =>
  Either.map(getPotentialSwitchesOf(board, position), (switches) => {
    const switchWith = (from: Position): Array<Switch.Switch> =>
      Equal.equals(from, position) ? [] : switches.filter((it) => Move.cells(it).some(Equal.equals(from)))
    const click = Selection.click(selected, position, {
      canSelect: (at) => holdsCandy(board, at),
      canPair: (from) => switchWith(from).length > 0,
    })
    const played = Option.map(click.pair, ([from]) => Game.unsafePlayAll(stateOf(board), switchWith(from)).board)
    return { board: Option.getOrElse(played, () => board), selected: click.selected }
  }),
)
