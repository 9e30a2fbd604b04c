import { misfitsOf } from "./misfits.js"
import type { SkinData, Worn } from "./skinModel.js"
import { wear } from "./wear.js"

/**
 * A skin for {@link mount}. Only a page that makes one carries the code for it.
 *
 * @category skins
 */
export interface Skin {
  /** What it was made from. */
  readonly data: SkinData
  /** @internal */
  readonly wear: (root: HTMLElement, closed: AbortSignal) => Worn
}

/**
 * Makes a skin. A picture that is missing or cannot be loaded falls back to ours, and the console says so. It is only
 * data: no script in a picture runs.
 *
 * @example
 * ```ts
 * import { connectFour } from "gridrules/games"
 * import { makeSkin, mount } from "gridrules/web"
 *
 * const skin = makeSkin({ pictures: { x: "cat.png", o: "dog.png" }, sounds: { won: "cheer.mp3" } })
 * export const show = (element: Element) => mount(element, connectFour, { skin })
 * ```
 *
 * @category skins
 */
export const makeSkin = (data: SkinData): Skin => ({
  data,
  wear: (root, closed) => {
    const worn = wear(data, root, closed)
    const [seen, said] = [new Set<Parameters<Worn["fit"]>[0]>(), new Set<string>()]
    return {
      ...worn,
      fit: (parts) => {
        worn.fit(parts)
        if (seen.has(parts)) return
        for (const warning of misfitsOf(data, Array.from(seen.add(parts)))) {
          if (!said.has(warning)) console.warn(`gridrules: ${warning}`)
          said.add(warning)
        }
      },
    }
  },
})
