import type { Parts } from "../../core/data/declarations/Parts.js"
import { themeOf } from "./colors.js"
import type { SkinData, Worn } from "./skinModel.js"
import { colorStyles, pictureStyles } from "./skinStyles.js"
import { slotsOf, slugOf } from "./slots.js"
import { Speaker } from "./Speaker.js"

/** A skin's pictures or sounds, by the names of their slots. */
export const named = (urls: SkinData["pictures"] = {}): Map<string, string> =>
  new Map(Object.entries(urls).map(([name, url]) => [slugOf(name), url]))

/** Puts a skin on all that is inside the root of a shadow, until `closed` aborts. */
export const wear = (skin: SkinData, root: HTMLElement, closed: AbortSignal): Worn => {
  const [pictures, sounds] = [named(skin.pictures), named(skin.sounds)]
  const sheet = new CSSStyleSheet()
  const shadow = root.getRootNode()
  if (shadow instanceof ShadowRoot) shadow.adoptedStyleSheets.push(sheet)
  let fitted: Parts | undefined
  let written = ""
  const write = (): void => {
    const text = colorStyles(skin) + pictureStyles(fitted ? slotsOf(fitted) : [], pictures)
    if (text !== written) sheet.replaceSync((written = text))
  }
  // A sheet does not tell of a picture that fails, which would leave its piece invisible.
  for (const [name, src] of pictures) {
    const onerror = (): void => {
      console.warn(`gridrules: the picture "${name}" cannot be shown, so ours is.`)
      pictures.delete(name)
      write()
    }
    Object.assign(new Image(), { onerror, src })
  }
  write()
  return {
    fit: (parts) => {
      if (parts === fitted) return
      fitted = parts
      write()
    },
    mute: sounds.size > 0 ? new Speaker(sounds, root, closed).mute : undefined,
  }
}

/** Puts a skin on a page that is all the game's. */
export const wearOnPage = (skin: SkinData, root: HTMLElement): Worn => {
  const worn = wear(skin, root, new AbortController().signal)
  Object.assign(root.style, { minHeight: "100svh", backgroundAttachment: "fixed", backgroundColor: "var(--page)" })
  if (themeOf(skin)) document.body.style.background = getComputedStyle(root).backgroundColor
  return worn
}
