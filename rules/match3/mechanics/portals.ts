import { type Cell, Declare, GameEvent, Rule } from "gridrules"
import { flowOf, Passages } from "../../falling/flow.js"
import { Fell, Pull } from "../../falling/gravity.js"
import { Slid } from "../../falling/fillDiagonally.js"
import { Spawned } from "../../falling/refill.js"
import { cellNamed, indexOf, isHeldIn, misplaced } from "../../facets/places.js"
import { isLoose } from "../../traits.js"
import { WAY_IN, WAY_OUT } from "./pictures.js"

/**
 * A portal, by the names of its two cells.
 *
 * @category mechanics
 */
export interface Portal {
  /** Where pieces go in. */
  readonly from: string
  /** Where they come out. */
  readonly to: string
}

/**
 * A piece fell through a portal.
 *
 * @category events
 */
export const Teleported: GameEvent.Kind<"Teleported", "move"> = GameEvent.kind("Teleported", "move", {
  motion: "warp",
  news: (it) => `Pieces fell through the portal from ${GameEvent.cells(it).join(" to ")}.`,
})

const COLORS: ReadonlyArray<Cell.Color> = ["teal", "orange", "pink", "green", "yellow", "blue"]

const ENDS = [
  {
    end: "from",
    other: "to",
    name: "portal-in",
    label: "Portal",
    symbol: "»",
    look: { picture: WAY_IN },
    about: "A piece here falls through it, and comes out at the portal with the same letter.",
  },
  {
    end: "to",
    other: "from",
    name: "portal-out",
    label: "End of portal",
    symbol: "«",
    look: { picture: WAY_OUT },
    about: "Pieces come out here, and nothing new drops in.",
  },
] as const

/** The two ends of a portal share a letter and a colour. */
const signsOf = (all: ReadonlyArray<Portal>): Array<Declare.Fact> =>
  ENDS.map(({ end, other, ...sign }) =>
    Declare.sign.of({
      ...sign,
      posts: ({ size }) =>
        all.map((portal, i) => ({
          at: size.positions[cellNamed(size, portal[end])],
          tag: String.fromCharCode(65 + (i % 26)) + (i < 26 ? "" : String(Math.floor(i / 26))),
          color: COLORS[i % COLORS.length],
          detail: `${other} ${portal[other]}`,
        })),
    }),
  )

const leadsOnlyThrough = (all: ReadonlyArray<Portal>): Rule.Law => ({
  name: "a piece on a portal goes through it and no other way, and nothing new drops in where it leads",
  on: "move",
  holds: ({ after, events, parts }) =>
    all.every((portal) => {
      const [from, to] = [portal.from, portal.to].map((name) => cellNamed(after.size, name))
      const entrance = after.positions[from]
      const waits =
        isLoose(after.kindAt(entrance)) && !isHeldIn(after, parts, entrance) && after.isEmpty(after.positions[to])
      return (
        !waits &&
        events.every((event) => {
          const [first] = GameEvent.cells(event).map(indexOf)
          if (event._tag === Spawned.name) return first !== to
          return first !== from || (event._tag !== Fell.name && event._tag !== Slid.name)
        })
      )
    }),
})

/**
 * A piece on a portal's `from` falls to its `to`, and nowhere else. Nothing else falls or drops into `to`. It may stand
 * anywhere in a game whose `gravity` is in a loop.
 *
 * @category mechanics
 */
export const portals = (all: ReadonlyArray<Portal>): Rule.Rule<typeof Teleported, never, "Fell"> =>
  Rule.make("portals", {
    gives: [Teleported],
    needs: [Declare.need(Fell.name, { cure: "add gravity()" })],
    says: [...all.map(({ from, to }) => Passages.of({ from, to, event: Teleported })), ...signsOf(all)],
    laws: [leadsOnlyThrough(all)],
    link: (draft, linker) => {
      const { laneOf } = flowOf(draft, linker, Pull.in(linker.parts.facts).at(-1) ?? "down")
      const cellOf = (name: string): number => cellNamed(draft.size, name)
      const problemOf = (portal: Portal, i: number): string | undefined => {
        const field = `portals[${i}]`
        const wrong = misplaced(draft, linker, field, [portal.from, portal.to])
        if (wrong !== undefined) return wrong
        for (const end of ["from", "to"] as const) {
          const other = all.findIndex((it) => cellOf(it[end]) === cellOf(portal[end]))
          if (other < i)
            return `"${field}" leads ${end} ${portal[end]}, as "portals[${other}]" does. Give each a cell of its own.`
        }
        return laneOf[cellOf(portal.from)] < 0
          ? `"${field}" makes a loop: what falls from ${portal.from} to ${portal.to} comes back to ${portal.from}. Move one of its ends.`
          : undefined
      }
      return { prepare: () => all.map(problemOf).find((problem) => problem !== undefined) }
    },
  })
