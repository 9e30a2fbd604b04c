// The endings that depend on how a position came about.
import { Declare, Rule } from "gridrules"
import { doOnly } from "../facets/effects.js"
import { fieldOf } from "../pieces/compiled/Field.js"
import { Promotion, troopsByCode } from "../pieces/troops.js"
import { isNamed } from "../words/zones.js"
import { checkPieces } from "../words/ZoneTable.js"
import type { Condition } from "./conditions.js"

/** Gives the test of whether the present move has changed the number of pieces, or touched one of some codes. */
const progressOf = (draft: Rule.Draft, codes: Int32Array): (() => boolean) => {
  const { cells } = draft
  return () => {
    let gained = 0
    for (let i = draft.changedCount - 1; i >= 0; i--) {
      const at = draft.changedAt(i)
      const was = draft.before(at)
      if (codes[was] === 1 && cells[at] !== was) return true
      gained += Number(cells[at] !== 0) - Number(was !== 0)
    }
    return gained !== 0
  }
}

/**
 * The same position, with the same player to move, has stood so many times. It declares a history.
 *
 * @category endings
 */
export const repetition = (times: number): Condition<typeof Declare.history> => ({
  name: "repetition",
  gives: [Declare.history],
  isClaim: true,
  link: (draft, linker) => {
    if (!(times >= 2)) linker.refuse(`"repetition" was given ${times}: use a whole number from 2.`)
    const [past, { movers }, troops] = [linker.past(), fieldOf(linker), troopsByCode(linker.parts)]
    // Where no piece is ever added, there is no way back from a capture, or from a move by a piece that only advances.
    const addsNone = doOnly(linker, "turns", "deals", "marches", "promotes", "removes")
    const remade = Promotion.in(linker.parts.facts).flatMap(({ piece, into }) => into.filter((name) => name !== piece))
    const oneWay = linker.table(
      (_, code) =>
        movers[code]?.gaits.every(({ advances }) => advances) === true && !remade.includes(troops[code]?.name ?? ""),
    )
    const isFinal = progressOf(draft, oneWay)
    return () => {
      if (addsNone() && isFinal()) past.forget()
      return past.repeats() >= times
    }
  },
})

/**
 * How many moves in a row have made no progress.
 *
 * @category counters
 */
export const QuietMoves: Declare.Counter<"quietMoves"> = Declare.counter("quietMoves", { role: "statistic" })

/**
 * The number of the move, as a score sheet has it: it goes up once the last player has moved.
 *
 * @category counters
 */
export const MoveNumber: Declare.Counter<"moveNumber"> = Declare.counter("moveNumber", {
  role: "statistic",
  initial: 1,
})

/**
 * Counts the moves, and those since the last progress. A move makes progress if it takes or adds a piece, or moves one of
 * the pieces that are named here.
 *
 * @category endings
 */
export const moveClock = (...pieces: ReadonlyArray<string>): Rule.Rule<Declare.Counter<"quietMoves" | "moveNumber">> =>
  Rule.make("moveClock", {
    gives: [QuietMoves, MoveNumber],
    link: (draft, linker) => {
      checkPieces("moveClock", pieces, linker)
      const { slots } = draft
      const [quiet, number, last] = [
        linker.slot(QuietMoves, "add"),
        linker.slot(MoveNumber, "add"),
        linker.parts.players.length - 1,
      ]
      const isProgress = progressOf(
        draft,
        linker.table((kind) => pieces.some((name) => isNamed(kind, name))),
      )
      return {
        tally: (): void => {
          if (draft.moveKind < 0) return
          slots[quiet] = isProgress() ? 0 : slots[quiet] + 1
          if (draft.turn === last) slots[number]++
        },
      }
    },
  })

/**
 * Each player has made so many moves with no progress, as `moveClock` counts it.
 *
 * @category endings
 */
export const noProgress = (moves: number): Condition<never, "quietMoves"> => ({
  name: "noProgress",
  needs: [Declare.need(QuietMoves.name, { cure: "add moveClock(...), with the pieces whose moves are progress" })],
  isClaim: true,
  link: ({ slots }, linker) => {
    const [quiet, limit] = [linker.slot(QuietMoves), moves * linker.parts.players.length]
    return () => slots[quiet] >= limit
  },
})
