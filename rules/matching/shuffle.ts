import { Declare, GameEvent, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { hasColor } from "../traits.js"
import { cascadeOf } from "./Clearing.js"
import { triesFor } from "./deal.js"

/**
 * A shuffle exchanged two pieces.
 *
 * @category events
 */
export const Shuffled: GameEvent.Kind<"Shuffled", "swap"> = GameEvent.kind("Shuffled", "swap")

/**
 * How often the board has been shuffled.
 *
 * @category counters
 */
export const Shuffles: Declare.Counter<"shuffles"> = Declare.counter("shuffles", {
  role: "statistic",
})

/** Gives the function that shuffles the board into one with a move and no match, and says whether it could. */
export const shuffler = (draft: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const { cells } = draft
  const { runs, groups, isHeld } = cascadeOf(linker)
  const [shuffled, colored] = [linker.channel(Shuffled), linker.table(hasColor)]

  /** Lays the pieces out in their order, but passes over any that would make a match. It reorders them to suit. */
  const layOut = (places: ReadonlyArray<number>, pieces: Array<number>): boolean => {
    for (const at of places) draft.set(at, 0)
    for (const [i, at] of places.entries()) {
      let pick = i
      while (pick < pieces.length && runs.wouldMatch(at, groups[pieces[pick]])) pick++
      if (pick === pieces.length) return false
      exchange(pieces, i, pick)
      draft.set(at, pieces[i])
    }
    return draft.hasMove()
  }

  /** Reaches the new order by swaps, so that a renderer can follow each piece. */
  const arrange = (places: ReadonlyArray<number>, pieces: ReadonlyArray<number>): void => {
    for (const [i, at] of places.entries()) {
      let source = i
      while (cells[places[source]] !== pieces[i]) source++
      if (source !== i) draft.swap(shuffled, at, places[source])
    }
  }

  return () => {
    const places = Array.from(cells.keys()).filter((at) => colored[cells[at]] === 1 && !isHeld?.(at))
    const pieces = places.map((at) => cells[at])
    for (let tries = triesFor(draft); tries > 0; tries--) {
      for (let i = pieces.length - 1; i > 0; i--) exchange(pieces, i, draft.random(i + 1))
      if (!draft.attempt(() => layOut(places, pieces))) continue
      arrange(places, pieces)
      return true
    }
    return false
  }
}

/**
 * A board with no move is shuffled, free of charge, into one that has a move and no match. Only coloured pieces move.
 * The tries are bounded, and if none helps the board stays as it was, and the game is over.
 *
 * @category matching
 */
export const shuffleWhenStuck: Rule.Rule<typeof Shuffled | typeof Shuffles | Declare.Feature<"chance">> = Rule.make(
  "shuffleWhenStuck",
  {
    gives: [Shuffled, Shuffles, Declare.chance],
    says: does("shifts"),
    laws: [
      {
        name: "a shuffle leaves a move",
        on: "move",
        holds: ({ events, canMove }) => canMove || !events.some(({ _tag }) => _tag === Shuffled.name),
      },
    ],
    link: (draft, linker) => {
      const [shuffle, shuffles] = [shuffler(draft, linker), linker.slot(Shuffles, "add")]
      return {
        rescue: (): void => {
          if (shuffle()) draft.slots[shuffles]++
        },
      }
    },
  },
)

const exchange = (items: Array<number>, i: number, j: number): void => {
  const item = items[i]
  items[i] = items[j]
  items[j] = item
}
