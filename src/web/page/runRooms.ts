// The script of a host's page: a gallery, the form that opens a room, or a room.
import type { Game } from "../../core/game/definition.js"
import { element, fill } from "../element.js"
import { wordsOf } from "../panel/narration.js"
import { roomIn } from "../room/address.js"
import type { Listing } from "../room/messages.js"
import { roomForm } from "../room/roomForm.js"
import { visit } from "../room/visit.js"
import { addShadow } from "../shadow.js"
import { galleryStyles, pageStyles } from "../styles/pageStyles.js"
import { roomStyles } from "../styles/roomStyles.js"
import { gameIn } from "../table/link.js"
import { gallery } from "./gallery.js"
import type { Sections } from "../../drawing/sections.js"

/** `listings` are in the order of the games. */
export const runRooms = (games: ReadonlyArray<Game>, listings: ReadonlyArray<Listing>, sections: Sections): void => {
  const { root } = addShadow(document.body, undefined, pageStyles + galleryStyles + roomStyles)
  const back = (words: string): HTMLElement => element("nav", {}, element("a", { href: "#" }, `← ${words}`))
  let closing: AbortController | undefined

  const route = (): void => {
    closing?.abort()
    const { signal } = (closing = new AbortController())
    const link = new URL(location.href)
    const hasGallery = games.length > 1
    const chosen = hasGallery ? games.findIndex(({ name }) => name === gameIn(link.hash)) : 0
    document.title = chosen < 0 ? "gridrules" : wordsOf(games[chosen].name)
    scrollTo(0, 0)
    if (roomIn(link) !== null) {
      const changed: Parameters<typeof visit>[1]["changed"] = ([{ snapshot }]) =>
        (document.title = wordsOf(snapshot.record.game))
      const room = visit(link, { games, autofocus: true, changed }, signal)
      // The whole page is the game's, so it also gets the keys that are pressed with the focus on nothing.
      addEventListener("keydown", (event) => event.target === document.body && room.table()?.press(event), { signal })
      return fill(root, back(hasGallery ? "All games" : "Another room"), element("main", {}, room.element))
    }
    if (chosen >= 0)
      return fill(
        root,
        hasGallery && back("All games"),
        element("main", {}, roomForm(games[chosen], listings[chosen], signal)),
      )
    const about = element("p", { class: "about" }, "Pick a game, open a room, and send its link to a friend.")
    fill(root, element("main", {}, element("h1", {}, "gridrules"), about, gallery(games, sections)))
  }
  addEventListener("hashchange", route)
  route()
}
