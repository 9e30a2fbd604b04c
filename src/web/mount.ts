import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Struct from "effect/Struct"
import type { Refusal } from "../core/data/errors.js"
import type * as Game from "../core/game/Game.js"
import * as announce from "../session/announce.js"
import type { Seat } from "../session/records/recordModel.js"
import type { Event } from "../session/sessionModel.js"
import { fill, problem } from "./element.js"
import type { Episode } from "./episode/makeEpisode.js"
import { explain } from "./faults.js"
import { open } from "./open.js"
import type { Room } from "./room/joinRoom.js"
import { addShadow } from "./shadow.js"
import type { Skin } from "./skin/makeSkin.js"
import type { Table } from "./table/Table.js"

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
  /** Shows a map of levels, from {@link makeEpisode}. The set-up here lies under each level's, and `moves` are not made. */
  readonly episode?: Episode | undefined
  /** One's own pictures, colours and sounds, from {@link makeSkin}. */
  readonly skin?: Skin | undefined
  /** Whether the board takes the keyboard at once. By default not. */
  readonly autofocus?: boolean | undefined
  /** Plays in a host's room, from {@link joinRoom}. The room then says how the game starts, and who plays. */
  readonly room?: Room | undefined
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

/** What a mount shows. It may have no table for a time, as on an episode's map. */
interface Shown {
  readonly element: HTMLElement
  readonly table: () => Table | undefined
  readonly focus: () => void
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
  const { root, remove } = addShadow(parent, options.theme, (options.room ?? options.episode)?.styles)
  const closing = new AbortController()
  const listeners = new Set<(events: ReadonlyArray<Event>) => void>()
  const changed = (events: ReadonlyArray<Event>): void => {
    for (const listener of Array.from(listeners)) listener(events)
  }
  const { room, episode, skin, autofocus } = options
  const worn = skin?.wear(root, closing.signal)
  const terms = { ...Struct.omit(options, "theme", "autofocus", "room", "episode", "skin"), worn, changed }
  const opened: Either.Either<Shown, Refusal> = room
    ? Either.right(room.enter({ games: [game], autofocus, changed }, closing.signal))
    : episode
      ? episode.open(game, terms, closing.signal)
      : Either.map(open(game, terms, closing.signal), (table) => ({
          element: table.frame.element,
          table: () => table,
          focus: () => table.focus(),
        }))
  if (Either.isLeft(opened)) {
    closing.abort()
    fill(root, problem(explain(opened.left)))
    return { subscribe: () => () => undefined, error: Option.some(opened.left), unmount: remove }
  }
  const shown = opened.right
  fill(root, shown.element)
  if (autofocus) shown.focus()

  return {
    subscribe: (listener) => {
      const snapshot = shown.table()?.snapshot
      const hear = (events: ReadonlyArray<Event>): void => tell(listener, events)
      listeners.add(hear)
      if (snapshot) hear([{ _tag: "RoundBegan", snapshot }, announce.standing(snapshot)])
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
