import { describe, expect, it } from "@effect/vitest"
import { Schema } from "effect"
import { Change, Game, GameOption, Rule, State } from "gridrules"
import { candy, candyArcade, mnk, ticTacToe } from "gridrules/games"
import { gravity, line } from "gridrules/rules"
import { after, left, right, rows } from "../../playing.js"

describe("Game.variant", () => {
  it("replaces a rule, and leaves the game as it was", () => {
    const two = Game.variant(ticTacToe, { name: "two", replace: { line: line(2) } })
    expect([after(two, "a1 c3 b1").status, after(ticTacToe, "a1 c3 b1").status]).toEqual(["won", "playing"])
  })

  it("removes a rule from inside a combinator", () => {
    const floating = candy.pipe(Game.variant({ name: "floating", remove: ["gravity"] }))
    expect(rows(after(floating, "b2-b3", { board: "#@#/o*o/*o*" }))).toBe("#@#/.../...")
  })

  it("puts rules before and after another", () => {
    const top = Rule.step("top", (view) => [Change.put(view.positions[2], "O")])
    const falling = Game.variant(ticTacToe, { name: "falling", after: { place: gravity() } })
    expect(rows(after(Game.variant(falling, { name: "a", before: { gravity: top } }), "a1"))).toBe(".../.../X.O")
    expect(rows(after(Game.variant(falling, { name: "b", after: { gravity: top } }), "a1"))).toBe("..O/.../X..")
  })

  it("keeps the options, and applies to every member of the family", () => {
    const falling = Game.variant(mnk, { name: "falling", size: { rows: 2, columns: 3 }, add: [gravity()] })
    const state = after(falling, "a1 c1 b1", { options: { line: 2 } })
    expect([state.game.name, rows(state), state.status]).toEqual(["falling", ".../XXO", "won"])
  })

  it("may name a rule that an option has left out", () => {
    const unshuffled = Game.variant(candyArcade, { name: "unshuffled", remove: ["shuffleWhenStuck"] })
    expect(State.score(after(unshuffled, "b1-b2", { board: "o*o/#o@", options: { refill: false } }))).toBe(9)
  })

  it("names the nearest rule when one is missing", () => {
    const error = left(Game.start(Game.variant(candy, { name: "slip", replace: { gravty: gravity("up") } })))
    expect(error._tag).toBe("InvalidGame")
    expect(error.message).toContain('candy has no rule "gravty". Did you mean "gravity"?')
  })
})

describe("Game.family", () => {
  const Goal = Schema.Union(
    Schema.Struct({ clear: Schema.Literal("jelly", "ice") }),
    Schema.Struct({ collect: Schema.String, count: Schema.Positive }),
  )
  const options = GameOption.all({
    moves: GameOption.integer(5, { min: 1, max: 9, description: "How many" }),
    pace: GameOption.choice(["slow", "fast"]),
    title: Schema.optional(Schema.String),
    goals: Schema.optional(Schema.Array(Goal)),
  })
  const family = Game.family(options, ({ moves }) => {
    if (moves === 7) throw new Error("unlucky")
    return ticTacToe
  })

  it("fills in defaults, and keeps earlier choices", () => {
    const configured = right(Game.configure(right(Game.configure(family, { moves: 2 })), { pace: "fast" }))
    expect([family.options, configured.options]).toEqual([
      { moves: 5, pace: "slow" },
      { moves: 2, pace: "fast" },
    ])
  })

  it("describes its options as JSON Schema", () => {
    expect(Game.optionSchemas(family).moves).toMatchObject({
      type: "integer",
      minimum: 1,
      maximum: 9,
      description: "How many",
    })
  })

  it.each([
    [{ move: 3 }, 'has no option "move". Did you mean "moves"?'],
    [{ moves: 0 }, 'The option "moves" is wrong: expected a whole number from 1 to 9, but got 0.'],
    [{ stranger: 1, moves: 0 }, 'The option "moves" is wrong'],
    [{ pace: "quick" }, 'expected slow or fast, but got "quick".'],
    [{ title: 3 }, 'The option "title" is wrong: Expected string, actual 3.'],
    [
      { goals: [{ colect: "o", count: 3 }] },
      'The option "goals[0]" has no field "colect". Did you mean "collect"? Its fields are clear, collect and count.',
    ],
    [{ goals: [{ collect: "o", count: -1 }] }, 'The option "goals[0].count" is wrong: Expected a positive number'],
    [{ goals: [{ collect: "o" }] }, 'The option "goals[0].count" is missing.'],
    [{ goals: [{ clear: "ice", count: 1 }] }, 'The option "goals[0]" cannot have "count" and "clear" together.'],
    [{ moves: 7 }, "could not be made from its options: unlucky."],
  ])("refuses %j", (given, message) => {
    expect(left(Game.configure(family, given)).message).toContain(message)
  })

  const anything = Game.family(Schema.Struct({ value: Schema.optional(Schema.Unknown) }), () => ticTacToe)

  it.for(
    [Infinity, NaN, 1n, new Date(0), new Set([1]), () => 1, [undefined], { deep: [Infinity] }].map((value) => ({
      value,
    })),
  )("refuses the option $value, which a save could not hold", (given) => {
    expect(left(Game.configure(anything, given)).message).toContain('"value" has a value that JSON cannot hold')
  })

  it("takes any JSON, and what its Schema encodes to JSON", () => {
    const value = { list: [1, "a", null, false], absent: undefined }
    expect(right(Game.configure(anything, { value })).options).toEqual({ value })
    const since = Schema.optionalWith(Schema.Date, { default: () => new Date(0) })
    expect(Game.family(Schema.Struct({ since }), () => ticTacToe).options).toEqual({
      since: "1970-01-01T00:00:00.000Z",
    })
  })

  it("must work with no options given", () => {
    const needy = Game.family(Schema.Struct({ moves: Schema.Number }), () => ticTacToe)
    expect(left(Game.start(needy)).message).toContain("give each a default")
  })
})
