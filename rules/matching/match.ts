import { Declare, type GameEvent, Position, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { beforeClear } from "../needs.js"
import { hasColor } from "../traits.js"
import { needsSquares } from "../setup/tiling.js"
import { cascadeOf, Matched, MatchLength } from "./Clearing.js"
import { Shuffled } from "./shuffle.js"

/** For laws: a plain search, which shares nothing with the one that it tests. */
const holdsMatch = (view: Rule.View, length: number): boolean =>
  view.positions.some((at) =>
    [Position.walkRight(at), Position.walkDown(at)].some((walk) => {
      const kinds = walk.slice(0, length).map(view.kindAt)
      return kinds.length === length && kinds.every((kind) => hasColor(kind) && kind.group === kinds[0].group)
    }),
  )

/** A rule after the cascade may well make a match, which then waits for the next move. A shuffle may not. */
const endsInCascade = (events: ReadonlyArray<GameEvent.GameEvent>): boolean =>
  (events.findLast(({ _tag, action }) => action !== "note" && _tag !== Shuffled.name)?.step ?? 0) > 0

/**
 * Finds every maximal run of at least so many alike pieces in a row or a column, for `clear` to take away.
 *
 * @category matching
 */
export const match = (length = 3): Rule.Rule<typeof Matched | Declare.Feature<"matches">, never, "Cleared"> =>
  Rule.make("match", {
    gives: [Matched, Declare.feature("matches", { sole: true })],
    needs: [beforeClear],
    says: [MatchLength.of(length), Does.of("nothing")],
    laws: [
      {
        name: "a cascade leaves no match",
        on: "move",
        holds: ({ after, events }) => !endsInCascade(events) || !holdsMatch(after, length),
      },
      { name: "a deal holds no match", on: "deal", holds: ({ after }) => !holdsMatch(after, length) },
    ],
    link: (draft, linker) => {
      needsSquares("match", linker, "its runs go across and down")
      if (!Number.isInteger(length) || length < 2)
        linker.refuse(`"match" was given ${length}: use a whole number from 2.`)
      const cascade = cascadeOf(linker)
      const { runs, watch } = cascade
      const matched = linker.channel(Matched)
      return {
        step: () => {
          cascade.reset()
          runs.findAround(watch)
          if (runs.count === 0) watch.rest()
          for (let which = 0; which < runs.count; which++) {
            const run = runs.all[which]
            for (let i = 0, at = run.start; i < run.length; i++, at += run.stride) {
              if (cascade.doom(at)) draft.note(matched, at, run.length)
            }
          }
        },
      }
    },
  })
