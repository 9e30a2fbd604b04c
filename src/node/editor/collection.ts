// Levels that stand one under another in a file of one of the game's formats, such as XSB.
import { isString } from "effect/Predicate"
import { basename } from "node:path"
import type { Game } from "../../core/game/definition.js"
import { askFormats } from "../../core/game/formats/formatModel.js"
import { printable, quote } from "../../core/text/wording.js"
import type { Fields, Stored } from "../../web/editor/protocol.js"
import { digest } from "../page/bundle.js"
import { titleIn } from "../files/titleIn.js"
import { writeNew } from "../files/writeText.js"
import { type Levels, replaceText, textOf } from "./Levels.js"

/** The rows of a board, and the index of the first one's line. */
interface Block {
  readonly first: number
  readonly rows: ReadonlyArray<string>
}

const blocksIn = (game: Game, text: string): Array<Block> => {
  const context = { game, size: game.size, isNamed: false }
  const all = askFormats(game, (format) => format.writeBoard && format.readGames?.(text, context)) ?? []
  return Array.from(all).flatMap(({ line, board }) => (board ? { first: line - 1, rows: board.split("\n") } : []))
}

const linesOf = (text: string): Array<string> => text.split(/\r\n?|\n/)
const breakOf = (text: string): string => /\r\n?/.exec(text)?.[0] ?? "\n"

const rowsOf = ({ board }: Fields): Array<string> => [board].flat().filter(isString)

/** What stands on a line beside its row, such as a comment, stays there. */
const withRows = (text: string, { first, rows: old }: Block, rows: ReadonlyArray<string>): string => {
  const lines = linesOf(text)
  const around = (i: number, row: string): string =>
    i < old.length && lines[first + i].includes(old[i]) ? lines[first + i].replace(old[i], () => row) : row
  const notes = old.slice(rows.length).flatMap((_, i) => around(rows.length + i, "").trim() || [])
  return lines.toSpliced(first, old.length, ...rows.map((row, i) => around(i, row)), ...notes).join(breakOf(text))
}

/** The levels in one file, which need not be there yet. */
export const collection = (path: string, game: Game): Levels => {
  const idOf = (index: number): string => `${basename(path)}#${index + 1}`
  const storedIn = (text: string): Array<Stored> => {
    const [lines, blocks] = [linesOf(text), blocksIn(game, text)]
    return blocks.map(({ first, rows }, i) => {
      const title = titleIn(lines, first + 1, (blocks.at(i + 1)?.first ?? Infinity) + 1) || undefined
      return { id: idOf(i), stamp: digest(rows.join("\n")), fields: { board: rows }, title }
    })
  }
  /** Nothing is written unless the file will then read as having the level in its place, and no other is joined or split. */
  const checked = (text: string, count: number, index: number, fields: Fields): string => {
    const blocks = blocksIn(game, text)
    if (blocks.length === count && blocks[index].rows.length === rowsOf(fields).length) return text
    throw new Error(`${basename(path)} would not read back with that board in it, so it is left as it is.`)
  }
  return {
    list: async () => ({ path, kind: "collection", levels: storedIn((await textOf(path)) ?? "") }),
    open: async (id) => {
      const text = (await textOf(path)) ?? ""
      const blocks = blocksIn(game, text)
      const index = blocks.findIndex((_, i) => idOf(i) === id)
      if (index < 0) throw new Error(`${quote(id)} is none of the levels that this editor was given.`)
      const write = async (fields: Fields): Promise<void> =>
        replaceText(path, text, checked(withRows(text, blocks[index], rowsOf(fields)), blocks.length, index, fields))
      return { level: storedIn(text)[index], write }
    },
    create: async (name, fields) => {
      const text = await textOf(path)
      const [old, { length }] = [text ?? "", blocksIn(game, text ?? "")]
      const gap = old === "" ? [] : /[\r\n]$/.test(old) ? [""] : ["", ""]
      const added = [...gap, `; ${printable(name).replace(/\s+/g, " ")}`, ...rowsOf(fields), ""].join(breakOf(old))
      const longer = checked(old + added, length + 1, length, fields)
      await (text === undefined ? writeNew(path, longer) : replaceText(path, text, longer))
      return idOf(length)
    },
    order: () => Promise.reject(new Error("The levels of one file are ordered in a text editor.")),
  }
}
