import * as Effect from "effect/Effect"
import * as BoardSize from "../../core/data/board/BoardSize.js"
import type { Game } from "../../core/game/definition.js"
import { optionSchemas } from "../../core/game/options.js"
import { optionText } from "../../shell/commandLine.js"
import { allGames } from "../Catalogue.js"
import { type CliCommand, command } from "../running/command.js"
import { json } from "../input/flags.js"
import { print, printJson } from "../output/output.js"
import { table } from "../output/table.js"

/** An option whose default is a list or an object, or that has none, is shown by its name alone. */
const optionsOf = (game: Game): string =>
  Object.keys(optionSchemas(game))
    .map((name) => {
      const value = game.options[name]
      return value === undefined || typeof value === "object" ? name : `${name}=${optionText(value)}`
    })
    .join(" ")

const rowOf = (game: Game): Array<string> => {
  const options = optionsOf(game)
  const about = [game.description, options && `[${options}]`].filter(Boolean).join(" ")
  const { length } = game.parts.players
  return [game.name, BoardSize.toText(game.size), length === 1 ? "solo" : `${length} players`, about]
}

const jsonOf = (game: Game): unknown => ({
  name: game.name,
  description: game.description,
  size: BoardSize.toText(game.size),
  players: game.parts.players,
  options: optionSchemas(game),
})

export const list: CliCommand = command("list", "List the built-in games, with their options", { json }, (values) =>
  Effect.flatMap(allGames, (games) => (values.json ? printJson(games.map(jsonOf)) : print(table(games.map(rowOf))))),
)
