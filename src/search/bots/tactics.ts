// What most bots see: a win in one, and a loss in one.
import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Random } from "../../core/engine/draft/Random.js"
import { Pace } from "../walking/Pace.js"
import type { Work } from "../work.js"

/** With chance in the game, a win counts as sure if it comes under this many different seeds. */
const SURE = 12

/** Gives the draft a future of the bot's own drawing, so that the bot cannot see the real one. */
export const imagine = ({ draft }: Machine, random: Random): void => {
  if (!draft.layout.parts.hasChance) return
  draft.chance.counter = random.below(2 ** 32)
  draft.chance.key = random.below(2 ** 32)
}

const winnerAfter = (machine: Machine, move: number, pace?: Pace): number => {
  machine.play(move)
  const winner = Ending.winner(machine.draft.ending)
  pace?.afterMove(machine.draft)
  machine.draft.undo()
  return winner
}

/** A move that wins at once, if there is one. */
export function* winningMove(machine: Machine, moves: ReadonlyArray<number>, random: Random): Work<number | undefined> {
  const { draft } = machine
  const pace = new Pace()
  const wins = (move: number): boolean => {
    for (let tries = draft.layout.parts.hasChance ? SURE : 1; tries > 0; tries--) {
      imagine(machine, random)
      if (winnerAfter(machine, move, pace) !== draft.turn) return false
    }
    return true
  }
  for (const move of moves) {
    if (wins(move)) return move
    if (pace.isDue()) yield
  }
  return undefined
}

/** Whether a win in one is surely the best move. Where there is a score, a later win may be worth more. */
export const isWinBest = ({ draft }: Machine): boolean => !draft.layout.parts.hasScore && !draft.layout.parts.hasChance

/** The first of some moves that neither loses at once nor lets the next player win at once; or else the least bad. */
export function* firstSafe(machine: Machine, ranked: ReadonlyArray<number>, random: Random): Work<number> {
  const { draft } = machine
  const mover = draft.turn
  const isLoss = (winner: number): boolean => winner >= 0 && winner !== mover
  let lasting: number | undefined
  // A reply that punished one move usually punishes the next, so it is tried first.
  let punisher: number | undefined
  for (const move of ranked) {
    imagine(machine, random)
    machine.play(move)
    let safe = draft.ending !== Ending.LOST && !isLoss(Ending.winner(draft.ending))
    if (safe && draft.ending === Ending.NONE && draft.turn !== mover) {
      lasting ??= move
      const stillPunishes = punisher !== undefined && machine.allows(punisher) && isLoss(winnerAfter(machine, punisher))
      if (!stillPunishes) punisher = machine.legalMoves().find((reply) => isLoss(winnerAfter(machine, reply)))
      safe = punisher === undefined
    }
    draft.undo()
    if (safe) return move
    yield
  }
  return lasting ?? ranked[0]
}

/** Some moves, the best first. Equal ones come in random order. */
export const rankBy = (moves: ReadonlyArray<number>, worths: ReadonlyArray<number>, random: Random): Array<number> =>
  moves
    .map((move, i) => ({ move, worth: worths[i], lot: random.below(2 ** 30) }))
    .sort((a, b) => b.worth - a.worth || a.lot - b.lot)
    .map(({ move }) => move)
