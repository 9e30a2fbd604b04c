// A skin as a style sheet. A browser runs no script in a picture that a sheet shows, and lets it load nothing.
import { paintOf } from "../../drawing/art.js"
import { colorsOf, isDark, PAINT_COLORS, themeOf, THEMES } from "./colors.js"
import type { SkinData } from "./skinModel.js"
import type { Place, Slot } from "./slots.js"

/** Any text as a string of CSS, which it cannot end. */
const quoted = (text: string): string =>
  `"${text.replace(/[^\w ,.:;/+=-]/gu, (character) => `\\${character.codePointAt(0)?.toString(16) ?? ""} `)}"`

/** Outweighs the rules of our own sheets. */
const ROOT = ".root.root.root.root"
const CELL = `${ROOT} .board:not([data-surface=rack]) [role=gridcell]:not([data-hole])`
const TILED = ":is([data-surface=paper], [data-surface=tray])"

const TURNS = `[data-toward=left] { --turn: 90deg } [data-toward=up] { --turn: 180deg } [data-toward=right] { --turn: 270deg }`

/** The selector that takes a place's picture, and the rules that take ours away. */
const dressing = (place: Place): readonly [target: string, rules: string] => {
  switch (place._tag) {
    case "Piece": {
      const svg = `svg[data-art=${quoted(place.label)}]`
      return [svg, `${svg} > ${place.keepsBadge ? ":not(.badge)" : "*"} { display: none }`]
    }
    case "Icon": {
      const svg = `:is(.figure, .boosters, .tips) svg[data-art=${quoted(place.label)} i]`
      return [svg, `${svg} > * { display: none }`]
    }
    case "Fitting": {
      const box = `[data-fitting=${quoted(place.name)}]${place.isOver ? "[data-over]" : ":not([data-over])"}`
      const layer = `${box}::before { content: ""; position: absolute; z-index: -1; inset: 0; rotate: var(--turn, 0deg) }`
      return [`${box}::before`, `${layer} ${box} > svg > :not(.badge) { display: none }`]
    }
    case "Tint": {
      // With one picture for all depths, our rim still tells a second layer from the last.
      const cell = `${ROOT} .board [role=gridcell][data-layers][data-underlay=${quoted(place.name)}]`
      const [all, last, deep] = ["", '[data-layers="1"]', ':not([data-layers="1"])'].map((it) => `${cell}${it}::before`)
      return [
        place.isDeep ? deep : all,
        `${place.isDeep ? deep : last} { inset: 0; border: 0; border-radius: 0; opacity: 1 }`,
      ]
    }
    case "Cell":
      return [CELL, `${ROOT} ${TILED} [role=gridcell]:not([data-layers], .alert)::before { content: none }`]
    case "Logo":
      return [
        ".masthead .title",
        ".masthead .title { width: 100%; height: 150px } .masthead .title span { opacity: 0 }",
      ]
    case "Background":
      return [
        ROOT,
        `${ROOT}[class] { background-size: cover; background-color: var(--page) } .root .episode { background: none }
         .frame:not(.episode *) { padding: 12px; border-radius: 22px; background: color-mix(in srgb, var(--page) 88%, transparent) }`,
      ]
  }
}

/** The rules that show some pictures, each in its slot. */
export const pictureStyles = (slots: ReadonlyArray<Slot>, pictures: ReadonlyMap<string, string>): string =>
  slots.reduce((sheet, { name, places }) => {
    const url = pictures.get(name)
    if (url === undefined) return sheet
    const dressings = places.map(dressing)
    const picture = `{ background: url(${quoted(url)}) center / contain no-repeat }`
    return `${sheet}\n${dressings.map(([target]) => target).join()} ${picture} ${dressings.map(([, rules]) => rules).join(" ")}`
  }, TURNS)

/** Our pictures name their shades in attributes, which any rule outweighs. */
const repainted = (ours: ReturnType<typeof paintOf>, main: string): string =>
  [
    [ours.main, main],
    [ours.light, `color-mix(in srgb, ${main} 55%, white)`],
    [ours.dark, `color-mix(in srgb, ${main} 65%, black)`],
  ]
    .map(([old, now]) => `[fill="${old}"] { fill: ${now} } [stroke="${old}"] { stroke: ${now} }`)
    .join(" ") + ` [data-layers][style*="${ours.main}"] { --tint: ${main} !important }`

/** The rules of a skin's colours. */
export const colorStyles = (skin: SkinData): string => {
  const colors = colorsOf(skin)
  const { page, text, soft, card, edge, accent, board, cell, otherCell = cell } = colors
  const inkOn = (ground: string | undefined): string | undefined => ground && (isDark(ground) ? "#fff" : "#000")
  const rule = (selector: string, values: Readonly<Record<string, string | undefined>>): string =>
    `${selector} { ${Object.entries(values)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`))
      .join("; ")} }`
  const theme = themeOf(skin)
  return [
    rule(ROOT, {
      "color-scheme": theme,
      "background-color": theme && "var(--page)",
      "--page": page ?? `light-dark(${THEMES.light.page}, ${THEMES.dark.page})`,
      "--ink": text,
      "--soft": soft,
      "--card": card,
      "--edge": edge,
      "--accent": accent,
      "--on-accent": inkOn(accent),
    }),
    rule(`${ROOT} .board`, {
      background: board,
      "--ruler": inkOn(board),
      "--mark": inkOn(cell),
      color: inkOn(cell),
      "--cell": cell,
    }),
    rule(`${ROOT} [data-surface=rack] [role=grid]`, { "outline-color": board }),
    board === undefined
      ? ""
      : rule(`${ROOT} [data-surface=rack] [role=gridcell]`, {
          "box-shadow": `0 0 0 .5px ${board}`,
          background: `radial-gradient(closest-side, transparent 80%, ${board} 83%)`,
        }),
    rule(`${ROOT} [data-surface=rack] .field`, { background: cell }),
    rule(`${ROOT} .tips .icon`, { background: board }),
    rule(`${CELL}:where(:not(${TILED} *, [data-hexagonal] *, [data-odd]))`, { "background-color": cell }),
    rule(`${CELL}:where([data-odd]:not(${TILED} *, [data-hexagonal] *))`, { "background-color": otherCell }),
    rule(`${ROOT} ${TILED} [role=gridcell]:not([data-layers], .alert)::before`, { background: cell }),
    // The ground of a sign lies behind its cell, which a skin may have made opaque.
    rule(`${CELL}:has(> [data-fitting]:not([data-over]))`, { background: "none" }),
    // Some games tint every other cell by a marking of their own.
    rule(`${CELL}[data-pattern]`, {
      "background-color": colors.otherCell,
      "box-shadow": colors.otherCell && "none !important",
    }),
    ...PAINT_COLORS.flatMap((name) => (colors[name] === undefined ? [] : repainted(paintOf(name), colors[name]))),
  ].join("\n")
}
