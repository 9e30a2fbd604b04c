// From the fields of a level to a sheet.
import * as Either from "effect/Either"
import * as Struct from "effect/Struct"
import type { Board } from "../../../core/data/board/Board.js"
import { type Letter, readBoard } from "../../../core/data/board/boardText.js"
import type { Refusal } from "../../../core/data/errors.js"
import { setupOf } from "../../../core/game/setupOf.js"
import { expectedSize, openingOf, type Setup, start, startFrom } from "../../../core/game/start.js"
import * as State from "../../../core/game/State.js"
import { itemsOf } from "./keywords.js"
import { isUndealt, type Kit, trying } from "./Kit.js"
import type { Fields } from "../protocol.js"
import { cropping, type Sheet } from "./Sheet.js"
import { stillGame, stillOf } from "./still.js"

const DIGITS: ReadonlyArray<Letter<number>> = Array.from({ length: 10 }, (_, value) => ({
  value,
  symbol: String(value),
  aliases: value === 0 ? [".", "_", "-", "·"] : [],
}))

/** Rows of digits: as one text, as a list of texts, or as lists of numbers. */
export const depthsIn = (given: unknown): Either.Either<Board<number>, Refusal> =>
  readBoard(Array.from(itemsOf([given].flat()), (row) => [row].flat().join(" ")).join("\n"), DIGITS)

/** A board as it is written, with nothing dealt. */
export const typedIn = (kit: Kit, setup: Pick<Setup, "board" | "size">): Either.Either<State.State, Refusal> =>
  Either.flatMap(openingOf(stillGame(kit, {}), setup), (opening) => startFrom(opening, 0))

/** A level with no board is all blank if the game deals one, and otherwise has the game's own. */
const boardOf = (kit: Kit, setup: Setup, layers: ReadonlyArray<Board<number>>): Either.Either<State.State, Refusal> => {
  const { board, size, options = {} } = setup
  if (board !== undefined) return Either.orElse(typedIn(kit, { board, size }), () => typedIn(kit, { board }))
  const own = kit.rich.parts.cells.some(isUndealt) ? undefined : Either.getOrUndefined(start(kit.game, setup))
  const { rows, columns } = expectedSize(trying(kit.game, options), { size: size ?? layers.at(0)?.size })
  const cells = Array<string>(rows * columns).fill(kit.blank)
  return Either.right(own ?? stillOf(kit, { rows, columns, cells, layers: {}, options: {} }))
}

/** It fails only if the board or a layer cannot be read. A layer of another size is cut or padded to the board's. */
export const sheetOf = (kit: Kit, fields: Fields): Either.Either<Sheet, Refusal> =>
  Either.gen(function* () {
    const names = kit.fieldLayers.map(({ name }) => name)
    const given = names.filter((name) => fields[name] !== undefined)
    const layers = yield* Either.all(
      given.map((name) =>
        Either.mapLeft(depthsIn(fields[name]), ({ _tag, message }) => ({ _tag, message: `In "${name}": ${message}` })),
      ),
    )
    const state = yield* boardOf(kit, yield* setupOf(Struct.omit(fields, "$schema", "seed")), layers)
    const { size } = state.board
    const fitted = (layer: Board<number>): Array<number> => {
      const depths = Array.from(layer)
      return cropping(layer.size, size).map((at) => depths[at] ?? 0)
    }
    return {
      rows: size.rows,
      columns: size.columns,
      cells: Array.from(state.board, (cell) => State.kindOf(state, cell).symbol),
      layers: Object.fromEntries([
        ...kit.boardLayers.map(({ name }) => [name, Array.from(State.underlay(state, name))] as const),
        ...given.map((name, i) => [name, fitted(layers[i])] as const),
      ]),
      options: Struct.omit(fields, "board", "size", ...(kit.versions.length > 0 ? ["version"] : []), ...names),
    }
  })
