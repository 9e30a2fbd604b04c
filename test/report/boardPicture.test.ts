import { Game } from "gridrules"
import { chess, ticTacToe } from "gridrules/games"
import { expect, it } from "vitest"
import { boardPicture } from "../../src/report/boardPicture.js"

const pictureOf = (game: Game.Game) => boardPicture(Game.unsafeStart(game), "it").html
const rulersOf = (game: Game.Game) => Array.from(pictureOf(game).matchAll(/>(\w)<\/text>/g), ([, it]) => it).join("")

it("a report's board follows the game's coordinates", () => {
  expect([chess, ticTacToe].map(rulersOf)).toEqual(["abcdefgh87654321", "abc123"])
})

it("a report's board has the dark squares", () => {
  expect(pictureOf(chess).match(/<rect [^>]*opacity=".5"/g)).toHaveLength(32)
})
