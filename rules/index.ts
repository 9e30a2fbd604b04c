/**
 * The rules that the built-in games are made of, and the data that they share. They use only the public API of
 * `gridrules`, so whatever one of them does, a rule of yours can.
 *
 * @example
 * ```ts
 * import { Game } from "gridrules"
 * import { alternate, drawWhenStuck, drop, gravity, line } from "gridrules/rules"
 *
 * const game = Game.make({
 *   name: "connect-five",
 *   size: { rows: 7, columns: 9 },
 *   rules: [alternate("X", "O"), drop(), gravity(), line(5), drawWhenStuck],
 * })
 * Game.legalMoves(Game.unsafeStart(game)).length // => 9
 * ```
 *
 * @module gridrules/rules
 */
export { specialAtCrossing } from "./arcade/specialAtCrossing.js"
export { multiCandy, rareCandy, rowSnapper, type Special, turnMaster } from "./arcade/specials.js"
export { candies } from "./candy/candies.js"
export * as Candy from "./candy/Candy.js"
export * as CandyBoard from "./candy/CandyBoard.js"
export * as Match from "./candy/Match.js"
export * as Switch from "./candy/Switch.js"
export { Does, type Effect } from "./effects.js"
export { allIn, allOf, type Condition, downTo, lackOfMaterial, ofEveryone, reaching } from "./endings/conditions.js"
export { drawOn, type EndOn, type EndOptions, loseOn, type When, winOn } from "./endings/endOn.js"
export { moveClock, MoveNumber, noProgress, QuietMoves, repetition } from "./endings/history.js"
export { goal, reachScore, winOnGoals } from "./endings/goals.js"
export { misere } from "./endings/misere.js"
export { mostPieces } from "./endings/mostPieces.js"
export { moveBudget, MovesLeft } from "./endings/moveBudget.js"
export type { IfBoth } from "./endings/verdict.js"
export { bonusWhenEmpty, winWhenEmpty } from "./endings/whenEmpty.js"
export { drawWhenStuck, loseWhenStuck } from "./endings/whenStuck.js"
export * from "./errors.js"
export { closeColumns, Shifted } from "./falling/closeColumns.js"
export { fillDiagonally, Slid } from "./falling/fillDiagonally.js"
export { Fell, gravity, Pull } from "./falling/gravity.js"
export { Rarity, refill, Spawned } from "./falling/refill.js"
export { colors } from "./groups/colors.js"
export { Pop, pop, Popped } from "./groups/pop.js"
export { crossedCenter } from "./marks/crossedCenter.js"
export { Drop, drop } from "./marks/drop.js"
export { flank, Flipped } from "./marks/flank.js"
export { line } from "./marks/line.js"
export { discs, Mark, marks } from "./marks/marks.js"
export { Place, place, PlaceAny, placeAny } from "./marks/place.js"
export { Placed } from "./marks/placing.js"
export { clear } from "./matching/clear.js"
export { Cleared, type Clearing, clearingOf, Hit, Matched } from "./matching/Clearing.js"
export { deal } from "./matching/deal.js"
export { Made } from "./matching/Made.js"
export { match } from "./matching/match.js"
export { mustMatch } from "./matching/mustMatch.js"
export type { Run } from "./matching/Runs.js"
export { Shuffled, Shuffles, shuffleWhenStuck } from "./matching/shuffle.js"
export { Swap, swap, Swapped } from "./matching/swap.js"
export { untilStable } from "./matching/untilStable.js"
export { pointPerCandy } from "./scoring/pointPerCandy.js"
export { score } from "./scoring/score.js"
export { scoreGroups } from "./scoring/scoreGroups.js"
export { scoreMatches } from "./scoring/scoreMatches.js"
export { chessboard, coordinates, goBoard, tint } from "./setup/board.js"
export { layout } from "./setup/layout.js"
export { lineUp } from "./setup/lineUp.js"
export { hexagons, type Outline, type OutlineOptions, outside, squares } from "./setup/tiling.js"
export { Next, spawnFromBag } from "./tiles/bag.js"
export { glide, type MergeTable } from "./tiles/glide.js"
export { merge, Merged } from "./tiles/merge.js"
export { mustChange } from "./tiles/mustChange.js"
export { behindSlide, Slide, slide } from "./tiles/slide.js"
export { spawn, type SpawnOptions } from "./tiles/spawn.js"
export { numbers, tiles } from "./tiles/tiles.js"
export type { Trait } from "./traits.js"
export { alternate } from "./turns/alternate.js"
export { movesAreFinal } from "./turns/movesAreFinal.js"
export { opening } from "./turns/opening.js"
export { Passes, passFreely } from "./turns/passFreely.js"
export { Pass, passWhenStuck } from "./turns/passWhenStuck.js"
export { pieRule, SwapSides, TakenOver } from "./turns/pieRule.js"
export { takeTurns, type TurnLengths } from "./turns/takeTurns.js"
export * from "./formats/index.js"
export * from "./match3/index.js"
export * from "./pieces/index.js"
export * from "./stones/index.js"
export * from "./words/index.js"
