import { escaped, printable } from "../core/text/wording.js"

/** Text that is HTML already. */
export interface Markup {
  readonly html: string
}

type Part = Markup | string | number | false | undefined | ReadonlyArray<Part>

const render = (part: Part): string => {
  if (part === false || part === undefined) return ""
  if (typeof part !== "object") return escaped(printable(String(part)))
  return "html" in part ? part.html : part.map(render).join("")
}

/** A template in which every string is escaped, control characters included, so that a level's name stays text. */
export const markup = (strings: TemplateStringsArray, ...parts: ReadonlyArray<Part>): Markup => ({
  html: strings.reduce((html, string, i) => html + render(parts[i - 1]) + string),
})
