// Reads what PGN and PDN have in common: tags, and numbered moves among comments and side lines.
import type { Format } from "gridrules"
import { cleaned, MOST_MOVES, MOST_TOKENS } from "../text.js"

/** What PGN and PDN differ in. */
export interface Dialect {
  /** Each result, with the number of the player who has won by it. */
  readonly results: Readonly<Partial<Record<string, 0 | 1 | "draw" | "open">>>
  /** The words between moves that say nothing. */
  readonly filler: RegExp
  /** Why a game with these tags is not for this game, if it is not. Their names are in small letters. */
  readonly objection: (tags: ReadonlyMap<string, string>, context: Format.Context) => string | false | undefined
}

interface Sheet {
  readonly line: number
  readonly tags: Map<string, string>
  readonly moves: Array<Format.Token>
  readonly warnings: Set<string>
  /** The last move number, or 0. */
  number: number
  /** The first move number, or 0. */
  firstNumber: number
  /** How many moves came before the last number first did. */
  numberedAt: number
  /** How many tags, moves, comments and brackets it has had. */
  tokens: number
  /** The lines on which the side lines that are open began. */
  readonly sides: Array<number>
  /** The line of its first side line that has a move or a ;, as a file in SGF would seem to. */
  aside?: number
  result?: string
  fault?: Format.Token
}

const DEEPEST = 100

const TOKEN = new RegExp(
  [
    // A tag as it should be, as it is with stray quotes in it, or broken.
    /\[\s?(?<name>\w+)\s*(?:"(?<value>(?:[^"\\\n]|\\.){0,999})"|["“](?<loose>.{0,999}?)["”])\s?\]|\[.*/,
    // A comment that has lost its end must not swallow the next game.
    /\{[^}]*?(?:\}|(?=\n\[\w+ ")|(?![^]))/,
    /^%.*|\/\/.*|\$\d+|\.+|…|\n+|[;()}\]]/,
    /(?<number>\d{1,6})(?<dots> ?\.+|…|\))/,
    /(?:[^\s,;|"“”(){}[\]$.-]|(?<=\d) ?- ?(?=\w)|-|\.p\b\.?|\([A-Z]\)){1,99}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
)
const MOVE = String.raw`(?:[a-z]{0,2}\d?[-x]?[a-z]\d|\d+[-x]\d|[o0]-[o0])[^\s,;]*`
const IS_MOVE = new RegExp(`^${MOVE}$`, "i")

const NUMBERED = /\d\. ?\w/

export const TAG = /^[\s\p{Cf}]*\[\s?\w+\s*["“]/u

function* sheetsIn(text: string, { results, filler }: Dialect, isNamed: boolean): Generator<Sheet> {
  const tokens = new RegExp(TOKEN)
  const fresh = (line: number): Sheet => ({
    line,
    tags: new Map(),
    moves: [],
    warnings: new Set(),
    number: 0,
    firstNumber: 0,
    numberedAt: 0,
    tokens: 0,
    sides: [],
  })
  let [line, sheet] = [1, undefined as Sheet | undefined]
  const refuse = (why: string, at = line): void => void ((sheet ??= fresh(line)).fault ??= { text: why, line: at })
  function* finish(): Generator<Sheet> {
    if (sheet?.sides.length) refuse("A side line opens with ( and never closes.", sheet.sides[0])
    if (sheet?.aside && sheet.moves.length + sheet.tags.size === 0)
      refuse("All of this is in round brackets, which hold side lines, so no move is left.", sheet.aside)
    if (sheet) yield sheet
    sheet = undefined
  }

  for (let found; (found = tokens.exec(text));) {
    if (sheet && ++sheet.tokens > MOST_TOKENS) {
      refuse(`A game has at most ${MOST_TOKENS} words, with its side lines.`)
      break
    }
    const [token] = found
    const { name, value, loose, number, dots } = found.groups as Partial<Record<string, string>>
    const word = token.replaceAll(" ", "").replaceAll("½", "1/2")
    if (name) {
      const key = name.toLowerCase()
      if (sheet && (sheet.number || sheet.moves.length > 0 || (sheet.tags.has(key) && /^(event|white|fen)$/.test(key))))
        yield* finish()
      ;(sheet ??= fresh(line)).tags.set(key, value?.replace(/\\(["\\])/g, "$1") ?? loose ?? "")
    } else if (token.startsWith("[")) {
      if (sheet?.moves.length) yield* finish()
      refuse('A tag is written [Name "value"], on one line.')
    } else if (token.startsWith("{")) {
      if (!token.endsWith("}")) refuse("A comment opens with { and never closes.")
      if (token.includes("{", 1) && NUMBERED.test(token))
        sheet?.warnings.add(`The comment on line ${line} holds moves and another {. Has it lost its }?`)
    } else if (token === ";") {
      if (sheet?.sides.length) sheet.aside ??= line
      // In a file it starts a comment. Among moves that somebody has typed, it may stand between them.
      const [ahead] = text.slice(tokens.lastIndex, tokens.lastIndex + 200).split("\n")
      const words = ahead.split(/\d+\.+|[\s,;]/, 12).filter(Boolean)
      const mayBeMoves = !isNamed && sheet?.tags.size === 0 && words.length > 0 && words.every((it) => IS_MOVE.test(it))
      if (mayBeMoves && !sheet?.number) continue
      if (mayBeMoves && /^ *\d+\./.test(ahead))
        refuse("After ; these moves would be a comment. Take it out, or put them in { }.")
      const end = text.indexOf("\n", tokens.lastIndex) >>> 0
      const comment = text.slice(tokens.lastIndex, end).trimEnd()
      // A game that is pasted as one line loses all that follows a ;.
      const hasResult = Object.hasOwn(results, comment.slice(comment.lastIndexOf(" ") + 1))
      if (mayBeMoves || (hasResult && NUMBERED.test(comment)))
        sheet?.warnings.add(`The moves after ; on line ${line} are a comment, and are skipped.`)
      tokens.lastIndex = end
    } else if (token === "(") {
      if ((sheet ??= fresh(line)).sides.push(line) <= DEEPEST) continue
      refuse(`Side lines lie more than ${DEEPEST} deep.`)
      break
    } else if (/^[)}\]]/.test(token) || (dots === ")" && sheet?.sides.length)) {
      if (!token.endsWith(")") || !sheet?.sides.pop()) refuse(`This ${token} closes nothing.`)
    } else if (sheet?.sides.length || /^[\n%$.…]|^\/\//.test(token)) {
      // Side lines and notes are skipped.
      if (sheet?.sides.length && IS_MOVE.test(word)) sheet.aside ??= line
    } else if (number) {
      const next = Number(number)
      if (next === 1 && dots?.trim() === "." && sheet?.number && sheet.moves.length > 1) yield* finish()
      sheet ??= fresh(line)
      if (sheet.number && next !== sheet.number && next !== sheet.number + 1)
        sheet.warnings.add(`Move number ${next} follows ${sheet.number} on line ${line}. Are moves missing?`)
      if (next === sheet.number) continue
      // Only the first number may stand over one move, which is then the second player's.
      const count = sheet.moves.length - sheet.numberedAt
      const isInStep = count === 2 || (count === 1 && sheet.number === sheet.firstNumber)
      if (sheet.number && !isInStep && sheet.warnings.size === 0)
        sheet.warnings.add(`Move number ${sheet.number} does not have two moves, near line ${line}. Is one missing?`)
      sheet.firstNumber ||= next
      sheet.numberedAt = sheet.moves.length
      sheet.number = next
    } else if (Object.hasOwn(results, word)) {
      if (sheet) sheet.result = word
      yield* finish()
    } else if (
      !filler.test(word) &&
      !(sheet ??= fresh(line)).fault &&
      sheet.moves.push({ text: word, line }) > MOST_MOVES
    ) {
      sheet.moves.length = 0
      refuse(`A game has at most ${MOST_MOVES} moves.`)
      break
    }
    for (let at = token.indexOf("\n"); at >= 0; at = token.indexOf("\n", at + 1)) line++
  }
  yield* finish()
}

/** Whether a text has anything that a plain list of moves lacks. */
const SIGNS = /\[\s?\w+\s*["“]|[{(;$%*½]|\d ?\.|\s[!?]|(?:^|\s)(?:[012]-[012]|1\/2-1\/2)(?!\S)/

export const readSheets = (dialect: Dialect): NonNullable<Format.Format["readGames"]> => {
  function* transcripts(text: string, context: Format.Context): Generator<Format.Transcript> {
    const { players } = context.game.parts
    const hasTags = /^ *\[\w+ +"/m.test(text)
    let isFirst = true
    for (const sheet of sheetsIn(text, dialect, context.isNamed)) {
      const { line, tags, moves, warnings, number, firstNumber, result, fault } = sheet
      // A title above the tags, or a signature below the result, is no game.
      if (hasTags && tags.size === 0 && !fault && !number && !moves.some((it) => IS_MOVE.test(it.text))) continue
      const known = (tag: string): string | undefined =>
        tags
          .get(tag.toLowerCase())
          ?.trim()
          .replace(/^[-?]$/, "") || undefined
      const objection = dialect.objection(tags, context)
      const [closing, tagged] = [result, known("result")?.replaceAll("½", "1/2")].map((it) => dialect.results[it ?? ""])
      const claims = [closing, tagged].filter((it) => it !== undefined && it !== "open")
      const said = claims.at(0)
      if (claims.some((it) => it !== said))
        warnings.add(`The Result tag says ${known("result")}, but the moves close with ${result}, which is taken.`)
      // A list of moves alone may go on from a board that is given beside it.
      if (!known("fen") && (known("setup") === "1" || (firstNumber > 1 && (tags.size > 0 || !isFirst))))
        warnings.add("The game seems to begin at a later position, but has no FEN tag, so it is played from the start.")
      const isWhole = result !== undefined || moves.at(-1)?.text.endsWith("#")
      if (!isWhole && (said !== undefined || Number(known("plycount")) > moves.length) && moves.length > 0)
        warnings.add("The moves do not close with the result. Is the game cut short?")
      isFirst = false
      yield {
        line,
        moves: objection ? [] : moves,
        board: objection ? undefined : known("fen"),
        names: Object.fromEntries(players.map((mark, i) => [mark, known(sideOf(players, i))])),
        date: /^\d{4}\D\d\d\D\d\d$/.exec(known("date") ?? known("utcdate") ?? "")?.[0].replace(/\D/g, "-"),
        winner: typeof said === "number" ? players[said] : undefined,
        isDrawn: said === "draw",
        warnings: [...warnings],
        fault: objection ? { text: objection, line } : fault,
      }
    }
  }
  return (typed, context) => {
    const text = cleaned(typed)
    return context.isNamed || SIGNS.test(text) ? transcripts(text, context) : undefined
  }
}

/** What the files call a player. The first is White, unless the game calls them Black. */
export const sideOf = (players: ReadonlyArray<string>, player: number): string =>
  (player === 0) === (players[0] === "Black") ? "Black" : "White"
