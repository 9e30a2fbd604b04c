// Nothing here runs: types.test.ts gives this file to the compiler.
import { expectTypeOf } from "@effect/vitest"
import { Cell, Declare, Game, GameOption, Move, type Position, Rule } from "gridrules"
import {
  amazons,
  candy,
  mnk,
  connectFour,
  draughts,
  gomoku,
  match3,
  pegSolitaire,
  reversi,
  ticTacToe,
} from "gridrules/games"
import * as R from "gridrules/rules"

declare const at: Position.Position
const Taken = Declare.counter("taken", { perPlayer: true })

// A kit has the cells, players and moves of a game.
const { step, forbid, end, onEvent, Change, Outcome } = Rule.kit(reversi)
step("typed", (view) => {
  expectTypeOf(view.cellAt(at)).toEqualTypeOf<"X" | "O" | null>()
  expectTypeOf(view.opponent).toEqualTypeOf<"X" | "O">()
  expectTypeOf(view.move?._tag).toEqualTypeOf<"Place" | "Pass" | undefined>()
  // A helper that was written for any view takes it.
  const any: Rule.StepView = view
  // @ts-expect-error It is no cell.
  view.positionsOf("Z")
  return [Change.put(any.positions[0], view.player), Change.update(at, (cell) => (cell === "X" ? "O" : cell))]
})
// @ts-expect-error It is no cell.
Change.put(at, "Z")
// @ts-expect-error It is no player.
Change.add(Taken, 1, "Y")
forbid("anyKind", {
  when: (_, move) => move._tag === "Place" && move.at.row === 0,
  error: () => ({ _tag: "No", message: "No." }),
})
onEvent("flips", R.Flipped, (_, { cell }) => [Change.put(at, cell)])
end("over", () => Outcome.won("O"))

// It can be made from rules, before there is a game, and from a game with more rules.
const sides = Rule.kit(R.takeTurns(["Attackers", "Defenders"]), Rule.cells(Cell.kind("king")))
sides.Outcome.won("Attackers")
// @ts-expect-error It is misspelt.
sides.Outcome.won("Atackers")
sides.Change.put(at, "king")
Rule.kit(ticTacToe, Rule.cells(Cell.kind("mine"))).Change.put(at, "mine")
Rule.kit(candy).Outcome.won("player")

// Players come through families and variants.
const four = Rule.kit(Game.variant(connectFour, { name: "four" }))
expectTypeOf(four.Outcome.won).parameter(0).toEqualTypeOf<"X" | "O">()

// `on` types the move of a step, with a kit or without.
step("placed", (_, move) => [Change.remove(move.at)], { on: R.Place })
Rule.step("dropped", (_, move) => [Change.score(move.column)], { on: R.Drop })
// @ts-expect-error A pass names no cell.
Rule.step("passed", (_, move) => [Change.remove(move.at as Position.Position)], { on: Move.kind("Pass", "button") })

// Options are typed, through variants too.
expectTypeOf(gomoku.options.exact).toEqualTypeOf<boolean>()
expectTypeOf(Game.variant(match3, { name: "other" }).options.moves).toEqualTypeOf<number>()
expectTypeOf(match3.options.name).toEqualTypeOf<string | undefined>()
Game.start(gomoku, { exact: true, size: "9x9" })
// @ts-expect-error It is no option.
Game.start(gomoku, { exakt: true })
// @ts-expect-error It is no word of the choice.
GameOption.choice(["a", "b"], { default: "c" })

// What is loosely typed still compiles.
declare const name: string
declare const loose: Game.Options
expectTypeOf(gomoku.options[name]).toEqualTypeOf<unknown>()
Game.configure(gomoku, { exact: "yes", other: 1 })
Game.start(gomoku, { options: loose })
Game.start(gomoku, { options: { exact: "yes", other: 1 } })
export const named = (setup: Game.Setup) => setup.options?.name
Game.start(match3, ((bag) => bag)({ seed: 1, moves: "a1-a2" }))
const turns = [R.takeTurns(["X", "O"])]
turns.push(R.takeTurns(["A", "B"]))
export const sameType = <G extends Game.Game>(game: G): G => Game.family(GameOption.all({}), () => game)
export const reassigned = [gomoku].map((game) => [game, (game = ticTacToe), game, (game = mnk), game])
export const alike: Array<typeof mnk> = [gomoku, ticTacToe, Game.variant(gomoku, { name: "other" })]

// An army's cells are named after its players and pieces, and what it shoots is among them.
const cellOf = <C>(game: Game.Game<C>): C => game.parts.cells[0].value
expectTypeOf(cellOf(draughts)).toEqualTypeOf<"Black man" | "Black king" | "White man" | "White king" | null>()
expectTypeOf(cellOf(amazons)).toEqualTypeOf<"White" | "Black" | "arrow" | null>()
expectTypeOf(cellOf(pegSolitaire)).toEqualTypeOf<"peg" | "outside" | null>()
expectTypeOf(Game.legalMoves(Game.unsafeStart(amazons))[0].shot).toEqualTypeOf<Position.Position | undefined>()
// @ts-expect-error It is no player of this army.
R.army(["White", "Black"], { king: { moves: R.step(R.compass), symbols: { Whit: "K" } } })
