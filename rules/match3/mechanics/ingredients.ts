import { Cell, Declare, GameEvent, Rule } from "gridrules"
import { needsJudge } from "../../endings/goals.js"
import { Catches, flowOf } from "../../falling/flow.js"
import { Pull } from "../../falling/gravity.js"
import { Aims, Brings } from "../../facets/goals.js"
import { collecting, type Collection, countsOnce } from "../goalKinds.js"
import * as Piece from "../Piece.js"
import { eventsOf } from "../specials/replay.js"
import { afterGravity } from "../../needs.js"
import { cellsNamed, heldTest, indexOf, isHeldIn, misplaced } from "../../facets/places.js"
import { hasTrait } from "../../traits.js"
import { exitTest, strandedOf, wayOut } from "./exits.js"
import { CHERRIES, EXIT } from "./pictures.js"

const Ingredient = Cell.kind(Piece.Ingredient, {
  symbol: "i",
  label: "ingredient",
  about: "Bring it down to an exit, by clearing the candies under it.",
  look: { color: "pink", picture: CHERRIES },
  traits: ["sturdy"],
})

/** By its symbol, so that a variant's own ingredient counts. */
const isIngredient = ({ symbol }: Cell.Kind): boolean => symbol === Ingredient.symbol

const suppliesIn = ({ facts }: Pick<Rule.Evidence["parts"], "facts">): ReturnType<typeof Brings.in> =>
  Brings.in(facts).filter(({ symbol }) => symbol === Ingredient.symbol)

/**
 * An ingredient left at an exit.
 *
 * @category events
 */
export const Delivered: GameEvent.Kind<"Delivered", "remove"> = GameEvent.kind("Delivered", "remove", {
  news: (it) => `An ingredient left at ${GameEvent.cells(it).join()}.`,
})

const leavesAtExits = (exits: ReadonlyArray<string> | undefined): Rule.Law => ({
  name: "an ingredient leaves at an exit, and nowhere else",
  on: "move",
  holds: (evidence) => {
    const { after, events, parts } = evidence
    const isExit = exitTest(exits, after.size, parts, (at) => hasTrait(after.kindAt(after.positions[at]), "hole"))
    const [delivered, waiting] = [eventsOf(evidence, Delivered), after.positionsOf(Ingredient)]
    const gone = events.filter(({ action, cell }) => action === "remove" && cell === Ingredient.value)
    return (
      gone.length === delivered.length &&
      delivered.flatMap(GameEvent.cells).map(indexOf).every(isExit) &&
      waiting.every((at) => !isExit(indexOf(at)) || isHeldIn(after, parts, at))
    )
  },
})

/** Exits that nobody named are shown only while there is something to leave by them. */
const exitSigns = (exits: ReadonlyArray<string> | undefined): Declare.Fact =>
  Declare.sign.of({
    name: "exit",
    label: "Exit",
    about: "An ingredient leaves the board here.",
    symbol: "▼",
    look: { picture: EXIT },
    posts: (board, facts) => {
      const kinds = Array.from(board)
      if (!exits && !kinds.some(isIngredient) && suppliesIn({ facts }).length === 0) return []
      const isExit = exitTest(exits, board.size, { facts }, (at) => hasTrait(kinds[at], "hole"))
      return board.size.positions.flatMap((at, i) => (isExit(i) ? { at } : []))
    },
  })

/**
 * A typed board may have ingredients, `i`. One falls and can be swapped, survives blasts, and leaves at an exit. Unless
 * they are named, the exits are the lowest cell of each column. It belongs just after `gravity`, in its loop.
 *
 * @category mechanics
 */
export const ingredients = (
  exits?: ReadonlyArray<string>,
): Rule.Rule<Cell.Kind<typeof Piece.Ingredient> | typeof Delivered, never, "Fell"> =>
  Rule.make("ingredients", {
    gives: [Ingredient, Delivered],
    needs: [afterGravity],
    says: [
      Declare.givesWay.of(Ingredient.symbol),
      exitSigns(exits),
      ...(exits ? [Catches.of({ cell: Ingredient.value, at: exits })] : []),
    ],
    laws: [leavesAtExits(exits)],
    link: (draft, linker) => {
      const { cells, counts, size } = draft
      const [code, delivered, isHeld] = [linker.code(Ingredient), linker.channel(Delivered), heldTest(draft, linker)]
      const holes = linker.table((kind) => hasTrait(kind, "hole"))
      const isExit = exitTest(exits, size, linker.parts, (at) => holes[cells[at]] === 1)
      // The lowest cells depend on the holes, which linking cannot see.
      const places = Int32Array.from(cells.keys()).filter((at) => exits === undefined || isExit(at))
      return {
        start: () => misplaced(draft, linker, "exits", exits ?? []),
        step: (): void => {
          for (let i = 0; counts[code] > 0 && i < places.length; i++) {
            const at = places[i]
            if (cells[at] === code && isExit(at) && !isHeld?.(at)) draft.remove(delivered, at)
          }
        },
        warnAt: (): Array<Rule.Warning> => {
          const drops = cellsNamed(
            size,
            suppliesIn(linker.parts).flatMap(({ at }) => at ?? []),
          )
          return strandedOf(draft, linker, isExit, (at) => cells[at] === code || drops[at] === 1)
        },
      }
    },
  })

/** The pieces that an ingredient waits on. */
const beneath = (draft: Rule.Draft, linker: Rule.Linker): ((at: number) => number) => {
  const { lanes, laneOf, placeOf } = flowOf(draft, linker, Pull.in(linker.parts.facts).at(-1) ?? "down")
  const [wanted, sturdy] = [linker.table(isIngredient), linker.table((kind) => hasTrait(kind, "sturdy"))]
  return (at) => {
    const lane = lanes[laneOf[at]]
    for (let i = placeOf[at] + 1; i < lane.length; i++)
      if (wanted[draft.cells[lane[i]]] === 1) return 1 - sturdy[draft.cells[at]]
    return 0
  }
}

/** Being on the board at all is worth something, so that a bot makes room for one that is due. */
const ripeness: Collection["ripeness"] = (draft, linker) => {
  const exits = Catches.in(linker.parts.facts).find(({ cell }) => cell === Ingredient.value)?.at
  const [distance, far] = [wayOut(draft, linker, exits), 1.5 * Math.max(draft.grid.rows, draft.grid.columns)]
  return (at) => 0.1 + 0.85 * Math.exp(-distance(at) / far)
}

const shortage: Collection["shortage"] = ({ parts }, needed, held) => {
  const moves = parts.counters.find(({ role }) => role === "budget")?.initial ?? Infinity
  const drops = suppliesIn(parts).reduce(
    (sum, { every }) => sum + (every ? Math.floor((moves - 1) / every) : Infinity),
    0,
  )
  const more = drops === 0 ? "none drops" : `at most ${drops} can drop in ${moves} moves`
  return held + drops < needed && `A goal needs ${needed} of i (ingredients), but the board has ${held}, and ${more}.`
}

/**
 * The goal of bringing so many ingredients to an exit.
 *
 * @category goals
 */
export const collectIngredients = (
  count: number,
): Rule.Rule<Declare.Counter<"ingredientsLeft">, never, "goals" | "Delivered"> => {
  const counter = Declare.counter("ingredientsLeft", {
    label: "Ingredients",
    role: "goal",
    initial: count,
    look: Ingredient.look,
  })
  const collection = { counter, event: Delivered, isWanted: isIngredient, shortage, ripeness }
  return Rule.make("collectIngredients", {
    gives: [counter],
    needs: [needsJudge, Declare.need(Delivered.name, { place: "earlier", cure: "put ingredients() before it" })],
    says: [Aims.of({ goal: counter, worth: beneath })],
    laws: [countsOnce("each ingredient that is delivered counts once", collection)],
    link: collecting(collection),
  })
}
