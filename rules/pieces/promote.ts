import { GameEvent, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import { isIn, type Where, zoneOf } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import { fieldOf } from "./compiled/Field.js"
import { checkTroops, codesAs, needsArmy, Promotion, Troops, troopsByCode } from "./troops.js"

/**
 * A piece became another.
 *
 * @category events
 */
export const Promoted: GameEvent.Kind<"Promoted", "change"> = GameEvent.kind("Promoted", "change")

/**
 * A piece that ends its move in a zone becomes another. With a list, the player chooses, as in `e7-e8=Q`; to let it stay
 * as it is, put its own name in the list.
 *
 * @category effects
 */
export const promote = (
  piece: string,
  where: Where,
  into: string | ReadonlyArray<string>,
): Rule.Rule<typeof Promoted, never, "army"> => {
  const [zone, names] = [zoneOf(where), [into].flat()]
  const law: Rule.Law = {
    name: `a ${piece} that is promoted becomes one of its choices`,
    on: "step",
    holds: ({ before, after, events, parts }) =>
      events.flatMap(GameEvent.cells).every((at) => {
        const [was, is] = [before.kindAt(at), after.kindAt(at)]
        const isDue = was.traits.includes(piece) && (zone.needsView || isIn(zone, before, parts, at, before.player))
        return isDue && is.owner === was.owner && names.some((name) => is.traits.includes(name))
      }),
  }
  return Rule.make("promote", {
    gives: [Promoted],
    needs: [needsArmy],
    says: [Promotion.of({ piece, zone, into: names }), Does.of("promotes")],
    laws: [law],
    link: (draft, linker) => {
      checkTroops("promote", [piece, ...names], linker)
      if (names.length === 0) linker.refuse(`"promote" has nothing to make of a ${piece}: name a piece.`)
      const { cells } = draft
      const [field, promoted, zones] = [fieldOf(linker), linker.channel(Promoted), tablesOf("promote", zone, linker)]
      const isDue = troopsByCode(linker.parts).map((troop) => troop?.name === piece)
      const letters = names.map((name) => Troops.in(linker.parts.facts).find((it) => it.name === name)?.letter)
      const codes = names.map((name) => codesAs(name, linker))
      if (codes.some((table) => table.some((code, old) => code === 0 && isDue[old]))) {
        linker.refuse(
          `"promote" makes a ${piece} into a piece that its player lacks: give that one a symbol for each player.`,
        )
      }
      return {
        step: (): void => {
          const at = field.landed
          if (draft.moveKind !== field.kind || !isDue[cells[at]]) return
          const choice = names.length > 1 ? letters.indexOf(draft.details.at(draft.detail).piece) : 0
          if (choice < 0 || (names.length === 1 && !zones[draft.turn].has(at, cells[at]))) return
          if (codes[choice][cells[at]] !== cells[at]) draft.put(promoted, at, codes[choice][cells[at]])
        },
      }
    },
  })
}
