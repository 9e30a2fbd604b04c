import type { Color, Look } from "../../core/data/declarations/Cell.js"

/** From the 256-colour palette: an ink that reads on dark and on light terminals, and a pale tint of it. */
const PALETTE: Readonly<Record<Color, readonly [ink: number, tint: number]>> = {
  red: [196, 217],
  orange: [208, 223],
  yellow: [178, 229],
  green: [34, 157],
  teal: [37, 159],
  blue: [33, 153],
  purple: [135, 183],
  pink: [205, 225],
  brown: [130, 180],
  gray: [244, 250],
  black: [16, 246],
  white: [231, 255],
}

const ink = (code: number): string => `38;5;${code}`
const ground = (code: number): string => `48;5;${code}`
const styled = (text: string, codes: ReadonlyArray<string>): string =>
  codes.length === 0 ? text : `\x1b[${codes.join(";")}m${text}\x1b[0m`

/** Faint text, for a terminal that takes colour. */
export const faint = (text: string): string => styled(text, ["2"])

/** Whether a look colours its whole cell, which hides any tint. */
export const fills = ({ color, shape }: Look): boolean => color !== undefined && (shape === "tile" || shape === "block")

/** The squares of a board that has markings: light ones, and brown ones. Both black and white can be read on each. */
const WOOD = { light: 137, dark: 94 }

const squareOf = (square: Color | "plain"): number =>
  square === "plain" ? WOOD.light : square === "brown" ? WOOD.dark : PALETTE[square][0]

const codesOf = (look: Look, tint: Color | undefined, square: Color | "plain" | undefined): Array<string> => {
  const { color } = look
  if (color !== undefined && fills(look)) return [ink(16), ground(PALETTE[color][1])]
  if (square && !tint && look.shape !== "hole") {
    const pale = color === undefined || color === "black" ? 16 : color === "white" ? 231 : PALETTE[color][1]
    return [...(color ? ["1"] : []), ink(pale), ground(squareOf(square))]
  }
  // Black and white each vanish on one kind of terminal, so they bring their own ground.
  if (color === "black") return ["1", ink(16), ground(PALETTE[tint ?? "gray"][1])]
  if (color === "white") return ["1", ink(231), ground(tint ? PALETTE[tint][0] : 240)]
  const under = tint ? [ground(PALETTE[tint][1])] : []
  if (color === undefined) return tint ? [ink(16), ...under] : []
  return ["1", ink(PALETTE[color][0]), ...under]
}

/** Text in the colours of a look, over the tint of an underlay if there is one, or else on a square of the board. */
export const paint = (text: string, look: Look, tint?: Color, square?: Color | "plain"): string =>
  styled(text, codesOf(look, tint, square))
