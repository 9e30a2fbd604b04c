import * as Either from "effect/Either"
import { parse, printParseErrorCode, visit } from "jsonc-parser"
import { quote } from "../../core/text/wording.js"

const MAX_DEPTH = 64
const OPTIONS = { allowTrailingComma: true }

const PROBLEMS: Partial<Record<string, string>> = {
  InvalidSymbol: "this is not JSON; names and text go in double quotes",
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "something follows the end",
  UnexpectedEndOfComment: "a comment is not closed",
  UnexpectedEndOfString: "a closing quote is missing",
}

// A string or a comment need not be closed, or the search for its end would start again at every later quote.
const STRING = String.raw`"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?`
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|(?![^]))`
const SMART_STRING = String.raw`[“”„]([^"“”„\r\n]*)["“”]`
const BLANK = String.raw`[\p{Zs}\p{Cf}\t\x00\x1a\f]{1,1000}|^${"```"}.*`
const TOKEN = new RegExp(`${STRING}|${COMMENT}|${SMART_STRING}|(${BLANK})`, "gmu")

/**
 * Mends typographic quotes, odd spaces and Markdown fences, outside strings and comments. Every character keeps its
 * place. A long blank becomes a comment, which the parser skips, where it would collect spaces one by one.
 */
export const straighten = (text: string): string => {
  const mended = Buffer.from(text, "utf16le")
  for (const match of text.matchAll(TOKEN)) {
    const [quoted, blank] = [match.at(1), match.at(2)?.length ?? 0]
    const plain = quoted !== undefined ? `"${quoted}"` : blank < 4 ? " ".repeat(blank) : `/*${" ".repeat(blank - 4)}*/`
    if (plain !== "") mended.write(plain, 2 * match.index, "utf16le")
  }
  return mended.toString("utf16le")
}

/** Where JSON goes wrong, and how. */
export class JsonProblem extends Error {
  constructor(
    readonly line: number,
    readonly column: number,
    readonly reason: string,
  ) {
    super(reason)
  }
}

type Place = [offset: number, length: number, line: number, column: number, ...rest: Array<unknown>]

/** Throws the first problem, before any value is built. */
const check = (text: string, mostValues: number): void => {
  const refuse = (reason: string, [, , line, column]: Place): never => {
    throw new JsonProblem(line + 1, column + 1, reason)
  }
  /** The names so far in each bracket that is open. */
  const open: Array<Set<string>> = []
  let values = 0
  const count = (place: Place): void => {
    if (++values > mostValues) refuse(`there are more than ${mostValues.toLocaleString("en")} values`, place)
  }
  const begin = (...place: Place): void => {
    count(place)
    if (open.push(new Set()) > MAX_DEPTH) refuse(`brackets are nested more than ${MAX_DEPTH} deep`, place)
  }
  const end = (): void => void open.pop()
  const onObjectProperty = (name: string, ...place: Place): void => {
    const names = open[open.length - 1]
    // The parser would make its value the object's prototype.
    if (name === "__proto__") refuse(`${quote(name)} cannot be a name`, place)
    if (names.has(name)) refuse(`${quote(name)} is given twice`, place)
    names.add(name)
  }
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty,
      onLiteralValue: (_, ...place) => count(place),
      onError: (code, ...place) => refuse(PROBLEMS[printParseErrorCode(code)] ?? "this is not JSON", place),
    },
    OPTIONS,
  )
}

/** JSON as people write it: with comments, trailing commas and typographic quotes. */
export const parseLooseJson = (typed: string, mostValues = Infinity): Either.Either<unknown, JsonProblem> =>
  Either.try({
    try: (): unknown => {
      const text = straighten(typed)
      check(text, mostValues)
      return parse(text, [], OPTIONS)
    },
    // A text with millions of escapes exhausts the stack of a regular expression.
    catch: (thrown) => (thrown instanceof JsonProblem ? thrown : new JsonProblem(1, 1, "a text in it is too long")),
  })
