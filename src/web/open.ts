// Puts a table, its shelf and its controls together, and ties them to the address and to the other tabs.
import * as Either from "effect/Either"
import * as Struct from "effect/Struct"
import type { Refusal } from "../core/data/errors.js"
import type * as Game from "../core/game/Game.js"
import type { Event } from "../session/sessionModel.js"
import { explain } from "./faults.js"
import { Desk } from "./panel/Desk.js"
import type { Worn } from "./skin/skinModel.js"
import { Keeper } from "./table/Keeper.js"
import { fromFragment, holdsPosition, homeOf, toFragment } from "./table/link.js"
import { type Attempt, begin, inPlaceOf, type Opening } from "./table/rounds.js"
import { originOf, Shelf } from "./table/Shelf.js"
import { Table } from "./table/Table.js"

/** How a table is opened. `MountOptions` explains most of it. */
export interface Terms extends Opening {
  readonly storageKey?: string | undefined
  readonly links?: boolean | undefined
  readonly worker?: (() => Worker) | undefined
  /** Set-ups to choose from. A newcomer gets the first. */
  readonly levels?: ReadonlyArray<Game.Setup> | undefined
  /** The skin that the page wears. */
  readonly worn?: Worn | undefined
  /** Hears of each change as it is made. */
  readonly changed?: ((events: ReadonlyArray<Event>) => void) | undefined
}

/** Opens a table with the game that was left there, or with a new one. It runs until `closed` aborts. */
export const open = (game: Game.Game, terms: Terms, closed: AbortSignal): Either.Either<Table, Refusal> => {
  const { storageKey: key, links = false, worker, worn, levels = [] } = terms
  const opening = Struct.omit(terms, "storageKey", "links", "worker", "levels", "worn", "changed")
  const original = (): Attempt => begin(game, { ...opening, ...levels.at(0) })
  const shelf = new Shelf(key === undefined ? undefined : { storage: () => localStorage, key }, originOf(game, terms))
  const hasLink = (): boolean => links && holdsPosition(location.hash, game)
  const keeper = new Keeper(game, shelf, {
    shown: () => table.snapshot,
    show: (change) => table.show(change),
    refuse: (problem) => table.frame.say(explain(problem), "bad"),
    offer: (old) => desk.offer(old),
    kept: (isStored) => {
      if (!isStored) table.frame.warn("This browser will not keep the game. Export it to keep it.")
      leaveLink()
    },
  })
  // A reload should carry on from the moves made since, and not go back to the link's. The whole address is given,
  // since a lone fragment would be read against the page's <base>.
  const leaveLink = (): void => {
    if (isLinkRead && key !== undefined && hasLink())
      history.replaceState(history.state, "", new URL(homeOf(game), location.href))
  }
  const readLink = (): void => {
    isLinkRead = true
    if (!hasLink()) return
    const visited = fromFragment(location.hash, game)
    if (Either.isLeft(visited)) table.apply(visited)
    else if (location.hash !== `#${toFragment(table.snapshot.record, game)}`) return keeper.visit(visited.right)
    leaveLink()
  }
  let isLinkRead = false

  const saved = shelf.latest()
  const resumed = saved && keeper.reopen(saved)
  const first = resumed && Either.isRight(resumed) ? resumed : Either.map(original(), (it) => inPlaceOf(saved, it))
  if (Either.isLeft(first)) return Either.left(first.left)

  const table: Table = new Table(
    {
      game,
      worker,
      keep: (change) => keeper.keep(change),
      changed: (snapshot, events) => {
        if (events[0]._tag === "RoundBegan") desk.show(snapshot)
        worn?.fit(snapshot.state.game.parts)
        terms.changed?.(events)
      },
    },
    first.right[0],
  )
  const desk: Desk = new Desk(table, keeper, { game, original, levels, hasLinks: links })
  if (worn?.mute) table.frame.buttons.append(worn.mute)

  if (resumed && Either.isLeft(resumed)) {
    // The rules may be mended in a moment, and the saved game is then resumed.
    keeper.look(first.right)
    table.frame.warn(`${explain(resumed.left)} It is kept, and this is a new one.`)
  } else {
    const { isDamaged } = shelf
    table.apply(first)
    if (isDamaged) table.frame.say("The saved game cannot be read, so this is a new one.", "bad")
  }
  readLink()

  const onAddress = (): void => (keeper.isVisiting && !hasLink() ? keeper.leave() : readLink())
  addEventListener("hashchange", onAddress, { signal: closed })
  // A page that comes back from the browser's history has heard nothing meanwhile.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => keeper.follow(), { signal: closed })
  closed.addEventListener("abort", () => table.close())
  return Either.right(table)
}
