import * as Either from "effect/Either"
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser"
import { quote } from "../core/text/wording.js"

const MAX_DEPTH = 64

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
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|(?![^]))`
const SMART_STRING = String.raw`[“”„]([^"“”„\n]*)["“”]`
const FENCE = "^```.*"
const TOKEN = new RegExp(String.raw`${STRING}|${COMMENT}|${SMART_STRING}|([\p{Zs}\p{Cf}\x00\x1a\f]|${FENCE})`, "gmu")

/**
 * Mends typographic quotes, odd spaces and Markdown fences, outside strings and comments. Every character keeps its
 * place.
 */
const straighten = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(TOKEN, (token, quoted: string | undefined, space: string | undefined) =>
      quoted !== undefined ? `"${quoted}"` : space !== undefined ? " ".repeat(space.length) : token,
    )

/** The parser recurses, so depth is measured before it runs. */
const tooDeepAt = (text: string): number | undefined => {
  const scanner = createScanner(text, true)
  const closers: Array<string> = []
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const first = text.charAt(scanner.getTokenOffset())
    if (first === closers.at(-1)) closers.pop()
    else if (first === "[" || first === "{") closers.push(first === "[" ? "]" : "}")
    if (closers.length > MAX_DEPTH) return scanner.getTokenOffset()
  }
  return undefined
}

const repeatedKey = ({ type, children = [] }: Node): Node | undefined => {
  const seen = new Set<unknown>()
  for (const child of children) {
    const key = type === "object" ? child.children?.[0] : undefined
    if (key !== undefined && seen.has(key.value)) return key
    seen.add(key?.value)
    const inner = repeatedKey(child)
    if (inner !== undefined) return inner
  }
  return undefined
}

/** Where JSON goes wrong, and how. */
export interface JsonProblem {
  readonly line: number
  readonly column: number
  readonly reason: string
}

/** JSON as people write it: with comments, trailing commas and typographic quotes. */
export const parseLooseJson = (typed: string): Either.Either<unknown, JsonProblem> => {
  const text = straighten(typed)
  const problemAt = (offset: number, reason: string): Either.Either<never, JsonProblem> => {
    const lines = text.slice(0, offset).split("\n")
    return Either.left({ line: lines.length, column: lines[lines.length - 1].length + 1, reason })
  }
  const deep = tooDeepAt(text)
  if (deep !== undefined) return problemAt(deep, `brackets are nested more than ${MAX_DEPTH} deep`)

  const errors: Array<ParseError> = []
  const tree = parseTree(text, errors, { allowTrailingComma: true })
  if (errors.length > 0 || tree === undefined) {
    const [{ offset, error }] = errors
    return problemAt(offset, PROBLEMS[printParseErrorCode(error)] ?? "this is not JSON")
  }
  const key = repeatedKey(tree)
  if (key !== undefined) return problemAt(key.offset, `${quote(String(key.value))} is given twice`)
  // The parser's objects have no prototype, which Schema needs to print them.
  return Either.right(structuredClone<unknown>(getNodeValue(tree)))
}
