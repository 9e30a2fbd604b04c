import * as Effect from "effect/Effect"
import { findGame } from "../../../node/games/gameSource.js"
import { allGames, CurrentCatalogue } from "../../Catalogue.js"
import type { Action } from "../../running/command.js"
import { table } from "../../output/table.js"
import { leave, openDialog, untilLeft } from "./Dialog.js"
import { askFor } from "./questions.js"
import { inSections } from "../../../drawing/sections.js"

/** Lists the games, and plays the one that is chosen. */
export const menu = (play: (name: string) => Action): Action =>
  Effect.gen(function* () {
    const sections = inSections(yield* allGames, (yield* CurrentCatalogue).sections)
    const games = sections.flatMap(([, listed]) => listed)
    const dialog = yield* openDialog()
    const width = process.stdout.columns || 80
    const rows = table(games.map(({ name, description = "" }, i) => [i + 1, name, description]))
    const cut = (row: string): string =>
      row.length < width ? row : `${row.slice(0, width - 2).replace(/[\s,.:;]*\S*$/, "")}…`
    yield* dialog.say([
      ...sections.flatMap(([heading, listed]) =>
        [heading ?? [], listed.map((game) => cut(rows[games.indexOf(game)]))].flat(),
      ),
      "",
      `"gridrules resume" goes on with your last game, and "gridrules --help" lists the commands.`,
    ])
    const chosen = yield* askFor(dialog, "Which game? Type its number or name, or quit.", "1", (answer) =>
      answer === "q" ? Effect.succeed(undefined) : findGame(games, games[Number(answer) - 1]?.name ?? answer),
    )
    return chosen?.name ?? (yield* leave)
  }).pipe(Effect.scoped, Effect.flatMap(play), untilLeft)
