import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { Bot, Game, type State } from "gridrules"
import { reversi } from "gridrules/games"
import { army, compass, downTo, loseOn, loseWhenStuck, step, winOn } from "gridrules/rules"
import breakthrough from "../../examples/variants/breakthrough.js"
import { strategyOf } from "../../src/core/engine/Strategy.js"
import { machineFor } from "../../src/core/game/machines.js"
import brandubh from "../examples/unseen/brandubh.js"
import halma from "../examples/unseen/halma.js"

/** What one rule makes of a board, for the first player. */
const judged = (game: Game.Game, rule: string, board: string) => {
  const { strategy } = machineFor(Game.unsafeStart(game, { board })).linked.find((it) => it.rule === rule) ?? {}
  const judge = strategyOf(strategy, { rewardsLosing: () => false })?.judge
  expect(judge?.(1)).toBe(0 - Number(judge?.(0)))
  return Number(judge?.(0))
}

const duel = (ending: typeof loseWhenStuck) =>
  Game.make({ name: "duel", size: "2x3", rules: [army(["X", "O"], { man: step(compass) }), ending, loseWhenStuck] })

it.for<readonly [string, Game.Game, string, string, string]>([
  ["a runner is nearer", breakthrough, "reaching", "...O/X.../..../..../....", "...O/..../..../X.../...."],
  ["a piece keeps goal", breakthrough, "reaching", "...O/..../..../..../X...", "...O/..../..../X.../...."],
  [
    "the rival's king has no open line",
    brandubh,
    "reaching",
    ".A...A./......./......./.A.K.A./......./...A.../.......",
    "......./......./......./.A.K.A./......./...A.../.A...A.",
  ],
  ["a straggler has caught up", halma, "allIn", "8/8/8/8/4W3/5W2/8/B7", "8/8/8/3W4/8/8/6W1/B7"],
  ["more pieces are left", duel(loseOn(downTo(0))), "downTo", "XX./..O", "X../..O"],
  ["fewer pieces are left to get rid of", duel(winOn(downTo(0))), "downTo", "X../..O", "XX./..O"],
  ["a lead comes late", reversi, "mostPieces", "XXXO/XXOO/XXOO/XO..", "..../XXO./XXO./...."],
])("it is better if %s", ([, game, rule, better, worse]) => {
  const spelled = (board: string) => board.replace(/\d/g, (count) => ".".repeat(Number(count)))
  expect(judged(game, rule, spelled(better))).toBeGreaterThan(judged(game, rule, spelled(worse)))
})

it("strong brings its last pieces home in Halma", async () => {
  const board = "WWW....B/WW....../WW....../W......./..W...../...W..../......../B......."
  let state: State.State = Game.unsafeStart(halma, { board })
  for (let ply = 0; state.status === "playing" && ply < 20; ply++) {
    const bot: Bot.Any = ply % 2 === 0 ? { name: "strong", playouts: 50 } : { name: "random" }
    state = Game.unsafePlayAll(state, [(await Effect.runPromise(Bot.choose(state, bot, { seed: 1, ply }))).move])
  }
  expect(state.outcome).toMatchObject({ value: { winner: "White" } })
})
