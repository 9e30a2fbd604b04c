// For laws: a move's cascade, rebuilt from its events alone, so that it shares nothing with the rules that it tests.
import * as Equal from "effect/Equal"
import { Board, type Cell, GameEvent, type Position, type Rule } from "gridrules"
import { Cleared, Hit, Matched } from "../../matching/Clearing.js"
import { Swapped } from "../../matching/swap.js"
import { hasTrait } from "../../traits.js"
import { isSpecial } from "../kinds.js"

type Place = Position.Position

/**
 * One step of a cascade. The last is the one that cleared nothing, so that a law can see what should have gone in it.
 */
export interface Step {
  readonly number: number
  /** What a cell held just before the clearing. */
  readonly kindAt: (at: Place) => Cell.Kind
  /** The cells of this step's events of one kind. */
  readonly where: (kind: GameEvent.Kind) => ReadonlyArray<Place>
  /** The cells that the player swapped, if this is the step that they set off. */
  readonly swapped: ReadonlyArray<Place>
  /** Whether those were two specials. */
  readonly isPairing: boolean
  /** Whether every piece on the cells that pass a test was cleared, hit or matched. */
  readonly reached: (test: (at: Place) => boolean) => boolean
}

/** Gives the function that finds the kind of a cell, as an event or a board holds it. */
export const kindsIn =
  ({ cells }: Rule.Evidence["parts"]) =>
  (cell: unknown): Cell.Kind =>
    cells.find(({ value }) => value === cell) ?? cells.find(({ value }) => Equal.equals(value, cell)) ?? cells[0]

/** The events of one kind. */
export const eventsOf = ({ events }: Rule.Evidence, { name }: GameEvent.Kind): Array<GameEvent.GameEvent> =>
  events.filter(({ _tag }) => _tag === name)

export const stepsOf = ({ before, events, parts }: Rule.Evidence): Array<Step> => {
  const steps: Array<Step> = []
  const swap = events.filter(({ _tag }) => _tag === Swapped.name).flatMap(GameEvent.cells)
  const kindOf = kindsIn(parts)
  const stepOn = (board: Board.Board<unknown>, number: number): Step => {
    const own = events.filter(({ step }) => step === number)
    const kindAt = (at: Place): Cell.Kind => kindOf(Board.unsafeGetCellAt(board, at))
    const where: Step["where"] = ({ name }) => own.filter((event) => event._tag === name).flatMap(GameEvent.cells)
    const touched = new Set([Cleared, Hit, Matched].flatMap(where).map(String))
    const isBare = (at: Place): boolean => kindAt(at) === parts.cells[0] || hasTrait(kindAt(at), "hole")
    const swapped = number === 1 ? swap : []
    return {
      number,
      kindAt,
      where,
      swapped,
      isPairing: swapped.length === 2 && swapped.map(kindAt).every(isSpecial),
      reached: (test) => before.positions.every((at) => !test(at) || touched.has(String(at)) || isBare(at)),
    }
  }
  /** How many events come before the clearing of a step; or before the step itself, if it clears nothing. */
  const clearingOf = (number: number): number => {
    const firsts = [Cleared, Hit].map(({ name }) => events.findIndex((it) => it.step === number && it._tag === name))
    const isEarlier = ({ _tag, step }: GameEvent.GameEvent): boolean =>
      step === 0 ? _tag === Swapped.name : step < number
    return firsts.find((i) => i >= 0) ?? events.findLastIndex(isEarlier) + 1
  }
  const last = events.findLast(({ step }) => step > 0)?.step ?? 0
  for (let [number, board, applied] = [1, before.board, 0]; number <= last + 1; number++) {
    board = GameEvent.applyAll(board, events.slice(applied, (applied = clearingOf(number))), parts.cells[0].value)
    steps.push(stepOn(board, number))
  }
  return steps
}

/** The cells of the specials of one sort that went off by themselves in a step, and not as half of a pairing. */
export const firedIn = (step: Step, isSort: (kind: Cell.Kind) => boolean): Array<Place> =>
  step
    .where(Cleared)
    .filter((at) => isSort(step.kindAt(at)) && !(step.isPairing && step.swapped.some(Equal.equals(at))))

/** Whether a cell is within so many rows and columns of another. */
export const near =
  (center: Place, rows: number, columns: number) =>
  (at: Place): boolean =>
    Math.abs(at.row - center.row) <= rows && Math.abs(at.column - center.column) <= columns

/** Whether a blast was repeated in the step after one. */
export const echoes = (steps: ReadonlyArray<Step>, { number }: Step, test: (at: Place) => boolean): boolean =>
  steps.find((step) => step.number === number + 1)?.reached(test) ?? false
