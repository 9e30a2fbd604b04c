// Reads `--board`, which may be anything that `run` has printed.
import * as Either from "effect/Either"
import { isRecord, isString } from "effect/Predicate"
import { stripVTControlCharacters } from "node:util"
import { readBoard, writeRows } from "../../core/data/board/boardText.js"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { askFormats } from "../../core/game/formats/formatModel.js"
import type { Setup } from "../../core/game/start.js"
import { setupOf } from "../../node/files/level.js"
import { parseLooseJson } from "../../node/files/looseJson.js"

/** What `run` writes before a position's one-line form. */
export const POSITION = "Position: "

/** The one-line form holds more than the rows do, and so takes their place. But somebody may have changed just one. */
const withLine = (game: Game, setup: Setup, line: unknown): Either.Either<Setup, InvalidOption> => {
  if (!isString(line) || !game.formats) return Either.right(setup)
  const { cells } = game.parts
  const read = (rows: unknown): ReturnType<typeof readBoard> =>
    readBoard([rows].flat().join("\n"), cells, undefined, game.parts)
  const drawn = Either.getOrUndefined(read(setup.board))
  const size = drawn?.size ?? game.size
  const diagram = askFormats(game, (format) => format.readBoard?.(line, { game, size, isNamed: false }))
  const meant = diagram && Either.getOrUndefined(Either.flatMap(diagram, ({ rows }) => read(rows)))
  if (!drawn || !meant || String(writeRows(drawn, cells)) !== String(writeRows(meant, cells))) {
    return invalidOption("The board's rows and its position differ. Give just one of them.")
  }
  return Either.right({ ...setup, board: line, size })
}

/** A board's text, without its colours, or else the board and the turn in what `run --json` prints. */
export const boardSetup = (game: Game, text: string | undefined): Either.Either<Setup, InvalidOption> => {
  if (text === undefined) return Either.right({})
  const json = /^\s*\{/.test(text) ? Either.getOrUndefined(parseLooseJson(text)) : undefined
  if (isRecord(json) && "board" in json) {
    return Either.flatMap(setupOf({ board: json.board, first: json.turn }), (it) => withLine(game, it, json.position))
  }
  const board = stripVTControlCharacters(text)
  return withLine(game, { board }, new RegExp(`^// ${POSITION}(.*)`, "m").exec(board)?.[1])
}
