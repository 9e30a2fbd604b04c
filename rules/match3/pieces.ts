import { Cell, Declare, Rule } from "gridrules"
import { dealerOf } from "../facets/dealer.js"
import { deal } from "../matching/deal.js"
import { totalOf } from "../measures/total.js"
import { isLoose } from "../traits.js"
import { candyKind } from "./kinds.js"
import { Pieces } from "./specials/order.js"
import * as Piece from "./Piece.js"

const RUNAWAY =
  "With three colours on a board this large, refills keep matching by themselves: cascades are very long, and bots are slow."

const runsAway = (draft: Rule.Draft, linker: Rule.Linker): boolean =>
  dealerOf(linker).codes.length <= 3 &&
  linker.parts.features.includes(Declare.refill.name) &&
  totalOf(draft, linker.table(isLoose))() >= 64

/**
 * The cells are `Piece`s. The first so many of the six colours are dealt and dropped; a typed board may hold the others
 * too, and `?` where a candy is to be dealt.
 *
 * @category match-3
 */
export const pieces = (
  colors = 5,
): Rule.Rule<Cell.Kind<Piece.Piece, "."> | Cell.Kind<Piece.Piece> | Declare.Feature<"pieces">> =>
  Rule.all("pieces", [
    Rule.make("cells", {
      gives: [
        Pieces,
        Cell.kind(Piece.Empty, { symbol: ".", aliases: ["·"] }),
        ...Piece.colors.map((color) => candyKind(Piece.Plain(color), { dealt: color < colors })),
        Cell.kind(Piece.Undealt, { symbol: "?", label: "random candy", traits: ["undealt"] }),
      ],
      link: (draft, linker) => ({ warn: (): Array<string> => (runsAway(draft, linker) ? [RUNAWAY] : []) }),
    }),
    deal,
  ])
