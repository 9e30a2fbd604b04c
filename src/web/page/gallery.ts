import * as Either from "effect/Either"
import * as Game from "../../core/game/Game.js"
import { seenState } from "../../core/game/views/secrecy.js"
import type { State } from "../../core/game/State.js"
import { BoardView } from "../board/BoardView.js"
import { element } from "../element.js"
import { wordsOf } from "../panel/narration.js"
import { homeOf } from "../table/link.js"
import { inSections, type Sections } from "../../drawing/sections.js"

/** The longest side at which pieces can still be told apart in a small picture. */
const SMALL_SIDE = 9

/** A position some way into a game. The moves are spread over the legal ones by the golden ratio. */
const sample = (game: Game.Game, seed: number): State | undefined => {
  const size = { rows: Math.min(game.size.rows, SMALL_SIDE), columns: Math.min(game.size.columns, SMALL_SIDE) }
  let state = Either.getOrUndefined(Either.orElse(Game.start(game, { size, seed }), () => Game.start(game, { seed })))
  const { players, hasChance } = game.parts
  const plies = players.length > 1 ? Math.min(18, (size.rows * size.columns) >> 1) : hasChance ? 40 : 0
  for (let ply = 0; state && ply < plies; ply++) {
    const legal = Game.legalMoves(state)
    const next = Game.play(state, legal[Math.floor((((ply + seed) * 0.618) % 1) * legal.length)])
    if (Either.isRight(next) && next.right.status === "playing") state = next.right
    else if (!state.pool.layout.hasSecrets || ply > 8) break
  }
  return state
}

const card = (game: Game.Game, index: number): HTMLElement => {
  const state = sample(game, index + 1)
  const players = game.parts.players.length
  return element(
    "li",
    {},
    element(
      "a",
      { href: homeOf(game) },
      element(
        "div",
        { class: "sample", inert: true },
        state && new BoardView(seenState(state, game.parts.players[0])).element,
      ),
      element("h3", {}, wordsOf(game.name)),
      element("span", { class: "label" }, players === 1 ? "Solo" : `${players} players, or a bot`),
      element("p", {}, game.description),
    ),
  )
}

/** A card for each game, which leads to it, under the heading of its section. */
export const gallery = (games: ReadonlyArray<Game.Game>, sections: Sections): HTMLElement => {
  const families = inSections(games, sections).map(([heading = "Games", listed]) => {
    const cards = element("ul", { class: "gallery" }, ...listed.map((game) => card(game, games.indexOf(game))))
    const family = element("section", { class: "family" }, element("h2", {}, heading), cards)
    family.style.setProperty("--cards", String(listed.length))
    return family
  })
  return element("div", { class: "families" }, ...families)
}
