import * as Either from "effect/Either"
import * as BoardSize from "../../core/data/BoardSize.js"
import type { Refusal } from "../../core/data/errors.js"
import * as Game from "../../core/game/Game.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { button, element } from "../element.js"
import type { Opening } from "../table/rounds.js"
import { choiceField, numberField, optionField, textField } from "./fields.js"
import { nameOf } from "./narration.js"

/** Shows the form for a new series. It stays open, with the reason, for as long as `start` refuses what it holds. */
export const showOptions = (
  parent: Element,
  base: Game.Game,
  { state: { game }, record }: Snapshot,
  start: (opening: Opening) => Either.Either<unknown, Refusal>,
): void => {
  const { parts } = game
  const isSolo = parts.players.length === 1
  const own = Object.entries(Game.optionSchemas(game)).map(
    ([name, schema]) => [name, optionField(name, schema, game.options[name])] as const,
  )
  const names = record.players.map(({ name, mark }) => {
    const label = isSolo ? "Your name" : `Player ${nameOf(parts, { name: mark, mark })}`
    return textField(`player-${mark}`, label, name === mark ? "" : name)
  })
  const size = textField("size", "Size", record.start.size, "Rows by columns")
  const first = choiceField("first", parts.players, record.start.first, "Who starts")
  const seed = numberField("seed", undefined, `This game has ${record.seed}. Empty draws a new one`, { min: 0 })

  const read = (): Either.Either<Opening, Refusal> =>
    Either.gen(function* () {
      const typed = yield* size.read()
      const isSameSize = typed === record.start.size
      const options = yield* Either.all(Object.fromEntries(own.map(([name, field]) => [name, field.read()])))
      // The options may change the players.
      const marks = (yield* Game.configure(base, options)).parts.players
      const [named, starter] = [yield* Either.all(names.map((field) => field.read())), yield* first.read()]
      return {
        options,
        players: marks.map((mark, i) => named.at(i) ?? mark),
        // The game's own size may follow from its options, so it is left unsaid unless the player has chosen another.
        size: isSameSize && typed === BoardSize.toText(game.size) ? undefined : typed,
        board: isSameSize ? (record.start.board ?? undefined) : undefined,
        first: marks.find((mark) => mark === starter),
        seed: yield* seed.read(),
      }
    })

  const problem = element("p", { class: "problem", role: "alert" })
  const form = element(
    "form",
    { novalidate: true },
    element("h2", {}, "Options"),
    ...[...names, ...own.map(([, field]) => field), size, ...(isSolo ? [] : [first]), seed].map(({ row }) => row),
    problem,
    element(
      "div",
      { class: "buttons" },
      button("Cancel", () => dialog.close()),
      element("button", { class: "primary" }, "Start"),
    ),
  )
  const dialog = element("dialog", { "aria-label": "Options" }, form)
  form.addEventListener("submit", (event) => {
    event.preventDefault()
    const started = Either.flatMap(read(), start)
    if (Either.isRight(started)) dialog.close()
    else problem.textContent = started.left.message
  })
  dialog.addEventListener("close", () => dialog.remove())
  parent.append(dialog)
  dialog.showModal()
}
