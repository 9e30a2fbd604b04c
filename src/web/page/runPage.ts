// The script of the page that `serve` and `build` make. The same file is its worker, so nothing is downloaded twice.
import type * as Game from "../../core/game/Game.js"
import { quote } from "../../core/text/wording.js"
import { element, fill } from "../element.js"
import { mount, type MountOptions } from "../mount.js"
import { wordsOf } from "../panel/narration.js"
import { addShadow } from "../shadow.js"
import { pageStyles } from "../styles/pageStyles.js"
import { gameIn } from "../table/link.js"
import { runWorker } from "../table/thinking.js"
import { gallery } from "./gallery.js"

/** Shows one game as `options` start it, or a gallery if there are several. */
export const runPage = (games: ReadonlyArray<Game.Game>, options: MountOptions): void => {
  if (typeof document === "undefined") return runWorker(...games)
  const script = document.currentScript?.getAttribute("src") ?? ""
  const hasGallery = games.length > 1
  const { root } = addShadow(document.body, undefined, pageStyles)
  let shown: { readonly game: Game.Game; readonly unmount: () => void } | undefined

  const route = (): void => {
    const name = gameIn(location.hash)
    const game = hasGallery ? games.find((it) => it.name === name) : games[0]
    if (game && game === shown?.game) return
    shown?.unmount()
    shown = undefined
    document.title = game ? wordsOf(game.name) : "gridrules"
    const main = element("main")
    scrollTo(0, 0)
    if (game === undefined) {
      const unknown = name !== null && `This link is damaged: there is no game called ${quote(name)} here.`
      fill(root, main)
      return fill(
        main,
        element("h1", {}, "gridrules"),
        element("p", { class: "about" }, "Pick a game. Each is drawn from its rules alone."),
        unknown && element("p", { class: "problem", role: "alert" }, unknown),
        gallery(games),
      )
    }
    fill(root, hasGallery && element("nav", {}, element("a", { href: "#" }, "← All games")), main)
    const { unmount } = mount(main, game, {
      ...options,
      storageKey: `gridrules:${location.pathname.replace(/index\.html$/, "")}:${game.name}`,
      links: true,
      autofocus: true,
      worker: () => new Worker(script),
    })
    shown = { game, unmount }
  }
  addEventListener("hashchange", route)
  route()
}
