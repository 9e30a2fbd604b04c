import * as Either from "effect/Either"
import { isBoolean, isNumber, isString } from "effect/Predicate"
import type { Game } from "../../core/game/definition.js"
import { optionSchemas } from "../../core/game/options.js"
import { element, problem } from "../element.js"
import { choiceField, optionField, textField } from "../panel/fields.js"
import { wordsOf } from "../panel/narration.js"
import { drawToken, newLink, socketOf } from "./address.js"
import { Connection } from "./Connection.js"
import type { Listing, Wish } from "./messages.js"

/** The form that opens a room, and then goes to its link. */
export const roomForm = (game: Game, { levels, choices }: Listing, closed: AbortSignal): HTMLElement => {
  const level = choiceField("level", [...levels.keys()], 0, undefined, (i) => `${i + 1}. ${levels[i]}`)
  const fields = choices.map(([name, value]) => ({
    name,
    value,
    ...(name === "size"
      ? textField(name, "Size", String(value), "Rows by columns")
      : optionField(name, optionSchemas(game)[name], value)),
  }))
  const refusal = problem()
  let connection: Connection | undefined

  // What is left as it was is left unsaid, since the game's own size may follow from its options.
  const changed = ({
    name,
    value,
    read,
  }: (typeof fields)[number]): Either.Either<
    Array<readonly [string, string | number | boolean]>,
    { readonly message: string }
  > => Either.map(read(), (it) => (it !== value && (isString(it) || isNumber(it) || isBoolean(it)) ? [[name, it]] : []))

  const open = (wish: Wish): void => {
    const link = newLink(location.href)
    connection = new Connection(socketOf(link), {
      join: () => ({ _tag: "Join", token: drawToken(), wish }),
      hear: () => undefined,
      trouble: (words) => (words === undefined ? location.assign(link) : (refusal.textContent = words)),
    })
  }

  const form = element(
    "form",
    { class: "lobby", novalidate: true },
    element("header", {}, element("h2", {}, wordsOf(game.name)), element("p", { class: "about" }, game.description)),
    levels.length > 0 && level.row,
    ...fields.map(({ row }) => row),
    refusal,
    element("button", { class: "primary" }, "Open a room"),
  )
  form.addEventListener("submit", (event) => {
    event.preventDefault()
    connection?.close()
    Either.match(Either.all(fields.map(changed)), {
      onLeft: ({ message }) => void (refusal.textContent = message),
      onRight: (chosen) =>
        open({
          game: game.name,
          level: Either.getOrUndefined(level.read()),
          choices: Object.fromEntries(chosen.flat()),
        }),
    })
  })
  closed.addEventListener("abort", () => connection?.close())
  return form
}
