import { Either } from "effect"
import { Game } from "gridrules"
import { match3 } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { drawBoard, drawMarkings } from "../../src/cli/output/draw.js"
import { shapesOf } from "../../src/drawing/art.js"
import { postsOf, postText } from "../../src/drawing/fittings.js"
import { tipsOf } from "../../src/drawing/legend.js"
import { newsOf } from "../../src/drawing/news.js"
import { choreograph } from "../../src/web/board/choreography.js"
import { gridrules } from "../cli/gridrules.js"

const start = (board: string, options = {}) =>
  Game.unsafeStart(match3, { board, seed: 1, options: { version: 2, refill: false, ...options } })
const trace = (state: ReturnType<typeof start>, move: string) => Either.getOrThrow(Game.trace(state, move))
const beatsOf = (state: ReturnType<typeof start>, move: string) =>
  choreograph(state.board, trace(state, move), state.game.parts)
/** The way of each piece in the beats of one kind, by column and row. A stop where it is hidden is in brackets. */
const ways = (beats: ReturnType<typeof beatsOf>, kind: string) =>
  beats
    .filter((beat) => beat.kind === kind)
    .flatMap(({ acts }) => Array.from(acts.values()))
    .map(({ path }) =>
      path.map((it) => (it.isHidden ? `(${it.column},${it.row})` : `${it.column},${it.row}`)).join(" "),
    )

const PORTAL = start("@ _ o * o/# _ # o @", { portals: [{ from: "a2", to: "c1" }] })
const BELT = start("o * o @/# o @ %/% ~ # ~", { conveyors: [["a3", "b3", "c3"]] })

it("a terminal with no colour shows each mechanic within the board", () => {
  const state = start("o * o i/#:7 o @ o>/% ~ c ~", {
    cages: "2100/0000/0000",
    jelly: "0110/0020/0000",
    portals: [{ from: "a3", to: "c1" }],
    conveyors: [["a2", "b2"]],
    exits: ["d3"],
  })
  const options = { color: false, sight: { isTurned: false } }
  expect([...drawBoard(state, options), ...drawMarkings(state, options)]).toMatchInlineSnapshot(`
    [
      "     a      b      c      d",
      "1   {o}²   {*}₁   (o)«A   i",
      "2  #:7→     o←    (@)₂   o>",
      "3    %»A    ~      c      ~▼",
      "( ) Jelly, ₂ for 2 layers   { } Cage, ² for 2 layers   » Portal",
      "« End of portal   ▼ Exit   → Belt",
    ]
  `)
})

it("exits are shown where ingredients would leave, and only if there can be any", () => {
  const exits = (board: string) => postsOf(start(board)).map(({ at }) => String(at))
  expect(exits("i * o/o _ #")).toEqual(["b1", "a2", "c2"])
  expect(exits("o * o/o _ #")).toEqual([])
})

it("the ends of a portal are paired, and a belt points on at its end", () => {
  expect(postsOf(PORTAL).map(postText)).toEqual(["Portal A to c1", "End of portal A from a2"])
  expect(postsOf(BELT).map((it) => `${it.toward} ${postText(it)}`)).toEqual(
    ["b3", "c3", "a3"].map((it) => `right Belt to ${it}`),
  )
})

it("no two pieces of version 2 look the same, and a level explains only what it has", () => {
  const pieces = PORTAL.game.parts.cells.slice(1).filter(({ look }) => look.shape !== "hole")
  expect(new Set(pieces.map(shapesOf)).size).toBe(pieces.length)
  expect(tipsOf(start("o * o/# o @"))).toEqual([])
  expect(tipsOf(start("o * o/# o c", { boosters: { hammer: 1 } })).map(({ label }) => label)).toEqual([
    "Chocolate",
    "Hammer",
  ])
})

describe("a page shows, and the news tell, where", () => {
  it("a piece goes through a portal", () => {
    expect(ways(beatsOf(PORTAL, "d1-d2"), "travel")).toContain("0,1 (0,1.6) (2,-0.6) 2,0")
    expect(newsOf(trace(PORTAL, "d1-d2"))).toEqual(["Pieces fell through the portal from a2 to c1."])
  })

  it("a belt takes its pieces, all at once", () => {
    expect(ways(beatsOf(BELT, "b1-b2"), "glide").sort()).toEqual(["0,2 1,2", "1,2 2,2", "2,2 (2.6,2) (-0.6,2) 0,2"])
    expect(newsOf(trace(BELT, "b1-b2"))).toEqual(["The belt moved on."])
  })

  it("a fish flies", () => {
    const state = start("o> * o @/# o @ %:9")
    const flights = beatsOf(state, "b1-b2").flatMap(({ flights }) => flights)
    expect(flights.map(({ from, to }) => [from, to].join())).toEqual(["a1,d2"])
    expect(newsOf(trace(state, "b1-b2"))).toEqual(["A fish flew to d2."])
  })

  it("chocolate grows, while new candies drop in from above", () => {
    const beats = beatsOf(start("o * o @ %/# o @ % ~/% ~ # ~ c/*:9 # % * @", { refill: true, colors: 6 }), "b1-b2")
    expect(ways(beats, "appear")).toEqual(["4,3", "4,3"])
    expect(ways(beats, "travel")).toContain("0,-1 0,0")
  })
})

it("a player in a terminal is told of boosters, of a short fuse, of the last choice, and of why the level was lost", () => {
  const level = (board: string) => [
    "--board",
    board,
    ...["version=2", "refill=false", "moves=1", 'boosters={"more":1}', 'goals=[{"score":9000}]'].flatMap((it) => [
      "--set",
      it,
    ]),
  ]
  const play = (board: string) =>
    gridrules(["play", "match3", "--no-save", ...level(board)], { stdin: "b1-b2\n" }).stdout
  const safe = play("o * o @/# o @ #/% ~ % %/~ % ~ ~")
  expect(safe).toMatch(/To use a booster, type something like more\.[^]*The moves have run out. Type more or stop\./)
  expect(safe).not.toContain("hammer")
  expect(play("o * o @/#:1 o @ #/% ~ % %/~ % ~ ~")).toMatch(/counts down[^]*a2: bomb at 1[^]*A bomb went off\./)
})
