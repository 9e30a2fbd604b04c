// Reads what SGF and GGF have in common: games in round brackets, which are made of properties such as `B[dd]`.
import type { Format } from "gridrules"
import { cleaned, MOST_MOVES, MOST_TOKENS, quoted } from "../text.js"

export interface Property {
  /** In capitals. */
  readonly name: string
  /** What stands in its first brackets, or in some later ones, with no escapes and no space around it. */
  readonly value: string
  readonly line: number
}

/** One game, with none of its side lines. */
export interface Tree {
  readonly line: number
  /** A property that has several values is there once for each. */
  readonly properties: Array<Property>
  readonly warnings: Array<string>
  /** Why it cannot be read past its properties. */
  fault?: Format.Token
}

/** Some servers open a bracket before every move, so this is more than a long game has. */
const DEEPEST = 2000

const OPENER = String.raw`\(\s{0,99}(?:;[\s;]{0,99}(?:[()]|[A-Za-z]{1,30}\s{0,99}\[)|[A-Z]{1,2}\[)`
const PROPERTY = /\b(?:[BW]|A[BWE]|GM|SZ)\[/
/** A value whose last bracket is not its own has lost its end to a backslash, as in some encodings of Chinese. */
const OVERRUN = /\\\][\s;()]*[A-Z]{1,2}\[[^\][]*$/
const TYPED_NAMES: Partial<Record<string, string>> = { size: "SZ", komi: "KM" }

/** Old files write `AddBlack` for `AB`, and people type `sz`. */
const nameOf = (word: string): string =>
  word.length <= 2
    ? word.toUpperCase()
    : ((Object.hasOwn(TYPED_NAMES, word.toLowerCase()) ? TYPED_NAMES[word.toLowerCase()] : undefined) ??
      word.replace(/[a-z]/g, ""))

/** Where the value that begins at an index ends, or -1. */
const closing = (text: string, from: number): number => {
  for (let at = from; at < text.length; at += text[at] === "\\" ? 2 : 1) if (text[at] === "]") return at
  return -1
}

function* treesOf(text: string): Generator<Tree> {
  const [opener, token] = [new RegExp(OPENER, "g"), /[\s;]*(?:([A-Za-z]{1,30})\s*(?=\[)|[^\s;])/y]
  let [line, counted] = [1, 0]
  const lineAt = (index: number): number => {
    for (; counted < index; counted++) if (text[counted] === "\n") line++
    return line
  }

  /** Reads a game, and gives the index after it. The main line ends where the first bracket closes. */
  const read = (tree: Tree, from: number): number => {
    const refuse = (why: string, at = line): void => void (tree.fault ??= { text: why, line: at })
    const giveUp = (why: string): number => {
      tree.properties.length = 0
      tree.fault = { text: why, line }
      return text.length
    }
    let [depth, isMain, name, moves] = [0, true, undefined as string | undefined, 0]
    let hasClosed = false
    token.lastIndex = from
    for (let found, count = 0; (found = token.exec(text)); count++) {
      const [at, word] = [token.lastIndex - 1, found.at(1)]
      lineAt(at)
      if (count > MOST_TOKENS) return giveUp(`A game has at most ${MOST_TOKENS} words, with its side lines.`)
      if (found[0].includes(";")) name = undefined
      if (hasClosed && word !== undefined) refuse("The game goes on after a side line, where SGF has only ( or ).")
      hasClosed = word === undefined && text[at] === ")"
      if (word !== undefined) {
        name = nameOf(word)
      } else if (text[at] === "[") {
        const end = closing(text, at + 1)
        if (end < 0) {
          refuse("A value opens with [ and never closes. Is the file cut short?")
          return text.length
        }
        token.lastIndex = end + 1
        if (name === undefined) refuse("This [ follows no name.")
        if (name === undefined || !isMain || tree.fault) continue
        const written = text.slice(at + 1, end)
        if (OVERRUN.test(written.slice(-200)) && tree.warnings.length === 0)
          tree.warnings.push(`The value of ${name} on line ${line} goes on past a \\], and may hide what follows that.`)
        tree.properties.push({ name, value: written.replace(/\\\n|\\([^])/g, "$1").trim(), line })
        if (/^[BW]$/.test(name) && ++moves > MOST_MOVES) return giveUp(`A game has at most ${MOST_MOVES} moves.`)
      } else if (text[at] === "(") {
        name = undefined
        if (++depth > DEEPEST) return giveUp(`Side lines lie more than ${DEEPEST} deep.`)
      } else if (text[at] === ")") {
        ;[name, isMain] = [undefined, false]
        if (--depth === 0) return at + 1
      } else if (!tree.fault) {
        const [stray] = text.slice(at, at + 20).split("\n")
        refuse(`${quoted(stray)} is no property, such as B[…]. Inside a value, a ] is written \\].`)
      }
    }
    refuse("The game opens with ( and never closes. Is the file cut short?", tree.line)
    return text.length
  }

  /** A title or a signature is no part of a game, but what looks like one's moves must not be lost unsaid. */
  const skip = (tree: Tree, from: number, to: number): void => {
    const outside = text.slice(from, to)
    const [property, moves] = [PROPERTY, /^[ \t]*(?:\{|[a-z]\d\d?\b)/m].map((it) => outside.search(it))
    if (property >= 0) {
      const why = "This lies outside the game's round brackets. Is there one too many, or too few?"
      tree.fault ??= { text: why, line: lineAt(from + property) }
    } else if (moves >= 0) tree.warnings.push(`The text outside the game, on line ${lineAt(from + moves)}, is skipped.`)
  }

  const next = (from: number): number => {
    opener.lastIndex = from
    return opener.exec(text)?.index ?? text.length
  }
  for (let at = next(0), isFirst = true; at < text.length; isFirst = false) {
    const before: Tree = { line, properties: [], warnings: [] }
    if (isFirst) skip(before, 0, at)
    const tree = { ...before, line: lineAt(at) }
    const end = read(tree, at)
    at = next(end)
    skip(tree, end, at)
    yield tree
  }
}

/** The members of a format whose games are such trees. */
export const treeReader = (
  name: string,
  transcriptOf: (tree: Tree, context: Format.Context) => Format.Transcript,
): Pick<Format.Format, "opens" | "readGames"> => {
  function* transcripts(text: string, context: Format.Context): Generator<Format.Transcript> {
    for (const tree of treesOf(text)) yield transcriptOf(tree, context)
  }
  return {
    opens: (line) => !/^[\s\p{Cf}]*\{/u.test(line) && (/\(\s*;|^[\s\p{Cf}]*\(\s*$/u.test(line) || PROPERTY.test(line)),
    readGames: (typed, context) => {
      const text = cleaned(typed)
      if (new RegExp(OPENER).test(text)) return transcripts(text, context)
      const fault = { text: `This is no game in ${name}, which stands between (; and ).`, line: 1 }
      return context.isNamed || PROPERTY.test(text) ? [{ line: 1, moves: [], fault }] : undefined
    },
  }
}

/** The first value of some name that is not empty. */
export const valueIn = ({ properties }: Tree, name: string): string | undefined =>
  properties.find((it) => it.name === name && it.value !== "")?.value

export const isMove = ({ name }: Property): boolean => name === "B" || name === "W"

/** A game that is not to be played at all. */
export const refused = (why: string, line: number): Format.Transcript => ({
  line,
  moves: [],
  fault: { text: why, line },
})

/** The players' names and the day, which both formats give alike. */
export const headingOf = (tree: Tree, players: ReadonlyArray<string>): Format.Heading => {
  const nameAt = (i: number): string | undefined =>
    valueIn(tree, i === 0 ? "PB" : "PW")
      ?.replace(/\s/g, " ")
      .replace(/^\?$/, "") || undefined
  const day = /^(\d{4})\D(\d\d?)\D(\d\d?)(?!\d)/.exec(valueIn(tree, "DT") ?? "")?.slice(1)
  return {
    names: Object.fromEntries(players.slice(0, 2).map((mark, i) => [mark, nameAt(i)])),
    date: day?.map((part) => part.padStart(2, "0")).join("-"),
  }
}
