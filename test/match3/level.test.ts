import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { Effect, Either, Equal } from "effect"
import * as fc from "fast-check"
import { BoardSize, Game, Simulation, State } from "gridrules"
import { match3 } from "gridrules/games"
import { levelSchema } from "../../scripts/level-schema.js"
import { LEVELS, refusalOf, shippedLevels } from "./playing.js"

const optionsOf = (options: Game.Options) => Either.getOrThrow(Game.configure(match3, options)).options

describe("a level's options", () => {
  it("default to a plain 9x9 board", () => {
    expect(match3.options).toEqual({ version: 1, colors: 5, moves: 20, refill: true, specials: true, goals: [] })
    expect(BoardSize.toText(Game.unsafeStart(match3).board.size)).toBe("9x9")
  })

  it("take the size from the jelly when there is no board", () => {
    const { board } = Game.unsafeStart(match3, { options: { jelly: ["00000", "01110", "00000", "00000"] } })
    expect(BoardSize.toText(board.size)).toBe("4x5")
  })

  it.each([
    [["0 1 0", "2 1 0"]],
    [[" .1. ", "21_"]],
    [["0,1,0", "2,1,0"]],
    [["0\t1\t0", "2\t1\t0"]],
    ["010/210"],
    ["010\r\n210\r\n"],
    [
      [
        [0, 1, 0],
        [2, 1, 0],
      ],
    ],
  ])("read the jelly %j like clean rows", (jelly) => {
    expect(optionsOf({ jelly }).jelly).toEqual(["010", "210"])
  })

  it("read any board and jelly as they are written", () => {
    const symbols = match3.parts.cells.map(({ symbol }) => symbol).filter((symbol) => symbol !== "?")
    const grids = (cell: fc.Arbitrary<string>) =>
      fc.integer({ min: 1, max: 4 }).chain((columns) =>
        fc.array(
          fc.array(cell, { minLength: columns, maxLength: columns }).map((row) => row.join(" ")),
          { minLength: 1, maxLength: 4 },
        ),
      )
    const cells = fc.oneof(fc.constantFrom(...symbols), fc.constantFrom("_", "1", "2", "b", "o|"))
    fc.assert(
      fc.property(grids(cells), (board) => {
        expect(State.toRows(Game.unsafeStart(match3, { board, options: { refill: false } }))).toEqual(board)
      }),
      { numRuns: 150 },
    )
    fc.assert(
      fc.property(grids(fc.constantFrom("_", ".", "1", "2", "3")), (jelly) => {
        expect(optionsOf({ jelly }).jelly).toEqual(jelly.map((row) => row.replaceAll(" ", "").replace(/[_.]/g, "0")))
      }),
      { numRuns: 150 },
    )
  })

  it("read a goal's words in any case, and a colour by its name", () => {
    const goals = [{ clear: "Blockers" }, { collect: "Blue", count: 3 }, { collect: "O", count: 4 }]
    expect(optionsOf({ goals }).goals).toEqual([
      { clear: "blockers" },
      { collect: "@", count: 3 },
      { collect: "o", count: 4 },
    ])
  })

  it("start the same game after being written out and read again", () => {
    for (const { setup } of shippedLevels) {
      const again = { ...setup, options: JSON.parse(JSON.stringify(optionsOf(setup.options))) as Game.Options }
      expect(Equal.equals(Game.unsafeStart(match3, again).board, Game.unsafeStart(match3, setup).board)).toBe(true)
    }
  })

  it.each<[Game.Options, RegExp]>([
    [{ version: 3, lasers: [] }, /version 3.*Update gridrules\.$/],
    [{ colours: 4 }, /no option "colours". Did you mean "colors"/],
    [{ colors: 7 }, /"colors".*from 3 to 6, but got 7\.$/],
    [{ goals: [{ colect: "o", count: 3 }] }, /goals\[0\].*"colect".*Did you mean "collect"/],
    [{ goals: [{ score: 1 }, { collect: "z", count: 3 }] }, /"goals\[1\].collect".*but got "z"\.$/],
    [{ goals: [{ collect: "o", count: 0 }] }, /"goals\[0\].count".*from 1/],
    [{ goals: [{ collect: "o" }] }, /"collect" and "count" must both be given/],
    [{ goals: [{ clear: "blockers", score: 5 }] }, /more than one goal/],
    [{ goals: ["jelly"] }, /"goals\[0\]".*expected \{ "clear"/],
    [
      {
        goals: [
          { collect: "o", count: 1 },
          { collect: "red", count: 2 },
        ],
      },
      /"goals\[1\]".*already about "o"/,
    ],
    [{ goals: [{ clear: "jelly" }] }, /the level has none/],
    [{ jelly: ["010", "0x0"] }, /"jelly".*Row 2, column 2 \(b2\) holds "x"/],
    [{ jelly: ["010", "01"] }, /"jelly".*Row 2 has 2 cells/],
    [{ jelly: [10, 11] }, /"jelly".*rows of digits in quotes/],
    [{ jelly: ["01", "00"] }, /^InvalidBoard: The jelly is 2x2, but the board is 2x3/],
    [{ jelly: ["000", "001"] }, /^InvalidBoard: Row 2, column 3 \(c2\) has jelly on a hole/],
  ])("%j is refused by name", (options, message) => {
    expect(refusalOf(Game.start(match3, { board: ["? ? ?", "? ? _"], options }))).toMatch(message)
  })
})

describe("a goal that looks out of reach gets a warning", () => {
  const warnings = (board: Array<string>, options: Game.Options) =>
    Game.warnings(Game.unsafeStart(match3, { board, options }))
  const open = ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]
  const jellyOn = (row: string) => ({ jelly: ["00000", "00000", "00000", "00000", row], goals: [{ clear: "jelly" }] })

  it("a colour that never drops", () => {
    expect(warnings(open, { colors: 4, goals: [{ collect: "~", count: 5 }] })).toEqual([
      "A goal needs 5 of ~ (orange), but that colour never drops, and the board has 0.",
    ])
    expect(warnings(["~ ~ o ~", "? ? ? ?"], { colors: 4, goals: [{ collect: "~", count: 3 }] })).toEqual([])
  })

  it("jelly on a cell that nothing can fill", () => {
    expect(warnings([...open, "_ _ _ _ _", "_ _ 1 _ _"], jellyOn("00100"))).toEqual([
      "The jelly on c5 looks out of reach: nothing can bring a candy there.",
    ])
  })

  it("jelly that lies in no line of three", () => {
    expect(warnings([...open, "_ _ _ _ _", "_ _ ? _ _"], jellyOn("00100"))[0]).toMatch(/c5 lies in no line of three/)
  })

  it("but not jelly behind blockers that can be broken one after another", () => {
    expect(warnings([...open, "2 2 2 2 2", "1 1 1 1 1"], jellyOn("11111"))).toEqual([])
  })

  it("more jelly than candies, with no refill", () => {
    const options = { refill: false, jelly: ["99000", "00000", "00000"], goals: [{ clear: "jelly" }] }
    expect(warnings(open, options)).toEqual(["There are 18 layers of jelly, but only 15 candies, and no refill."])
  })

  it("a blocker that no match can touch, or no blocker at all", () => {
    const goals = [{ clear: "blockers" }, { score: 10 }]
    expect(warnings([...open, "_ _ _ _ _", "_ _ 1 _ _"], { goals })[0]).toMatch(/next to c5/)
    expect(warnings(open, { goals })).toEqual(["A goal is to clear the blockers, but the board has none."])
  })

  it("and none of the shipped levels does", () => {
    expect(shippedLevels.map(({ setup }) => Game.warnings(Game.unsafeStart(match3, setup)))).toEqual(Array(6).fill([]))
  })
})

it("level.schema.json is what scripts/level-schema.ts writes", () => {
  expect(JSON.parse(readFileSync(new URL("level.schema.json", LEVELS), "utf8"))).toEqual(levelSchema())
})

it("the shipped levels get harder for the greedy bot", async () => {
  const rates: Array<number> = []
  for (const { setup } of [shippedLevels[0], shippedLevels[3], shippedLevels[5]]) {
    const report = await Effect.runPromise(
      Simulation.simulate(match3, { setup, games: 60, bots: [{ name: "greedy" }] }),
    )
    rates.push(report.solo?.winRate.rate ?? NaN)
  }
  expect([rates[0] > rates[1], rates[1] > rates[2], rates[2] > 0]).toEqual([true, true, true])
})
