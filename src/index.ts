/**
 * The engine: boards, rules, games, search and sessions. It knows no game, and imports nothing from Node.
 *
 * @example
 * ```ts
 * import { Game, State } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * State.toRows(Game.unsafePlayAll(Game.unsafeStart(ticTacToe), "b2 a1")) // => ["O..", ".X.", "..."]
 * ```
 *
 * @module gridrules
 */
export * as Board from "./core/data/Board.js"
export * as BoardSize from "./core/data/BoardSize.js"
export * as Cell from "./core/data/Cell.js"
export { schemaOf } from "./core/data/codec.js"
export * as Declare from "./core/data/Declare.js"
export * as Direction from "./core/data/Direction.js"
export * from "./core/data/errors.js"
export * as GameEvent from "./core/data/GameEvent.js"
export { getSameNeighboursIds } from "./core/data/getSameNeighboursIds.js"
export * as Move from "./core/data/Move.js"
export * as Outcome from "./core/data/Outcome.js"
export * as Position from "./core/data/Position.js"
export * as Selection from "./core/data/Selection.js"
export * as Tiling from "./core/data/Tiling.js"
export type { Value } from "./core/data/Value.js"
export * as Ending from "./core/engine/Ending.js"
export { Grid, type Lanes } from "./core/engine/Grid.js"
export * as Format from "./core/game/Format.js"
export * as Game from "./core/game/Game.js"
export * as GameOption from "./core/game/GameOption.js"
export * as PlayerView from "./core/game/PlayerView.js"
export * as State from "./core/game/State.js"
export * as Change from "./core/rule/Change.js"
export * as Rule from "./core/rule/Rule.js"
export * from "./search/index.js"
export * as Secret from "./secrets/Secret.js"
export * from "./session/index.js"
