import { candy, chess, ticTacToe } from "gridrules/games"
import { expect, it } from "vitest"
import { inSections } from "../../src/drawing/sections.js"

const listed = (sections?: Record<string, Array<string>>) =>
  inSections([ticTacToe, candy, chess], sections).map(([heading, games]) => [heading, ...games.map(({ name }) => name)])

it("sections give the order, an empty one is left out, and a game that is in none comes last", () => {
  expect(listed({ First: ["chess", "go", "tic-tac-toe"], Empty: ["hex"] })).toEqual([
    ["First", "chess", "tic-tac-toe"],
    ["More games", "candy"],
  ])
})

it("games with no sections have no heading", () => {
  expect(listed()).toEqual([[undefined, "tic-tac-toe", "candy", "chess"]])
})
