// How pieces are declared, and found again among a game's cells.
import { Cell, type Rule } from "gridrules"
import { PALETTE } from "../candy/looks.js"
import { hasTrait } from "../traits.js"
import * as Piece from "./Piece.js"

/** The kind of a coloured candy. All the candies of a colour are in one group, so that they match each other. */
export const candyKind = <A extends Extract<Piece.Any, { readonly color: Piece.Color }>>(
  piece: A,
  about: {
    readonly suffix?: string
    readonly noun?: string
    readonly trim?: Cell.Look["trim"]
    readonly look?: Cell.Look
    readonly does?: string
    readonly dealt?: boolean
  },
): Cell.Kind<A> => {
  const { symbol, shape, color } = PALETTE[piece.color]
  return Cell.kind(piece, {
    symbol: symbol + (about.suffix ?? ""),
    label: about.noun === undefined ? color : `${color} ${about.noun}`,
    look: { shape, color, ...(about.trim && { trim: about.trim }), ...about.look },
    about: about.does,
    group: symbol,
    traits: about.dealt ? ["dealt"] : [],
  })
}

/** Every rule asks this of every kind each time that it is linked, and the Schema's test is slow. */
const known = new WeakMap<Cell.Kind, Piece.Any | undefined>()

/** The piece that a kind of cell stands for. A variant's own cells stand for none. */
export const pieceOf = (kind: Cell.Kind): Piece.Any | undefined => {
  if (!known.has(kind)) known.set(kind, Piece.isAny(kind.value) ? kind.value : undefined)
  return known.get(kind)
}

export const isTagged =
  (...tags: ReadonlyArray<Piece.Any["_tag"]>) =>
  (kind: Cell.Kind): boolean =>
    tags.some((tag) => tag === pieceOf(kind)?._tag)

export const isSpecial = isTagged("Striped", "Wrapped", "Bomb", "Fish")

/** The specials whose joint effects `pairings` has. The rule of any other has its own. */
export const isClassic = isTagged("Striped", "Wrapped", "Bomb")

/** A candy that does nothing but match. */
export const isPlain = (kind: Cell.Kind): boolean => pieceOf(kind)?._tag === "Plain" || hasTrait(kind, "dealt")

export const colorOf = (kind: Cell.Kind): Piece.Color | undefined => {
  const piece = pieceOf(kind)
  return piece !== undefined && "color" in piece ? piece.color : undefined
}

/** For each code, its colour, or -1. */
export const colorTable = (linker: Rule.Linker): Int32Array => linker.table((kind) => colorOf(kind) ?? -1)

/** For each code, that of another candy of the same colour, or 0 if it has no colour. */
export const dressTable = (linker: Rule.Linker, dress: (color: Piece.Color) => Piece.Any): Int32Array => {
  const codes = Piece.colors.map((color) => linker.code(dress(color)))
  return colorTable(linker).map((color) => (color < 0 ? 0 : codes[color]))
}
