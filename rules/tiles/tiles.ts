import { Cell, Rule } from "gridrules"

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
 * Tiles whose values are the powers of two, from 2 to 2^30. `0` is read as an empty cell.
 *
 * @category cells
 */
export const tiles = (): Rule.Rule<Cell.Kind<number> | Cell.Kind<null, ".">> =>
  Rule.make("tiles", {
    gives: [
      Cell.kind(null, { symbol: ".", aliases: ["0", "-", "_"] }),
      ...Array.from({ length: 30 }, (_, i) => {
        const value = 2 ** (i + 1)
        return Cell.kind(value, { look: { shape: "tile", color: COLORS.at(i) ?? "black", text: String(value) } })
      }),
    ],
  })
