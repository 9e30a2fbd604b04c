import * as Iterable from "effect/Iterable"
import type { Format } from "gridrules"
import { MOST_MOVES, numberedLines, quoted } from "../text.js"

const LINE = /^(\d+)(?:[\s,;"]+([-+]?\d{1,3}))?$/

const movesOf = (record: string, line: number): Array<Format.Token> =>
  Array.from(record.slice(0, MOST_MOVES), (text) => ({ text, line }))

const scored = ({ text, line }: Format.Token): Format.Transcript => {
  const record = LINE.exec(text)?.[1]
  const why = `${quoted(text)} is not a run of columns and a score, such as 4453 -2.`
  return record ? { line, moves: movesOf(record, line) } : { line, moves: [], fault: { text: why, line } }
}

/** Lines that may all be records and their scores, read as the game's own notation reads them. */
const unscored = (lines: Iterable<Format.Token>): Format.Transcript | undefined => {
  const [moves, warnings] = [new Array<Format.Token>(), new Array<string>()]
  for (const { text, line } of lines) {
    const [, record = "", score = ""] = LINE.exec(text) ?? []
    if (record.length < 2 || moves.length > MOST_MOVES) return undefined
    moves.push(...movesOf(record, line), ...(/^\d*$/.test(score) ? movesOf(score, line) : [{ text: score, line }]))
    if (score !== "" && warnings.length === 0)
      warnings.push(`The ${score} after the record is read as a move. If it is a score, give --format pons.`)
  }
  return warnings.length > 0 ? { line: 1, moves, warnings } : undefined
}

/**
 * The lines of Pascal Pons's test sets for Connect Four: columns that run together, and then a score, as in `4453 -2`.
 * A score looks like a move, so it is skipped only where the format is named. Otherwise it is a move, with a warning.
 *
 * @category formats
 */
export const pons: Format.Format = {
  name: "pons",
  readGames: (text, { size, isNamed }) => {
    if (isNamed) return Iterable.map(numberedLines(text), scored)
    // On a wider board, digits do not run together.
    const record = size.columns <= 9 ? unscored(numberedLines(text)) : undefined
    return record && [record]
  },
}
