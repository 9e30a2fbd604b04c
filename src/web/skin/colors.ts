// A skin's colours. They are only ever hex, so they can be measured, and can say nothing else in a style sheet.
import type * as Cell from "../../core/data/declarations/Cell.js"
import type { SkinColor, SkinData } from "./skinModel.js"

/** The parts of the page, and what each is. */
export const PAGE_COLORS: Readonly<Record<Exclude<SkinColor, Cell.Color>, string>> = {
  page: "behind everything",
  text: "words and numbers",
  soft: "labels and notes",
  card: "buttons, figures and dialogs",
  edge: "their outlines",
  accent: "the main buttons, and the levels on the map",
  board: "the board's frame",
  cell: "its cells",
  otherCell: "every other cell",
}

export const PAINT_COLORS: ReadonlyArray<Cell.Color> = [
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "purple",
  "pink",
  "brown",
  "gray",
  "black",
  "white",
]

/** What the styles have where a skin says nothing. */
export const THEMES = {
  light: { page: "#f5f2fc", text: "#241f38", soft: "#5d5775", card: "#ffffff", edge: "#dcd7ea", accent: "#5b3fd6" },
  dark: { page: "#151324", text: "#f0edfa", soft: "#b0aac9", card: "#252239", edge: "#423d5e", accent: "#b3a1ff" },
} as const

/** A colour as `#rrggbb` or `#rrggbbaa`, if it is one. Drawing programs often copy it with no `#`. */
export const hexOf = (value: unknown): string | undefined => {
  const digits =
    typeof value === "string" ? /^\s*#?((?:[\da-f]{3}){1,2}|(?:[\da-f]{4}){1,2})\s*$/i.exec(value)?.[1] : undefined
  return digits && `#${digits.length > 4 ? digits : digits.replace(/./g, "$&$&")}`.toLowerCase()
}

/** The colours of a skin that can be used. */
export const colorsOf = ({ colors = {} }: SkinData): Partial<Record<SkinColor, string>> =>
  Object.fromEntries(Object.entries(colors).flatMap(([name, value]) => (hexOf(value) ? [[name, hexOf(value)]] : [])))

const luminance = (hex: string): number =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const value = parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16) / 255
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
  }, 0)

/** WCAG's ratio, from 1 to 21. */
export const contrast = (a: string, b: string): number => {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05]
  return Math.max(one / other, other / one)
}

export const isDark = (hex: string): boolean => contrast(hex, "#ffffff") > contrast(hex, "#000000")

/** A skin that colours the page must fix the theme, or the system's could put our light text on its light cards. */
export const themeOf = (skin: SkinData): SkinData["theme"] => {
  const { card, page, text, soft, accent } = colorsOf(skin)
  const [ground, ink] = [card ?? page, text ?? soft ?? accent]
  if (skin.theme === "light" || skin.theme === "dark") return skin.theme
  if (ground) return isDark(ground) ? "dark" : "light"
  return ink === undefined ? undefined : isDark(ink) ? "light" : "dark"
}
