import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { Board, BoardSize, type Game, Rule, Tiling } from "gridrules"
import { does } from "../facets/effects.js"
import { isHole } from "../words/zones.js"

/** The full rows, if the text has only the cells within the board's outline. */
const withinOutline = (text: string, parts: Game.Parts): Option.Option<Array<Array<unknown>>> =>
  Option.all(
    text
      .trim()
      .split(/[/\n]/)
      .map((row) => Either.getRight(Board.fromText(row, parts.cells))),
  ).pipe(
    Option.flatMapNullable((rows) =>
      Tiling.padded(
        parts,
        rows.map((row) => Array.from(row)),
        parts.cells[0].value,
      ),
    ),
  )

/**
 * A game that is given no board starts from this one, which is written as any typed board is: its rows from the top,
 * split by `/`. A number that is no symbol of the game stands for so many empty cells. No other size can be played,
 * unless a board is given.
 *
 * @example
 * ```ts
 * import { Game, State } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 * import { layout } from "gridrules/rules"
 *
 * State.toRows(Game.unsafeStart(Game.variant(ticTacToe, { name: "handicap", add: [layout("O2/3/..O")] }))) // => ["O..", "...", "..O"]
 * ```
 *
 * @category set-up
 */
export const layout = (text: string): Rule.Rule =>
  Rule.make("layout", {
    says: does("deals"),
    link: (draft, linker) => {
      const { cells } = linker.parts
      const hasDigits = cells.some(({ symbol }) => /\d/.test(symbol))
      const spelledOut = hasDigits ? text : text.replace(/[1-9]\d{0,2}/g, (count) => ".".repeat(Number(count)))
      const board = Either.orElse(Board.fromText(spelledOut, cells), (error) =>
        Option.match(withinOutline(spelledOut, linker.parts), {
          onNone: () => Either.left(error),
          onSome: Board.fromRows,
        }),
      )
      if (Either.isLeft(board)) {
        linker.refuse(`"layout" cannot be read: ${board.left.message}`)
        return []
      }
      const codes = Array.from(board.right, (cell) => linker.code(cell))
      const [own, wanted] = [board.right.size, draft.size].map(BoardSize.toText)
      return {
        start: (typed): string | undefined => {
          if (typed) return undefined
          if (own !== wanted) return `This game is laid out on ${own}. To play it on ${wanted}, give a board.`
          const stray = BoardSize.positions(draft.size).find(
            (at, i) => !Tiling.has(at) && codes[i] !== 0 && !isHole(cells[codes[i]]),
          )
          if (stray) return `The layout has a piece on ${stray.toString()}, which lies outside the board's outline.`
          for (const [i, at] of BoardSize.positions(draft.size).entries()) if (Tiling.has(at)) draft.set(i, codes[i])
          return undefined
        },
      }
    },
  })
