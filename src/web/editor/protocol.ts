// What the editor's page and its server say to each other.

/** A level as its file has it: the board, the seed and the options side by side. */
export type Fields = Readonly<Record<string, unknown>>

/** A level on disk. */
export interface Stored {
  /** The name of its file. In a file of several levels, `#` and its number follow. */
  readonly id: string
  /** It changes with the text, and is empty if there is no such level on disk. */
  readonly stamp: string
  readonly fields: Fields
  /** What its file calls it, outside its fields. */
  readonly title?: string | undefined
  /** Why it cannot be read. */
  readonly problem?: string | undefined
}

export interface Listing {
  /** The path that the editor was given, in full. */
  readonly path: string
  /** A `collection` is one file in a format of the game's, which holds boards and nothing else. */
  readonly kind: "folder" | "file" | "collection"
  readonly levels: ReadonlyArray<Stored>
}

/** For each request, by its path: what is sent, and what comes back. */
export interface Calls {
  readonly list: readonly [object, Listing]
  /** Nothing is written unless the level on disk still has the stamp. Either way, the level on disk comes back. */
  readonly save: readonly [
    Pick<Stored, "id" | "stamp" | "fields">,
    { readonly isSaved: boolean; readonly level: Stored },
  ]
  /** The server names the file. */
  readonly create: readonly [{ readonly name: string; readonly fields: Fields }, Stored]
  /** The new ids come back, in the same order. */
  readonly order: readonly [{ readonly ids: ReadonlyArray<string> }, ReadonlyArray<string>]
  /** Reads a spreadsheet as `convert` does. */
  readonly convert: readonly [
    { readonly text: string },
    { readonly fields: Fields; readonly leftOut: ReadonlyArray<string> },
  ]
}

/** The header that holds the key from the editor's address. */
export const KEY_HEADER = "x-gridrules-key"
