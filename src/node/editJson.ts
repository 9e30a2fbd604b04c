// Changes values in JSON as people write it, and leaves every other character where it is.
import { applyEdits, findNodeAtLocation, type JSONPath, modify, parseTree } from "jsonc-parser"
import { straighten } from "./looseJson.js"

const treeOf = (text: string): ReturnType<typeof parseTree> =>
  parseTree(straighten(text), [], { allowTrailingComma: true })

/** On one line, with a space after each comma and colon. */
const written = (value: unknown): string =>
  JSON.stringify(value, undefined, 1)
    .replace(/(?<=,)\n */g, " ")
    .replace(/\n */g, "")

/** Whether the text has a value at a path. */
export const hasValueAt = (text: string, path: Readonly<JSONPath>): boolean => {
  const tree = treeOf(text)
  return tree !== undefined && findNodeAtLocation(tree, [...path]) !== undefined
}

/**
 * Replaces the value at a path, or adds a field to the outermost object: before its first list or object, where the short
 * fields usually end, and spaced as the first field is. The text must be an object that `parseLooseJson` reads.
 */
export const withValueAt = (text: string, path: Readonly<JSONPath>, value: unknown): string => {
  const fields = treeOf(text)?.children ?? []
  const isLong = (name: string): boolean =>
    fields.some(({ children = [] }) => children[0].value === name && children[1].children !== undefined)
  const getInsertionIndex = (names: Array<string>): number =>
    names.some(isLong) ? names.findIndex(isLong) : names.length
  // The straightened text has every character in its place, so its edits fit the text itself.
  const [edit] = modify(straighten(text), [...path], 0, { getInsertionIndex })
  if (hasValueAt(text, path)) return applyEdits(text, [{ ...edit, content: written(value) }])
  const field = `${JSON.stringify(path[0])}: ${written(value)}`
  const space = /\r?\n[\t ]*$/.exec(text.slice(0, fields.at(0)?.offset ?? 0))?.[0] ?? " "
  if (!edit.content.startsWith(","))
    return applyEdits(text, [{ ...edit, content: fields.length > 0 ? `${space}${field},` : field }])
  // A comment at the end of a line is about the field before it, and stays on that line.
  const [rest, comma] = /^([\t ]*,)?[\t ]*(?:\/\/.*|\/\*.*?\*\/)(?=\r?\n)/.exec(text.slice(edit.offset)) ?? ["", ","]
  if (rest === "" || space === " ") return applyEdits(text, [{ ...edit, content: `,${space}${field}` }])
  const content = comma ? `${rest}${space}${field},` : `,${rest}${space}${field}`
  return applyEdits(text, [{ offset: edit.offset, length: rest.length, content }])
}
