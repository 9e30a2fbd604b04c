// Pictures of cells, as SVG text. It needs no DOM, and uses no ids, so any number of pictures can share a document.
import type * as Cell from "../core/data/declarations/Cell.js"
import type { Direction } from "../core/data/board/Direction.js"
import { escaped } from "../core/text/wording.js"
import { CROWN, FACE, OUTLINES, type Outline } from "./figures.js"

/** The shades of a colour, and the colour of text on it. */
export interface Paint {
  readonly main: string
  readonly light: string
  readonly dark: string
  readonly ink: string
}

const paint = (main: string, light: string, dark: string, ink = "#fff"): Paint => ({ main, light, dark, ink })

const PAINTS: Readonly<Record<Cell.Color, Paint>> = {
  red: paint("#ee3b4d", "#ff8b8f", "#a81a33"),
  orange: paint("#ff8a1f", "#ffc06b", "#b85208"),
  yellow: paint("#ffcd29", "#fff09a", "#bd8500", "#513800"),
  green: paint("#35bd4f", "#92ec8a", "#187a35"),
  teal: paint("#16b8b0", "#7cebdd", "#087473"),
  blue: paint("#2f8cf5", "#8ec9ff", "#1752b3"),
  purple: paint("#a052ee", "#d3a4ff", "#6326ab"),
  pink: paint("#fb64ae", "#ffb1d6", "#b82a72"),
  brown: paint("#8a5632", "#bd8757", "#4f2d17"),
  gray: paint("#b3bac8", "#dfe3ec", "#727b8f", "#272c38"),
  black: paint("#23252e", "#4b4f60", "#08090d"),
  white: paint("#f2efe8", "#ffffff", "#a9a497", "#3b362c"),
}

/** The shades of a colour. One that is not known, as a game in JavaScript can name, is gray. */
export const paintOf = (color: Cell.Color): Paint => PAINTS[Object.hasOwn(PAINTS, color) ? color : "gray"]

const rounded = (value: number): number => Math.round(value * 10) / 10

/** A polygon around the middle, from the top, whose corners take their distances from `radii` in turn. */
const radial = (corners: number, radii: ReadonlyArray<number>, middle = 49): string => {
  const points = Array.from({ length: corners }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / corners, radii[i % radii.length]]
    return `${rounded(50 + radius * Math.sin(angle))} ${rounded(middle - radius * Math.cos(angle))}`
  })
  return `M${points.join("L")}Z`
}

/** A solid shape: its outline, and the point where the light catches it. */
type Solid = readonly [outline: string, glintX: number, glintY: number]

const SOLIDS: Readonly<Record<Exclude<Cell.Shape, "cross" | "ring" | "tile" | "block" | "hole">, Solid>> = {
  disc: ["M50 14a34 34 0 1 0 .01 0Z", 36, 28],
  square: ["M28 19h44q8 0 8 8v42q0 8-8 8H28q-8 0-8-8V27q0-8 8-8Z", 33, 29],
  diamond: ["M50 11 84 48 50 85 16 48Z", 40, 33],
  triangle: ["M50 15 85 78H15Z", 44, 39],
  drop: ["M50 11C58 26 78 38 78 57a28 28 0 0 1-56 0C22 38 42 26 50 11Z", 39, 42],
  hexagon: [radial(6, [37], 48), 36, 30],
  heart: ["M50 83C8 56 10 20 33 19c9 0 14 5 17 12 3-7 8-12 17-12 23 1 25 37-17 64Z", 30, 32],
  star: [radial(10, [39, 21], 52), 43, 37],
  burst: [radial(16, [39, 28], 48), 38, 31],
  pawn: [
    "M50 12a12 12 0 0 0-7 22l-7 6 7 3c0 14-5 23-15 30v10h44V73c-10-7-15-16-15-30l7-3-7-6a12 12 0 0 0-7-22Z",
    46,
    19,
  ],
}

const solidOf = (shape: Cell.Shape | undefined): Solid | undefined =>
  Object.entries(SOLIDS).find(([name]) => name === shape)?.[1]

const filled = (outline: string, color: string, width: number, more = ""): string =>
  `<path d="${outline}" fill="${color}" stroke="${color}" stroke-width="${width}" stroke-linejoin="round"${more}/>`

const stroked = (outline: string, color: string, width: number, more = ""): string =>
  `<path d="${outline}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"${more}/>`

const lowered = (by: number): string => ` transform="translate(0 ${by})"`

const solid = ([outline, x, y]: Solid, { main, light, dark }: Paint): string =>
  filled(outline, "#000", 11, ` opacity=".2"${lowered(6)}`) +
  filled(outline, dark, 11, lowered(2)) +
  filled(outline, main, 7) +
  filled(outline, light, 7, ` opacity=".45" transform="translate(14 11.5) scale(.72)"`) +
  `<ellipse cx="${x}" cy="${y}" rx="7.5" ry="4" fill="#fff" opacity=".7" transform="rotate(-40 ${x} ${y})"/>`

const drawn = (outline: string, { main, light, dark }: Paint): string =>
  stroked(outline, dark, 15, lowered(2.5)) +
  stroked(outline, main, 14) +
  stroked(outline, light, 3.5, ` opacity=".55"${lowered(-2.5)}`)

const slab = ({ main, dark }: Paint): string =>
  `<rect x="4" y="6" width="92" height="91" rx="11" fill="${dark}"/>` +
  `<rect x="4" y="3" width="92" height="89" rx="11" fill="${main}"/>`

const BRICKS = "M6 32h88M6 63h88M36 5v27M68 5v27M20 32v31M80 32v31M36 63v27M68 63v27"

const body = (shape: Cell.Shape, colors: Paint): string => {
  if (shape === "hole") return ""
  if (shape === "cross") return drawn("M27 26 73 72M73 26 27 72", colors)
  if (shape === "ring") return drawn("M50 22a27 27 0 1 0 .01 0Z", colors)
  if (shape === "tile") return slab(colors)
  if (shape !== "block") return solid(solidOf(shape) ?? SOLIDS.disc, colors)
  return slab(colors) + stroked(BRICKS, colors.light, 3, lowered(2.5)) + stroked(BRICKS, colors.dark, 3)
}

/** A nested `svg` shows only what is inside its box, which cuts a stripe to the outline with no need for an id. */
const stripes = (outline: string, across: boolean): string =>
  [28, 45, 62]
    .map((at) => {
      const [x, y, width, height] = across ? [0, at + 1, 100, 9] : [at + 0.5, 0, 9, 100]
      const box = `x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`
      return `<svg ${box}>${filled(outline, "#fff", 7, ` opacity=".92"`)}</svg>`
    })
    .join("")

const SPRINKLES: ReadonlyArray<readonly [string, Cell.Color]> = [
  ["M46 24l7-2", "yellow"],
  ["M64 28l5 6", "pink"],
  ["M27 41l4-6", "green"],
  ["M43 38l6 4", "blue"],
  ["M59 47l6-4", "white"],
  ["M74 49l1 7", "orange"],
  ["M26 55l6 4", "pink"],
  ["M42 57l5-5", "red"],
  ["M56 61l7 2", "green"],
  ["M40 71l7 2", "yellow"],
  ["M58 74l5-2", "blue"],
]

const trimmed = (picture: string, { shape, trim }: Cell.Look, { main, light, dark }: Paint): string => {
  if (trim === "sprinkles")
    return picture + SPRINKLES.map(([at, color]) => stroked(at, PAINTS[color].light, 5)).join("")
  if (trim === "wrapper") {
    const twists = "M22 49 5 30l3 19-3 19ZM78 49l17-19-3 19 3 19Z"
    return (
      filled(twists, dark, 7) +
      filled(twists, light, 3) +
      `<rect x="16" y="15" width="68" height="68" rx="15" fill="${light}" stroke="${main}" stroke-width="4"/>` +
      `<g transform="translate(15 14.5) scale(.7)">${picture}</g>` +
      stroked("M23 40V30q0-8 8-8h10", "#fff", 4)
    )
  }
  const [outline] = solidOf(shape) ?? SOLIDS.square
  const isAcross = trim === "stripes-across"
  return isAcross || trim === "stripes-down" ? picture + stripes(outline, isAcross) : picture
}

const INK = "#1d1a22"

/** Each part has a dark edge, so a white figure stands out on a light square, and a black one has light lines. */
const figure = ([parts, lines, glint]: Outline, color: Cell.Color): string => {
  const { main, light } = paintOf(color)
  const [fill, line, shine] = color === "black" ? ["#3a3947", "#d5d2e0", "#77758a"] : [main, INK, light]
  return (
    filled(parts.join(""), "#000", 5, ` opacity=".2"${lowered(2.5)}`) +
    parts
      .map(
        (it) =>
          `<path d="${it}" fill="${it === FACE ? "#ffd9b0" : fill}" stroke="${INK}" stroke-width="3" stroke-linejoin="round"/>`,
      )
      .join("") +
    stroked(glint, shine, 3) +
    stroked(lines, line, 3)
  )
}

const crown = filled(CROWN, "#5c3c00", 8) + filled(CROWN, PAINTS.yellow.main, 3) + stroked("M38 57h24", "#5c3c00", 2)

const lettering = (text: string, largest: number, room: number, color: string, edge?: string): string => {
  const size = Math.round(Math.min(largest, room / (0.66 * Array.from(text).length)))
  const outline = edge
    ? ` stroke="${edge}" stroke-width="${size / 5}" stroke-linejoin="round" paint-order="stroke"`
    : ""
  const font = `font-family="system-ui,sans-serif" font-weight="800" font-size="${size}"`
  return `<text x="50" y="${rounded(49 + size * 0.35)}" text-anchor="middle" ${font} fill="${color}"${outline}>${escaped(text)}</text>`
}

/** Anything that has a picture. */
export interface Drawable extends Pick<Cell.Kind, "look" | "symbol"> {
  /** The way that a picture of its own is turned, which is drawn pointing down. */
  readonly toward?: Direction | undefined
  /** What it is called. A skin finds its picture by that. */
  readonly label?: string | undefined
  /** What it is, if it is no piece. Each has its badge in a corner of its own, since one cell may show all three. */
  readonly role?: "cover" | "sign" | undefined
}

const stock = ({ look, symbol }: Drawable): string => {
  const { color, text } = look
  const shape = look.figure ? (look.shape ?? "disc") : look.shape
  const outline = Object.entries(OUTLINES).find(([name]) => name === look.figure)?.[1]
  if (outline) return figure(outline, color ?? "gray") + (text ? lettering(text, 34, 60, "#fff", INK) : "")
  if (shape === "hole" || (symbol === "." && shape === undefined && text === undefined)) return ""
  if (shape === undefined) return lettering(text ?? symbol, 62, 86, color ? paintOf(color).main : "currentColor")
  const colors = paintOf(color ?? "gray")
  const picture = trimmed(body(shape, colors), look, colors) + (look.figure === "crowned" ? crown : "")
  // With no colour or outline of its own to tell it from its fellows, a shape carries its symbol.
  const isKnown = solidOf(shape) !== undefined || ["cross", "ring", "tile", "block"].includes(shape)
  const words = text ?? (isKnown && color !== undefined && Object.hasOwn(PAINTS, color) ? "" : symbol)
  if (words === "") return picture
  if (shape !== "tile") return picture + lettering(words, shape === "block" ? 46 : 34, 60, "#fff", colors.dark)
  return picture + lettering(words, 46, 78, colors.ink, colors.ink === "#fff" ? colors.dark : undefined)
}

const TURNS = { down: 0, left: 90, up: 180, right: 270 }

const own = (paths: ReadonlyArray<Cell.Path>, { look, symbol, toward = "down" }: Drawable): string => {
  const shades = new Map<string, string>(Object.entries(paintOf(look.color ?? "gray")))
  const path = ({ d, fill = "none", stroke = "none", width = 3 }: Cell.Path): string => {
    const [inside, line] = [fill, stroke].map((it) => escaped(shades.get(it) ?? it))
    return `<path d="${escaped(d)}" fill="${inside}" stroke="${line}" stroke-width="${escaped(String(width))}"/>`
  }
  const emblem = look.shape !== "block" && look.shape !== "tile" && (look.shape ?? look.figure ?? look.text)
  return (
    `<g stroke-linecap="round" stroke-linejoin="round" transform="rotate(${TURNS[toward]} 50 50)">${paths.map(path).join("")}</g>` +
    (emblem ? `<g transform="translate(22 23) scale(.56)">${stock({ look, symbol })}</g>` : "")
  )
}

const CORNERS = { piece: "56 56", cover: "58 -2", sign: "-2 58" }

const badge = (text: string, { role, look }: Drawable): string => {
  const fill = role ? paintOf(look.color ?? "gray").light : "#fff"
  const plate = `<rect x="4" y="4" width="92" height="92" rx="${role ? 22 : 46}" fill="${fill}" stroke="${INK}" stroke-width="7"/>`
  return `<g class="badge" transform="translate(${CORNERS[role ?? "piece"]}) scale(${role ? 0.4 : 0.44})">${plate}${lettering(text, 72, 80, INK)}</g>`
}

/**
 * What is inside the picture of a cell, drawn in a square of 100 by 100. Empty cells and holes have nothing. A shape
 * that is not known is drawn as a disc, and a trim that is not known is left off.
 */
export const shapesOf = (it: Drawable): string =>
  (it.look.picture ? own(it.look.picture, it) : stock(it)) + (it.look.badge ? badge(it.look.badge, it) : "")

/** The picture of a cell: an `svg` element that fills its box. Its text is escaped, and screen readers skip it. */
export const svgOf = (kind: Drawable): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true">${shapesOf(kind)}</svg>`
