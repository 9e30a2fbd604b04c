// A game's file is run with no type check, so the slips that the compiler would catch must be explained too.
import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { Bot, Cell, Change, Declare, Game, Outcome, Rule } from "gridrules"
import { ticTacToe } from "gridrules/games"
import { alternate, drawWhenStuck, marks, Place, place, takeTurns } from "gridrules/rules"
import { after, gameOf, left, refusal, rows } from "../../playing.js"

const Taken = Declare.counter("taken")
const plus = (...add: ReadonlyArray<Rule.Any>) => Game.variant(ticTacToe, { name: "plus", add })
const giving = (name: string, declaration: Declare.Declaration) => Rule.make(name, { gives: [declaration] })

describe("a slip in a list of rules is told its cure", () => {
  it.for([
    [plus(Cell.kind("#") as never), "put it in Rule.cells(...)"],
    [plus(Place as never), "such as place()"],
    [plus(Taken as never), "belongs in the `gives` of a rule"],
    [plus(giving("a", Taken), giving("b", Taken)), "list it in one `gives` only"],
    [plus(giving("a", Declare.counter("status"))), "give the counter another name"],
    [plus(Rule.make("a", { needs: [Taken] })), '"a" needs "taken", which no rule gives'],
    [gameOf(takeTurns(["Order", "Chaos"]), marks(["X", "O"]), place(), drawWhenStuck), "{ shared: true }"],
    [gameOf(takeTurns("X" as never), place(), drawWhenStuck), "The players are not a list of names"],
    [gameOf(alternate(["X", "O"] as never), place(), drawWhenStuck), "The players are not a list of names"],
    [Game.make({ name: "odd", size: "wide", rules: ticTacToe.rules }), "is not a size"],
  ] as const)("%#", ([game, cure]) => {
    expect(left(Game.start(game as Game.Game)).message).toContain(cure)
  })
})

it("a counter can stand for the need of itself, wherever it is given", () => {
  expect(rows(after(plus(Rule.make("a", { needs: [Taken] }), giving("b", Taken)), "a1"))).toBe("X../.../...")
})

it("a game's size may be text", () => {
  expect(rows(after(Game.make({ name: "wide", size: "1x4", rules: ticTacToe.rules }), "b1"))).toBe(".X..")
})

it("a cell's declaration stands for its value", () => {
  const mud = Cell.kind("mud", { symbol: "~" })
  expect(rows(after(plus(Rule.onCell("mud", (_, at) => [Change.put(at, mud)], { gives: [mud] })), "a1"))).toBe(
    "~../.../...",
  )
})

it("a solo ending in a game of two, and a score that no rule gives, are the rule's fault", () => {
  const loses = Rule.end("loses", ({ move }) => move && Outcome.lost)
  expect(refusal(plus(loses), "a1").message).toContain("are for solo games")
  const reads = Rule.step("reads", (view) => (view.score() > 0 ? [Change.moveAgain] : []))
  expect(refusal(plus(reads), "a1").message).toContain("List Declare.score in `gives`")
})

it.effect.each(["mcts", { name: "bot:mcts" }, { name: "mcts", playouts: 0 }])("%j is refused as a bot", (bot) =>
  Effect.gen(function* () {
    expect((yield* Effect.flip(Bot.choose(after(ticTacToe, ""), bot as never)))._tag).toBe("InvalidOption")
  }),
)
