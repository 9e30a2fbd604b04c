import { Cell, Ending, GameEvent, Rule } from "gridrules"
import { DealtAs } from "../../facets/dealer.js"
import { isWonIn, wonSoFar } from "../../endings/goals.js"
import { takesTime, tookTime } from "../../endings/moveBudget.js"
import { Aims, broughtIn, droppedIn } from "../../facets/goals.js"
import { candyKind, colorOf, colorTable, isTagged, pieceOf } from "../kinds.js"
import { needsPieces } from "../specials/order.js"
import * as Piece from "../Piece.js"
import { reachOf, warnOf } from "../reach.js"
import { indexOf } from "../../facets/places.js"
import { BOMB } from "./pictures.js"

/** The highest count that a timed bomb can have. */
export const LONGEST_FUSE = 99

/**
 * A timed bomb counted down. The amount is how many moves it has left.
 *
 * @category events
 */
export const Ticked: GameEvent.Kind<"Ticked", "change"> = GameEvent.kind("Ticked", "change")

const ABOUT = "It counts down after each move. Match or blast it before 0, or the level is lost."

/** A bomb with this many moves left, or fewer, is pointed out. */
const SHORT_FUSE = 3

const WENT_OFF: Rule.Cause = { name: "bomb", message: "A bomb went off." }

/** A kind for each colour and count. They are many, so a program that has no timed bomb never makes them. */
let kinds: ReadonlyArray<Cell.Kind<Piece.Any>> | undefined

const makeKinds = (): Array<Cell.Kind<Piece.Any>> => {
  const counts = Array.from({ length: LONGEST_FUSE + 1 }, (_, moves) => moves)
  const timed = Piece.colors.flatMap((color) =>
    counts.map((moves) =>
      candyKind(Piece.Timed(color, moves), {
        suffix: `:${moves}`,
        noun: `timed bomb at ${moves}`,
        does: ABOUT,
        look: { picture: BOMB, badge: String(moves) },
      }),
    ),
  )
  const undealt = counts.map((moves) =>
    Cell.kind(Piece.UndealtTimed(moves), {
      symbol: `?:${moves}`,
      label: `random timed bomb at ${moves}`,
      about: ABOUT,
      traits: ["undealt"],
    }),
  )
  return [...timed, ...undealt.slice(1)]
}

/** The moves that a timed bomb has left, or -1 for any other kind. */
const fuseOf = (kind: Cell.Kind): number => {
  const piece = pieceOf(kind)
  return piece?._tag === "Timed" ? piece.moves : -1
}

const dealtAs = (undealt: Cell.Kind, drawn: Cell.Kind): unknown => {
  const piece = pieceOf(undealt)
  if (piece?._tag !== "UndealtTimed") return undefined
  const color = colorOf(drawn)
  return color === undefined ? undefined : kinds?.[color * (LONGEST_FUSE + 1) + piece.moves].value
}

const countsDown: Rule.Law = {
  name: "a timed bomb counts down once a move, but not in the move that dropped it",
  on: "move",
  holds: (evidence) => {
    const { before, after, events, parts } = evidence
    const ticks = tookTime(evidence) && !isWonIn(after, parts) ? 1 : 0
    const first = GameEvent.identify(before.board, parts.cells[0].value)
    const [was, is] = [Array.from(first.ids), Array.from(GameEvent.track(first, events).ids)]
    return after.positions.every((at) => {
      const [fuse, from] = [fuseOf(after.kindAt(at)), was.indexOf(is[indexOf(at)])]
      if (fuse < 0) return true
      if (from >= 0) return fuse === fuseOf(before.kindAt(before.positions[from])) - ticks
      const id = is[indexOf(at)] - first.next
      return events.filter(({ action }) => action === "put")[id].cell === after.cellAt(at)
    })
  },
}

/**
 * Gives the function that finds, at the end of a move, the cells of the pieces that came in during it. It follows every
 * piece, so a game in which no bomb drops does without.
 */
const newcomers = (draft: Rule.Draft, linker: Rule.Linker): (() => Uint8Array) => {
  const isNew = new Uint8Array(draft.grid.area)
  if (!broughtIn(linker.parts).some(isTagged("Timed", "UndealtTimed"))) return () => isNew
  const [kind, ...others] = linker.parts.events.filter(({ action }) => ["put", "move", "swap"].includes(action))
  const events = linker.listen(kind, ...others)
  return () => {
    isNew.fill(0)
    while (events.next()) {
      const { from, at } = events
      const arriving = from === at ? 1 : isNew[from]
      isNew[from] = isNew[at]
      isNew[at] = arriving
    }
    return isNew
  }
}

/** About how often a move offers no way to clear a given bomb. */
const UNLUCKY = 0.8

/** A bomb costs as much as the chance of never clearing it, unless the moves run out first. */
const danger = ({ cells, slots }: Rule.Draft, linker: Rule.Linker, fuses: Int32Array): Rule.Strategy => {
  const budget = linker.parts.counters.find(({ role }) => role === "budget")
  const slot = budget && linker.slot(budget)
  const judge = (): number => {
    let safety = 1
    for (let at = 0; at < cells.length; at++) {
      const fuse = fuses[cells[at]]
      if (fuse >= 0 && (slot === undefined || fuse < slots[slot])) safety *= 1 - UNLUCKY ** fuse
    }
    return 1000 * (safety - 1)
  }
  return linker.parts.players.length === 1 ? { judge } : {}
}

const warnings = (draft: Rule.Draft, linker: Rule.Linker, fuses: Int32Array): Array<Rule.Warning> => {
  const { cells } = draft
  const moves = linker.parts.counters.find(({ role }) => role === "budget")?.initial ?? Infinity
  const [{ matches }, colors, drops] = [reachOf(draft, linker), colorTable(linker), droppedIn(linker).map(colorOf)]
  const isDue = (at: number): boolean => fuses[cells[at]] >= 0 && fuses[cells[at]] < moves
  const isRare = (color: number): boolean =>
    !drops.some((it) => it === color) && cells.filter((code) => colors[code] === color).length < 3
  return warnOf(
    draft,
    (at) => isDue(at) && (!matches(at) || isRare(colors[cells[at]])),
    (where) =>
      `The timed bomb on ${where} lies in no line of three, or lacks candies of its colour, so only a blast can stop it.`,
  )
}

/**
 * A typed board may have timed bombs, such as `o:7`, or `?:7` for one of a dealt colour. One is a candy of its colour to
 * every rule. It counts down after each move, and at 0 the game is lost, unless that move won it. Put it before
 * `moveBudget`.
 *
 * @category mechanics
 */
export const timedBombs = (): Rule.Rule<Cell.Kind<Piece.Any> | typeof Ticked, never, "pieces"> =>
  Rule.make("timedBombs", {
    gives: [...(kinds ??= makeKinds()), Ticked],
    needs: [needsPieces],
    says: [
      DealtAs.of(dealtAs),
      Aims.of({
        worth: ({ cells }, linker) => {
          const urgency = linker.table((kind) => (fuseOf(kind) < 0 ? 0 : LONGEST_FUSE + 1 - fuseOf(kind)))
          return (at) => urgency[cells[at]]
        },
      }),
    ],
    laws: [countsDown],
    link: (draft, linker) => {
      const { cells, counts } = draft
      const [ticked, fuses, findNew] = [linker.channel(Ticked), linker.table(fuseOf), newcomers(draft, linker)]
      const [isTurn, isWon] = [takesTime(draft, linker), wonSoFar(linker)]
      const spent = Array.from(fuses.keys()).filter((code) => fuses[code] === 0)
      const hasGoneOff = (): boolean => spent.some((code) => counts[code] > 0)
      const loss = linker.parts.players.length > 1 ? Ending.DRAW : Ending.LOST
      return {
        afterward: (): void => {
          let at = 0
          while (at < cells.length && fuses[cells[at]] <= 0) at++
          if (at === cells.length || !isTurn() || isWon()) return
          // The kinds of a colour stand in the order of their counts.
          for (const isNew = findNew(); at < cells.length; at++) {
            if (fuses[cells[at]] > 0 && isNew[at] === 0) draft.put(ticked, at, cells[at] - 1, fuses[cells[at]] - 1)
          }
        },
        strategy: danger(draft, linker, fuses),
        limit: () => (hasGoneOff() ? loss : Ending.NONE),
        alerts: (): Array<Rule.Alert> => {
          const least = cells.reduce((it, code) => (fuses[code] < 0 ? it : Math.min(it, fuses[code])), SHORT_FUSE)
          if (isWon()) return []
          return Array.from(cells.keys()).flatMap((at) =>
            fuses[cells[at]] === least ? { at, label: `bomb at ${least}` } : [],
          )
        },
        cause: () => (hasGoneOff() ? WENT_OFF : undefined),
        warnAt: () => warnings(draft, linker, fuses),
      }
    },
  })
