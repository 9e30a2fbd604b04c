// Finds the code in the manual and in TSDoc. After a block's language, `file=NAME` saves it under that name for the
// later blocks of its page, and `no-run` has it compiled only.
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

export interface Snippet {
  /** The page, and the line of the block's fence. */
  readonly place: string
  readonly name: string
  readonly code: string
  readonly runs: boolean
  /** The named blocks that came before it on its page. */
  readonly files: Readonly<Record<string, string>>
}

export const filesIn = (folders: ReadonlyArray<string>, ending: string) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
    .filter((path) => path.endsWith(ending))
    .sort()

const BLOCK = /^(?<indent> *)```(?<info>.*)\n(?<body>[^]*?)^ *```$/gm

export const snippetsIn = (page: string, text: string): Array<Snippet> => {
  const markdown = page.endsWith(".ts") ? text.replace(/^ *\* ?/gm, "") : text
  const files: Record<string, string> = {}
  return Array.from(markdown.matchAll(BLOCK)).flatMap(({ 1: indent, 2: info, 3: body, index }) => {
    const [language, ...marks] = info.trim().split(/\s+/)
    const code = body.replace(new RegExp(`^${indent}`, "gm"), "")
    const name = marks.find((mark) => mark.startsWith("file="))?.slice("file=".length)
    const place = `${page}:${markdown.slice(0, index).split("\n").length}`
    const snippet = { place, name: name ?? "snippet.ts", code, runs: !marks.includes("no-run"), files: { ...files } }
    if (name !== undefined) files[name] = code
    return ["ts", "typescript"].includes(language) ? [snippet] : []
  })
}

export const allSnippets = () =>
  [
    ...readdirSync(".").filter((name) => name === "README.md"),
    ...filesIn(["docs"], ".md"),
    ...filesIn(["src", "rules", "examples"], ".ts"),
  ].flatMap((page) => snippetsIn(page, readFileSync(page, "utf8")))
