// How pieces are declared, and found again among a game's cells.
import { Cell, type Rule } from "gridrules"
import { PALETTE } from "../candy/looks.js"
import * as Piece from "./Piece.js"

/** The kind of a coloured candy. All the candies of a colour are in one group, so that they match each other. */
export const candyKind = (
  piece: Extract<Piece.Piece, { readonly color: Piece.Color }>,
  about: {
    readonly suffix?: string
    readonly noun?: string
    readonly trim?: Cell.Look["trim"]
    readonly dealt?: boolean
  },
): Cell.Kind<Piece.Piece> => {
  const { symbol, shape, color } = PALETTE[piece.color]
  return Cell.kind(piece, {
    symbol: symbol + (about.suffix ?? ""),
    label: about.noun === undefined ? color : `${color} ${about.noun}`,
    look: about.trim ? { shape, color, trim: about.trim } : { shape, color },
    group: symbol,
    traits: about.dealt ? ["dealt"] : [],
  })
}

/** Every rule asks this of every kind each time that it is linked, and the Schema's test is slow. */
const known = new WeakMap<Cell.Kind, Piece.Piece | undefined>()

/** The piece that a kind of cell stands for. A variant's own cells stand for none. */
export const pieceOf = (kind: Cell.Kind): Piece.Piece | undefined => {
  if (!known.has(kind)) known.set(kind, Piece.isPiece(kind.value) ? kind.value : undefined)
  return known.get(kind)
}

export const isTagged =
  (...tags: ReadonlyArray<Piece.Piece["_tag"]>) =>
  (kind: Cell.Kind): boolean =>
    tags.some((tag) => tag === pieceOf(kind)?._tag)

export const isSpecial = isTagged("Striped", "Wrapped", "Bomb")

export const colorOf = (kind: Cell.Kind): Piece.Color | undefined => {
  const piece = pieceOf(kind)
  return piece !== undefined && "color" in piece ? piece.color : undefined
}

/** For each code, its colour, or -1. */
export const colorTable = (linker: Rule.Linker): Int32Array => linker.table((kind) => colorOf(kind) ?? -1)

/** For each code, that of another candy of the same colour, or 0 if it has no colour. */
export const dressTable = (linker: Rule.Linker, dress: (color: Piece.Color) => Piece.Piece): Int32Array =>
  linker.table((kind) => {
    const color = colorOf(kind)
    return color === undefined ? 0 : linker.code(dress(color))
  })
