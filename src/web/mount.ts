import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Struct from "effect/Struct"
import type { Refusal } from "../core/data/errors.js"
import type * as Game from "../core/game/Game.js"
import * as announce from "../session/announce.js"
import type { Seat } from "../session/recordModel.js"
import type { Event } from "../session/sessionModel.js"
import { fill, problem } from "./element.js"
import { explain } from "./faults.js"
import { open } from "./open.js"
import { addShadow } from "./shadow.js"

/**
 * How a game is shown, and how it starts. Without a `seed`, one is drawn.
 *
 * @category models
 */
export interface MountOptions extends Game.Setup {
  /**
   * A name for each player. One such as `bot:mcts` is a bot. By default people play, under the names of their marks.
   */
  readonly players?: ReadonlyArray<string | Seat> | undefined
  /** Moves that have been made in the first round. */
  readonly moves?: Game.Moves | undefined
  /**
   * The key in `localStorage` that keeps the game, the tally and the earlier games over a reload, and by which tabs
   * follow each other. Several games may share one. By default nothing outlasts the page.
   */
  readonly storageKey?: string | undefined
  /** Whether to offer links to a position, and to open one that the address holds after its `#`. By default not. */
  readonly links?: boolean | undefined
  /** Starts a worker that calls {@link runWorker}. By default bots and solvers run in the page, in short slices. */
  readonly worker?: (() => Worker) | undefined
  /** By default it follows the system's setting. */
  readonly theme?: "light" | "dark" | undefined
  /** Whether the board takes the keyboard at once. By default not. */
  readonly autofocus?: boolean | undefined
}

/**
 * A game on a page.
 *
 * @category models
 */
export interface Mounted {
  /**
   * Tells a listener of the session's events, until the function that it returns is called. The first two come at once,
   * and tell how the game stands: a `RoundBegan`, and a `TurnBegan` or `GameEnded`.
   */
  readonly subscribe: (listener: (event: Event) => void) => () => void
  /** Why the game could not start, if it could not. The element then shows the message, and there are no events. */
  readonly error: Option.Option<Refusal>
  /** Takes the game off the page, and stops its bots, worker and listeners. */
  readonly unmount: () => void
}

/** A listener that throws is reported, and holds up neither the game nor the other listeners. */
const tell = (listener: (event: Event) => void, events: ReadonlyArray<Event>): void => {
  for (const event of events) Either.mapLeft(Either.try({ try: () => listener(event), catch: (it) => it }), reportError)
}

/**
 * Shows a game inside an element, ready to play. It needs no framework, and its styles neither leak out nor in.
 *
 * @category mounting
 */
export const mount = (parent: Element, game: Game.Game, options: MountOptions = {}): Mounted => {
  const { root, remove } = addShadow(parent, options.theme)
  const closing = new AbortController()
  const listeners = new Set<(events: ReadonlyArray<Event>) => void>()
  const changed = (events: ReadonlyArray<Event>): void => {
    for (const listener of Array.from(listeners)) listener(events)
  }
  const opened = open(game, { ...Struct.omit(options, "theme", "autofocus"), changed }, closing.signal)
  if (Either.isLeft(opened)) {
    fill(root, problem(explain(opened.left)))
    return { subscribe: () => () => undefined, error: Option.some(opened.left), unmount: remove }
  }
  const table = opened.right
  fill(root, table.frame.element)
  if (options.autofocus) table.focus()

  return {
    subscribe: (listener) => {
      const { snapshot } = table
      const hear = (events: ReadonlyArray<Event>): void => tell(listener, events)
      listeners.add(hear)
      hear([{ _tag: "RoundBegan", snapshot }, announce.standing(snapshot)])
      return () => void listeners.delete(hear)
    },
    error: Option.none(),
    unmount: () => {
      listeners.clear()
      closing.abort()
      remove()
    },
  }
}
