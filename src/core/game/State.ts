/**
 * A position of a game, and what can be read from it. `Game.start` makes the first, and `Game.play` the next.
 *
 * @example
 * ```ts
 * import { Game, State } from "gridrules"
 * import { candy } from "gridrules/games"
 *
 * const state = Game.unsafePlayAll(Game.unsafeStart(candy, { board: "o*o/*o*" }), "b1-b2")
 * state.status // => "won"
 * State.score(state) // => 6
 * State.toRows(state) // => ["...", "..."]
 * ```
 *
 * @module
 */
import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import * as Board from "../data/board/Board.js"
import type * as Cell from "../data/declarations/Cell.js"
import { cellAt, tabulate } from "../data/board/chunkedBoard.js"
import { schemaOf } from "../data/codec.js"
import { sameSize } from "../data/board/coordinates.js"
import { type Counter, history, type Underlay } from "../data/declarations/Declare.js"
import type { Explained, Refusal } from "../data/errors.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import type { Move } from "../data/declarations/Move.js"
import * as Outcome from "../data/Outcome.js"
import * as Ending from "../engine/Ending.js"
import { fromOutcome } from "../engine/outcomes.js"
import { Scalar } from "../engine/draft/Scratch.js"
import { readBoard, writeRows } from "../data/board/boardText.js"
import { messageOf } from "../text/wording.js"
import type { Game, Options } from "./definition.js"
import { implausible } from "./implausible.js"
import { isGameOf, withOptions } from "./options.js"
import { openingOf } from "./start.js"
import { isState, type State, StateImpl, type Status } from "./stateModel.js"

export { isState, type State, type Status }

/**
 * The type of the states of a game.
 *
 * @category models
 */
export type Of<G extends Game> = G extends Game<infer C, infer M, infer E, infer V> ? State<C, M, E, V> : never

/**
 * The board as text, a string for each row.
 *
 * @category getters
 */
export const toRows = (self: State): Array<string> => writeRows(self.board, self.game.parts.cells)

/**
 * The winner, if there is one.
 *
 * @category getters
 */
export const winner = (self: State): Option.Option<string> =>
  Option.flatMap(self.outcome, (outcome) => (outcome._tag === "Won" ? Option.some(outcome.winner) : Option.none()))

const playerOf = (self: State, player: string | undefined): number =>
  player === undefined ? 0 : self.game.parts.players.indexOf(player)

/**
 * A player's score; by default the first player's, as in a solo game. It is 0 for a game or a name that has none.
 *
 * @category getters
 */
export const score = (self: State, player?: string): number =>
  self.game.parts.hasScore && playerOf(self, player) >= 0 ? self.scalars[Scalar.SLOTS + playerOf(self, player)] : 0

/**
 * The value of a counter, given as its declaration or its name; if each player has one, by default the first player's.
 * It is 0 if the game has none such.
 *
 * @category getters
 */
export const count = (self: State, counter: Counter | string, player?: string): number => {
  const own = self.game.parts.counters.find(
    ({ name }) => name === (typeof counter === "string" ? counter : counter.name),
  )
  const offset = own?.perPlayer ? playerOf(self, player) : 0
  return own && offset >= 0 ? self.scalars[Scalar.SLOTS + self.pool.layout.slot(own) + offset] : 0
}

/**
 * The numbers of an underlay, given as its declaration or its name. They are all 0 if the game has none such.
 *
 * @category getters
 */
export const underlay: {
  (underlay: Underlay | string): (self: State) => Board.Board<number>
  (self: State, underlay: Underlay | string): Board.Board<number>
} = dual(2, (self: State, wanted: Underlay | string) => {
  const name = typeof wanted === "string" ? wanted : wanted.name
  const index = self.game.parts.underlays.findIndex((it) => it.name === name)
  return index < 0 ? Board.fill(self.board, () => 0) : self.underlays[index]
})

/**
 * The declaration of a cell of this state's game: its symbol, label and look. The empty one, for any other value.
 *
 * @category getters
 */
export const kindOf: {
  (cell: unknown): <C>(self: State<C>) => Cell.Kind<C>
  <C>(self: State<C>, cell: unknown): Cell.Kind<C>
} = dual(2, (self: State, cell: unknown) => self.game.parts.cells[Math.max(0, self.pool.layout.findCode(cell))])

/**
 * A state as plain data.
 *
 * @category schemas
 */
export interface Encoded {
  /** The rows, as text. */
  readonly board: ReadonlyArray<string>
  /** The player to move, or `null` once the game is over. */
  readonly turn: string | null
  /** How the game ended, or `null`. */
  readonly outcome: Outcome.Encoded | null
  /** Each player's score, if the game has one. */
  readonly scores: ReadonlyArray<number>
  /** Each counter's value, or one for each player. */
  readonly counters: Readonly<Record<string, ReadonlyArray<number>>>
  /** Each underlay's rows. */
  readonly underlays: Readonly<Record<string, ReadonlyArray<ReadonlyArray<number>>>>
  /** The two words of the random generator. */
  readonly chance: readonly [number, number]
  /** In a game that remembers its earlier positions: for each, two words that stand for its board, and one for the rest. */
  readonly history?: ReadonlyArray<readonly [number, number, number]>
  /** The game's own options, if it has any. Left out, they are those of the game that it is decoded for. */
  readonly options?: Options
}

const Word = Schema.Int.pipe(Schema.between(-(2 ** 31), 2 ** 31 - 1))

const Fields = Schema.suspend(() =>
  Schema.Struct({
    board: Schema.Array(Schema.String),
    turn: Schema.NullOr(Schema.String),
    outcome: Schema.NullOr(Outcome.schema),
    scores: Schema.Array(Schema.Finite),
    counters: Schema.Record({ key: Schema.String, value: Schema.Array(Schema.Int) }),
    underlays: Schema.Record({
      key: Schema.String,
      value: Board.schema(Word),
    }),
    chance: Schema.Tuple(Schema.Int, Schema.Int),
    history: Schema.optionalWith(Schema.Array(Schema.Tuple(Word, Word, Word)), { exact: true }),
    options: Schema.optionalWith(Schema.Record({ key: Schema.String, value: Schema.Unknown }), { exact: true }),
  }),
)

const toFields = (self: State): typeof Fields.Type => {
  const { players, counters, underlays, hasScore } = self.game.parts
  const values = (it: Counter): Array<number> =>
    (it.perPlayer ? players : [undefined]).map((who) => count(self, it, who))
  return {
    board: toRows(self),
    turn: Option.getOrNull(self.turn),
    outcome: Option.getOrNull(self.outcome),
    scores: hasScore ? players.map((player) => score(self, player)) : [],
    counters: Object.fromEntries(counters.map((counter) => [counter.name, values(counter)])),
    underlays: Object.fromEntries(underlays.map(({ name }, i) => [name, self.underlays[i]])),
    chance: [self.scalars[Scalar.COUNTER], self.scalars[Scalar.KEY]],
    ...(self.earlier.length > 0 && { history: chunksOf(self.earlier, 3).map(([a, b, c]) => [a, b, c] as const) }),
    ...(self.game.family && { options: self.game.options }),
  }
}

const fromFields = (base: Game, fields: typeof Fields.Type): Either.Either<State, Explained> =>
  Either.gen(function* () {
    const game = yield* withOptions(base, fields.options ?? base.options)
    const { parts } = game
    const board = yield* readBoard(fields.board.join("\n"), parts.cells, undefined, parts)
    const opening = yield* openingOf(game, { board })
    const { pool } = opening
    const { layout } = pool
    const build = (): State => {
      const { turn, outcome, chance } = fields
      if ((turn === null) === (outcome === null)) throw new Error("it must have either a turn or an outcome.")
      const underlays = parts.underlays.map(({ name }) => fields.underlays[name])
      const slots = [...fields.scores, ...parts.counters.flatMap(({ name }) => fields.counters[name] ?? [])]
      if (
        slots.length !== layout.slotCount ||
        !underlays.every((it) => Board.isBoard(it) && sameSize(it.size, board.size))
      ) {
        throw new Error("its scores, counters or underlays are not those of the game.")
      }
      const earlier = (fields.history ?? []).flat()
      if (earlier.length > 0 && !parts.features.includes(history.name)) throw new Error("the game keeps no history.")
      const ending = outcome === null ? Ending.NONE : fromOutcome(outcome, layout)
      const scalars = [turn === null ? 0 : layout.player(turn), ending, chance[0] | 0, chance[1] | 0, 0, ...slots]
      // The pool's size knows the game's tiling.
      const sized = tabulate(pool.size, (at) => cellAt(board, at))
      const state = new StateImpl(pool, sized, underlays, scalars, Option.fromNullable(outcome), earlier)
      const extras = { underlays: Object.fromEntries(parts.underlays.map(({ name }, i) => [name, [...underlays[i]]])) }
      const again = { ...opening, extras, first: scalars[Scalar.TURN], isFirstGiven: turn !== null, isUnderWay: true }
      const problem = implausible(state, again)
      if (problem !== undefined) throw new Error(problem)
      return state
    }
    return yield* Either.try({
      try: build,
      catch: (cause) => ({ message: `No state of ${game.name}: ${messageOf(cause)}` }),
    })
  })

/**
 * Encodes the states of one game, whatever their options. Decoding refuses what `Game.start` would, and a turn or an
 * outcome that the board contradicts.
 *
 * @category schemas
 */
export const schema = <C, M extends Move, E extends Refusal, V extends GameEvent>(
  game: Game<C, M, E, V>,
): Schema.Schema<State<C, M, E, V>, Encoded> =>
  schemaOf(Fields, {
    identifier: `State<${game.name}>`,
    is: (value): value is State<C, M, E, V> =>
      isState(value) && isGameOf(game, { game: value.game.name, options: value.game.options }),
    // A state has the types of the game that it was decoded for.
    decode: (fields) => fromFields(game, fields) as Either.Either<State<C, M, E, V>, Explained>,
    encode: toFields,
  })
