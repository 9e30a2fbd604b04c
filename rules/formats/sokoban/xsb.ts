import * as Either from "effect/Either"
import { BoardSize, Declare, type Format, State } from "gridrules"
import { spelledOut } from "../runs.js"
import { cleaned, quoted } from "../text.js"

/** XSB's symbols, and the cell that each stands for. The last three are on a goal. */
const [SYMBOLS, CELLS] = ["-#$@.*+", ".#$@.$@"]
const FIRST_GOAL = 4
const MOST_CELLS = BoardSize.MAX_SIDE * (BoardSize.MAX_SIDE + 1)

/**
 * The cells of a `warehouse` on which a crate belongs.
 *
 * @category formats
 */
export const GoalCells: Declare.Underlay<"goals"> = Declare.underlay("goals", { label: "Goal", color: "green" })

interface Level {
  readonly line: number
  readonly lines: Array<string>
}

/** A row with a slip in it is still a row, or it would cut its level in two. `# Level 1` and `#1` are titles. */
const isRow = (line: string): boolean =>
  /^[-\s_\d(]*#/.test(line)
    ? line.endsWith("#") || !/^\s*# ?\d+$|^\s*#+[^#]*\p{L}{2}/u.test(line)
    : !/[^-\s_#$@.*+\d()|/]/.test(line) && /[#$@+]/.test(line)

/** Each run of rows is a level. All else is titles and comments. */
function* levelsIn(text: string): Generator<Level, undefined> {
  let [level, inComment, number, floors] = [undefined as Level | undefined, false, 0, new Array<string>()]
  for (const [, whole] of `${cleaned(text)}\n\n`.matchAll(/(.*)\n/g)) {
    number++
    if (whole === "" && !level && !inComment) continue
    const line = whole
      .replace(/(?:;|\/\/ ).*/, "")
      .replace(/^"(.*)"\s*$/, "$1")
      .trimEnd()
    inComment = /^comment:$/i.test(line) || (inComment && line !== "" && !/^comment[-_ ]?end/i.test(line))
    if (isRow(line) && !(inComment && /[a-z]/i.test(line))) {
      ;(level ??= { line: number, lines: [] }).lines.push(...floors.splice(0), line)
    } else if (level && /^[-_ .*]+$/.test(line)) {
      // A row of floor counts only between others, since a rule under a level looks the same.
      if (/[.*]/.test(line)) level.lines.push(...floors.splice(0), line)
      else if (floors.length < BoardSize.MAX_SIDE) floors.push(line)
    } else if (level) {
      yield level
      ;[level, floors] = [undefined, []]
    }
  }
}

const diagramOf = ({ line, lines }: Level): Either.Either<Format.Diagram, string> => {
  const tooLarge = Either.left(`A level has at most ${BoardSize.MAX_SIDE} rows and columns.`)
  const rows: Array<string> = []
  for (const [i, written] of lines.entries()) {
    const stranger = /[^- _#$@.*+pPbB\d()|/]/u.exec(written)?.[0]
    const where = `Row ${i + 1} of the level${line > 1 ? ` at line ${line}` : ""}`
    if (stranger)
      return Either.left(`${where} holds ${quoted(stranger)}. XSB has # $ @ . * + and, for the floor, a space, - or _.`)
    const spelled = spelledOut(written, MOST_CELLS)
    if (spelled === undefined)
      return Either.left(
        `${where} cannot be read. Runs are written as 4# or 2(#-), up to ${BoardSize.MAX_SIDE} columns.`,
      )
    const plain = spelled.replace(/[ _]/g, "-").replace(/[pPbB]/g, (letter) => "@+$*"["pPbB".indexOf(letter)])
    if (rows.push(...plain.replace(/[|/]$/, "").split(/[|/]/)) > BoardSize.MAX_SIDE) return tooLarge
  }
  const width = Math.max(...rows.map((row) => row.length))
  if (width > BoardSize.MAX_SIDE) return tooLarge
  const padded = rows.map((row) => row.padEnd(width, "-"))
  return Either.right({
    rows: padded.map((row) => row.replace(/./g, (symbol) => CELLS[SYMBOLS.indexOf(symbol)])),
    line: padded.join("|"),
    underlays: {
      [GoalCells.name]: Array.from(padded.join(""), (symbol) => Number(SYMBOLS.indexOf(symbol) >= FIRST_GOAL)),
    },
  })
}

export const readLevel = (text: string): Either.Either<Format.Diagram, string> | undefined => {
  const levels = levelsIn(text)
  const [level, second] = [levels.next().value, levels.next().value]
  return second
    ? Either.left(`This holds several levels, the second at line ${second.line}.`)
    : level && diagramOf(level)
}

/**
 * Levels of Sokoban in XSB, for a game with a `warehouse`. A `.` is a goal there, and the floor is a space, `-` or `_`. On
 * one line, the rows are split by `|`.
 *
 * @category formats
 */
export const xsb: Format.Format = {
  name: "xsb",
  readBoard: (text, { isNamed }) =>
    readLevel(text) ?? (isNamed ? Either.left("There is no level in this text.") : undefined),
  writeBoard: (state) => {
    const under = Array.from(State.underlay(state, GoalCells))
    const cells = Array.from(state.board, (cell, at) =>
      SYMBOLS.charAt(CELLS.indexOf(State.kindOf(state, cell).symbol, under[at] > 0 ? FIRST_GOAL : 0)),
    )
    const rows = cells.join("").match(new RegExp(`.{${state.board.size.columns}}`, "g"))
    return cells.includes("") ? undefined : rows?.join("|")
  },
  // Whatever is neither moves nor JSON is a row, a title or a comment.
  opens: (line) =>
    !/^[\s\p{Cf}]*[{[]/u.test(line) &&
    (!/[lurd]/i.test(line) || /^\s*;|[^\d\s\p{Cf},;.()"]/u.test(line.replace(/up|down|left|right|[lurd]/gi, ""))),
  readGames: (text) => {
    if (levelsIn(text).next().done) return undefined
    return (function* (): Generator<Format.Transcript> {
      for (const { line, lines } of levelsIn(text)) yield { line, board: lines.join("\n"), moves: [] }
    })()
  },
}
