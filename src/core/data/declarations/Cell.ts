/**
 * The kinds of cell that rules declare: each a value, its symbol in text, and its look.
 *
 * @example
 * ```ts
 * import { Cell } from "gridrules"
 *
 * const Lamp = Cell.kind("on", { symbol: "#", look: { shape: "square", color: "yellow" } })
 * Lamp.symbol // => "#"
 * ```
 *
 * @module
 */
import type { Letter } from "../board/boardText.js"
import { frozenCopy, frozenIfData } from "../frozen.js"
import { drawable, flawsOf } from "./looks.js"

/**
 * The outlines that a page can draw.
 *
 * @category looks
 */
export type Shape =
  | "cross"
  | "ring"
  | "disc"
  | "square"
  | "diamond"
  | "triangle"
  | "drop"
  | "hexagon"
  | "heart"
  | "star"
  | "burst"
  | "pawn"
  | "tile"
  | "block"
  | "hole"

/**
 * The pieces that a page can draw as such. A `crowned` one is a draughts king.
 *
 * @category looks
 */
export type Figure = "king" | "queen" | "rook" | "bishop" | "knight" | "pawn" | "crowned" | "crate" | "person"

/**
 * The colours that a terminal and a page can both show.
 *
 * @category looks
 */
export type Color =
  "red" | "orange" | "yellow" | "green" | "teal" | "blue" | "purple" | "pink" | "brown" | "gray" | "black" | "white"

/**
 * One path of a picture, in a square of 100 by 100. A paint is a CSS colour, or else `main`, `light` or `dark`: a shade
 * of the look's colour.
 *
 * @category looks
 */
export interface Path {
  /** Its course, as in SVG. */
  readonly d: string
  /** The paint inside it; by default none. */
  readonly fill?: string | undefined
  /** The paint of its line; by default none. */
  readonly stroke?: string | undefined
  /** The width of its line; by default 3. */
  readonly width?: number | undefined
}

/**
 * How a cell is drawn. What is left out falls back to the cell's symbol, in the colour of text.
 *
 * @category looks
 */
export interface Look {
  /** Its outline. A `tile` or a `block` fills the cell, and a `hole` takes the cell out of the board. */
  readonly shape?: Shape | undefined
  /** A piece to draw in the place of the outline. */
  readonly figure?: Figure | undefined
  /** Its colour. */
  readonly color?: Color | undefined
  /** A pattern on top. */
  readonly trim?: "stripes-across" | "stripes-down" | "wrapper" | "sprinkles" | undefined
  /** A few characters written on it. */
  readonly text?: string | undefined
  /** A number or a letter on its corner, such as a bomb's count. A terminal shows only the symbol, which should say it. */
  readonly badge?: string | undefined
  /** A picture of its own, from back to front. A `shape` that does not fill the cell is drawn small, in its middle. */
  readonly picture?: ReadonlyArray<Path> | undefined
}

/**
 * What can be said of a kind of cell.
 *
 * @category declarations
 */
export interface Options<Symbol extends string = string> {
  /** How it is written; by default its value. The kind written `.` is the empty cell, which is otherwise `null`. */
  readonly symbol?: Symbol | undefined
  /** What else is read as it. */
  readonly aliases?: ReadonlyArray<string> | undefined
  /** What a screen reader calls it; by default its value, or its symbol. */
  readonly label?: string | undefined
  /** A sentence on what it does, for the legend. Kinds that have the same sentence share a line there. */
  readonly about?: string | undefined
  /** How it is drawn. */
  readonly look?: Look | undefined
  /** The player whose piece it is. */
  readonly owner?: string | undefined
  /** Kinds of one group count as alike in lines and matches. By default a kind is alone in the group of its symbol. */
  readonly group?: string | undefined
  /** Words that rules look for, such as `"fixed"`. The rules that read a trait say what it means. */
  readonly traits?: ReadonlyArray<string> | undefined
}

/**
 * The declaration of a kind of cell.
 *
 * @category declarations
 */
export interface Kind<out A = unknown, out Symbol extends string = string> extends Letter<A> {
  /** Tells declarations apart. */
  readonly _tag: "CellKind"
  /** How it is written. */
  readonly symbol: Symbol
  /** What a screen reader calls it. */
  readonly label: string
  /** A sentence on what it does. */
  readonly about?: string | undefined
  /** How it is drawn. */
  readonly look: Look
  /** The player whose piece it is. */
  readonly owner: string | undefined
  /** The kinds that it counts as alike. */
  readonly group: string
  /** Words that rules look for. */
  readonly traits: ReadonlyArray<string>
}

/**
 * Declares a kind of cell. Its value is a string, a number, or Effect data, so that `Equal.equals` can compare it.
 *
 * @category declarations
 */
export function kind<const A>(value: A, options: Options<"."> & Readonly<Record<"symbol", ".">>): Kind<A, ".">
export function kind<const A>(value: A, options?: Options): Kind<A>
export function kind<A>(value: A, options: Options = {}): Kind<A> {
  const symbol = options.symbol ?? String(value)
  return Object.freeze({
    _tag: "CellKind",
    value: frozenIfData(value),
    symbol,
    aliases: frozenCopy(options.aliases ?? []),
    label: options.label ?? (symbol === "." ? "empty" : typeof value === "string" ? value : symbol),
    about: options.about,
    look: drawable(options.look ?? {}),
    owner: options.owner,
    group: options.group ?? symbol,
    traits: frozenCopy(options.traits ?? []),
    ...flawsOf(`The cell "${symbol}"`, options.look),
  })
}
