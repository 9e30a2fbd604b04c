// Puts a room on a page: its seats until all are taken, and then the table.
import * as Either from "effect/Either"
import type { Game } from "../../core/game/definition.js"
import { quote } from "../../core/text/wording.js"
import type { Event } from "../../session/sessionModel.js"
import { element, fill, problem } from "../element.js"
import { wordsOf } from "../panel/narration.js"
import type { Table } from "../table/Table.js"
import { drawToken, kept, roomIn, socketOf } from "./address.js"
import { CompanyPanel } from "./CompanyPanel.js"
import { Connection } from "./Connection.js"
import { type Company, ROOM_ID } from "./messages.js"
import { follow, type Followed, placeOf, type Progress } from "./progress.js"
import { RoomTable } from "./RoomTable.js"

/** Whoever shows a room. */
export interface Visitor {
  /** The games that the room may be playing. */
  readonly games: ReadonlyArray<Game>
  readonly autofocus?: boolean | undefined
  /** Hears of each change of the game. */
  readonly changed: (events: ReadonlyArray<Event>) => void
}

/** A room on a page. */
export interface Visit {
  readonly element: HTMLElement
  /** There is none until the game has begun. */
  readonly table: () => Table | undefined
  readonly focus: () => void
}

/** Joins the room of a link, until `closed` aborts. */
export const visit = (link: URL, { games, autofocus, changed }: Visitor, closed: AbortSignal): Visit => {
  const id = roomIn(link) ?? ""
  if (!ROOM_ID.test(id))
    return {
      element: problem("This link names no room. Check that it is whole."),
      table: () => undefined,
      focus: () => undefined,
    }
  const status = element("p", { class: "connection", role: "status" }, "Connecting…")
  const [fault, main] = [problem(), element("div")]
  // The token is kept before any seat is asked for, so no answer can be lost with it.
  const stored = kept(`room:${id}`)
  const token = stored.read() ?? drawToken()
  if (!stored.write(token)) fault.textContent = "This browser keeps nothing, so a reload will lose your seat."
  let game: Game | undefined
  let company: Company | undefined
  let followed: Followed | undefined
  let table: RoomTable | undefined

  const end = (words: string): void => {
    connection.close()
    fill(status)
    fault.textContent = words
    main.inert = true
  }

  const meet = (told: Company): void => {
    const isFirst = company === undefined
    company = told
    game = games.find(({ name }) => name === told.game)
    if (game === undefined) return end(`This room plays ${quote(told.game)}, which this page does not have.`)
    panel.show(told, (followed?.view.state.game ?? game).parts)
    if (!isFirst) return
    const header = element(
      "header",
      {},
      element("h2", {}, wordsOf(game.name)),
      element("p", { class: "about" }, game.description),
    )
    fill(main, element("div", { class: "lobby" }, header, panel.element))
  }

  const mark = (): string | undefined => company?.seats.find((_, seat) => seat === company?.you)?.mark

  const advance = (progress: Progress): void => {
    if (game === undefined) return
    const next = follow(game, followed, progress)
    if (Either.isLeft(next)) return end(`This page has other rules than the host. Reload it. ${next.left.message}`)
    if (next.right === undefined || next.right === followed) return
    const { change } = (followed = next.right)
    if (table) return table.receive(change)
    table = new RoomTable({ game, connection, mark, changed }, change[0])
    table.frame.buttons.after(panel.element)
    fill(main, table.frame.element)
    table.receive(change)
    if (autofocus) table.focus()
  }

  const connection: Connection = new Connection(socketOf(link), {
    join: () => ({ _tag: "Join", token, seen: followed && placeOf(followed.change[0]) }),
    hear: (news) => (news._tag === "Company" ? meet(news) : advance(news)),
    trouble: (words, isFinal) => (isFinal ? end(words ?? "") : fill(status, words)),
  })
  const panel = new CompanyPanel(link, connection)
  closed.addEventListener("abort", () => {
    connection.close()
    table?.close()
  })
  return {
    element: element("div", { class: "room" }, status, fault, main),
    table: () => table,
    focus: () => table?.focus(),
  }
}
