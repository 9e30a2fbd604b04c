import { Either } from "effect"
import { Game } from "gridrules"
import { connectFour, games, misere, ticTacToe } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { type Change, play, takeBack } from "../../src/session/changes.js"
import { fromFragment } from "../../src/web/table/link.js"
import { isCounted, loses } from "../../src/web/table/losses.js"
import { again, begin, oppose, reseat, resume } from "../../src/web/table/rounds.js"
import { MOST_GAMES, originOf, Shelf } from "../../src/web/table/Shelf.js"
import { releasedPages } from "../releases/fixtures.js"

const after = (attempt: Either.Either<Change, unknown>) => Either.getOrThrow(attempt)[0]
const won = after(begin(ticTacToe, { moves: "a1 a2 b1 b2 c1", seed: 7, players: ["Ann", "Bob"] }))
const midGame = after(play(after(again(won, "next")), "b2"))

const placeWith = (items: Record<string, string> = {}) => {
  const storage = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => void (items[key] = text),
  }
  return { storage: () => storage, key: "key" }
}
const movesOn = (shelf: Shelf) => shelf.entries().map(({ record }) => record.moves.join(" "))

describe("what is lost", () => {
  it.for([
    ["a move", false, play(midGame, "a1")],
    ["new names", false, reseat(midGame, ["Anna", "Bobby"])],
    ["a new game", true, again(midGame, "next")],
    ["a restart", true, again(midGame, "same")],
    ["a bot in a friend's seat", true, oppose(midGame, "bot:random")],
  ] as const)("by %s: %s", ([, isLost, attempt]) => {
    expect(loses(midGame, after(attempt))).toBe(isLost)
  })

  it("is nothing when a move is taken back", () => {
    const game = after(begin(connectFour, { players: ["Ann", "bot:random"], moves: "a b" }))
    expect(loses(game, after(takeBack(game)))).toBe(false)
  })

  it("is a finished round at the next one, which the tally counts", () => {
    expect([loses(won, midGame), isCounted(won, midGame)]).toEqual([true, true])
  })
})

describe("a shelf", () => {
  it("holds a game once as it goes on, and holds both lines when two tabs part", () => {
    const place = placeWith()
    const [one, other] = [new Shelf(place, "o"), new Shelf(place, "o")]
    one.put(midGame)
    other.put(after(play(midGame, "a1")))
    expect(movesOn(one)).toEqual(["b2 a1"])
    one.put(after(play(midGame, "c3")))
    expect(movesOn(other)).toEqual(["b2 c3", "b2 a1"])
  })

  it("gives each origin its own latest game, and takes a set-up that is spelled out for the same one", () => {
    const place = placeWith()
    const shelfFor = (setup: object) => new Shelf(place, originOf(ticTacToe, setup))
    shelfFor({}).put(won)
    expect(shelfFor({ size: "4x4" }).latest()).toBeUndefined()
    shelfFor({ size: "4x4" }).put(midGame)
    expect(shelfFor({ options: {}, moves: "" }).latest()).toMatchObject({ record: won.record, series: won.series })
  })

  it("when full gives up counted rounds before an older unfinished game", () => {
    const shelf = new Shelf(placeWith(), "o")
    shelf.put(after(begin(ticTacToe, { moves: "c3" })))
    for (let round = 0, game = won; round < MOST_GAMES + 5; round++) {
      shelf.put(game)
      game = "a1 a2 b1 b2 c1".split(" ").reduce((it, move) => after(play(it, move)), after(again(game, "next")))
    }
    expect([movesOn(shelf).length, movesOn(shelf).at(-1)]).toEqual([MOST_GAMES, "c3"])
  })

  it("sets aside an item that it cannot read before it writes over it", () => {
    const items = { key: "{" }
    new Shelf(placeWith(items), "o").put(won)
    expect(items).toMatchObject({ "key:unreadable": "{" })
  })

  it("lasts as long as the page where the browser forbids storage, and says so", () => {
    const storage = () => {
      throw new Error("SecurityError")
    }
    const shelf = new Shelf({ storage, key: "key" }, "o")
    expect([shelf.put(won), shelf.put(midGame), movesOn(shelf)]).toEqual([false, false, ["b2", "a1 a2 b1 b2 c1"]])
  })
})

it("a game is not resumed once its rules have been edited to give another result", () => {
  const edited = Game.variant(misere, { name: ticTacToe.name })
  expect(Either.getOrThrow(Either.flip(resume(edited, won))).message).toContain("does not fit")
})

it.for(releasedPages)(
  "release $release's save and link of $game $serve still open",
  ({ game: name, save, link, kept }) => {
    const [game] = games.filter((it) => it.name === name)
    const [entry] = new Shelf(placeWith({ key: save }), "o").entries()
    expect(Either.getOrThrow(resume(game, entry))).toMatchObject({ record: kept.record, series: kept.series })
    expect(after(fromFragment(link, game)).record.result).toEqual(kept.record.result)
  },
)
