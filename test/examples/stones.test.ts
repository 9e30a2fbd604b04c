// Games of stones that were written from the manual, and for which the words were not made.
import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { Count, Game } from "gridrules"
import { Laws } from "gridrules/laws"
import { after, decisive, refusal, right, winner } from "../playing.js"
import gonnect from "./unseen/gonnect.js"
import havannah from "./unseen/havannah.js"
import hexReversi from "./unseen/hex-reversi.js"
import hexxagon from "./unseen/hexxagon.js"
import linesOfAction from "./unseen/lines-of-action.js"
import nogo from "./unseen/nogo.js"
import y from "./unseen/y.js"

it.each<[string, Game.Game, Array<number>]>([
  ["Y", y, [45, 45 * 45]],
  ["NoGo", nogo, [81, 81 * 80]],
  ["Lines of Action", linesOfAction, [36, 1244]],
  ["Hexxagon", hexxagon, [24]],
  ["Reversi on hexagons", hexReversi, [6]],
])("%s has the right numbers of move sequences", async (_, game, counts) => {
  expect((await Effect.runPromise(Count.paths(Game.unsafeStart(game), counts.length))).slice(1)).toEqual(counts)
})

it.each<[Game.Game, string | undefined]>([
  [y, "5x5"],
  [nogo, "4x4"],
  [gonnect, "4x4"],
  [havannah, "7x7"],
  [hexReversi, undefined],
])("keeps every law: $name", (game, size) => {
  expect(right(Laws.check(game, { runs: 2, setup: { size } })).laws.filter(({ passed }) => !passed)).toEqual([])
})

it("NoGo refuses a capture", () => {
  expect(refusal(nogo, "a2 a1 b1")._tag).toBe("Capture")
})

describe("Havannah", () => {
  const ended = (board: string, move: string) => after(havannah, move, { board, first: "X" })

  it.each([
    ["a bridge", "XX./..../...../..../...", "e1", "c1 d1 e1"],
    ["a fork", ".X./XXX./...../..../...", "e2", "d1 b2 c2 d2 e2"],
    ["a ring around a rival", ".../.XX./.XOX./.X../...", "c4", "c2 d2 b3 d3 b4 c4"],
    ["a ring around a friend", ".../.XX./.XXX./.X../...", "c4", "c2 d2 b3 d3 b4 c4"],
  ])("is won by %s", (_, board, move, cells) => {
    expect([winner(ended(board, move)), decisive(ended(board, move))]).toEqual(["X", cells])
  })

  it("is not won by cutting off a corner, which touches only two sides", () => {
    expect(ended(".X./.X../...../..../...", "b2").status).toBe("playing")
  })
})
