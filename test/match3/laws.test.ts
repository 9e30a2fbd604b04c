import { describe, expect, it } from "@effect/vitest"
import { Either } from "effect"
import * as fc from "fast-check"
import { Game, Rule } from "gridrules"
import { match3 } from "gridrules/games"
import { Laws } from "gridrules/laws"
import { blockers, clearingOf, colorBomb, Piece, striped, wrapped } from "gridrules/rules"
import { refusalOf, shippedLevels } from "./playing.js"

const broken = (game: Game.Game, options: Laws.Options) =>
  Either.getOrThrowWith(Laws.check(game, options), (error) => error).laws.flatMap((law) =>
    law.passed ? [] : Laws.explain(law, game.name),
  )

const cell = fc.oneof(
  { weight: 12, arbitrary: fc.constant("?") },
  { weight: 3, arbitrary: fc.constantFrom("o-", "*|", "#!", "o!", "b", "o", "~") },
  { weight: 3, arbitrary: fc.constantFrom("_", ".", "1", "2", "5") },
)

const levels = fc
  .record({ rows: fc.integer({ min: 1, max: 7 }), columns: fc.integer({ min: 1, max: 7 }) })
  .chain(({ rows, columns }) => {
    const row = fc.array(fc.tuple(cell, fc.nat(2)), { minLength: columns, maxLength: columns })
    return fc.record({
      cells: fc.array(row, { minLength: rows, maxLength: rows }),
      colors: fc.integer({ min: 4, max: 6 }),
      moves: fc.integer({ min: 1, max: 6 }),
      refill: fc.boolean(),
      specials: fc.boolean(),
      goals: fc.subarray([{ clear: "blockers" }, { collect: "o", count: 20 }, { score: 3000 }]),
    })
  })
  .map(({ cells, ...options }) => ({
    board: cells.map((row) => row.map(([symbol]) => symbol).join(" ")),
    options: { ...options, jelly: cells.map((row) => row.map(([symbol, layers]) => (symbol === "_" ? 0 : layers))) },
  }))

describe("the laws hold", () => {
  it.each(shippedLevels)("on $file", ({ setup }) => {
    expect(broken(match3, { setup, runs: 1 })).toEqual([])
  })

  it.prop(
    "on random levels",
    [levels],
    ([setup]) => {
      expect(broken(match3, { setup, runs: 2 })).toEqual([])
    },
    {
      fastCheck: { numRuns: 40 },
    },
  )

  it.each([
    [["striped"]],
    [["wrapped"]],
    [["colorBomb", "bombSwap"]],
    [["pairings", "pairSwap"]],
    [["blockers", "holes", "fillDiagonally"]],
  ])("without %j", (remove) => {
    const game = Game.variant(match3, { name: "less", remove })
    expect(broken(game, { setup: { size: "6x6", options: { colors: 4, moves: 5 } }, runs: 2 })).toEqual([])
  })
})

it("the laws catch a special that does not fire", () => {
  const dud = Rule.make("dud", {
    link: (_, linker) => {
      clearingOf(linker).onFire(linker.code(Piece.Striped(0, "row")), () => undefined)
      return {}
    },
  })
  const game = Game.variant(match3, { name: "dud", after: { specials: dud } })
  const setup = { board: ["o- * o # @", "# o @ % ~"], options: { refill: false } }
  expect(broken(game, { setup, runs: 1 }).join()).toMatch(/a striped candy clears its line/)
})

describe("a wrong list of rules is refused", () => {
  it.each<[string, Omit<Game.Differences<Rule.Any>, "name">, RegExp]>([
    [
      "stripes that outrank a bomb",
      { replace: { colorBomb: striped(), striped: colorBomb() } },
      /"striped" must come after "colorBomb"/,
    ],
    [
      "a special after the clearing",
      { remove: ["wrapped", "striped"], after: { clear: wrapped() } },
      /"wrapped" must come before "clear"/,
    ],
    [
      "blockers that break after the fall",
      { remove: ["damage"], after: { fall: blockers } },
      /"blockers" must come before "gravity"/,
    ],
    ["a swap of specials with no effect", { remove: ["pairings"] }, /"pairSwap" needs "pairings"/],
  ])("%s", (_, differences, message) => {
    expect(refusalOf(Game.start(Game.variant(match3, { name: "wrong", ...differences })))).toMatch(message)
  })
})
