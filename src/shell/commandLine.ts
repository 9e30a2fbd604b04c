// Writes a set-up as the flags of a command, for reports that tell their reader how to see a game again.
import { printable } from "../core/text/wording.js"

const shellWord = (word: string): string =>
  /^[\w./:=@%+,-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`

/** Some words, quoted for a POSIX shell. */
export const commandLine = (words: ReadonlyArray<string>): string => words.map(shellWord).join(" ")

/** A flag and its value, or nothing if it has none. */
export const flagWords = (name: string, value: string | undefined): Array<string> => (value ? [`--${name}`, value] : [])

/** An option's value, as `--set` reads it. */
export const optionText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value))

export const setupWords = (setup: {
  readonly size?: string | undefined
  readonly first?: string | undefined
  readonly board?: ReadonlyArray<string> | undefined
  readonly options?: Readonly<Record<string, unknown>> | undefined
}): Array<string> => [
  ...Object.entries(setup.options ?? {}).flatMap(([name, value]) => flagWords("set", `${name}=${optionText(value)}`)),
  ...flagWords("size", setup.size),
  ...flagWords("first", setup.first),
  ...flagWords("board", setup.board?.join("/")),
]
