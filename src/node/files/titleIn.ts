/** The title of a level in a collection: a `Title:` line under it, or else the comment just above it. */
export const titleIn = (lines: ReadonlyArray<string>, line: number, nextLine: number): string | undefined => {
  const under = lines.slice(line, nextLine - 1).flatMap((it) => /^title\s*:(.*)/i.exec(it)?.[1] ?? [])
  const above = lines.slice(Math.max(0, line - 3), line - 1).findLast((it) => it.trim() !== "")
  return (under.at(0) ?? /^\s*;(.*)/.exec(above ?? "")?.[1])?.replace(/^\s*(level\s*)?\d+(\W+|$)/i, "").trim()
}
