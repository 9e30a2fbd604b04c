import type { Parts } from "../../core/data/declarations/Parts.js"
import { counted } from "../../core/text/wording.js"
import { isBot, LONGEST_NAME } from "../../session/records/names.js"
import { button, type Child, element, problem } from "../element.js"
import { BOTS, nameOf } from "../panel/narration.js"
import { kept } from "./address.js"
import type { Connection } from "./Connection.js"
import type { Company, Request } from "./messages.js"

/** Who is in a room, the ways to fill its free seats, and its link. */
export class CompanyPanel {
  readonly element: HTMLElement
  private readonly seats = element("ul", { "aria-label": "Seats" })
  private readonly news = element("p", { class: "label", role: "status" })
  private readonly refusal = problem()
  private readonly name = element("input", { name: "name", maxlength: LONGEST_NAME, autocomplete: "nickname" })
  private readonly naming = element("label", { class: "field-row" }, "Your name", this.name)
  private readonly invitation = element("p")
  /** A row stays while it would look the same, so that no click on it is lost when somebody comes or goes. */
  private rows: ReadonlyArray<{ readonly key: string; readonly row: HTMLElement }> = []

  constructor(
    { href }: URL,
    private readonly connection: Connection,
  ) {
    const link = element("input", { readonly: true, value: href, "aria-label": "The room's link" })
    const copied = (words: string) => (): void => void (this.invitation.textContent = words)
    // A page that is not served over TLS has no clipboard.
    const copy = (): void => {
      link.select()
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(href))
        .then(copied("The link is copied."), copied("The link is selected. Copy it from there."))
    }
    // The second click of a double click on a seat would land on a bot.
    this.seats.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true })
    this.name.value = kept("name").read() ?? ""
    this.element = element(
      "section",
      { class: "company", "aria-label": "Room" },
      this.naming,
      this.seats,
      this.refusal,
      this.news,
      this.invitation,
      element("div", { class: "link" }, link, button("Copy link", copy)),
    )
  }

  show(company: Company, parts: Parts): void {
    const { seats, you, watchers } = company
    const hasRoom = seats.some(({ name }) => name === null)
    const rows = seats.map((seat, i) => {
      const key = JSON.stringify([seat, you])
      return this.rows.at(i)?.key === key ? this.rows[i] : { key, row: this.rowOf(company, i, parts) }
    })
    rows.forEach(({ row }, i) =>
      i < this.rows.length ? row !== this.rows[i].row && this.rows[i].row.replaceWith(row) : this.seats.append(row),
    )
    this.rows = rows
    this.naming.hidden = you !== null || !hasRoom
    const eager = seats.flatMap(({ name, mark, wantsRematch }, i) =>
      wantsRematch
        ? `${i === you ? "You have" : `${nameOf(parts, { name: name ?? mark, mark })} has`} asked for another round.`
        : [],
    )
    const others = watchers - Number(you === null)
    const watching = [
      you === null && !hasRoom && "You are watching.",
      others > 0 && `${counted(others, you === null ? "other" : "watcher")} here.`,
    ]
    this.news.textContent = [...eager, ...watching].filter(Boolean).join(" ")
    this.invitation.textContent =
      hasRoom && seats.length > 1 ? "Send this link to a friend. The game begins when every seat is taken." : ""
  }

  private rowOf({ seats, you, bots }: Company, seat: number, parts: Parts): HTMLElement {
    const { name, mark, isHere } = seats[seat]
    const side = seats.length > 1 ? nameOf(parts, { name: mark, mark }) : ""
    const row = (...children: ReadonlyArray<Child>): HTMLElement => element("li", { "data-seat": mark }, ...children)
    if (name !== null) {
      const presence = seat === you ? "you" : isBot(name) ? "" : isHere ? "connected" : "away"
      const about = [name !== mark && side, presence].filter(Boolean).join(" · ")
      const dot = element("i", { "data-here": isHere })
      return row(
        dot,
        element("bdi", {}, nameOf(parts, { name, mark })),
        " ",
        element("span", { class: "label" }, about),
      )
    }
    const sit = (): void => {
      kept("name").write(this.name.value)
      this.ask({ _tag: "Sit", seat, name: this.name.value })
    }
    if (you === null) return row(button(side ? `Play as ${side}` : "Play", sit, { class: "primary" }))
    const offered = bots.map((bot) => button(BOTS.get(bot) ?? bot, () => this.ask({ _tag: "SeatBot", seat, bot })))
    return row(
      element("i"),
      element("bdi", {}, side),
      " ",
      element("span", { class: "label" }, "free"),
      element("div", { class: "buttons", role: "group", "aria-label": `A bot for ${side}` }, ...offered),
    )
  }

  private ask(request: Request): void {
    this.connection.ask(request, (refused) => (this.refusal.textContent = refused?.message ?? ""))
  }
}
