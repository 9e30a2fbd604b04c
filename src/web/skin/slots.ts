// The places in a game that a skin can fill, and what each is called. They follow from what the rules declare.
import type * as Cell from "../../core/data/declarations/Cell.js"
import * as Declare from "../../core/data/declarations/Declare.js"
import type { Parts } from "../../core/data/declarations/Parts.js"
import type { Drawable } from "../../drawing/art.js"

/** Where on the page a picture goes. */
export type Place =
  /** Wherever a kind of cell is drawn. A number that the picture cannot know stays on top of it. */
  | { readonly _tag: "Piece"; readonly label: string; readonly keepsBadge: boolean }
  /** Beside a figure, on a booster or in the legend. */
  | { readonly _tag: "Icon"; readonly label: string }
  | { readonly _tag: "Fitting"; readonly name: string; readonly isOver: boolean }
  | { readonly _tag: "Tint"; readonly name: string; readonly isDeep: boolean }
  | { readonly _tag: "Background" | "Cell" | "Logo" }

/** A picture that a skin may have. */
export interface Slot {
  readonly name: string
  readonly about: string
  readonly places: Array<Place>
  /** The picture that it replaces. A slot with none is not missed. */
  readonly ours: Drawable | undefined
}

/** Any words as the name of a file: `Red row stripe` and `RedRowStripe` are `red-row-stripe`. */
export const slugOf = (words: string): string =>
  words
    .normalize("NFC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? ""

const PAGE: ReadonlyArray<readonly [string, string, Place]> = [
  ["background", "behind the page", { _tag: "Background" }],
  ["cell", "under each piece", { _tag: "Cell" }],
  ["logo", "on an episode's map, in place of its title", { _tag: "Logo" }],
]

const likeness = ({ shape, figure, color, trim, picture }: Cell.Look): string =>
  JSON.stringify([shape, figure, color, trim, picture])

/** Kinds that differ only in the number on their badge share a picture: `red bomb at 7` is a `red bomb`. */
const unnumbered = ({ label, look: { badge = "" } }: Cell.Kind): string =>
  (/^\d+$/.test(badge) && label.replace(new RegExp(`[ ,]*(\\b(at|of|with) )?\\b${badge}\\b.*`), "")) || label

/** The pictures of a game. */
export const slotsOf = ({ cells, underlays, counters, facts }: Parts): Array<Slot> => {
  const slots = new Map<string, Slot>()
  const add = (about: string, ours: Drawable | undefined, places: Array<Place>, words = about): void => {
    // A symbol cannot be a file's name everywhere, so it goes by its code.
    const stem = slugOf(words) || `cell-${Array.from(words, (it) => it.codePointAt(0)?.toString(16)).join("-")}`
    let name = stem
    for (let n = 2; slots.has(name) && slots.get(name)?.about !== about; n++) name = `${stem}-${n}`
    const slot = slots.get(name) ?? { name, about, places: [], ours }
    slot.places.push(...places)
    slots.set(name, slot)
  }
  const iconOf = (label: string): Place => ({ _tag: "Icon", label })
  for (const [name, about, place] of PAGE) add(about, undefined, [place], name)

  for (const kind of cells.slice(1)) {
    if (kind.traits.includes("undealt")) continue
    const { label, look, symbol } = kind
    const keepsBadge = unnumbered(kind) !== label
    const ours = look.shape === "hole" ? undefined : { symbol, look: keepsBadge ? { ...look, badge: undefined } : look }
    add(unnumbered(kind), ours, [{ _tag: "Piece", label, keepsBadge }, iconOf(label)])
  }
  for (const { name, label, color, cover } of underlays) {
    const place: Place = cover ? { _tag: "Fitting", name, isOver: true } : { _tag: "Tint", name, isDeep: false }
    const layer = `${label}, ${cover ? "over" : "under"} a piece`
    add(layer, { symbol: "", look: { color, ...(cover ?? { shape: "tile" }) } }, [place, iconOf(label)], name)
    if (!cover) add(`${label}, from two layers`, undefined, [{ _tag: "Tint", name, isDeep: true }], `${name} 2`)
  }
  for (const { name, label, symbol, look, ground } of Declare.sign.in(facts)) {
    const over: Array<Place> = [{ _tag: "Fitting", name, isOver: true }, iconOf(label)]
    add(`${label}, over a piece`, { symbol, role: "sign", look: { ...look, badge: undefined } }, over, name)
    if (ground === undefined) continue
    const under: Array<Place> = [{ _tag: "Fitting", name, isOver: false }]
    add(`${label}, under a piece`, { symbol, look: { color: look.color, ...ground } }, under, `${name} ground`)
  }
  // A goal is shown with the picture of what it counts.
  for (const { label, look } of [...counters, ...Declare.tip.in(facts)]) {
    if (label === undefined || look === undefined) continue
    const twin =
      slots.get(slugOf(label)) ??
      slots.get(slugOf(label).replace(/s$/, "")) ??
      Array.from(slots.values()).find(({ ours }) => ours && likeness(ours.look) === likeness(look))
    if (twin) twin.places.push(iconOf(label))
    else add(`${label}, beside the board`, { symbol: "", look }, [iconOf(label)], label)
  }
  return Array.from(slots.values())
}

const OCCASIONS: ReadonlyArray<string> = ["move", "refused", "won", "lost", "draw", "ended"]

/** The sounds of a game: for any move, for one that is refused, for each outcome, and for each of its events. */
export const soundsOf = ({ events }: Parts): Array<string> => [...OCCASIONS, ...events.map(({ name }) => slugOf(name))]
