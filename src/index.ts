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
export * as Board from "./core/data/board/Board.js"
export * as BoardSize from "./core/data/board/BoardSize.js"
export * as Cell from "./core/data/declarations/Cell.js"
export { schemaOf } from "./core/data/codec.js"
export * as Declare from "./core/data/declarations/Declare.js"
export * as Direction from "./core/data/board/Direction.js"
export * from "./core/data/errors.js"
export * as GameEvent from "./core/data/declarations/GameEvent.js"
export { getSameNeighboursIds } from "./core/data/board/getSameNeighboursIds.js"
export * as Move from "./core/data/declarations/Move.js"
export * as Outcome from "./core/data/Outcome.js"
export * as Position from "./core/data/board/Position.js"
export * as Selection from "./core/data/board/Selection.js"
export * as Tiling from "./core/data/board/Tiling.js"
export type { Value } from "./core/data/Value.js"
export * as Ending from "./core/engine/Ending.js"
export { Grid, type Lanes } from "./core/engine/draft/Grid.js"
export * as Format from "./core/game/formats/Format.js"
export * as Game from "./core/game/Game.js"
export * as GameOption from "./core/game/GameOption.js"
export * as PlayerView from "./core/game/views/PlayerView.js"
export * as State from "./core/game/State.js"
export * as Change from "./core/rule/Change.js"
export * as Rule from "./core/rule/Rule.js"
export * from "./search/index.js"
export * as Secret from "./secrets/Secret.js"
export * from "./session/index.js"
