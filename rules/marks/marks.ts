import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import { Cell, Rule } from "gridrules"

/**
 * The marks of tic-tac-toe. An empty cell is `null`.
 *
 * @category cells
 */
export type Mark = "X" | "O"

/**
 * Encodes a mark as its letter.
 *
 * @category cells
 */
export const Mark: Schema.Schema<Mark> = Schema.Literal("X", "O")

const LOOKS: ReadonlyArray<Cell.Look> = [
  { shape: "cross", color: "red" },
  { shape: "ring", color: "blue" },
  { shape: "triangle", color: "green" },
  { shape: "diamond", color: "purple" },
  { shape: "star", color: "orange" },
  { shape: "hexagon", color: "teal" },
]

/** `O` is always the ring, and `X` the cross, whoever is first. */
const lookOf = (name: string, names: ReadonlyArray<string>): Cell.Look => {
  const fixed = ["X", "O"].indexOf(name)
  if (fixed >= 0) return LOOKS[fixed]
  const others = names.filter((it) => it !== "X" && it !== "O")
  return LOOKS[(2 + others.indexOf(name)) % LOOKS.length]
}

/**
 * A kind of cell for each name, which belongs to the player of that name.
 *
 * @category cells
 */
export const marks = <const Name extends string>(
  names: ReadonlyArray<Name>,
  options: {
    /** If true, the marks belong to nobody, as when `placeAny` lets each player put down either. */
    readonly shared?: boolean
    /** A look for each, in order. */
    readonly looks?: ReadonlyArray<Cell.Look>
    /** A character for each, in order, such as `"VH"`, to write it by on a board. By default it is written by its name. */
    readonly symbols?: string | undefined
  } = {},
): Rule.Rule<Cell.Kind<Name>> =>
  Rule.make("marks", {
    gives: names.map((name, i) =>
      Cell.kind(name, {
        symbol: Array.from(options.symbols ?? "").at(i),
        look: options.looks?.[i] ?? lookOf(name, names),
        owner: options.shared ? undefined : name,
        aliases: name === "O" ? ["0"] : [],
      }),
    ),
  })

/**
 * Marks that are drawn as discs, each in a colour: `discs({ X: "black", O: "white" })`.
 *
 * @category cells
 */
export const discs = <const Name extends string>(
  colors: Readonly<Record<Name, Cell.Color>>,
  options: {
    /** As for {@link marks}. */
    readonly symbols?: string | undefined
  } = {},
): Rule.Rule<Cell.Kind<Name>> =>
  marks(Record.keys(colors), { ...options, looks: Record.values(colors).map((color) => ({ shape: "disc", color })) })

/** The code of each player's mark. */
export const ownMarks = (rule: string, linker: Rule.Linker): Int32Array => {
  const { players, cells } = linker.parts
  const codes = Int32Array.from(players, (player) => cells.findIndex(({ owner }) => owner === player))
  if (codes.includes(-1) && players.length > 1) {
    linker.refuse(`"${rule}" needs a mark for each player: use alternate, or add marks(${JSON.stringify(players)}).`)
  }
  return codes
}
