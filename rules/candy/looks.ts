import type { Cell } from "gridrules"

/** The colours of the candy games, each with a shape of its own, so that they can be told apart without colour. */
export const PALETTE: ReadonlyArray<{
  readonly symbol: string
  readonly shape: Cell.Shape
  readonly color: Cell.Color
}> = [
  { symbol: "o", shape: "disc", color: "red" },
  { symbol: "*", shape: "star", color: "yellow" },
  { symbol: "#", shape: "square", color: "green" },
  { symbol: "@", shape: "diamond", color: "blue" },
  { symbol: "%", shape: "hexagon", color: "purple" },
  { symbol: "~", shape: "drop", color: "orange" },
]
