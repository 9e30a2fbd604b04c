// Nothing here runs: types.test.ts gives this file to the compiler.
import { expectTypeOf } from "@effect/vitest"
import type { Either } from "effect"
import {
  Board,
  Cell,
  Change,
  Declare,
  Game,
  type GameEvent,
  Move,
  type PlayError,
  type Position,
  Rule,
  type State,
} from "gridrules"
import { candy, connectFour, reversi, ticTacToe, twentyFortyEight } from "gridrules/games"
import * as R from "gridrules/rules"
import barredCenter, { type CenterBarred } from "../../examples/variants/barred-center.js"
import breakthrough from "../../examples/variants/breakthrough.js"

type Types<G> =
  G extends Game.Game<infer C, infer M, infer E, infer V> ? { cell: C; move: M; error: E; event: V["_tag"] } : never
declare const typesOf: <G>(game: G) => Types<G>
declare const at: Position.Position

// A game's types come from its list of rules.
expectTypeOf(typesOf(ticTacToe)).toEqualTypeOf<{
  cell: "X" | "O" | null
  move: Move.Move<"Place", "cell">
  error: R.CellOccupied
  event: "Placed"
}>()
expectTypeOf(typesOf(reversi).move._tag).toEqualTypeOf<"Place" | "Pass">()
expectTypeOf(typesOf(reversi).error).toEqualTypeOf<R.CellOccupied | R.NoCapture | R.CannotPass>()
expectTypeOf(typesOf(breakthrough).move).toEqualTypeOf<Move.Move<"Advance", "fromTo">>()

// They come through families and combinators, and a game that declares its empty cell has no null.
expectTypeOf(typesOf(connectFour).error).toEqualTypeOf<R.ColumnFull>()
expectTypeOf(typesOf(candy).cell).toEqualTypeOf<R.Candy.Candy>()
expectTypeOf(typesOf(candy).event).toEqualTypeOf<"Swapped" | "Matched" | "Cleared" | "Hit" | "Fell">()
expectTypeOf(typesOf(twentyFortyEight).cell).toEqualTypeOf<number | null>()
expectTypeOf(typesOf(twentyFortyEight).event).toEqualTypeOf<"Spawned" | "Fell" | "Merged">()

// A variant adds to them, by any of its edits.
expectTypeOf(typesOf(barredCenter).error).toEqualTypeOf<R.CellOccupied | CenterBarred>()
const varied = Game.variant(ticTacToe, {
  name: "varied",
  add: [Rule.cells(Cell.kind("#"))],
  after: { place: R.gravity() },
})
expectTypeOf(typesOf(varied).cell).toEqualTypeOf<"X" | "O" | "#" | null>()
expectTypeOf(typesOf(varied).event).toEqualTypeOf<"Placed" | "Fell">()
expectTypeOf(typesOf(Game.variant(candy, { name: "less", remove: ["gravity"] })).cell).toEqualTypeOf<R.Candy.Candy>()

// Play keeps them.
const state = Game.unsafeStart(ticTacToe)
expectTypeOf(Game.play(state, "b2")).toEqualTypeOf<
  Either.Either<State.Of<typeof ticTacToe>, R.CellOccupied | PlayError>
>()
expectTypeOf(state.pipe(Game.play("b2"))).toEqualTypeOf(Game.play(state, "b2"))
expectTypeOf(Game.legalMoves(state)[0].at).toEqualTypeOf<Position.Position>()
// @ts-expect-error A drop is no move of tic-tac-toe.
Game.play(state, R.Drop.make({ column: 0 }))

// An easy rule's error keeps its tag, and `on` or an event's kind types what it is given.
const top = Rule.forbid("top", {
  on: R.Drop,
  when: (_, { column }) => column === 0,
  error: () => ({ _tag: "Top", message: "No." }),
})
expectTypeOf(top._Error?._tag).toEqualTypeOf<"Top" | undefined>()
const low = Rule.ensure("low", {
  needs: [Declare.need("Fell")],
  that: () => true,
  error: () => ({ _tag: "High", message: "No." }),
})
expectTypeOf(low.needs[0].name).toEqualTypeOf<"Fell">()
expectTypeOf(top.gives).toEqualTypeOf<ReadonlyArray<never>>()
Rule.onEvent("echo", R.Fell, (_, event) => {
  expectTypeOf(event).toEqualTypeOf<GameEvent.GameEvent<unknown, "Fell", "move">>()
  return [Change.remove(event.to)]
})
expectTypeOf(Rule.all("both", [R.place(), R.refill()]).needs[0].name).toEqualTypeOf<"players" | "Fell">()
// @ts-expect-error A refusal has a message.
Rule.forbid("mute", { when: () => true, error: () => ({ _tag: "Mute" }) })
// @ts-expect-error A move of the gesture `cell` has no column.
Move.kind("Tap", "cell").make({ column: 0 })
// @ts-expect-error `place` makes a rule, and is not one.
Game.make({ name: "slip", size: { rows: 3, columns: 3 }, rules: [R.place] })

// A board takes only its own cells, and is copied only to a wider type.
declare const narrow: Board.Board<"X">
declare const wide: Board.Board<string>
Board.copyTo(narrow, wide)
// @ts-expect-error The target is narrower.
Board.copyTo(wide, narrow)
// @ts-expect-error It is no cell of this board.
Board.replaceCellAt(narrow, at, "O")
// @ts-expect-error Five sorts of candy are not handled.
R.Candy.match({ NoCandy: () => 0 })
