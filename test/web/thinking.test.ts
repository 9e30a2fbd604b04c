import { Either } from "effect"
import { GameRecord } from "gridrules"
import { go } from "gridrules/games"
import { expect, it } from "vitest"
import { positionOf } from "../../src/web/table/thinking.js"

it("a page's questions are about one and the same game until its options change, so a bot can keep its tree", () => {
  const ask = (komi: number, moves: string) => {
    const { record } = Either.getOrThrow(GameRecord.make(go, { options: { komi }, moves }))
    return positionOf(go, structuredClone(record))
  }
  const first = ask(5.5, "e5")
  expect(ask(5.5, "e5 c3 g7").pool).toBe(first.pool)
  expect(ask(0.5, "e5").game.options.komi).toBe(0.5)
})
