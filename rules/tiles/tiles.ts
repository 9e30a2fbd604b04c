import { Cell, type Declare, Rule } from "gridrules"
import type { Spawned } from "../falling/refill.js"
import { milestone } from "./milestone.js"
import { spawning } from "./spawn.js"

const COLORS: ReadonlyArray<Cell.Color> = [
  "white",
  "gray",
  "yellow",
  "orange",
  "red",
  "pink",
  "purple",
  "blue",
  "teal",
  "green",
  "brown",
]

/**
 * Tiles that bear some numbers, each in a colour of its own. `0` is read as an empty cell.
 *
 * @category tiles
 */
export const numbers = (values: ReadonlyArray<number>): Rule.Rule<Cell.Kind<number> | Cell.Kind<null, ".">> =>
  Rule.make("cells", {
    gives: [
      Cell.kind(null, { symbol: ".", aliases: ["0", "-", "_"] }),
      ...values.map((value, i) =>
        Cell.kind(value, { look: { shape: "tile", color: COLORS.at(i) ?? "black", text: String(value) } }),
      ),
    ],
  })

/**
 * Tiles whose values are the powers of two, from 2 to 2^30, of which `start` are dealt as `spawn` deals them. `0` is
 * read as an empty cell.
 *
 * @category cells
 */
export const tiles = (
  start = 2,
  options: {
    /** The tile whose making is announced, by `Game.alerts`. Play goes on. */
    readonly announce?: number
  } = {},
): Rule.Rule<Cell.Kind<number> | Cell.Kind<null, "."> | typeof Spawned | Declare.Feature<"chance">> =>
  // Named apart from `spawn`, so that a variant can take out or replace the one and keep the other.
  Rule.all("tiles", [
    numbers(Array.from({ length: 30 }, (_, i) => 2 ** (i + 1))),
    Rule.atStart(...Array.from({ length: start }, () => spawning("dealTile"))),
    ...(options.announce === undefined ? [] : [milestone(options.announce)]),
  ])
