// The script of a game's page that has a skin. It stands apart so that no other page carries the code for skins.
import type * as Game from "../../core/game/Game.js"
import type { SkinData } from "../skin/skinModel.js"
import { wearOnPage } from "../skin/wear.js"
import type { Opening } from "../table/rounds.js"
import { runPage } from "./runPage.js"

export const runSkinned = (games: ReadonlyArray<Game.Game>, opening: Opening, skin: SkinData): void =>
  runPage(games, opening, { dress: (root) => wearOnPage(skin, root) })
