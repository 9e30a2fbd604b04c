// A compact help, in plain text, from what the commands declare to @effect/cli.
import type { HelpDoc } from "@effect/cli/HelpDoc"
import type { Span } from "@effect/cli/HelpDoc/Span"
import { isFlag, nameOf, type Parameter } from "./arguments.js"
import { table } from "../output/table.js"

const spanText = (span: Span): string =>
  span._tag === "Sequence"
    ? spanText(span.left) + spanText(span.right)
    : typeof span.value === "string"
      ? span.value
      : spanText(span.value)

const blocksOf = (doc: HelpDoc): Array<HelpDoc> =>
  doc._tag === "Sequence" ? [...blocksOf(doc.left), ...blocksOf(doc.right)] : [doc]

/** The paragraphs of a document, without their styles. */
export const paragraphsOf = (doc: HelpDoc): Array<string> =>
  blocksOf(doc).flatMap((block) => (block._tag === "Paragraph" ? spanText(block.value) : []))

const indented = (rows: ReadonlyArray<ReadonlyArray<string>>): Array<string> => table(rows).map((line) => `  ${line}`)

const written = (parameter: Parameter): string =>
  [nameOf(parameter), isFlag(parameter) && parameter.placeholder].filter(Boolean).join(" ")

/** The command, its arguments and the flags that it needs. */
export const synopsis = (name: string, parameters: ReadonlyArray<Parameter>): string => {
  const wanted = parameters.filter((it) => !isFlag(it)).map((it) => (it.optional ? `[${written(it)}]` : written(it)))
  return [name, ...wanted, ...parameters.filter((it) => isFlag(it) && !it.optional).map(written)].join(" ")
}

export const commandHelp = (
  name: string,
  summary: string,
  parameters: ReadonlyArray<Parameter>,
  doc: HelpDoc,
): Array<string> => {
  const definitions = blocksOf(doc).flatMap((block) => (block._tag === "DescriptionList" ? block.definitions : []))
  const rowOf = (parameter: Parameter): Array<string> => {
    // A definition starts with a paragraph about the type, which the placeholder makes needless.
    const own = definitions.find(([term]) =>
      spanText(term)
        .split(/[\s,()<>]|\.\.\./)
        .includes(nameOf(parameter)),
    )
    return [written(parameter), own ? (paragraphsOf(own[1]).at(1) ?? "") : ""]
  }
  const rows = [...parameters.filter((it) => !isFlag(it)), ...parameters.filter(isFlag)].map(rowOf)
  return [`Usage: gridrules ${synopsis(name, parameters)} [flags]`, "", `${summary}.`, "", ...indented(rows)]
}

export const programHelp = (commands: ReadonlyArray<readonly [synopsis: string, summary: string]>): Array<string> => [
  "Usage: gridrules COMMAND [flags]",
  "",
  ...indented(commands),
  "",
  "GAME is a name from `gridrules list`, or a .ts or .js file whose default export is a game.",
  "`gridrules COMMAND --help` shows a command's flags, and `gridrules --version` the version.",
]
