// The script of an episode's page. The same file is its worker.
import type * as Game from "../../core/game/Game.js"
import { element } from "../element.js"
import { EpisodeView, type Plan } from "../episode/EpisodeView.js"
import { addShadow } from "../shadow.js"
import type { SkinData } from "../skin/skinModel.js"
import { wearOnPage } from "../skin/wear.js"
import { episodeStyles } from "../styles/episodeStyles.js"
import { runWorker } from "../table/thinking.js"

/** Shows an episode. Its progress goes by the page's path, and by `shelf` where several episodes take turns at one. */
export const runEpisode = ([game]: ReadonlyArray<Game.Game>, plan: Plan, skin: SkinData, shelf: string): void => {
  if (typeof document === "undefined") return runWorker(game)
  const script = document.currentScript?.getAttribute("src") ?? ""
  const { root } = addShadow(document.body, undefined, episodeStyles)
  const showing = {
    storageKey: `gridrules:${location.pathname.replace(/index\.html$/, "")}:${game.name}${shelf}`,
    links: true,
    worker: (): Worker => new Worker(script),
    worn: wearOnPage(skin, root),
    heading: "h1",
  } as const
  const view = new EpisodeView(game, plan, showing, new AbortController().signal)
  const main = element("main", {}, view.element)
  main.style.minHeight = "inherit"
  root.append(main)
  // The map scrolls to the player's level by itself.
  history.scrollRestoration = "manual"
  view.focus()
  // The whole page is the game's, so it also gets the keys that are pressed with the focus on nothing.
  addEventListener("keydown", (event) => event.target === document.body && view.table()?.press(event))
}
