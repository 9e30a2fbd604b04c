import * as Either from "effect/Either"
import { Cell, Declare, Position, Rule } from "gridrules"
import { does } from "../../facets/effects.js"
import { nameOf } from "../../nameOf.js"
import { GoalCells, readLevel } from "./xsb.js"

const wall = Cell.kind("wall", { symbol: "#", look: { shape: "block", color: "gray" } })

/**
 * The crate of a {@link warehouse}.
 *
 * @category formats
 */
export const crate: Cell.Kind<"crate"> = Cell.kind("crate", { symbol: "$", look: { figure: "crate", color: "orange" } })

/**
 * What `xsb` describes: walls, crates and goals, around a keeper whose symbol is `@`. A game that is given no board starts
 * from this level, in XSB. A level is refused unless it has one keeper and as many crates as goals. A gap in its outer
 * wall, and a crate that is stuck in a corner, get a warning.
 *
 * @category formats
 */
export const warehouse = (level: string): Rule.Rule<Cell.Kind<"wall"> | typeof crate | typeof GoalCells, never, "@"> =>
  Rule.make("warehouse", {
    gives: [wall, crate, GoalCells],
    needs: [Declare.need("@", { cure: 'add an army with a piece whose `symbols` are "@"' })],
    says: does("deals"),
    link: (draft, linker) => {
      const { cells, counts, grid, size } = draft
      const codeOf = (symbol: string): number => linker.parts.cells.findIndex((it) => it.symbol === symbol)
      const [walls, crates, keeper, plane] = [codeOf("#"), codeOf("$"), codeOf("@"), linker.plane(GoalCells)]
      const own = readLevel(level) ?? Either.left("It has no rows.")
      if (Either.isLeft(own)) {
        linker.refuse(`"warehouse" cannot read its level: ${own.left}`)
        return []
      }
      const { rows, underlays } = own.right
      const isGoal = (at: number): boolean => draft.under(plane, at) > 0
      const besides = (at: number): Array<Position.Position> =>
        Position.neighbors(Position.unsafeMake(size, grid.rowOf[at], grid.columnOf[at]))
      const open = (at: number): Array<number> =>
        besides(at)
          .map(Position.toIndex)
          .filter((it) => cells[it] !== walls)

      const start = (typed: boolean): string | undefined => {
        if (!typed && (rows.length !== size.rows || rows[0].length !== size.columns)) {
          return `This game's level is ${rows.length}x${rows[0].length}. To play on another size, give a level as the board.`
        }
        for (const [at, symbol] of Array.from(typed ? "" : rows.join("")).entries()) {
          draft.set(at, codeOf(symbol))
          draft.setUnder(plane, at, underlays?.[GoalCells.name][at] ?? 0)
        }
        const goals = Array.from(cells.keys()).filter(isGoal).length
        if (counts[keeper] !== 1) return `A level needs one keeper, @ or +, and this has ${counts[keeper]}.`
        return goals > 0 && goals === counts[crates]
          ? undefined
          : `A level needs as many crates as goals, and at least one. This has crates: ${counts[crates]}, goals: ${goals}. In XSB a . is a goal, and the floor is a space, - or _.`
      }

      const warn = (): Array<string> => {
        const reached = new Set([cells.indexOf(keeper)])
        for (const at of reached) for (const next of open(at)) reached.add(next)
        const gap = [...reached].find((at) => besides(at).length < 4)
        const astray = Array.from(cells.keys()).filter((at) => cells[at] === crates && !isGoal(at))
        const canMove = (at: number): boolean =>
          reached.has(at) && open(at).some((it) => open(at).includes(2 * at - it))
        const stuck = astray.find((at) => !canMove(at))
        return [
          ...(gap === undefined ? [] : [`The wall is open at ${nameOf(draft, gap)}. Has a row been lost or shifted?`]),
          ...(stuck === undefined
            ? []
            : [`The crate on ${nameOf(draft, stuck)} can never move, so the level cannot be won.`]),
        ]
      }
      return { start, warn }
    },
  })
