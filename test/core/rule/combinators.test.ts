import { describe, expect, it } from "@effect/vitest"
import { Change, Declare, Game, Move, Outcome, Position, Rule, State } from "gridrules"
import { candy, twentyFortyEight } from "gridrules/games"
import * as R from "gridrules/rules"
import { after, decisive, gameOf, left, legal, refusal, right, rows, turn, winner } from "../../playing.js"

const withRules = (...rules: ReadonlyArray<Rule.Any>) =>
  gameOf(R.alternate("X", "O"), R.place(), ...rules, R.drawWhenStuck)
const isX = (view: Rule.View) => view.player === "X"
const error = (_tag: string) => () => ({ _tag, message: "No." })
const beforehand = (name: string, allows: (at: Position.Position) => boolean) =>
  Rule.forbid(name, { on: R.Place, when: (_, { at }) => !allows(at), error: error(name) })
const afterwards = (name: string, allows: (at: Position.Position) => boolean) =>
  Rule.ensure(name, { that: (view) => view.changed.every(allows), error: error(name) })

describe("when scopes", () => {
  it("a step", () => {
    expect(rows(after(withRules(Rule.when(isX, R.gravity())), "a1 c1"))).toBe("..O/.../X..")
  })

  it.each([
    ["guard", beforehand],
    ["check", afterwards],
  ])("a %s", (_, test) => {
    const game = withRules(Rule.when(isX, test("top", Position.isFirstRow)))
    expect([legal(after(game, "")), legal(after(game, "a1")).split(" ").length]).toEqual(["a1 b1 c1", 8])
  })

  it("a check among steps", () => {
    const game = withRules(Rule.when(isX, R.gravity(), afterwards("side", Position.isFirstColumn)))
    expect([refusal(game, "b1")._tag, rows(after(game, "a1 b1"))]).toEqual(["side", ".O./.../X.."])
  })

  it("a kind of move", () => {
    const game = withRules(Rule.when(isX, Rule.move(Move.kind("Wait", "button"), { play: () => [] })))
    expect([turn(after(game, "wait")), refusal(game, "wait wait")._tag]).toEqual(["O", "InvalidMove"])
  })

  it("an ending", () => {
    const game = withRules(Rule.when(isX, R.line(2)))
    expect([winner(after(game, "a1 c1 a3 c2")), winner(after(game, "a1 c1 a2"))]).toEqual([null, "X"])
  })

  it("a limit", () => {
    const game = withRules(Rule.when(isX, R.moveBudget(2)))
    expect([after(game, "a1 a2").status, after(game, "a1 a2 a3").status]).toEqual(["playing", "draw"])
  })

  it("what happens to a player who is stuck", () => {
    const game = withRules(Rule.when(isX, R.loseWhenStuck))
    expect([after(game, "a1", { size: "1x1" }).status, winner(after(game, "a1 b1", { size: "1x2" }))]).toEqual([
      "draw",
      "O",
    ])
  })

  it("the turn", () => {
    const turns = Rule.when((view) => view.changed.some(Position.isLastRow), R.takeTurns(["X", "O"]))
    const game = gameOf(turns, R.marks(["X", "O"]), R.place(), R.drawWhenStuck)
    expect([turn(after(game, "a1")), turn(after(game, "a1 a3"))]).toEqual(["X", "O"])
  })

  it("a rescue", () => {
    const shuffling = (holds: boolean) =>
      Game.variant(candy, { name: "v", add: [Rule.when(() => holds, R.shuffleWhenStuck)] })
    const board = "o*#@/*#@o/#@o*/@o*#"
    expect([true, false].map((holds) => after(shuffling(holds), "", { board }).status)).toEqual(["playing", "ended"])
  })

  it("a score inside a slide, which so counts once", () => {
    const slides = R.slide((to) => [R.gravity(to), R.merge(to), R.score(R.Merged)])
    expect(State.score(after(gameOf(R.tiles(), slides), "left right", { board: "2 2/. ." }))).toBe(4)
  })
})

describe("atStart", () => {
  const first = Rule.atStart(
    Rule.step("first", (view) => [Change.put(view.positions[view.random(9)], "O")]),
    R.line(1),
  )

  it("runs steps once, with chance, and drops the other hooks", () => {
    const state = after(withRules(first), "")
    const next = Game.unsafePlayAll(state, Game.legalMoves(state).slice(0, 1))
    expect([rows(next).replace(/[./]/g, "").length, next.status]).toEqual([2, "playing"])
  })

  it("leaves a typed board alone", () => {
    expect(rows(after(withRules(first), "", { board: "X.." }))).toBe("X..")
  })

  it("does not make a game one of chance", () => {
    expect([true, false].map((spawn) => right(Game.configure(twentyFortyEight, { spawn })).parts.hasChance)).toEqual([
      true,
      false,
    ])
  })
})

describe("anyOf", () => {
  it.each([
    ["guards", beforehand],
    ["checks", afterwards],
  ])("of %s passes what any passes, and refuses as the first does", (_, test) => {
    const game = withRules(Rule.anyOf(test("top", Position.isFirstRow), test("side", Position.isFirstColumn)))
    expect([legal(after(game, "")), refusal(game, "b2")._tag]).toEqual(["a1 b1 c1 a2 a3", "top"])
  })

  it.each([
    ["guards", beforehand],
    ["checks", afterwards],
  ])("of %s sees through all and when", (_, test) => {
    const corner = Rule.all("corner", [test("low", Position.isLastRow), test("right", Position.isLastColumn)])
    const game = withRules(Rule.anyOf(corner, Rule.when(isX, test("top", Position.isFirstRow))))
    expect([legal(after(game, "")), legal(after(game, "a1")).split(" ").length]).toEqual(["a1 b1 c1 c3", 8])
  })

  it("refuses tests that it cannot choose among", () => {
    const [guard, check] = [beforehand("a", () => true), afterwards("b", () => true)]
    expect(left(Game.start(withRules(Rule.anyOf(guard, check)))).message).toContain("use one sort")
    expect(left(Game.start(withRules(Rule.anyOf(check, Rule.untilStable(R.gravity(), check))))).message).toContain(
      "take the steps out",
    )
  })
})

describe("mapOutcome", () => {
  const toO = (rule: Rule.Any) =>
    withRules(Rule.mapOutcome(rule, (_, view) => Outcome.won("O", view.positions.slice(-1))))

  it.each([
    ["an ending", R.line(1)],
    ["a limit", R.moveBudget(1)],
  ])("maps %s, with its cells", (_, rule) => {
    const state = after(toO(rule), "c3")
    expect([winner(state), decisive(state)]).toEqual(["O", "c3"])
  })

  it("maps what happens to a player who is stuck", () => {
    expect(winner(after(toO(R.drawWhenStuck), "a1", { size: "1x1" }))).toBe("O")
  })
})

describe("untilStable", () => {
  it("numbers the steps of the outermost loop", () => {
    const nested = Game.variant(candy, { name: "nested", replace: { gravity: Rule.untilStable(R.gravity()) } })
    const { events } = right(Game.trace(after(nested, "", { board: "#*@/o*@/o@*/#o*" }), "a4-b4"))
    expect(events.map(({ _tag, step }) => `${_tag}${step}`)).toEqual(
      expect.arrayContaining(["Swapped0", "Cleared1", "Fell1"]),
    )
    expect(events.every(({ step }) => step <= 1)).toBe(true)
  })
})

describe("onlyIf", () => {
  it("declares nothing of what it leaves out", () => {
    const scoring = Rule.step("scoring", () => [], { gives: [Declare.score] })
    expect([true, false].map((wanted) => withRules(Rule.onlyIf(wanted, scoring)).parts.hasScore)).toEqual([true, false])
  })
})
