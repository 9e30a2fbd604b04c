import { Either } from "effect"
import { match3, sokoban } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { Progress } from "../../src/web/episode/Progress.js"
import { type EpisodeLevel, routeOf } from "../../src/web/episode/stops.js"

const level = (id: string, moves: number, more: Record<string, unknown> = {}): EpisodeLevel => ({
  id,
  options: { moves, goals: [{ score: 100 }], ...more },
})
const stopsOf = (levels: ReadonlyArray<EpisodeLevel>) => Either.getOrThrow(routeOf(match3, levels)).stops

const browser = () => {
  const items = new Map<string, string>()
  const storage = {
    isFull: false,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => {
      if (storage.isFull) throw new Error("full")
      items.set(key, text)
    },
  }
  const visit = (...levels: Array<EpisodeLevel>) => new Progress({ storage: () => storage, key: "k" }, stopsOf(levels))
  return { items, storage, visit }
}
const win = (progress: Progress, index: number, score: number, stars = 1) =>
  progress.keep(index, undefined, { stars, score, moves: 5 })
const scores = (progress: Progress) => progress.bests().map((best) => best?.score)

describe("the levels of an episode", () => {
  it("go by their name, or by the words in their file's", () => {
    const levels = [level("01-a.json", 1, { name: "Pond" }), level("02-the_wall.json", 2), level("level-3.json", 3)]
    expect(stopsOf(levels).map(({ name }) => name)).toEqual(["Pond", "The wall", ""])
  })

  it("are refused by name if they cannot start, or are over at once", () => {
    const why = (route: ReturnType<typeof routeOf>) => Either.getOrThrow(Either.flip(route)).message
    expect(why(routeOf(match3, [level("a.json", 1), level("b.json", -1)]))).toMatch(/^b\.json: .*"moves"/)
    expect(why(routeOf(sokoban, [{ board: "#####|#@*-#|#####" }]))).toMatch(/^Level 1: /)
    expect(why(routeOf(match3, []))).toContain("from 1 to 1000 levels")
  })
})

describe("progress", () => {
  const [a, b, c] = [level("1.json", 11), level("2.json", 12), level("3.json", 13)]

  it("opens the level after a win, and keeps the best of each figure", () => {
    const progress = browser().visit(a, b, c)
    expect(progress.reach()).toBe(1)
    progress.keep(0, undefined, { stars: 3, score: 900, moves: 9 })
    progress.keep(0, undefined, { stars: 1, score: 200, moves: 4 })
    progress.keep(0, undefined)
    expect([progress.reach(), progress.bests()[0]]).toMatchObject([2, { stars: 3, score: 900, moves: 4 }])
  })

  it("follows levels that are renumbered, then retuned, and locks nothing behind a new one", () => {
    const { visit } = browser()
    win(visit(a, b, c), 0, 100)
    win(visit(a, b, c), 1, 200)
    const moved = visit(level("1.json", 30), level("2.json", 12), level("3.json", 11), level("4.json", 13))
    expect([scores(moved), moved.reach()]).toEqual([[undefined, 200, 100, undefined], 4])
    expect(scores(visit(level("1.json", 31), level("2.json", 22), level("3.json", 21)))).toEqual([undefined, 200, 100])
  })

  it.each([
    ["its name", level("1.json", 5, { name: "Pond" }), level("2.json", 6, { name: "Pond" })],
    ["its file's words", level("1-pond.json", 5), level("2-pond.json", 6)],
  ])("finds a level that is moved and retuned at once by %s", (_, before, after) => {
    const { visit } = browser()
    win(visit(before), 0, 100)
    expect(scores(visit(level(before.id === "1.json" ? "1.json" : "1-new.json", 9), after))).toEqual([undefined, 100])
  })

  it("keeps the win of a level that is taken out, and tells identical levels apart", () => {
    const { visit } = browser()
    win(visit(a, b), 1, 200)
    win(visit(a), 0, 100)
    expect(scores(visit(a, b, { ...a, id: "9.json" }))).toEqual([100, 200, undefined])
  })

  it("adds up over two tabs", () => {
    const { visit } = browser()
    const [one, other] = [visit(a, b), visit(a, b)]
    win(one, 0, 100)
    win(other, 1, 200)
    win(one, 0, 150)
    expect([scores(one), scores(other)]).toEqual([
      [150, 200],
      [150, 200],
    ])
  })

  it("resumes a try, unless its level has changed", () => {
    const { visit } = browser()
    visit(a).keep(0, { seed: 3, moves: ["a1-a2"] })
    expect(visit(b, a).tryAt(1)).toMatchObject({ seed: 3, moves: ["a1-a2"] })
    expect(visit(level("1.json", 40)).tryAt(0)).toBeUndefined()
  })

  it("reads a save of version 1", () => {
    const { items, visit } = browser()
    items.set(
      "k",
      '{"version":1,"wins":[{"keys":["19t2b0o","","","","1srqpva"],"stars":2,"score":100,"moves":5}],"tries":[]}',
    )
    expect(visit(level("other.json", 11)).bests()).toMatchObject([{ stars: 2, score: 100 }])
  })

  it("sets a damaged save aside, and leaves one of a later version alone", () => {
    const { items, visit } = browser()
    items.set("k", "{oops")
    win(visit(a), 0, 100)
    expect([items.get("k:unreadable"), scores(visit(a))]).toEqual(["{oops", [100]])
    items.set("k", '{"version":2}')
    const progress = visit(a)
    win(progress, 0, 300)
    expect([items.get("k"), scores(progress), progress.isUnkept]).toEqual(['{"version":2}', [300], true])
  })

  it("holds a win that a full browser refuses, and stores it when it can", () => {
    const { storage, visit } = browser()
    const progress = visit(a, b, c)
    storage.isFull = true
    win(progress, 0, 100)
    expect(progress.isUnkept).toBe(true)
    storage.isFull = false
    win(visit(a, b, c), 1, 200)
    win(progress, 2, 300)
    expect(scores(visit(a, b, c))).toEqual([100, 200, 300])
  })
})
