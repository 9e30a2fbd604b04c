import { Cell, Declare, GameEvent, Rule } from "gridrules"
import { Fell } from "../falling/gravity.js"
import { Hit } from "../matching/Clearing.js"
import { totalOf } from "../measures/total.js"
import { hasTrait } from "../traits.js"
import { pieceOf } from "./kinds.js"
import * as Piece from "./Piece.js"

/**
 * A blocker lost a layer, and has more.
 *
 * @category events
 */
export const Cracked: GameEvent.Kind<"Cracked", "change"> = GameEvent.kind("Cracked", "change")

/**
 * A blocker lost its last layer.
 *
 * @category events
 */
export const Broken: GameEvent.Kind<"Broken", "remove"> = GameEvent.kind("Broken", "remove")

const KINDS = ([1, 2, 3, 4, 5] as const).map((layers) =>
  Cell.kind(Piece.Blocker(layers), {
    symbol: String(layers),
    label: layers === 1 ? "blocker" : `blocker of ${layers} layers`,
    about: "Match beside it to break a layer. Its number is how many it has.",
    look: { shape: "block", color: "gray", text: String(layers) },
    traits: ["fixed"],
  }),
)

export const layersOf = (kind: Cell.Kind): number => {
  const piece = pieceOf(kind)
  return piece?._tag === "Blocker" ? piece.layers : 0
}

const IF_COLORS =
  'If the numbers are colours, write them as o * # @ % ~, or let "gridrules convert FILE" make a level of them.'

const ONLY_BLOCKERS = `The board holds nothing but blockers, which is what 1 to 5 stand for. ${IF_COLORS}`

const cureForNumber = (symbol: string): string | undefined =>
  /^-?\d+$/.test(symbol) ? `A number is a blocker, of 1 to 5 layers. ${IF_COLORS}` : undefined

const losesALayerAHit: Rule.Law = {
  name: "a blocker stays put, and loses a layer for each step that hits it",
  on: "move",
  holds: ({ before, after, events }) =>
    before.positions.every((at) => {
      const layers = layersOf(before.kindAt(at))
      const hits = events.filter((event) => layers > 0 && GameEvent.toText(event) === `${Hit.name} ${String(at)}`)
      return layers === 0 || layersOf(after.kindAt(at)) === Math.max(0, layers - hits.length)
    }),
}

/**
 * A typed board may have blockers, `1` to `5`. One never moves, and loses a layer in each step that makes a match next
 * to it or blasts it.
 *
 * ```text
 * o o o      . . .
 * 2 1 *  to  1 . *
 * ```
 *
 * @category match-3
 */
export const blockers: Rule.Rule<Cell.Kind<Piece.Piece> | typeof Cracked | typeof Broken, never, "Hit" | "Fell"> =
  Rule.make("blockers", {
    gives: [...KINDS, Cracked, Broken],
    needs: [
      Declare.need(Hit.name, { place: "earlier", cure: "put clear before it" }),
      Declare.need(Fell.name, { place: "later", optional: true }),
    ],
    says: [Declare.symbolCure.of(cureForNumber)],
    laws: [losesALayerAHit],
    link: (draft, linker) => {
      const [hits, cracked, broken] = [linker.listen(Hit), linker.channel(Cracked), linker.channel(Broken)]
      const [layers, codes] = [linker.table(layersOf), KINDS.map(({ value }) => linker.code(value))]
      const others = totalOf(
        draft,
        linker.table((kind) => layersOf(kind) === 0 && kind.symbol !== "." && !hasTrait(kind, "hole")),
      )
      return {
        warn: (): Array<string> => (others() === 0 && totalOf(draft, layers)() > 0 ? [ONLY_BLOCKERS] : []),
        step: (): void => {
          while (hits.next()) {
            const left = layers[draft.cells[hits.at]] - 1
            if (left > 0) draft.put(cracked, hits.at, codes[left - 1])
            else if (left === 0) draft.remove(broken, hits.at)
          }
        },
      }
    },
  })
