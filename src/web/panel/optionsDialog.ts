import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as BoardSize from "../../core/data/board/BoardSize.js"
import * as Game from "../../core/game/Game.js"
import type { Change } from "../../session/changes.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { button, element, problem } from "../element.js"
import { explain } from "../faults.js"
import { same } from "../table/losses.js"
import { again, type Attempt, begin, type Opening, reseat } from "../table/rounds.js"
import { showDialog } from "./dialog.js"
import { choiceField, numberField, optionField, textField } from "./fields.js"
import { nameOf, warningsOf } from "./narration.js"

/** What the form acts on. */
export interface Subject {
  /** The game before any options. */
  readonly game: Game.Game
  /** The game that is shown, which a bot or another tab may play on while the form is open. */
  readonly snapshot: () => Snapshot
  /** The first game of the page, as its host set it up. */
  readonly original: () => Attempt
  readonly apply: (change: Change) => void
}

const ABOUT =
  "New names go into this game. Any other change starts a new one, and this one is kept. " +
  "Reset goes back to the set-up that the page came with."

/** Shows the form. It tells what is wrong or doubtful as it is typed, and stays open for as long as it is refused. */
export const showOptions = (parent: Element, { game: base, snapshot, original, apply }: Subject): void => {
  const { state, record } = snapshot()
  const { game } = state
  const { parts } = game
  const isSolo = parts.players.length === 1
  const called = (mark: string): string => nameOf(parts, { name: mark, mark })
  const own = Object.entries(Game.optionSchemas(game)).map(
    ([name, schema]) => [name, optionField(name, schema, game.options[name])] as const,
  )
  const names = record.players.map(({ name, mark }) => {
    const label = isSolo ? "Your name" : called(mark).replace(/^(Player )?/, "Player ")
    return textField(`player-${mark}`, label, name === mark ? "" : name)
  })
  const aboutSize = `Rows by columns${record.start.board ? ". Another size drops the given board" : ""}`
  const size = textField("size", "Size", record.start.size, aboutSize)
  const first = choiceField("first", parts.players, record.start.first, "Who starts", called)
  const seed = numberField("seed", undefined, `This game has ${record.seed}. Empty draws a new one`, { min: 0 })

  const read = (): Attempt =>
    Either.gen(function* () {
      const typed = yield* size.read()
      const chosen = typed === undefined ? undefined : BoardSize.toText(yield* BoardSize.fromText(typed))
      const isSameSize = chosen === record.start.size
      const options = yield* Either.all(Object.fromEntries(own.map(([name, field]) => [name, field.read()])))
      const configured = yield* Game.configure(base, options)
      // The options may change the players.
      const marks = configured.parts.players
      const [named, starter] = [yield* Either.all(names.map((field) => field.read())), yield* first.read()]
      const opening = {
        options,
        players: marks.map((mark, i) => named.at(i) ?? mark),
        // The game's own size may follow from its options, so it is left unsaid unless the player has chosen another.
        size: isSameSize && chosen === BoardSize.toText(game.size) ? undefined : chosen,
        board: isSameSize ? (record.start.board ?? undefined) : undefined,
        first: marks.find((mark) => mark === starter),
        seed: yield* seed.read(),
      } satisfies Opening
      const isSameGame = isSameSize && starter === record.start.first && same(configured.options, game.options)
      if (!isSameGame || opening.seed !== undefined) return yield* begin(base, opening)
      const now = snapshot()
      const isRenamed = now.record.players.some(({ name }, i) => name !== opening.players[i])
      return yield* isRenamed || now.state.status === "playing" ? reseat(now, opening.players) : again(now, "next")
    })

  const refusal = problem()
  const doubts = element("p", { class: "warning", role: "status" })
  const finish = (attempt: Attempt): void => {
    if (Either.isLeft(attempt)) return void (refusal.textContent = explain(attempt.left))
    dialog.close()
    apply(attempt.right)
  }
  const review = (): void => {
    refusal.textContent = ""
    doubts.textContent = Option.match(Either.getRight(read()), { onNone: () => "", onSome: ([it]) => warningsOf(it) })
  }
  const dialog = showDialog(
    parent,
    "Options",
    [
      element("p", { class: "about" }, ABOUT),
      ...[...names, ...own.map(([, field]) => field), size, ...(isSolo ? [] : [first]), seed].map(({ row }) => row),
    ],
    [
      refusal,
      doubts,
      element(
        "div",
        { class: "buttons" },
        button("Reset", () => finish(original())),
        button("Cancel", () => dialog.close()),
        element("button", { class: "primary" }, "Start"),
      ),
    ],
  )
  dialog.addEventListener("input", review)
  dialog.addEventListener("submit", (event) => {
    event.preventDefault()
    finish(read())
  })
  review()
}
