import { Declare, GameEvent, Rule } from "gridrules"
import { goalsIn, isWonIn, wonSoFar } from "../../endings/goals.js"
import { MovesLeft, takesTime } from "../../endings/moveBudget.js"
import { colorOf, dressTable, isPlain, isSpecial } from "../kinds.js"
import * as Piece from "../Piece.js"
import { eventsOf } from "../specials/replay.js"
import { Cleared, clearingOf } from "../../matching/Clearing.js"
import { afterMatch, beforeClear } from "../../needs.js"
import { heldTest, isHeldIn } from "../../facets/places.js"

/**
 * A spare move became a striped candy.
 *
 * @category events
 */
export const Awarded: GameEvent.Kind<"Awarded", "change"> = GameEvent.kind("Awarded", "change", {
  news: () => "Finale: your spare moves became striped candies.",
})

/** Each wave makes new specials, and a level may have thousands of spare moves, so there must be a last one. */
const MOST_WAVES = 10

const spendsSpareMoves: Rule.Law = {
  name: "a win, and nothing else, turns the spare moves into striped candies, which fire",
  on: "move",
  holds: (evidence) => {
    const { after, parts } = evidence
    const awarded = eventsOf(evidence, Awarded)
    if (!isWonIn(after, parts)) return awarded.length === 0
    const cleared = new Set(eventsOf(evidence, Cleared).map((it) => `${GameEvent.cells(it).join()} ${it.step - 1}`))
    const hasRoom = after.positions.some((at) => isPlain(after.kindAt(at)) && !isHeldIn(after, parts, at))
    const isCutShort = !hasRoom || new Set(awarded.map(({ step }) => step)).size > 1
    return (
      awarded.every((it) => cleared.has(`${GameEvent.cells(it).join()} ${it.step}`)) &&
      (awarded.length === after.count(MovesLeft) || (isCutShort && awarded.length < after.count(MovesLeft)))
    )
  },
}

/**
 * After a win, each spare move makes a striped candy of a plain one, and all the specials fire, for score. It belongs
 * between `match` and `clear`.
 *
 * @category mechanics
 */
export const finale: Rule.Rule<
  typeof Awarded | Declare.Feature<"chance">,
  never,
  "Matched" | "Cleared" | "movesLeft" | "o-"
> = Rule.make("finale", {
  gives: [Awarded, Declare.chance],
  needs: [
    afterMatch,
    beforeClear,
    Declare.need(MovesLeft.name, { place: "later", cure: "put moveBudget(20) after the cascade" }),
    Declare.need("o-", { cure: "add striped()" }),
  ],
  says: [
    Declare.tip.of({
      label: "Finale",
      about: "When you win, each spare move becomes a striped candy, and fires for points.",
      look: { shape: "star", color: "yellow", trim: "stripes-across" },
    }),
  ],
  laws: [spendsSpareMoves],
  link: (draft, linker) => {
    const { cells, slots } = draft
    const [clearing, awarded, movesLeft] = [clearingOf(linker), linker.channel(Awarded), linker.slot(MovesLeft)]
    const [isTurn, isWon, isHeld] = [takesTime(draft, linker), wonSoFar(linker), heldTest(draft, linker)]
    const [plain, special] = [
      linker.table((kind) => isPlain(kind) && colorOf(kind) !== undefined),
      linker.table(isSpecial),
    ]
    const stripes = (["row", "column"] as const).map((line) =>
      dressTable(linker, (color) => Piece.Striped(color, line)),
    )
    const free = (table: Int32Array): Array<number> =>
      Array.from(cells.keys()).filter((at) => table[cells[at]] === 1 && !isHeld?.(at))
    let spare = 0
    let fuses: Array<number> = []
    return {
      atRest: (waves): boolean => {
        if (draft.isImagined || waves === MOST_WAVES || (waves === 0 && !isWon())) return false
        // The move that has won is charged only after the cascade.
        if (waves === 0) spare = slots[movesLeft] - Number(isTurn())
        for (const places = free(plain); spare > 0 && places.length > 0; spare--) {
          const [at] = places.splice(draft.random(places.length), 1)
          draft.put(awarded, at, stripes[draft.random(2)][cells[at]])
        }
        fuses = free(special)
        return fuses.length > 0
      },
      step: (): void => {
        if (fuses.length === 0) return
        // A search may have cut the last cascade short.
        if (draft.step > 1) for (const at of fuses) clearing.hit(at)
        fuses = []
      },
      warn: () =>
        goalsIn(linker.parts).length === 0 ? ['There is no goal, so no win, and "finale" never begins.'] : [],
    }
  },
})
