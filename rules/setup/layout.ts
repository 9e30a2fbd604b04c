import * as Either from "effect/Either"
import { Board, BoardSize, Rule, Tiling } from "gridrules"
import { does } from "../effects.js"
import { isHole } from "../words/zones.js"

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
      const board = Board.fromText(spelledOut, cells)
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
