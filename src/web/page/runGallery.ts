// The script of the gallery's page. It stands apart so that the page of one game carries no code for it.
import type * as Game from "../../core/game/Game.js"
import type { Sections } from "../../drawing/sections.js"
import { galleryStyles } from "../styles/pageStyles.js"
import { gallery } from "./gallery.js"
import { type Extras, runPage } from "./runPage.js"

export const runGallery = (games: ReadonlyArray<Game.Game>, levels: Extras["levels"], sections: Sections): void =>
  runPage(games, {}, { levels, styles: galleryStyles, cards: () => gallery(games, sections) })
