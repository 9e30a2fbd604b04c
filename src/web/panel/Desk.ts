import * as Either from "effect/Either"
import type * as Game from "../../core/game/Game.js"
import type { Change } from "../../session/changes.js"
import { isBot } from "../../session/records/names.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { button, element, fill } from "../element.js"
import type { Keeper } from "../table/Keeper.js"
import { toFragment } from "../table/link.js"
import { keepsSeries, loses, type Sitting } from "../table/losses.js"
import { type Attempt, begin, oppose, ownSeat } from "../table/rounds.js"
import type { Table } from "../table/Table.js"
import { showEarlier } from "./earlierDialog.js"
import { copyLink, download } from "./handOver.js"
import { BOTS, moverOf, warningsOf } from "./narration.js"
import { showOptions } from "./optionsDialog.js"
import { Picker } from "./Picker.js"

/** What a page has to offer. */
export interface Offering {
  readonly game: Game.Game
  /** The first game of the page, as its host set it up. */
  readonly original: () => Attempt
  /** Set-ups to choose from. Each has an option `name`. */
  readonly levels: ReadonlyArray<Game.Setup>
  readonly hasLinks: boolean
}

/** What a change of opponent would cost, if anything. */
const costOf = (before: Snapshot, after: Snapshot): string | undefined => {
  const [was, now] = [moverOf(before), moverOf(after)]
  const takesTurn = before.record.moves.length > 0 && was && now && !isBot(was.name) && isBot(now.name)
  const costs = [
    takesTurn && "The bot will make the next move.",
    !keepsSeries(before, after) && 'A new tally begins. This game and its tally stay in "Earlier games".',
  ]
  return costs.filter(Boolean).join(" ") || undefined
}

/** The controls that choose which game is on a table, or that take it away. */
export class Desk {
  private readonly offered = element("div", { class: "offer", role: "status" })
  private old: Sitting | undefined
  private readonly earlier: HTMLElement
  private readonly opponent: Picker
  private readonly level: Picker

  constructor(
    private readonly table: Table,
    private readonly keeper: Keeper,
    private readonly offering: Offering,
  ) {
    const { game, original, levels, hasLinks } = offering
    const { frame } = table
    const apply = (change: Change): void => table.apply(Either.right(change))
    const opposed = (bot: string): Attempt => oppose(table.snapshot, bot || undefined)
    const start = (change: Change): void => {
      apply(change)
      frame.warn(warningsOf(change[0]))
    }
    const share = (): void => void copyLink(toFragment(table.snapshot.record, game)).then((it) => frame.say(it))

    this.opponent = new Picker(
      "Opponent",
      (bot) => table.apply(opposed(bot)),
      (bot) => Either.getOrUndefined(Either.map(opposed(bot), ([after]) => costOf(table.snapshot, after))),
    )
    this.level = new Picker("Level", (index) =>
      table.apply(begin(game, { ...levels[Number(index)], players: table.snapshot.record.players })),
    )
    this.earlier = button("Earlier games", () =>
      showEarlier(frame.element, table.snapshot.state.game.parts, keeper.earlier(), (it) => keeper.reopen(it), apply),
    )
    frame.buttons.before(this.level.element, this.opponent.element)
    frame.buttons.append(
      button("Options", () =>
        showOptions(frame.element, { game, snapshot: () => table.snapshot, original, apply: start }),
      ),
    )
    frame.buttons.after(
      element(
        "div",
        { class: "buttons quiet" },
        this.earlier,
        hasLinks && button("Copy link", share),
        button("Export", () => frame.say(download(table.snapshot.record))),
      ),
    )
    frame.element.append(this.offered)
  }

  /** Shows who plays, and what. */
  show(snapshot: Snapshot): void {
    const { players, options } = snapshot.record
    const other = players.find((_, i) => i !== ownSeat(snapshot))?.name ?? ""
    const bot = isBot(other) ? other : ""
    this.opponent.show([["", "A friend"], ...BOTS, ...(bot === "" || BOTS.has(bot) ? [] : [[bot, bot] as const])], bot)
    this.opponent.element.hidden = players.length === 1

    const names = this.offering.levels.map((level) => String(level.options?.name))
    const level = names.findIndex((name) => name === options.name)
    const levels = names.map((name, i) => [String(i), `${i + 1}. ${name}`] as const)
    this.level.show(level < 0 ? [["-1", "Your own"], ...levels] : levels, String(level))
    this.level.element.hidden = levels.length === 0
    this.earlier.hidden = this.keeper.earlier().length === 0
    if (this.old && !loses(this.old, snapshot)) this.offer(undefined)
  }

  /** Offers a game back, or withdraws the offer. */
  offer(old: Sitting | undefined): void {
    this.old = old
    if (old === undefined) return fill(this.offered)
    const { table, keeper } = this
    const bringBack = (): void => (keeper.isVisiting ? keeper.leave() : table.apply(keeper.reopen(old)))
    this.earlier.hidden = keeper.earlier().length === 0
    fill(
      this.offered,
      element("p", {}, keeper.isVisiting ? "This is a link's game. Yours is kept." : "Your earlier game is kept."),
      button("Bring it back", bringBack, { class: "primary" }),
      button("×", () => this.offer(undefined), { "aria-label": "Dismiss" }),
    )
  }
}
