import { describe, expect, it } from "@effect/vitest"
import { Board, Cell, Change, Declare, Game, GameEvent, Move, Outcome, Position, Rule, State } from "gridrules"
import { alternate, drawWhenStuck, Fell, gravity, line, Place, place } from "gridrules/rules"
import { after, decisive, events, gameOf, left, legal, refusal, rows, turn, winner } from "../../playing.js"

const withRules = (...rules: ReadonlyArray<Rule.Any>) =>
  gameOf(alternate("X", "O"), place(), ...rules, line(3), drawWhenStuck)
const No = { _tag: "No", message: "No." }

describe("the easy constructors", () => {
  it("forbid refuses with its own error, and takes the move out of legalMoves", () => {
    const game = withRules(Rule.forbid("edge", { on: Place, when: (_, { at }) => at.row > 0, error: () => No }))
    expect([legal(after(game, "")), refusal(game, "b2")]).toEqual(["a1 b1 c1", No])
  })

  const about = { gives: [Declare.counter("bans")], needs: [Declare.need("Fell")] }
  it.for([
    Rule.forbid("forbid", { ...about, on: Place, when: () => false, error: () => No }),
    Rule.ensure("ensure", { ...about, that: () => true, error: () => No }),
    Rule.whenStuck("whenStuck", () => Outcome.draw, about),
  ])("$name gives and needs what it is told to", (rule) => {
    expect(withRules(rule).parts.counters.map(({ name }) => name)).toEqual(["bans"])
    expect(left(Game.start(withRules(rule))).message).toContain("Fell")
  })

  it("the first refusal in the list wins", () => {
    const centre = withRules(
      Rule.forbid("again", { on: Place, when: (view, { at }) => !view.isEmpty(at), error: () => No }),
    )
    expect(refusal(centre, "a1 a1")._tag).toBe("CellOccupied")
  })

  it("ensure judges a move by what the rules before it have done", () => {
    const low = Rule.ensure("low", { that: (view) => view.changed.every(Position.isLastRow), error: () => No })
    expect(legal(after(withRules(low, gravity()), "a3"))).toBe("b3 c3")
    expect(legal(after(withRules(gravity(), low), "a3"))).toBe("b1 c1 b2 c2 b3 c3")
  })

  it("transform reports each cell that differs", () => {
    const mirror = Rule.transform("mirror", (board) =>
      Board.unsafeFromRows(Board.toRows(board).map((row) => row.reverse())),
    )
    expect(events(after(withRules(mirror), "a1"), "a1")).toEqual(["Placed a1", "Changed a1", "Changed c1"])
    expect(events(after(withRules(mirror), ""), "a1")).toEqual(["Placed a1", "Removed a1", "Added c1"])
  })

  it("onCell reacts on the cell that a move names", () => {
    const blast = Rule.onCell("blast", (_, at) => Position.neighbors(at).map((cell) => Change.remove(cell)))
    expect(rows(after(withRules(blast), "a1 c1 b2 b1"))).toBe(".O./.../...")
  })

  it("onEvent reacts to each event, and is not fed its own", () => {
    const trail = Rule.onEvent("trail", Fell, (_, { from, to }) => [Change.move(to, from, Fell), Change.put(to, "#")])
    expect(rows(after(withRules(Rule.cells(Cell.kind("#")), gravity(), trail), "a1"))).toBe("X../.../#..")
  })

  it("end names the winner and the cells, and the first in the list to answer decides", () => {
    const corner = Rule.end("corner", (view) =>
      view.isEmpty(view.positions[0]) ? undefined : Outcome.won(view.opponent, [view.positions[0]]),
    )
    const state = after(withRules(corner), "b1 a2 c1 b2 a1")
    expect([winner(state), decisive(state)]).toEqual(["O", "a1"])
  })

  it("whenStuck sees the player who has no move", () => {
    const state = after(withRules(Rule.whenStuck("last", (view) => Outcome.won(view.player))), "a1", { size: "1x1" })
    expect(winner(state)).toBe("O")
  })

  it("changes reach scores, counters, underlays, notes and the turn", () => {
    const Marks = Declare.counter("marks", { perPlayer: true })
    const [Wear, Worn] = [Declare.underlay("wear"), GameEvent.kind("Worn", "note")]
    const busy = Rule.onCell(
      "busy",
      (view, at) => [
        Change.score(5),
        Change.score(1, view.opponent),
        Change.add(Marks, 1),
        Change.setUnder(Wear, at, view.count(Marks) + 1),
        Change.note(Worn, at),
        Change.moveAgain,
      ],
      { gives: [Declare.score, Marks, Wear, Worn] },
    )
    const state = after(withRules(busy), "a1 b1")
    expect(["X", "O"].map((who) => [State.score(state, who), State.count(state, Marks, who)])).toEqual([
      [10, 2],
      [2, 0],
    ])
    expect([Board.toRows(State.underlay(state, Wear))[0], turn(state)]).toEqual([[1, 2, 0], "X"])
    expect(events(state, "a2")).toEqual(["Placed a2", "Worn a2"])
  })

  it("a move's list is made again when only a counter has changed", () => {
    const Next = Declare.counter("next")
    const inOrder = Rule.move(Move.kind("Tap", "cell"), {
      gives: [Next],
      legal: (view) => view.positions.slice(view.count(Next), view.count(Next) + 1).map((at) => ({ at })),
      play: () => [Change.add(Next, 1)],
    })
    expect(legal(after(gameOf(inOrder), "a1 b1"))).toBe("c1")
    expect(refusal(gameOf(inOrder), "a1 a1").message).toBe("a1 is not a legal move here. Try b1.")
  })

  it("chance follows the seed", () => {
    const gift = Rule.step("gift", (view) => [Change.score(view.random(1000))], {
      gives: [Declare.chance, Declare.score],
    })
    const [one, same, other] = [1, 1, 2].map((seed) => State.score(after(withRules(gift), "a1", { seed })))
    expect([one === same, one === other]).toEqual([true, false])
  })
})

describe("a mistake in an easy rule is explained", () => {
  // Each stands for what a file with no type check can return.
  const returning = (value: unknown) => () => value as never
  it.each<[Rule.Any, string]>([
    [Rule.step("mine", returning(undefined)), "a flat list of changes"],
    [Rule.step("mine", returning([[]])), "a flat list of changes"],
    [Rule.transform("mine", returning(null)), "must return a Board"],
    [Rule.transform("mine", () => Board.unsafeFromRows([["X"]])), "The sizes differ"],
    [Rule.onCell("mine", (_, at) => [Change.put(at, "Z")]), "Z is no cell of this game"],
    [Rule.step("mine", () => [Change.score(1)]), "List Declare.score"],
    [Rule.step("mine", () => [Change.score(0.5)], { gives: [Declare.score] }), "a whole number"],
    [Rule.step("mine", (view) => (view.random(2), [])), "List Declare.chance"],
    [Rule.step("mine", () => [Change.add(Declare.counter("n"), 1)]), 'no rule gives the counter "n"'],
    [
      Rule.forbid("mine", { on: Place, when: (_, { at }) => at.row === 0, error: returning(undefined) }),
      "a `_tag` and a `message`",
    ],
    [
      Rule.ensure("mine", { that: (view) => view.isEmpty(view.positions[0]), error: returning("no") }),
      "a `_tag` and a `message`",
    ],
  ])("case %#", (rule, advice) => {
    expect(refusal(withRules(rule), "a1")).toMatchObject({
      _tag: "RuleFailed",
      rule: "mine",
      message: expect.stringContaining(advice) as string,
    })
  })

  it("an ending for a player who does not play", () => {
    expect(left(Game.start(withRules(Rule.end("mine", () => Outcome.won("Z"))))).message).toContain('"Z" is no player')
  })
})
