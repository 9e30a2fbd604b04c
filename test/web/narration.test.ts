import { Either } from "effect"
import { Game } from "gridrules"
import { candy, connectFour, match3, misere, reversi, ticTacToe, wild } from "gridrules/games"
import { discs, line, place, takeTurns } from "gridrules/rules"
import { expect, it } from "vitest"
import { endingOf } from "../../src/web/panel/ending.js"
import { nameOf, pressOf } from "../../src/web/panel/narration.js"
import { begin, type Opening } from "../../src/web/table/rounds.js"

const at = (game: Game.Game, opening: Opening) => Either.getOrThrow(begin(game, { seed: 7, ...opening }))[0]

const siege = Game.make({
  name: "siege",
  size: { rows: 3, columns: 3 },
  rules: [takeTurns(["Attackers", "Defenders"]), discs({ Attackers: "black", Defenders: "white" }), place(), line(3)],
})

it.for<[Game.Game, string]>([
  [ticTacToe, "X, O"],
  [reversi, "Black, White"],
  [connectFour, "Red, Yellow"],
  [wild, "Player 1, Player 2"],
  [siege, "Attackers, Defenders"],
])("the players of game %# go by names that the board bears out", ([{ parts }, names]) => {
  expect(parts.players.map((mark) => nameOf(parts, { name: mark, mark })).join(", ")).toBe(names)
})

it.for<[string, Game.Game, Opening]>([
  ["Black has 13 pieces, and gets 51 empty cells too.", reversi, { moves: "e6 f4 e3 f6 g5 d6 e7 f5 c5" }],
  ["X lost by playing c1.", misere, { moves: "a1 a2 b1 b2 c1" }],
  ["No move is possible.", candy, { board: "o*/*o" }],
  ["", ticTacToe, { moves: "a1 a2 b1 b2 c1" }],
])("an ending is explained as %j", ([words, game, opening]) => {
  expect(endingOf(at(game, opening))).toBe(words)
})

it("a lost level says that the moves ran out, and what was still needed", () => {
  const options = { moves: 1, goals: [{ collect: "o", count: 90 }] }
  const moves = Game.legalMoves(at(match3, { options }).state).slice(0, 1)
  expect(endingOf(at(match3, { options, moves }))).toMatch(/^The moves ran out\. Still needed: Red.* \d+\.$/)
})

it("a pass is put into words, since the board does not show it", () => {
  const opening = { board: "OX../..../..../....", first: "X", players: ["bot:random", "Ann"], moves: "pass" }
  expect(pressOf(at(reversi, opening))).toBe('Random bot played "pass".')
})
