import * as Either from "effect/Either"
import { Format, Game, Move, State } from "gridrules"
import { draughts } from "gridrules/games"
import { describe, expect, it } from "vitest"
import international from "../../examples/variants/international-draughts.js"
import { outcomeOf, read, startOf } from "./reading.js"

const movesOn = (board: string) => Game.legalMoves(Game.unsafeStart(draughts, { board })).map(Move.toText).sort()
const TWO_WAYS = "B:W6,7,14,15:B2"

describe("PDN", () => {
  it("numbers the dark squares from the top", () => {
    expect(read(draughts, "9-13 24-20").traces.map(({ move }) => Move.toText(move))).toEqual(["b6-a5", "g3-h4"])
    expect(Move.toText(read(international, "32-28").traces[0].move)).toBe("d4-e5")
  })

  it.each([
    ["W:BK1,5-7:W30,K32.", "W:W30,K32:BK1,5,6,7"],
    ['[FEN "b:w 21, 22:bk3"]', "B:W21,22:BK3"],
    ["W:W21:B1:H0:F1", "W:W21:B1"],
    ["W:W:B1", "W:W:B1"],
    ["W:W21,33:B1", 'The FEN has "33", but the squares are 1 to 32.'],
    ["W:W21:B21", "The FEN has two pieces on square 21."],
  ])("reads the FEN %s as %s", (text, expected) => {
    expect(startOf(draughts, text)).toBe(expected)
  })

  it("needs the route of a capture only where its ends leave a doubt", () => {
    expect(movesOn(TWO_WAYS)).toEqual(["d8-b6-d4", "d8-f6-d4"])
    expect(outcomeOf(draughts, "2x11x18", { setup: { board: TWO_WAYS } })).toBe("W:W6,14:B18")
    expect(outcomeOf(draughts, "2x18", { setup: { board: TWO_WAYS } })).toContain("could be")
    expect(outcomeOf(draughts, "2-18", { setup: { board: "B:W6,14,30:B2" } })).toBe("W:W30:B18")
  })

  it("stops a man that is crowned, and lets a king go on", () => {
    expect(movesOn("B:W26,27:B22")).toEqual(["c3-e1"])
    expect(movesOn("B:W26,27:BK22")).toEqual(["c3-e1-g3"])
    expect(State.toRows(read(draughts, '[FEN "B:W26,27:B22"] 1. 22x31').state)[7]).toBe("....B...")
  })

  it("takes x and - loosely, and tells a result from a move", () => {
    const game = read(draughts, '[Black "Ann"] \n1. 11x15 {usual} 22 - 18! 2. \n15-22 (2. 9-14) 25x18 1-0')
    expect(game).toMatchObject({ names: { Black: "Ann" }, winner: "Black" })
    expect(Either.getOrThrow(Format.writeGame(game, "pdn"))).toContain("1. 11-15 22-18 2. 15x22 25x18 1-0")
  })

  it("reads back what it writes of a game on 10x10", () => {
    const game = read(international, '[FEN "B:W28,K46:B17,19"] 1... 19-23 2. 28x19')
    const file = Either.getOrThrow(Format.writeGame(game, "pdn"))
    expect(file).toContain("1... 19-23 2. 28x19 *")
    expect(outcomeOf(international, file)).toBe("B:W19,K46:B17")
    expect(outcomeOf(draughts, file)).toContain('Its GameType is "20"')
  })

  it("refuses a square that the board lacks", () => {
    expect(outcomeOf(draughts, "11-33")).toContain("squares are 1 to 32")
  })
})
