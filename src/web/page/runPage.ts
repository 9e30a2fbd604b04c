// The script of the page that `serve` and `build` make. The same file is its worker, so nothing is downloaded twice.
import * as Either from "effect/Either"
import type * as Game from "../../core/game/Game.js"
import { quote } from "../../core/text/wording.js"
import { element, fill, problem } from "../element.js"
import { explain } from "../faults.js"
import { open } from "../open.js"
import { wordsOf } from "../panel/narration.js"
import { addShadow } from "../shadow.js"
import type { Worn } from "../skin/skinModel.js"
import { pageStyles } from "../styles/pageStyles.js"
import { gameIn } from "../table/link.js"
import type { Opening } from "../table/rounds.js"
import { runWorker } from "../table/thinking.js"

/** What only some pages have. */
export interface Extras {
  /** Levels to choose from, by the name of their game. */
  readonly levels?: Readonly<Record<string, ReadonlyArray<Game.Setup>>> | undefined
  /** Puts a skin on. */
  readonly dress?: (root: HTMLElement) => Worn
  /** Makes the cards of a gallery, which need `styles`. */
  readonly cards?: () => HTMLElement
  readonly styles?: string
}

/** Shows one game as `opening` starts it, or a gallery if there are several. */
export const runPage = (
  games: ReadonlyArray<Game.Game>,
  opening: Opening,
  { levels = {}, dress, cards, styles = "" }: Extras = {},
): void => {
  if (typeof document === "undefined") return runWorker(...games)
  const script = document.currentScript?.getAttribute("src") ?? ""
  const hasGallery = games.length > 1
  const { root } = addShadow(document.body, undefined, pageStyles + styles)
  const worn = dress?.(root)
  const stray = problem()
  let shown: { readonly game: Game.Game; readonly closing: AbortController } | undefined

  const play = (game: Game.Game, signal: AbortSignal): void => {
    const terms = {
      ...opening,
      storageKey: `gridrules:${location.pathname.replace(/index\.html$/, "")}:${game.name}`,
      links: true,
      worn,
      worker: (): Worker => new Worker(script),
      levels: Object.hasOwn(levels, game.name) ? levels[game.name] : [],
    }
    const opened = open(game, terms, signal)
    const content = Either.match(opened, { onLeft: (it) => problem(explain(it)), onRight: (it) => it.frame.element })
    const back = hasGallery && element("nav", {}, element("a", { href: "#" }, "← All games"))
    fill(root, back, element("main", {}, stray, content))
    if (Either.isLeft(opened)) return
    opened.right.focus()
    // The whole page is the game's, so it also gets the keys that are pressed with the focus on nothing.
    addEventListener("keydown", (event) => event.target === document.body && opened.right.press(event), { signal })
  }

  const route = (): void => {
    const name = gameIn(location.hash)
    const game = hasGallery ? games.find((it) => it.name === name) : games[0]
    const isStray = name !== null && name !== game?.name
    stray.textContent = isStray ? `This link was not opened: there is no game called ${quote(name)} here.` : ""
    if (game && game === shown?.game) return
    shown?.closing.abort()
    shown = game && { game, closing: new AbortController() }
    document.title = game ? wordsOf(game.name) : "gridrules"
    scrollTo(0, 0)
    if (shown) return play(shown.game, shown.closing.signal)
    const about = element("p", { class: "about" }, "Pick a game. Each is drawn from its rules alone.")
    fill(root, element("main", {}, element("h1", {}, "gridrules"), about, stray, cards?.()))
  }
  addEventListener("hashchange", route)
  route()
}
