import { Cell, Declare, GameEvent, Position, Rule } from "gridrules"
import { isWonIn, needsJudge, wonSoFar } from "../../endings/goals.js"
import { takesTime, tookTime } from "../../endings/moveBudget.js"
import { aimAt } from "../../facets/goals.js"
import { breaking } from "../goalKinds.js"
import { isPlain } from "../kinds.js"
import * as Piece from "../Piece.js"
import { eventsOf } from "../specials/replay.js"
import { Hit } from "../../matching/Clearing.js"
import { Shuffled } from "../../matching/shuffle.js"
import { Belts, cellsNamed, heldTest, indexOf, isHeldIn } from "../../facets/places.js"
import { CHOCOLATE } from "./pictures.js"

const Chocolate = Cell.kind(Piece.Chocolate, {
  symbol: "c",
  label: "chocolate",
  about: "Match beside it to break it. After a move that breaks none, it spreads.",
  look: { shape: "block", color: "brown", picture: CHOCOLATE },
  traits: ["fixed"],
})

/**
 * Some chocolate broke.
 *
 * @category events
 */
export const Melted: GameEvent.Kind<"Melted", "remove"> = GameEvent.kind("Melted", "remove")

/**
 * Chocolate took the place of a candy.
 *
 * @category events
 */
export const Spread: GameEvent.Kind<"Spread", "put"> = GameEvent.kind("Spread", "put", {
  motion: "growth",
  news: (it) => `Chocolate spread to ${GameEvent.cells(it).join()}.`,
})

/** What a bot gives to be rid of one piece, in thousandths of the goals. */
const NUISANCE = 12

const breaksOrSpreads: Rule.Law = {
  name: "chocolate breaks when it is hit, and otherwise takes one plain candy beside it",
  on: "move",
  holds: (evidence) => {
    const { before, after, parts } = evidence
    const hits = eventsOf(evidence, Hit).filter(({ cell }) => cell === Chocolate.value).length
    const [had, has] = [before, after].map((view) => view.positionsOf(Chocolate))
    if (hits > 0 || !tookTime(evidence) || isWonIn(after, parts)) return has.length === had.length - hits
    const belted = cellsNamed(after.size, Belts.in(parts.facts).flat())
    const open = had
      .flatMap(Position.neighbors)
      .filter((at) => belted[indexOf(at)] === 0 && !isHeldIn(after, parts, at))
    const taken = has.filter((at) => !had.includes(at))
    // A shuffle may since have brought a plain candy to its side.
    if (taken.length === 0) return eventsOf(evidence, Shuffled).length > 0 || !open.map(after.kindAt).some(isPlain)
    return taken.length === 1 && open.map(indexOf).includes(indexOf(taken[0]))
  },
}

/**
 * A typed board may have chocolate, `c`. It breaks like a blocker of one layer. After a move that broke none, it takes one
 * plain candy beside it, by chance. It belongs after `clear`, and before the fall.
 *
 * @category mechanics
 */
export const chocolate: Rule.Rule<
  Cell.Kind<typeof Piece.Chocolate> | typeof Melted | typeof Spread | Declare.Feature<"chance">,
  never,
  "Hit" | "Fell"
> = Rule.make("chocolate", {
  gives: [Chocolate, Melted, Spread, Declare.chance],
  needs: [
    Declare.need(Hit.name, { place: "earlier", cure: "put clear before it" }),
    Declare.need("Fell", { place: "later", optional: true }),
  ],
  says: [Declare.givesWay.of(Chocolate.symbol)],
  laws: [breaksOrSpreads],
  link: (draft, linker) => {
    const { cells, counts, grid } = draft
    const [hits, losses] = [linker.listen(Hit), linker.listen(Melted)]
    const [melted, spread, code] = [linker.channel(Melted), linker.channel(Spread), linker.code(Chocolate)]
    const [isTurn, isWon, isHeld] = [takesTime(draft, linker), wonSoFar(linker), heldTest(draft, linker)]
    const [plain, belted] = [linker.table(isPlain), cellsNamed(draft.size, Belts.in(linker.parts.facts).flat())]
    const isPrey = (at: number): boolean => at >= 0 && plain[cells[at]] === 1 && belted[at] === 0 && !isHeld?.(at)
    const [prey, isListed] = [new Int32Array(grid.area), new Uint8Array(grid.area)]
    return {
      strategy: linker.parts.players.length === 1 ? { judge: () => -NUISANCE * counts[code] } : undefined,
      step: (): void => {
        while (hits.next()) if (cells[hits.at] === code) draft.remove(melted, hits.at)
      },
      afterward: (): void => {
        if (counts[code] === 0 || losses.next() || !isTurn() || isWon()) return
        let count = 0
        for (let at = 0; at < cells.length; at++) {
          for (let side = 0; cells[at] === code && side < grid.sides.length; side++) {
            const next = grid.neighbor(at, grid.sides[side])
            if (!isPrey(next) || isListed[next] === 1) continue
            isListed[next] = 1
            prey[count++] = next
          }
        }
        for (let i = 0; i < count; i++) isListed[prey[i]] = 0
        if (count > 0) draft.put(spread, prey[draft.random(count)], code)
      },
    }
  },
})

const ChocolateLeft = Declare.counter("chocolateLeft", { label: "Chocolate", role: "goal", look: Chocolate.look })

/** By its symbol, so that a variant's own chocolate counts. */
const isChocolate = ({ symbol }: Cell.Kind): boolean => symbol === Chocolate.symbol

/**
 * The goal of breaking all the chocolate.
 *
 * @category goals
 */
export const clearChocolate: Rule.Rule<Declare.Counter<"chocolateLeft">, never, "goals" | "c"> = Rule.make(
  "clearChocolate",
  {
    gives: [ChocolateLeft],
    needs: [needsJudge, Declare.need("c", { cure: "add chocolate" })],
    says: [aimAt(ChocolateLeft, isChocolate), Declare.givesWay.of(ChocolateLeft.name)],
    link: breaking(ChocolateLeft, isChocolate, ["chocolate", "the chocolate"]),
  },
)
