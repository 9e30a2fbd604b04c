import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Schema from "effect/Schema"
import { Format, Game, GameRecord, Solver, State } from "gridrules"
import { sokoban } from "gridrules/games"
import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { outcomeOf, read, startOf } from "./reading.js"

const HALL = "#######|#@-$-.#|#######"
const on = (board: string) => Game.unsafeStart(sokoban, { board })
const lengthOf = async (state: State.State) => (await Effect.runPromise(Solver.solve(state))).line.length

describe("XSB", () => {
  it.each([
    "#######\n#@ $ .#\n#######\n",
    "7#|#@_$-.#|7#",
    "#######/#p b .#/#######",
    "\ufeff; 1\r\n# Level 1\r\n#######\r\n#@\u00a0$ .#  ; a hall\r\n#######\r\n-------\r\nTitle: Hall #1\r\n",
  ])("%j is read", (text) => {
    expect(startOf(sokoban, text)).toBe(HALL)
  })

  it("fills ragged rows with floor, and keeps their indentation", () => {
    expect(startOf(sokoban, " ####\n##+*#\n#2-$#\n4#")).toBe("-####|##+*#|#--$#|####-")
  })

  it.each([
    ["#####\n# $.#\n#####", "one keeper, @ or +, and this has 0"],
    ["######\n#@@$.#\n######", "this has 2"],
    ["#######\n#@.$..#\n#######", "crates: 1, goals: 3"],
    ["###\n#@#\n###", "at least one"],
    ["#######\n#@ $ .#\n#  x  #\n#######", 'Row 3 of the level holds "x"'],
    ["#######\n#@\t$ .#\n#######", "Row 2"],
    [`${HALL}\n\n${HALL}`, "several levels"],
    ["999(999(999#))", "cannot be read"],
    [`${"(".repeat(100_000)}#`, "cannot be read"],
    ["#\n".repeat(100_000), "at most 128"],
  ])("a level that makes no sense is refused: %#", (text, message) => {
    expect(startOf(sokoban, text)).toContain(message)
  })

  it("warns of an open wall, and of a crate in a corner", () => {
    expect(Game.warnings(on("#####|#@$.#|# ###"))).toEqual([expect.stringContaining("open at b3")])
    expect(Game.warnings(on("#####|#@ $#|#.  #|#####"))).toEqual([expect.stringContaining("d2 can never move")])
  })

  it("leaves the goal under a keeper who walks off it", async () => {
    expect(await lengthOf(on("######\n#    #\n#+$  #\n#    #\n######"))).toBe(5)
  })

  it("keeps its goals in a record and in a state's Schema", () => {
    const { record, state } = Either.getOrThrow(GameRecord.make(sokoban, { board: "7#|#@ $ .#|7#", moves: "rR" }))
    expect(record.start.board).toEqual([HALL])
    expect(Equal.equals(Either.getOrThrow(GameRecord.replay(record, sokoban)).state, state)).toBe(true)
    const schema = State.schema(sokoban)
    expect(Equal.equals(Schema.decodeSync(schema)(Schema.encodeUnknownSync(schema)(state)), state)).toBe(true)
  })

  it("has levels of its own that can be won", async () => {
    const file = readFileSync("examples/levels/sokoban.xsb", "utf8")
    const levels = Array.from(Format.readGames(sokoban, file), (it) => Either.getOrThrow(it).start)
    const all = [...levels, Game.unsafeStart(sokoban)]
    expect(all.flatMap(Game.warnings)).toEqual([])
    expect(await Promise.all(all.map(lengthOf))).toEqual([6, 16, 29, 40, 28, 31])
  })
})

describe("LURD", () => {
  const setup = { board: HALL }

  it.each(["rRR", "r r, r", "3r", "2(rl)r2R", "r\nRR\n", "right right R", "Solution: rRR"])("%j wins", (text) => {
    expect(read(sokoban, text, { setup }).state.status).toBe("won")
  })

  it("writes a push as a capital", () => {
    const { start, traces } = read(sokoban, "rr", { setup })
    expect([start, traces[0].state].map((it) => Game.notateMove(it, traces[0].move))).toEqual(["r", "R"])
  })

  it.each([
    ["r\nRu", "move 3 (u), line 2"],
    ["2(r", "Runs are written"],
    ["999(999(rl))", "at most 100000 moves"],
  ])("%j is refused", (text, message) => {
    expect(outcomeOf(sokoban, text, { setup })).toContain(message)
  })
})
