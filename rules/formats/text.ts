// What the readers of all formats do to text.

/** Undoes what editors do: every kind of line end, odd spaces and dashes, invisible characters and Markdown fences. */
export const cleaned = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\p{Cf}\0\x1a]|^```\w*$/gmu, "")
    .replace(/[^\P{Zs} ]/gu, " ")
    .replace(/[‐-―−]/g, "-")

/** The first lines that say something, each without the quotes and the empty cells that a spreadsheet puts around it. */
export const linesOf = (text: string, most: number): Array<string> => {
  const lines: Array<string> = []
  for (const [line] of cleaned(text).matchAll(/[^\s,;"'“](?:.*[^\s,;"'”])?/g)) {
    if (!line.startsWith("//") && lines.push(line) === most) break
  }
  return lines
}

/** A user's text, as it is shown inside a message. */
export const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`
