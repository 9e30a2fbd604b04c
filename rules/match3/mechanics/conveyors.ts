import { Declare, Direction, GameEvent, type Position, Rule } from "gridrules"
import { isWonIn, wonSoFar } from "../../endings/goals.js"
import { takesTime, tookTime } from "../../endings/moveBudget.js"
import { Belts, cellNamed, heldTest, isHeldIn, misplaced } from "../../facets/places.js"
import { hasTrait } from "../../traits.js"
import { ARROW, TRACK } from "./pictures.js"

/**
 * A conveyor exchanged two cells. A belt moves by a row of such exchanges, from its end to its start.
 *
 * @category events
 */
export const Conveyed: GameEvent.Kind<"Conveyed", "swap"> = GameEvent.kind("Conveyed", "swap", {
  motion: "glide",
  news: () => "The belt moved on.",
})

const wayOf = (from: Position.Position, to: Position.Position): Direction.Direction | undefined =>
  Direction.all.find((it) => {
    const { rows, columns } = Direction.offset(it)
    return from.row + rows === to.row && from.column + columns === to.column
  })

/** Where the next cell is no neighbour, the arrow goes on as it came. */
const beltSigns = (belts: ReadonlyArray<ReadonlyArray<string>>): Declare.Fact =>
  Declare.sign.of({
    name: "belt",
    label: "Belt",
    about: "After each move, its pieces go one cell along the arrows, and from its end to its start.",
    symbol: "→",
    look: { picture: ARROW },
    ground: { picture: TRACK },
    posts: ({ size }) =>
      belts.flatMap((belt) =>
        belt
          .map((name) => size.positions[cellNamed(size, name)])
          .map((at, i, cells) => {
            const [last, next] = [cells[(i + cells.length - 1) % cells.length], cells[(i + 1) % cells.length]]
            return { at, toward: wayOf(at, next) ?? wayOf(last, at) ?? "right", detail: `to ${String(next)}` }
          }),
      ),
  })

const movesOnce = (belts: ReadonlyArray<ReadonlyArray<string>>): Rule.Law => ({
  name: "a conveyor takes each piece to its next cell, once a move",
  on: "move",
  holds: (evidence) => {
    const { before, after, events, parts } = evidence
    const tags = events.map(({ _tag }) => _tag)
    const [first, last] = [tags.indexOf(Conveyed.name), tags.lastIndexOf(Conveyed.name)]
    if (first < 0 && (!tookTime(evidence) || isWonIn(after, parts))) return true
    const boardAt = (count: number): Array<unknown> =>
      Array.from(GameEvent.applyAll(before.board, events.slice(0, count), parts.cells[0].value))
    const [was, is] = [boardAt(Math.max(0, first)), boardAt(last + 1)]
    return belts.every((belt) => {
      const cells = belt.map((name) => cellNamed(after.size, name))
      const isJammed = cells.some(
        (at) => hasTrait(before.kindAt(before.positions[at]), "fixed") || isHeldIn(before, parts, before.positions[at]),
      )
      return (
        isJammed ||
        (first >= 0 && tookTime(evidence) && cells.every((at, i) => is[cells[(i + 1) % cells.length]] === was[at]))
      )
    })
  },
})

/**
 * When a move has come to rest, each piece on a belt goes to the next of its cells, and the last to the first. Then the
 * cascade goes on. It belongs in the cascade's `untilStable`.
 *
 * @category mechanics
 */
export const conveyors = (belts: ReadonlyArray<ReadonlyArray<string>>): Rule.Rule<typeof Conveyed> =>
  Rule.make("conveyors", {
    gives: [Conveyed],
    says: [...belts.map((belt) => Belts.of(belt)), beltSigns(belts)],
    laws: [movesOnce(belts)],
    link: (draft, linker) => {
      const all = belts.map((belt) => belt.map((name) => cellNamed(draft.size, name)))
      const [conveyed, fixed] = [linker.channel(Conveyed), linker.table((kind) => hasTrait(kind, "fixed"))]
      const [isTurn, isWon, isHeld] = [takesTime(draft, linker), wonSoFar(linker), heldTest(draft, linker)]
      // A rule that does not know of belts may have put something there.
      const jams = (at: number): boolean => fixed[draft.cells[at]] === 1 || isHeld?.(at) === true

      const problemOf = (isUnderWay: boolean): string | undefined => {
        const seen = new Set<number>()
        for (const [i, belt] of belts.entries()) {
          const field = `conveyors[${i}]`
          const wrong = misplaced(draft, linker, field, belt, (kind) =>
            hasTrait(kind, "hole", isUnderWay ? "hole" : "fixed"),
          )
          if (wrong !== undefined) return wrong
          for (const [j, at] of all[i].entries()) {
            if (isHeld?.(at))
              return `"${field}" names ${belt[j]}, which has a cage. Choose another cell, or write 0 there in "cages".`
            if (seen.has(at))
              return `"${field}" names ${belt[j]}, which is on a belt already. Name each cell once: the last leads to the first by itself.`
            seen.add(at)
          }
        }
        return undefined
      }
      return {
        start: (_typed, _isFirstGiven, isUnderWay = false) => problemOf(isUnderWay),
        atRest: (times): boolean => {
          if (times > 0 || !isTurn() || isWon()) return false
          for (const belt of all) {
            if (!belt.some(jams)) for (let i = belt.length - 1; i > 0; i--) draft.swap(conveyed, belt[i - 1], belt[i])
          }
          return true
        },
      }
    },
  })
