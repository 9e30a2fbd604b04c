// The outlines of the pieces that are drawn as figures, in a square of 100 by 100.
import type * as Cell from "../core/data/declarations/Cell.js"

/** The parts of a figure from back to front, the lines that are drawn on it, and where the light catches it. */
export type Outline = readonly [parts: ReadonlyArray<string>, lines: string, glint: string]

/** The one part that is not in its figure's colour. */
export const FACE = "M50 11a16 16 0 1 0 .01 0Z"

const ball = (x: number, y: number, radius: number): string => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`

/** A rounded bar around the middle. */
const band = (top: number, width: number, height = 7): string =>
  `M${50 - width / 2} ${top}h${width}a1 1 0 0 1 0 ${height}h${-width}a1 1 0 0 1 0 ${-height}Z`

const foot = (width: number): string => `M${50 - width / 2} 90v-4q0-8 9-9h${width - 18}q9 1 9 9v4Z`

export const OUTLINES: Readonly<Record<Exclude<Cell.Figure, "crowned">, Outline>> = {
  pawn: [
    ["M43 50C43 62 39 71 34 78H66C61 71 57 62 57 50Z", ball(50, 33, 13), band(45, 22), foot(48)],
    "",
    "M43 32q1-5 6-6M33 84h12",
  ],
  rook: [
    ["M36 40 33 78H67L64 40Z", "M27 16h11v9h6v-9h12v9h6v-9h11v17l-8 9H35l-8-9Z", band(70, 34), foot(56)],
    "M34 34h32",
    "M41 48l-1 16M29 84h14",
  ],
  bishop: [
    [
      "M43 62C43 69 39 74 34 78H66C61 74 57 69 57 62Z",
      "M50 17C38 26 31 37 32 46q1 8 8 12h20q7-4 8-12C69 37 62 26 50 17Z",
      ball(50, 13, 5),
      band(57, 26),
      foot(54),
    ],
    "M59 31 50 44",
    "M38 45q0-8 7-15M30 84h13",
  ],
  knight: [
    [
      "M31 78C31 66 41 61 47 49C43 53 38 53 34 55C31 60 26 62 22 59C17 56 16 52 18 48C22 41 27 35 29 29C31 25 35 22 38 21L39 10 48 18C70 19 79 43 72 78Z",
      foot(56),
    ],
    "M37 33l-2 2M24 50h.1M47 49q4-4 4-9M55 27C65 34 69 50 66 69",
    "M39 71q3-5 8-10M29 84h14",
  ],
  queen: [
    [
      "M33 70 17 31 35 50 32 20 45 46 50 15 55 46 68 20 65 50 83 31 67 70Z",
      ball(16, 29, 5) + ball(32, 19, 5) + ball(50, 13, 5) + ball(68, 19, 5) + ball(84, 29, 5),
      band(69, 36, 8),
      foot(58),
    ],
    "M37 62q13-4 26 0",
    "M28 84h14",
  ],
  king: [
    [
      "M46.5 6h7v6h6v7h-6v12h-7V19h-6v-7h6Z",
      "M33 70C29 60 16 55 17 43C18 30 38 28 50 44C62 28 82 30 83 43C84 55 71 60 67 70Z",
      "M50 27c-12 0-10 15 0 28c10-13 12-28 0-28Z",
      band(69, 36, 8),
      foot(58),
    ],
    "M50 57v5M37 63q13-4 26 0",
    "M24 45q0-7 8-6M28 84h14",
  ],
  crate: [
    [
      "M19 15h62q4 0 4 4v62q0 4-4 4H19q-4 0-4-4V19q0-4 4-4Z",
      "M26 26h48v48H26Z",
      "M26 26h8l40 40v8h-8L26 34Z",
      "M74 26v8L34 74h-8v-8l40-40Z",
    ],
    "",
    "M21 20.5h22",
  ],
  person: [
    [
      "M37 68v15q-6 1-6 7h16l3-14 3 14h16q0-6-6-7V68Z",
      "M42 41q-13 1-17 14l-3 10q3 6 9 3l5-11v14h28V57l5 11q6 3 9-3l-3-10q-4-13-17-14Z",
      FACE,
      "M34 24c0-20 32-20 32 0h7v1H34Z",
    ],
    "M44 31v1M56 31v1M46 37q4 2 8 0",
    "M41 18q2-4 7-4",
  ],
}

/** What lies on a crowned piece. */
export const CROWN = "M35 62 30 38 41 48 50 32 59 48 70 38 65 62Z"
