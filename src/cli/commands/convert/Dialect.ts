/**
 * What a number or a tile stands for: a cell's symbol; or an object with any of `cell`, a number of layers under a
 * level's field, such as `jelly`, and `true` under a field that lists cells, such as `exits`; or `null` for nothing.
 *
 * @category models
 */
export type Meaning = string | Readonly<Record<string, string | number | true>> | null

/**
 * How `convert` reads other programs' files as levels of one game, where the user's legend is silent.
 *
 * @category models
 */
export interface Dialect {
  /** The name of the game. */
  readonly game: string
  /** The cell of a place that has no tile. */
  readonly hole: string
  /** The cell of a place whose tiles do not say. */
  readonly any: string
  /** The cells that numbers stand for, from the first up. */
  readonly numbered: ReadonlyArray<string>
  /** The fields of a level that have a digit for each cell. */
  readonly layers: ReadonlyArray<string>
  /** What a word means, in a spreadsheet or as the name of a tile or a layer. `among` are all the file's words. */
  readonly meaningOf: (word: string, among: ReadonlySet<string>) => Meaning | undefined
  /** The fields of a level that another program's field stands for, if any. Its name is in lower case, with no gaps. */
  readonly fieldsOf: (name: string, value: unknown) => Readonly<Record<string, unknown>> | undefined
  /** The fields that a level with these cells has, unless its file says otherwise. */
  readonly defaultsFor: (cells: ReadonlySet<string>) => Readonly<Record<string, unknown>>
}
