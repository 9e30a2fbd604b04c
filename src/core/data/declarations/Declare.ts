/**
 * What a rule gives and needs, beside cells, moves and events: players, numbers of its own, a number under each cell,
 * a share in the score, chance; and facets, by which it tells other rules about itself. The terminal, the page and the reports show what is declared here, and nothing else.
 *
 * @example
 * ```ts
 * import { Declare } from "gridrules"
 *
 * const Captures = Declare.counter("captures", { label: "Captures", perPlayer: true })
 * const needsPlayers = Declare.need("players", { cure: 'add alternate("X", "O")' })
 * Captures.initial // => 0
 * needsPlayers.place // => "anywhere"
 * ```
 *
 * @module
 */
import type * as Cell from "./Cell.js"
import type { Board } from "../board/chunkedBoard.js"
import type { Coordinates, Position, Tiling } from "../board/coordinates.js"
import type { Direction } from "../board/Direction.js"
import { type Facet, facet, type Fact } from "./facet.js"
import { frozenCopy } from "../frozen.js"
import type * as GameEvent from "./GameEvent.js"
import { drawable, flawsOf } from "./looks.js"
import type * as Move from "./Move.js"

/**
 * Carries the players' names to the compiler. It holds nothing, so it never keeps two types from fitting each other.
 *
 * @category declarations
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export interface Names<Name> {
  /** It is never set. */
  readonly _tag?: "Names"
}

/**
 * Who plays. A game that declares nobody is a solo game.
 *
 * @category declarations
 */
export interface Players<Name extends string = string> {
  /** Tells declarations apart. */
  readonly _tag: "Players"
  /** What a need calls it. */
  readonly name: "players"
  /** Their names. The first starts, unless the set-up says otherwise. */
  readonly names: ReadonlyArray<string>
  /** Carries the type of the names, and is never set. */
  readonly _Names?: Names<Name>
}

/**
 * Declares who plays.
 *
 * @category declarations
 */
export const players = <const Name extends string>(names: ReadonlyArray<Name>): Players<Name> =>
  Object.freeze({ _tag: "Players", name: "players", names: frozenCopy(names) })

/**
 * What a counter is for.
 *
 * - `plain`: a number that the rules depend on.
 * - `budget`: the moves that are left.
 * - `goal`: how much of a goal is left. It is met at 0, and bots play to lower it.
 * - `statistic`: something to report. Unless a rule reads it, search leaves it out when it compares positions.
 *
 * @category declarations
 */
export type Role = "plain" | "budget" | "goal" | "statistic"

/**
 * A whole number in the state.
 *
 * @category declarations
 */
export interface Counter<out Name extends string = string> {
  /** Tells declarations apart. */
  readonly _tag: "Counter"
  /** Its field in JSON. */
  readonly name: Name
  /** What players see beside it. With no label it is not shown. */
  readonly label: string | undefined
  /** Its value at the start. */
  readonly initial: number
  /** Whether each player has one. */
  readonly perPlayer: boolean
  /** What it is for. */
  readonly role: Role
  /** A picture to show beside it. */
  readonly look: Cell.Look | undefined
  /** A sentence on what it is for, for the legend. */
  readonly about?: string | undefined
  /**
   * The kind of move whose stock it is, with the gesture `cell` or `button`. The two are shown together in a bar of
   * boosters, or not at all if it has no label.
   */
  readonly stockOf?: Move.Kind | undefined
}

/**
 * Declares a counter. By default it is `plain`, starts at 0, is shared by the players and is not shown.
 *
 * @category declarations
 */
export const counter = <const Name extends string>(
  name: Name,
  options: Partial<Omit<Counter, "_tag" | "name">> = {},
): Counter<Name> =>
  Object.freeze({
    _tag: "Counter",
    name,
    label: options.label,
    initial: options.initial ?? 0,
    perPlayer: options.perPlayer ?? false,
    role: options.role ?? "plain",
    look: options.look && drawable(options.look),
    about: options.about,
    stockOf: options.stockOf,
    ...flawsOf(`The counter "${name}"`, options.look),
  })

/**
 * A whole number under each cell, such as layers of jelly. It starts at 0, and stays put when pieces move.
 *
 * @category declarations
 */
export interface Underlay<out Name extends string = string> {
  /** Tells declarations apart. */
  readonly _tag: "Underlay"
  /** Its field in JSON. */
  readonly name: Name
  /** What players call it. */
  readonly label: string
  /** The tint of a cell where it is above 0. */
  readonly color: Cell.Color
  /** A picture that lies over the piece, such as a cage, in the place of the tint. It carries its number from 2 up. */
  readonly cover?: Cell.Look | undefined
  /** A sentence on what it does, for the legend. */
  readonly about?: string | undefined
}

/**
 * Declares an underlay.
 *
 * @category declarations
 */
export const underlay = <const Name extends string>(
  name: Name,
  options: Partial<Omit<Underlay, "_tag" | "name">> = {},
): Underlay<Name> =>
  Object.freeze({
    _tag: "Underlay",
    name,
    label: options.label ?? name,
    color: drawable({ color: options.color }).color ?? "gray",
    cover: options.cover && drawable(options.cover),
    about: options.about,
    ...flawsOf(`The underlay "${name}"`, { color: options.color, ...options.cover }),
  })

/**
 * Something that a rule does, named so that other rules can need it.
 *
 * @category declarations
 */
export interface Feature<out Name extends string = string> {
  /** Tells declarations apart. */
  readonly _tag: "Feature"
  /** What a need calls it. */
  readonly name: Name
  /** Whether only one rule of a game may give it. */
  readonly sole: boolean
}

/**
 * Declares a feature.
 *
 * @category declarations
 */
export const feature = <const Name extends string>(
  name: Name,
  options: Partial<Pick<Feature, "sole">> = {},
): Feature<Name> => Object.freeze({ _tag: "Feature", name, sole: options.sole ?? false })

/**
 * A share in the score. Each player has one score, and any number of rules add to it.
 *
 * @category declarations
 */
export const score: Feature<"score"> = feature("score")

/**
 * The game is played for the difference between the scores, and not just to win. The solver then gives a margin.
 *
 * @category declarations
 */
export const margin: Feature<"margin"> = feature("margin")

/**
 * The rule draws random numbers during play. Drawing them at the start needs no declaration.
 *
 * @category declarations
 */
export const chance: Feature<"chance"> = feature("chance")

/**
 * A move that has been made stands: no session, terminal or page offers to take it back.
 *
 * @category declarations
 */
export const final: Feature<"final"> = feature("final")

/**
 * A record of the game has every move. Otherwise it may leave out a pass that was the only legal move.
 *
 * @category declarations
 */
export const writtenPasses: Feature<"writtenPasses"> = feature("writtenPasses")

/**
 * New pieces come in over the edge of the board, where the others have fallen away.
 *
 * @category declarations
 */
export const refill: Feature<"refill"> = feature("refill", { sole: true })

export { type Facet, facet, type Fact, symbolCure } from "./facet.js"

/**
 * A kind of move that only helps a player along, as a booster does. It is always written with its name, and a player
 * who has no other move is stuck.
 *
 * @category facets
 */
export interface Aid {
  /** The kind. */
  readonly kind: Move.Kind
  /** Whether bots, hints, solvers and simulations play it too. */
  readonly isForBots: boolean
}

/**
 * The facet in which a rule says that a kind of move is an {@link Aid}. The last answer for a kind holds.
 *
 * @category facets
 */
export const aid: Facet<Aid> = facet("aid")

/**
 * The facet in which a rule says that it gives way to a variant's own declaration, by its name or a cell's symbol.
 * `Game.variant` leaves the rule out if the variant gives that too.
 *
 * @category facets
 */
export const givesWay: Facet<string> = facet("givesWay")

/**
 * The facet in which a rule says how the cells are named. The last answer holds.
 *
 * @category facets
 */
export const coordinates: Facet<Coordinates> = facet("coordinates")

/**
 * The facet in which a rule says the shape of the cells, and the board's outline. The last answer holds.
 *
 * @category facets
 */
export const tiling: Facet<Tiling> = facet("tiling")

/**
 * The facet in which a rule says which way is forward for each player. {@link facingOf} reads it.
 *
 * @category facets
 */
export const facing: Facet<Readonly<Record<string, Direction>>> = facet("facing")

const SEATS: ReadonlyArray<Direction> = ["up", "down", "right", "left"]

/**
 * Which way is forward for a player. Unless a rule has said, the players face up, down, right and left, in their order.
 *
 * @category facets
 */
export const facingOf = (
  parts: Readonly<Record<"players", ReadonlyArray<string>> & Record<"facts", ReadonlyArray<Fact>>>,
  player: string,
): Direction =>
  facing.in(parts.facts).findLast((said) => Object.hasOwn(said, player))?.[player] ??
  SEATS[Math.max(0, parts.players.indexOf(player)) % SEATS.length]

/**
 * Some cells that are tinted on the board for the whole game, such as the dark squares or a throne.
 *
 * @category facets
 */
export interface Marking {
  /** What players call them. A pattern that is only for the eye has none. */
  readonly label?: string | undefined
  /** Their tint. */
  readonly color: Cell.Color
  /** The player whose they are, who is named with the label. If that player's pieces have a colour, it is the tint. */
  readonly player?: string | undefined
  /** If true, the cells keep their colour, and the rim of the board beside them is tinted. */
  readonly isRim?: boolean | undefined
  /** Whether a cell is one of them. It is given the game's `parts`. */
  readonly covers: (at: Position, parts: Parameters<typeof facingOf>[0]) => boolean
}

/**
 * The facet in which a rule marks some cells of the board. Later markings lie on top.
 *
 * @category facets
 */
export const marking: Facet<Marking> = facet("marking")

/**
 * One cell that has a {@link Sign}.
 *
 * @category facets
 */
export interface Signpost {
  /** The cell. */
  readonly at: Position
  /** The way that it points. The pictures, which are drawn pointing down, are turned, and a terminal shows an arrow. */
  readonly toward?: Direction | undefined
  /** A letter that pairs it with another. */
  readonly tag?: string | undefined
  /** Its colour, if that is not the look's. */
  readonly color?: Cell.Color | undefined
  /** What follows the label where it is told in words, such as `to c1`. */
  readonly detail?: string | undefined
}

/**
 * Something that is fixed to some cells, whatever stands on them: an exit, a belt, one end of a portal.
 *
 * @category facets
 */
export interface Sign {
  /** What tells it from other signs. */
  readonly name: string
  /** What players call it. */
  readonly label: string
  /** A sentence on what it does, for the legend. */
  readonly about?: string | undefined
  /** What a terminal writes after the piece. */
  readonly symbol: string
  /** What is drawn over the piece. It should keep to the cell's edge. */
  readonly look: Cell.Look
  /** What is drawn under the piece. */
  readonly ground?: Cell.Look | undefined
  /** Where it stands, given the kind of each cell, and what the game's rules say. */
  readonly posts: (board: Board<Cell.Kind>, facts: ReadonlyArray<Fact>) => ReadonlyArray<Signpost>
}

/**
 * The facet in which a rule puts a sign on some cells.
 *
 * @category facets
 */
export const sign: Facet<Sign> = facet("sign")

/**
 * A line of the legend.
 *
 * @category facets
 */
export interface Tip {
  /** What it is about. */
  readonly label: string
  /** A sentence on that. */
  readonly about: string
  /** What stands for it in a terminal. */
  readonly symbol?: string | undefined
  /** What stands for it on a page. */
  readonly look?: Cell.Look | undefined
}

/**
 * The facet in which a rule tells players something that no cell, layer or sign on the board would.
 *
 * @category facets
 */
export const tip: Facet<Tip> = facet("tip")

/**
 * The facet in which a rule of a solo game says the score that each star takes, in rising order. A win has at least one
 * star, and a loss none. The last answer holds.
 *
 * @category facets
 */
export const stars: Facet<ReadonlyArray<number>> = facet("stars")

/**
 * The state remembers its earlier positions, so that a rule can tell when one comes again. Only a game that declares
 * this pays for it.
 *
 * @category declarations
 */
export const history: Feature<"history"> = feature("history")

/**
 * Some part of the game is hidden from somebody. The rules of the `Secret` module give it.
 *
 * @category declarations
 */
export const secrets: Feature<"secrets"> = feature("secrets")

/**
 * A note that a person can put on a cell, such as a flag on a mine. It is no move, and no rule or bot knows of it.
 *
 * @category facets
 */
export interface Flag {
  /** How it is drawn. Some rule must give this kind of cell. */
  readonly cell: Cell.Kind
  /** The kind of cell, as the person sees it, that can be flagged. */
  readonly on: Cell.Kind
  /** A counter that is shown as one less for each flag. */
  readonly counts?: Counter | undefined
}

/**
 * The facet in which a rule lets people flag cells. The last answer holds.
 *
 * @category facets
 */
export const flag: Facet<Flag> = facet("flag")

/**
 * Anything that a rule can give.
 *
 * @category declarations
 */
export type Declaration = Cell.Kind | Move.Kind | GameEvent.Kind | Players | Counter | Underlay | Feature

/**
 * A declaration, by its name, that some other rule of the game must give. A counter, or a kind of move or event, can
 * stand for the need of itself.
 *
 * @category needs
 */
export interface Need<out Name extends string = string> {
  /** The name of the declaration. */
  readonly name: Name
  /** Where in the list the giver must stand, seen from this rule. By default anywhere. */
  readonly place?: "anywhere" | "earlier" | "later" | undefined
  /** If true, the game may do without it, but every rule that does give it must stand in that place. */
  readonly optional?: boolean | undefined
  /** What to do if it is missing, as the end of a sentence: `"add gravity()"`. */
  readonly cure?: string | undefined
}

/**
 * Declares a need. A game that leaves it unmet is an `InvalidGame`.
 *
 * @category needs
 */
export const need = <const Name extends string>(name: Name, options: Partial<Omit<Need, "name">> = {}): Need<Name> =>
  Object.freeze({
    name,
    place: options.place ?? "anywhere",
    optional: options.optional ?? false,
    cure: options.cure,
  })
