// Stored games replay through the generator and through the order in which rules draw from it. If one of these values
// changes, every saved game with chance in it is lost: mend the code, and leave the values alone.
import { describe, expect, it } from "@effect/vitest"
import { Game, State } from "gridrules"
import { candy, candyArcade, match3, sameGame, twentyFortyEight } from "gridrules/games"
import { deriveSeed, Random } from "../../src/core/engine/draft/Random.js"
import { legal, right, rows } from "../playing.js"

/** The deal, and the end of a game in which the first legal move in the alphabet is always made. */
const replay = (game: Game.Game, setup: Game.Setup) => {
  const dealt = Game.unsafeStart(game, setup)
  let [state, moves] = [dealt, 0]
  for (; state.status === "playing"; moves++) state = right(Game.play(state, legal(state).split(" ").sort()[0]))
  return `${rows(dealt)} to ${rows(state)} in ${moves} for ${State.score(state)}`
}

describe("the same seed gives the same game for ever", () => {
  it("in the generator", () => {
    const draws = [0, 1, 2 ** 53 - 1]
      .map((seed) => new Random(seed))
      .map((random) => [2, 1000, 2 ** 30].map((limit) => random.below(limit)).join())
    expect([...draws, deriveSeed(7, 3)].join(" ")).toMatchInlineSnapshot(
      `"1,901,634633326 0,160,620855075 0,509,144641368 34777658031549"`,
    )
  })

  it("in candy", () => {
    expect(replay(candy, { seed: 7 })).toMatchInlineSnapshot(
      `"##*oo@/*o@*#@/*#*o@o/@**o#o/@o@*@*/o##oo@ to ....o./##*.#./*o@.o./@#**#o/@o@*@*/o##oo@ in 3 for 9"`,
    )
  })

  it("in candy-arcade, with its refills and specials", () => {
    expect(replay(candyArcade, { seed: 7, size: "6x6" })).toMatchInlineSnapshot(
      `"##*oo@/*o@*#@/*#*o@o/@**o#o/@o@*@*/o##oo@ to ##**#@/**#&@@/@#*o#o/*@$$*o/*$#*@*/o&@oo@ in 20 for 264"`,
    )
  })

  it("in candy-arcade on a board so small that it is shuffled", () => {
    expect(replay(candyArcade, { seed: 7, size: "4x4" })).toMatchInlineSnapshot(
      `"##*o/oo@*/o@*#/@*#* to #**o/#@##/*#@@/**@& in 20 for 241"`,
    )
  })

  it("in match3, with its specials, holes and blockers", () => {
    const board = "_????/?????/??2??/?????/?????"
    expect(replay(match3, { seed: 7, board, options: { colors: 4 } })).toMatchInlineSnapshot(
      `"_ # # * o/o o @ * o/@ * 2 # @/* # * o @/o @ * * o to _ @ * o @/@ @ # * #/o # o * @/o! @ *! # @/# #! o o # in 20 for 3840"`,
    )
  })

  it("in same-game", () => {
    expect(replay(sameGame, { seed: 7, size: "6x6" })).toMatchInlineSnapshot(
      `"332200/042041/332320/404210/204041/311233 to ....../....../....../43..../20..../32.... in 13 for 6"`,
    )
  })

  it("in 2048", () => {
    expect(replay(twentyFortyEight, { seed: 7 })).toMatchInlineSnapshot(
      `". . . ./. . . ./2 . . 2/. . . . to 8 4 2 4/32 16 8 2/128 64 32 16/2 8 64 32 in 190 for 1868"`,
    )
  })
})
