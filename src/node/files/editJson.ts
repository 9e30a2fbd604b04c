// Changes values in JSON as people write it, and leaves every other character where it is.
import { isRecord, isString } from "effect/Predicate"
import { findNodeAtLocation, type JSONPath, type Node, parseTree } from "jsonc-parser"
import { isDeepStrictEqual } from "node:util"
import { straighten } from "./looseJson.js"

type Path = Readonly<JSONPath>

/** The straightened text has every character in its place, so its offsets fit the text itself. */
const find = (text: string, path: Path): Node | undefined => {
  const tree = parseTree(straighten(text), [], { allowTrailingComma: true })
  return tree && findNodeAtLocation(tree, [...path])
}

const nodeAt = (text: string, path: Path): Node => {
  const node = find(text, path)
  if (node === undefined) throw new Error(`it has no value at ${JSON.stringify(path)}`)
  return node
}

const endOf = ({ offset, length }: Node): number => offset + length

const spliced = (text: string, from: number, to: number, content = ""): string =>
  text.slice(0, from) + content + text.slice(to)

/** JSON on one line, spaced as a person would. */
export const inline = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`
  if (!isRecord(value)) return JSON.stringify(value)
  const fields = Object.entries(value).map(([name, it]) => `${JSON.stringify(name)}: ${inline(it)}`)
  return `{ ${fields.join(", ")} }`
}

/** The line break and the indent before the first item of a list or an object, if that has a line of its own. */
const breakIn = (text: string, { offset, children = [] }: Node): string | undefined =>
  /\r?\n[\t ]*$/.exec(text.slice(offset, children.at(0)?.offset ?? offset))?.[0]

const LONGEST_LINE = 80
const isRow = (item: unknown): boolean => isString(item) && !/^[a-z]{1,2}\d{1,3}$/.test(item)

/** The value of an outermost field, which follows `space`. The rows of a grid, and long lists, get a line for each item. */
const laidOut = (value: unknown, space: string | undefined): string => {
  const line = inline(value)
  if (space === undefined || !Array.isArray(value) || value.length < 2) return line
  if (line.length <= LONGEST_LINE && !value.every(isRow)) return line
  const deeper = space + space.replace(/\r?\n/, "")
  return `[${deeper}${value.map(inline).join(`,${deeper}`)}${space}]`
}

const written = (text: string, path: Path, value: unknown): string =>
  laidOut(value, path.length === 1 ? breakIn(text, nodeAt(text, [])) : undefined)

const replaced = (text: string, path: Path, value: unknown): string => {
  const node = nodeAt(text, path)
  return spliced(text, node.offset, endOf(node), written(text, path, value))
}

/** Adds the value of a path as its parent's item number `index`, spaced as the first item is. */
const inserted = (text: string, path: Path, index: number, value: unknown): string => {
  const parent = nodeAt(text, path.slice(0, -1))
  const item = (parent.type === "object" ? `${JSON.stringify(path.at(-1))}: ` : "") + written(text, path, value)
  const [items, space] = [parent.children ?? [], breakIn(text, parent)]
  if (items.length === 0) return spliced(text, parent.offset + 1, parent.offset + 1, item)
  if (index === 0) return spliced(text, items[0].offset, items[0].offset, `${item},${space ?? " "}`)
  const end = endOf(items[index - 1])
  // A comment at the end of a line is about the item before it, and stays on that line.
  const [rest, comma] = /^([\t ]*,)?[\t ]*(?:\/\/.*|\/\*.*?\*\/)(?=\r?\n)/.exec(text.slice(end)) ?? ["", ","]
  if (rest === "" || space === undefined) return spliced(text, end, end, `,${space ?? " "}${item}`)
  return spliced(text, end, end + rest.length, comma ? `${rest}${space}${item},` : `,${rest}${space}${item}`)
}

const withoutCommaAfter = (text: string, node: Node): string => {
  const gap = /^(?:\s|\/\/.*(?=[\r\n])|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/.exec(straighten(text).slice(endOf(node)))?.[0]
  return gap === undefined ? text : spliced(text, endOf(node) + gap.length - 1, endOf(node) + gap.length)
}

/** Takes out item number `index` of a list or an object, with its comma, and its line if nothing else is on that. */
const removed = (text: string, path: Path, index: number): string => {
  const items = nodeAt(text, path).children ?? []
  const [item, cut] = [items[index], withoutCommaAfter(text, items[index])]
  const [before, after] = [cut.slice(0, item.offset), cut.slice(endOf(item))]
  const joined = /^[\t ]*\r?\n/.test(after)
    ? before.replace(/(\r?\n)?[\t ]*$/, "") + after
    : index === items.length - 1 && !/\n[\t ]*$/.test(before)
      ? before.replace(/[\t ]+$/, "") + after
      : before + after.replace(/^[\t ]+/, "")
  return cut === text && index > 0 ? withoutCommaAfter(joined, items[index - 1]) : joined
}

const namesAt = (text: string, path: Path): Array<unknown> =>
  (nodeAt(text, path).children ?? []).map(({ children = [] }): unknown => children[0].value)

/** Whether the text has a value at a path. */
export const hasValueAt = (text: string, path: Path): boolean => find(text, path) !== undefined

/**
 * Replaces the value at a path, or adds a field to the outermost object: before its first list or object, where the short
 * fields usually end. The text must be an object that `parseLooseJson` reads.
 */
export const withValueAt = (text: string, path: Path, value: unknown): string => {
  if (hasValueAt(text, path)) return replaced(text, path, value)
  const fields = nodeAt(text, []).children ?? []
  const long = fields.findIndex(({ children = [] }) => children[1].children !== undefined)
  return inserted(text, path, long < 0 ? fields.length : long, value)
}

type Fields = Readonly<Record<string, unknown>>
type Items = ReadonlyArray<unknown>

const withFields = (text: string, path: Path, from: Fields, to: Fields): string => {
  let [edited, index] = [text, 0]
  for (const [name, value] of Object.entries(to)) {
    edited = Object.hasOwn(from, name)
      ? withChanges(edited, from[name], value, [...path, name])
      : inserted(edited, [...path, name], index, value)
    index = namesAt(edited, path).indexOf(name) + 1
  }
  const gone = Object.keys(from).filter((name) => !Object.hasOwn(to, name))
  return gone.reduce((it, name) => removed(it, path, namesAt(it, path).indexOf(name)), edited)
}

/** The items that both lists end with stay, so one that is taken from the middle moves no other from its comment. */
const withItems = (text: string, path: Path, from: Items, to: Items): string => {
  const shorter = Math.min(from.length, to.length)
  let [head, tail] = [0, 0]
  while (head < shorter && isDeepStrictEqual(from[head], to[head])) head++
  while (head + tail < shorter && isDeepStrictEqual(from.at(-1 - tail), to.at(-1 - tail))) tail++
  let edited = text
  for (let i = head; i < shorter - tail; i++) edited = withChanges(edited, from[i], to[i], [...path, i])
  for (let i = shorter - tail; i < to.length - tail; i++) edited = inserted(edited, [...path, i], i, to[i])
  for (let i = to.length; i < from.length; i++) edited = removed(edited, path, shorter - tail)
  return edited
}

/**
 * Makes a text that reads as `from` read as `to`, by the smallest edits. A new field goes after the one that it follows in
 * `to`. The only comments to be lost are those inside a value that is taken out.
 */
export const withChanges = (text: string, from: unknown, to: unknown, path: Path = []): string => {
  if (isDeepStrictEqual(from, to)) return text
  if (Array.isArray(from) && Array.isArray(to) && from.length > 0) return withItems(text, path, from, to)
  return isRecord(from) && isRecord(to) && Object.keys(from).length > 0
    ? withFields(text, path, from, to)
    : path.length === 0 && isRecord(to)
      ? spliced(text, nodeAt(text, path).offset, endOf(nodeAt(text, path)), objectText(to).trimEnd())
      : replaced(text, path, to)
}

/** A new file, with a field on each line. */
export const objectText = (fields: Fields): string => {
  const lines = Object.entries(fields).map(([name, value]) => `\n  ${JSON.stringify(name)}: ${laidOut(value, "\n  ")}`)
  return `{${lines.join(",")}\n}\n`
}
