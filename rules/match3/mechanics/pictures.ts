// How the mechanics are drawn, each in a square of 100 by 100. What points somewhere points down.
import type { Cell } from "gridrules"

type Picture = ReadonlyArray<Cell.Path>

const INK = "#1d1a22"

const disc = (x: number, y: number, radius: number): string => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`

/** A line with a dark edge, which shows on any ground. */
const edged = (d: string, stroke: string, width: number): Picture => [
  { d, stroke: INK, width: width + 4 },
  { d, stroke, width },
]

export const CAGE: Picture = [
  ...edged("M24 9V91M41 9V91M59 9V91M76 9V91", "light", 2.5),
  ...edged("M14 8H86q6 0 6 6V86q0 6-6 6H14q-6 0-6-6V14q0-6 6-6Z", "main", 5),
]

export const CHOCOLATE: Picture = [
  { d: "M10 10H90V90H10Z", fill: "dark", stroke: "dark", width: 14 },
  ...["11 11", "54 11", "11 54", "54 54"].flatMap((corner) => [
    { d: `M${corner}h35v35h-35Z`, fill: "main", stroke: "main" },
    { d: `M${corner}m3 28v-25h25`, stroke: "light", width: 4 },
  ]),
]

export const CHERRIES: Picture = [
  ...edged("M30 54Q38 28 56 13Q68 34 69 56", "#7fd04f", 4),
  { d: "M56 13Q74 2 88 20Q68 30 56 13Z", fill: "#35bd4f", stroke: INK, width: 2.5 },
  { d: disc(29, 68, 19), fill: "#c4123f", stroke: "#fff" },
  { d: disc(69, 71, 19), fill: "#c4123f", stroke: "#fff" },
  { d: "M19 66q1-7 8-8M59 69q1-7 8-8", stroke: "#ffb1c4", width: 4 },
]

export const BOMB: Picture = [
  { d: "M26 26 18 18", stroke: "#8d93a3", width: 13 },
  { d: "M15 15l-8-8M15 4V9M4 15H9", stroke: "#ffcd29", width: 4.5 },
  { d: disc(50, 51, 36), fill: INK, stroke: "light", width: 5 },
]

export const FISH: Picture = [
  { d: "M74 50 95 26Q89 50 95 74ZM38 24Q56 4 66 30ZM44 76Q56 92 62 72Z", fill: "main", stroke: "dark", width: 4 },
  { d: "M4 50C16 14 64 14 80 50 64 86 16 86 4 50Z", fill: "light", stroke: "dark", width: 4 },
  { d: disc(20, 44, 4.5), fill: INK, stroke: "#fff", width: 2.5 },
]

const ring = (y: number): Picture => [
  { d: `M9 ${y}a41 8 0 1 0 0-.01Z`, fill: "dark", stroke: INK, width: 9 },
  { d: `M9 ${y}a41 8 0 1 0 0-.01Z`, stroke: "light", width: 5 },
  ...edged(`M41 ${y - 5}l9 8 9-8`, "#fff", 4),
]

export const WAY_IN: Picture = ring(93)
export const WAY_OUT: Picture = ring(7)

export const TRACK: Picture = [
  { d: "M5 1H95V99H5Z", fill: "#11131a" },
  { d: "M10 14H90M10 38H90M10 62H90M10 86H90", stroke: "#565d70", width: 6 },
  { d: "M5 2V98M95 2V98", stroke: "#ffcd29", width: 5 },
]

export const ARROW: Picture = [{ d: "M35 86H65L50 104Z", fill: "#fff", stroke: INK, width: 4 }]

export const EXIT: Picture = [{ d: "M39 81H61V89H73L50 105 27 89H39Z", fill: "#5df07a", stroke: INK }]

export const CHUTE: Picture = [
  { d: "M8-6H92L74 15H26Z", fill: "main", stroke: INK },
  ...edged("M50-2V9M43 3l7 7 7-7", "#fff", 3.5),
]

export const HAMMER: Picture = [
  ...edged("M20 84 58 40", "#d9a05b", 11),
  { d: "M52 8 92 44 74 64 34 28Z", fill: "#aab3c5", stroke: INK, width: 5 },
]

export const CROSSED_ARROWS: Picture = edged(
  "M10 30H26C50 30 46 70 70 70H88M10 70H26C50 70 46 30 70 30H88M76 17 89 30 76 43M76 57 89 70 76 83",
  "#2fd0c6",
  8,
)
