// How SGF numbers its games, and names their points.
import { numberedPoint, type Point } from "./stones.js"

export const [GO, GOMOKU, HEX] = [1, 4, 11]

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/** The longest side that two letters can name. */
export const LONGEST_SIDE = LETTERS.length

/** A point is its column and its row as letters, from the top left. In Hex the row is a number, except on some servers. */
export const readPoint = (text: string, gameType: number): Point | undefined => {
  if (/^[a-z]{2}$/i.test(text)) return [LETTERS.indexOf(text[1]), LETTERS.indexOf(text[0])]
  return gameType === HEX ? numberedPoint(text) : undefined
}

export const writePoint = ([row, column]: Point, gameType: number): string =>
  gameType === HEX ? `${column < 26 ? "" : "a"}${LETTERS[column % 26]}${row + 1}` : LETTERS[column] + LETTERS[row]
