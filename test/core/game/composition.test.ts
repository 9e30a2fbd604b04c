import { describe, expect, it } from "@effect/vitest"
import { Cell, Declare, Game, Move, Rule } from "gridrules"
import * as R from "gridrules/rules"
import { after, gameOf, left } from "../../playing.js"

const problems = (game: Game.Game) => {
  const error = left(Game.start(game))
  return error._tag === "InvalidGame" ? error.problems : [error._tag]
}
const players = R.alternate("X", "O")
const ending = [R.line(3), R.drawWhenStuck]
const swapping = [R.candies(), R.swap()]
// A file that is loaded by its path is not type-checked.
const untyped = (value: unknown) => value as Rule.Any

describe("a list of rules that makes no game is refused, with the rules and the cure", () => {
  it.each<[string, Array<Rule.Any>, string]>([
    [
      "placing with no players",
      [R.place(), R.line(3)],
      '"place" needs "players", which no rule gives: add alternate("X", "O").',
    ],
    [
      "a drop with no gravity",
      [players, R.drop(), ...ending],
      '"drop" needs "Fell", which no rule gives: put gravity() after it.',
    ],
    [
      "gravity before the drop",
      [players, R.gravity(), R.drop(), ...ending],
      '"drop" must come before "gravity", which gives "Fell": move it there.',
    ],
    [
      "a step before the move",
      [players, R.gravity(), R.place(), ...ending],
      '"gravity" acts on a move, so it must come after "place": move it.',
    ],
    [
      "a match that nothing clears",
      [...swapping, R.match(3)],
      '"match" needs "Cleared", which no rule gives: put clear after it.',
    ],
    [
      "clearing before matching",
      [...swapping, R.clear, R.match(3)],
      '"clear" must come after "match", which gives "Matched": move it there.',
    ],
    [
      "a special after the clearing",
      [...swapping, R.match(3), R.clear, R.rareCandy],
      '"rareCandy" must come before "clear", which gives "Cleared": move it there.',
    ],
    [
      "extra moves with no budget",
      [...swapping, R.match(3), R.turnMaster, R.clear],
      '"turnMaster" needs "movesLeft", which no rule gives: add moveBudget(20).',
    ],
    [
      "a refill before the fall",
      [...swapping, R.refill(), R.gravity()],
      '"refill" must come after "gravity", which gives "Fell": move it there.',
    ],
    [
      "a goal that nothing judges",
      [...swapping, R.goal("g", { label: "G", remaining: () => 1 })],
      '"g" needs "goals", which no rule gives: put winOnGoals after it.',
    ],
    [
      "two turn orders",
      [players, R.takeTurns(["A", "B"]), R.place(), ...ending],
      '"takeTurns" and "takeTurns" both give "players": keep one of them.',
    ],
    [
      "two budgets",
      [...swapping, R.moveBudget(1), R.moveBudget(2)],
      '"moveBudget" and "moveBudget" both give "movesLeft": keep one of them.',
    ],
    [
      "two cells of one symbol",
      [players, Rule.cells(Cell.kind("wall", { symbol: "X" })), R.place(), ...ending],
      '"marks" and "cells" both give the cell "X": keep one of them.',
    ],
    ["no move", [players, ...ending], "No rule gives a move: add one that does, such as place() or swap()."],
    [
      "no ending for a full board",
      [players, R.place(), R.line(3)],
      "No rule says what happens when a player has no move: add drawWhenStuck or loseWhenStuck.",
    ],
    [
      "players with no marks",
      [R.takeTurns(["A", "B"]), R.place(), ...ending],
      '"place" needs a mark for each player: use alternate, or add marks(["A","B"]).',
    ],
    [
      "players who never take turns",
      [Rule.make("pair", { gives: [Declare.players(["X", "O"])] }), R.marks(["X", "O"]), R.place(), ...ending],
      "Nothing passes the turn between X and O: add a `turn` hook.",
    ],
    [
      "a piece's move with no list",
      [Rule.move(Move.kind("Go", "fromTo"), { play: () => [] })],
      'The move "Go" must list its moves: add `legal`.',
    ],
    [
      "a symbol that cannot be typed",
      [...swapping, Rule.cells(Cell.kind("a b"))],
      'The cell "a b" cannot be written on a board: give it a short `symbol`.',
    ],
    [
      "a symbol that is read as a quote",
      [...swapping, Rule.cells(Cell.kind("«"))],
      'The cell "«" cannot be written on a board: give it a short `symbol`.',
    ],
    [
      "two symbols that read the same",
      [...swapping, Rule.cells(Cell.kind("2"), Cell.kind("²"))],
      'The cells "2" and "²" read the same: change one `symbol`.',
    ],
    [
      "a button of two words",
      [Rule.move(Move.kind("End turn", "button"), { play: () => [] })],
      'The move "End turn" is written by its name: make that one word, such as "EndTurn".',
    ],
    [
      "two buttons that differ only in case",
      ["Go", "GO"].map((name) => Rule.move(Move.kind(name, "button"), { play: () => [] })),
      'The move "GO" is written like another: give it a different name.',
    ],
    [
      "a button that is named like a slide",
      [
        Rule.move(Move.kind("Push", "direction"), { play: () => [] }),
        Rule.move(Move.kind("Up", "button"), { play: () => [] }),
      ],
      'The move "Up" is written like another: give it a different name.',
    ],
    [
      "a rule that was not called",
      [players, untyped(R.place), ...ending],
      "Entry 2 of the list of rules is not a rule: call it, as in place().",
    ],
    [
      "a list inside a combinator",
      [...swapping, Rule.untilStable(untyped([R.clear]))],
      'Entry 1 of "untilStable" is not a rule: write ... before the list to spread it.',
    ],
    [
      "a line of no marks",
      [players, R.place(), R.line(0), R.drawWhenStuck],
      '"line" was given 0: use a whole number from 1.',
    ],
    ["too many colours", [R.colors(9), R.pop()], '"colors" was given 9: use a whole number from 1 to 8.'],
    ["half a move", [...swapping, R.moveBudget(0.5)], '"moveBudget" was given 0.5: use a whole number.'],
    ["nothing to spawn", [...swapping, R.spawn([])], '"spawn" has nothing to draw from: give it some cells.'],
  ])("%s", (_, rules, problem) => {
    expect(problems(gameOf(...rules))).toContain(problem)
  })

  it("lists every problem at once", () => {
    expect(problems(gameOf(players, players, R.drop(), R.line(0))).join()).toMatch(
      /both give "players".*needs "Fell".*"line" was given 0.*has no move/,
    )
  })

  it("says what a definition lacks", () => {
    expect(problems(Game.make({} as never)).join()).toMatch(/no name.*no size.*no list of rules/)
  })

  it("is said before what is wrong with the board", () => {
    expect(left(Game.start(gameOf(R.place()), { board: "XO" }))._tag).toBe("InvalidGame")
  })
})

describe("a move budget cannot be misordered", () => {
  it.each([1, 4])("at place %d in the list, a win by the last move stays a win", (place) => {
    const others: Array<Rule.Any> = [R.pop(), R.colors(2), R.gravity(), R.winWhenEmpty]
    const rules = others.toSpliced(place, 0, R.moveBudget(1))
    expect(after(gameOf(...rules), "a1", { board: "00" }).status).toBe("won")
    expect(after(gameOf(...rules), "a1", { board: "0011" }).status).toBe("ended")
  })
})
