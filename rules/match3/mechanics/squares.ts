// Squares of two by two, as matches.
import { Declare, Position, Rule } from "gridrules"
import { NoMatch } from "../../errors.js"
import { swapStep } from "../specials/Births.js"
import { cascadeOf, Matched } from "../../matching/Clearing.js"
import { cellsOfRun } from "../../matching/Runs.js"
import { Swap } from "../../matching/swap.js"
import { hasColor } from "../../traits.js"

export const Squares: Declare.Feature<"squares"> = Declare.feature("squares", { sole: true })

const holdsSquare = (view: Rule.View): boolean =>
  view.positions.some((at) => {
    const kinds = Position.walkDown(at)
      .slice(0, 2)
      .flatMap((cell) => Position.walkRight(cell).slice(0, 2))
      .map(view.kindAt)
    return kinds.length === 4 && kinds.every((kind) => hasColor(kind) && kind.group === kinds[0].group)
  })

export const squareLaws: ReadonlyArray<Rule.Law> = [
  { name: "no square is left after a move", on: "move", holds: ({ after }) => !holdsSquare(after) },
  { name: "no square is dealt", on: "deal", holds: ({ after }) => !holdsSquare(after) },
]

/**
 * Gives the step that matches every square. For each shape of squares and lines that has left no other special, it calls
 * `earn` with the cell where one is due.
 */
export const squareMatcher = (draft: Rule.Draft, linker: Rule.Linker, earn: (at: number) => void): (() => void) => {
  const { cells, grid } = draft
  const { columns, area, columnOf } = grid
  const [cascade, matched, isSwapStep] = [cascadeOf(linker), linker.channel(Matched), swapStep(draft, linker)]
  const { groups, runs, isHeld } = cascade
  const cellsOf = (corner: number): Array<number> => [corner, corner + 1, corner + columns, corner + columns + 1]

  const settle = (corners: Set<number>): void => {
    for (const corner of corners) {
      const [shape, squared] = [new Set(cellsOf(corner)), new Set<number>()]
      for (const at of shape) {
        for (const other of [at, at - 1, at - columns, at - columns - 1]) {
          for (const cell of corners.delete(other) ? cellsOf(other) : []) {
            shape.add(cell)
            squared.add(cell)
          }
        }
        for (const cell of runs.through(at).flatMap(cellsOfRun)) shape.add(cell)
      }
      for (const at of squared) if (cascade.doom(at)) draft.note(matched, at, 4)
      for (const at of squared) cascade.hitFixedNeighbors(at)
      if (Array.from(shape).some((at) => runs.through(at).some(({ claimed }) => claimed))) continue
      const swapped = isSwapStep() ? [draft.first, draft.second] : []
      const place = [...swapped, ...shape].find((at) => shape.has(at) && !isHeld?.(at))
      if (place !== undefined) earn(place)
    }
  }
  return () => {
    let corners: Set<number> | undefined
    for (let at = 0, left = 0; at < area - columns; at++) {
      // The group of this cell and the one below, if they share it. No processor can predict that, so it has no branch.
      const group = groups[cells[at]]
      const pair = group & (0 - Number(group === groups[cells[at + columns]]))
      if ((pair & (0 - Number(pair === left))) !== 0 && columnOf[at] > 0) (corners ??= new Set()).add(at - 1)
      left = pair
    }
    if (corners !== undefined) settle(corners)
  }
}

/**
 * Allows a swap that makes a square of two by two. List it beside `mustMatch` in `Rule.anyOf`.
 *
 * @category mechanics
 */
export const squareSwap: Rule.Rule<never, NoMatch, "Swap" | "squares"> = Rule.make("squareSwap", {
  needs: [Declare.need(Swap.name, { cure: "add swap()" }), Declare.need(Squares.name, { cure: "add fish()" })],
  link: ({ cells }, linker) => {
    const { groups, runs } = cascadeOf(linker)
    const lands = (from: number, to: number): boolean =>
      groups[cells[from]] !== 0 && runs.wouldSquare(to, groups[cells[from]], from)
    return {
      guard: {
        on: Swap,
        allows: (a, b) => cells[a] !== cells[b] && (lands(a, b) || lands(b, a)),
        refuse: () => new NoMatch({ message: "Make a square of four of a kind." }),
      },
    }
  },
})
