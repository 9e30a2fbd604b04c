import type * as Cell from "../../core/data/declarations/Cell.js"
import type { Parts } from "../../core/data/declarations/Parts.js"

/**
 * What a skin can colour: a part of the page, or one of the colours in which our pictures are drawn.
 *
 * @category skins
 */
export type SkinColor =
  "page" | "text" | "soft" | "card" | "edge" | "accent" | "board" | "cell" | "otherCell" | Cell.Color

/**
 * One's own pictures, colours and sounds. Whatever is left out stays ours.
 *
 * @category skins
 */
export interface SkinData {
  /** The URL of each picture, by a name such as `red`, `white-king` or `background`. `gridrules skin` lists a game's. */
  readonly pictures?: Readonly<Record<string, string>> | undefined
  /** The URL of each sound, by the name of an event or an outcome, such as `cleared` or `won`. */
  readonly sounds?: Readonly<Record<string, string>> | undefined
  /** Colours in hex, such as `#ff8800`. */
  readonly colors?: Readonly<Partial<Record<SkinColor, string>>> | undefined
  /** Which of our themes gives the other colours. By default the one that suits the skin's page, cards or text. */
  readonly theme?: "light" | "dark" | undefined
}

/** A skin that a page is wearing. */
export interface Worn {
  /** Finds the pictures for a game that is about to be shown. */
  readonly fit: (parts: Parts) => void
  /** The button that turns the sounds off, if there are any. */
  readonly mute: HTMLElement | undefined
}
