import { Cell, Declare, Ending, GameEvent, Move, Rule, Secret } from "gridrules"
import { needsJudge } from "../endings/goals.js"
import { CellOccupied } from "../errors.js"
import { nameOf } from "../nameOf.js"
import { Layings } from "./Layings.js"

/**
 * Opening a covered cell, written `b2`.
 *
 * @category moves
 */
export const Open: Move.Kind<"Open", "cell"> = Move.kind("Open", "cell")

/**
 * A covered cell was opened.
 *
 * @category events
 */
export const Opened: GameEvent.Kind<"Opened", "change"> = GameEvent.kind("Opened", "change")

/**
 * A cell of a minefield: how many mines are around an open one, or else what it is.
 *
 * @category cells
 */
export type Ground = number | "covered" | "mine" | "exploded" | "flag"

const Relaid = GameEvent.kind("Relaid", "change")
const Mines = Declare.counter("mines", { label: "Mines", look: { shape: "burst", color: "black" } })
const SafeCells = Declare.counter("safeCells", { label: "Safe cells", role: "goal" })

const Covered = Cell.kind("covered", { symbol: "#", look: { shape: "tile", color: "gray" } })
const Mine = Cell.kind("mine", { symbol: "*", look: { shape: "burst", color: "black" } })
const Exploded = Cell.kind("exploded", { symbol: "X", label: "exploded mine", look: { shape: "burst", color: "red" } })
const Flag = Cell.kind("flag", { symbol: "F", look: { shape: "tile", color: "red", text: "⚑" } })
const INKS = ["gray", "blue", "green", "red", "purple", "orange", "teal", "pink", "yellow"] as const
const NUMBERS = INKS.map((color, count) => Cell.kind(count, { look: { color, text: count === 0 ? " " : undefined } }))

/**
 * What the rule `mines` declares.
 *
 * @category models
 */
export type Minefield =
  Cell.Kind<Ground> | typeof Open | GameEvent.Kind<"Opened" | "Relaid", "change"> | Declare.Counter | Declare.Feature

const field = (count: number): Rule.Rule<Minefield, CellOccupied, "goals"> =>
  Rule.make("field", {
    gives: [Covered, Mine, Exploded, Flag, ...NUMBERS, Open, Opened, Relaid, Mines, SafeCells, Declare.chance],
    needs: [needsJudge],
    says: [Declare.flag.of({ cell: Flag, on: Covered, counts: Mines })],
    link: (draft, linker) => {
      const { cells, counts, grid, slots } = draft
      const [covered, mine, exploded, nought] = [Covered, Mine, Exploded, 0].map((cell) => linker.code(cell))
      const [opened, relaid] = [linker.channel(Opened), linker.channel(Relaid)]
      const [minesSlot, safeSlot] = [linker.slot(Mines), linker.slot(SafeCells)]
      const all = Array.from(cells.keys())
      const around = all.map((at) =>
        [0, 1, 2, 3, 4, 5, 6, 7].map((way) => grid.neighbor(at, way)).filter((it) => it >= 0),
      )
      const isOpen = (at: number): boolean => cells[at] >= nought && cells[at] < nought + NUMBERS.length
      const isMine = (at: number): boolean => cells[at] === mine || cells[at] === exploded
      const minesAround = (at: number): number => {
        let found = 0
        for (const it of around[at]) if (isMine(it)) found++
        return found
      }

      /** Gives a way to lay the mines that the board does not show, so that its numbers are true. */
      const layer = (total: number): (() => boolean) => {
        const isCovered = (at: number): boolean => cells[at] === covered
        const clues = all
          .filter(isOpen)
          .map((at) => ({ cells: around[at].filter(isCovered), mines: cells[at] - nought - minesAround(at) }))
          .filter((clue) => clue.cells.length > 0 || clue.mines !== 0)
        const layings = new Layings(all.filter(isCovered), clues, total - counts[mine] - counts[exploded])
        const dice = { below: (limit: number): number => draft.random(limit) }
        return () => {
          const laid = layings.draw(dice)
          for (const at of laid ?? []) draft.set(at, mine)
          return laid !== undefined
        }
      }

      const start = (): string | undefined => {
        for (const at of all) if (cells[at] === 0 || cells[at] === linker.code(Flag)) draft.set(at, covered)
        const shown = counts[mine] + counts[exploded]
        if (shown === 0 && count >= grid.area) return `${count} mines leave no safe cell of ${grid.area}. Set fewer.`
        if (shown === 0 && !layer(count)())
          return `No way was found to lay ${count} mines so that the numbers are true.`
        slots[minesSlot] = shown || count
        const wrong = all.find((at) => isOpen(at) && cells[at] !== nought + minesAround(at))
        return wrong === undefined ? undefined : `${nameOf(draft, wrong)} does not count the mines around it.`
      }

      const sweep = (first: number): void => {
        for (let at: number | undefined = first, next: Array<number> = []; at !== undefined; at = next.pop()) {
          if (cells[at] !== covered) continue
          draft.put(opened, at, nought + minesAround(at))
          if (cells[at] === nought) next.push(...around[at])
        }
      }

      const play = (at: number): void => {
        if (cells[at] === mine && counts[covered] + counts[mine] === grid.area) {
          const safe = all.filter((it) => cells[it] === covered)
          draft.put(relaid, safe[draft.random(safe.length)], mine)
          draft.put(relaid, at, covered)
        }
        if (cells[at] === mine) draft.put(opened, at, exploded)
        else sweep(at)
      }

      return {
        start,
        move: { kind: Open, play },
        guard: {
          on: Open,
          allows: (at) => cells[at] === covered || cells[at] === mine,
          refuse: (at) => new CellOccupied({ message: `${nameOf(draft, at)} is open already. Choose a covered cell.` }),
        },
        tally: () => void (slots[safeSlot] = counts[covered]),
        end: () => (counts[exploded] > 0 ? Ending.LOST : Ending.NONE),
        imagine: () => layer(slots[minesSlot]),
      }
    },
  })

/**
 * The rules of Minesweeper. So many mines lie hidden, and a move opens a cell, which then counts the mines around it. A
 * nought opens its neighbours, and a mine loses; the first cell is never one. The goal is to open all the others.
 *
 * ```text
 * 0 1 #
 * 0 1 #     the mine is on c2
 * 0 1 #
 * ```
 *
 * A typed board may have its mines, `*`. If it has none, they are laid so that its numbers are true.
 *
 * @category moves
 */
export const mines = (count: number): Rule.Rule<Minefield, CellOccupied, string> =>
  Rule.all("mines", [
    field(count),
    Secret.cover([Mine], Covered, Secret.atEnd),
    Secret.hide(Relaid),
    Secret.tell(Mines),
  ])
