import type { Machine } from "../core/engine/Machine.js"
import { deriveSeed, Random, scramble } from "../core/engine/Random.js"
import { AlphaBeta } from "./AlphaBeta.js"
import type { Any } from "./botModel.js"
import { DuelSearch } from "./DuelSearch.js"
import { rankGreedily } from "./greedy.js"
import { Mcts } from "./Mcts.js"
import { SoloSearch } from "./SoloSearch.js"
import { firstSafe, winningMove } from "./tactics.js"
import { Walker } from "./Walker.js"
import { deadlineOf, until, type Work } from "./work.js"

export interface Decision {
  readonly move: number
  readonly exact: boolean
}

const MOVES_PER_PLAYOUT = 300
const BYTES_PER_PLAYOUT = 6 * 1024
export const LEAST_BYTES = 8 * 2 ** 20
/**
 * Past this, an imagined cascade is mere luck. Following it would be slow, and one that never settles must not end the
 * real game.
 */
const IMAGINED_STEPS = 20

const playoutsOf = ({ name, playouts, seconds }: Any): number =>
  playouts ?? (seconds !== undefined ? Infinity : name === "perfect" ? 10_000 : 1000)

/**
 * The memory that a bot uses, out of a budget. It follows from the bot alone, so that it plays the same on any thread.
 */
export const memoryOf = (bot: Any, bytes: number): number =>
  bot.name === "random" || bot.name === "greedy"
    ? 0
    : Math.min(bytes, Math.max(LEAST_BYTES, BYTES_PER_PLAYOUT * playoutsOf(bot)))

/** The bots' chance in one game. It is apart from the game's own, and each ply has its own stream. */
export class BotChance {
  private readonly random = new Random()
  private base = 0

  startGame(seed: number): this {
    this.random.seed(deriveSeed(seed, -1))
    this.base = this.random.counter
    return this
  }

  forPly(ply: number): Random {
    this.random.counter = scramble(ply, this.base)
    return this.random
  }
}

/** The solver's move, if it has proved it best, or at least that it wins. */
function* solved(
  machine: Machine,
  random: Random,
  bytes: number,
  moves: number,
  deadline: number,
): Work<Decision | undefined> {
  const { players, hasChance } = machine.draft.layout.parts
  // The solver's answer holds for one seed, and a bot must not know it.
  if (hasChance || players.length > 2) return undefined
  const walker = new Walker(machine)
  const isSpent = (): boolean => walker.isStale || walker.played >= moves || performance.now() >= deadline
  if (players.length === 1) {
    const [solo, root] = [new SoloSearch(walker, bytes), machine.draft.snapshot()]
    yield* until(solo.solve(), isSpent)
    walker.rewind()
    // It may have been stopped in its first, random line, whose moves the walker cannot take back.
    machine.draft.restore(root)
    if (walker.isStale) return yield* solved(machine, random, bytes, moves, deadline)
    return solo.line.length > 0 ? { move: solo.line[0], exact: solo.isExact } : undefined
  }
  const duel = new DuelSearch(new AlphaBeta(walker, bytes, random))
  yield* until(duel.findValue(), isSpent)
  walker.rewind()
  if (walker.isStale) return yield* solved(machine, random, bytes, moves, deadline)
  return duel.isKnown || duel.lower > 0 ? { move: duel.line[0], exact: duel.isKnown } : undefined
}

function* think(machine: Machine, bot: Any, random: Random, bytes: number): Work<Decision> {
  const { draft } = machine
  const { name, seconds } = bot
  const deadline = deadlineOf(seconds)
  const playouts = playoutsOf(bot)
  const moves = machine.legalMoves()
  if (moves.length === 1) return { move: moves[0], exact: true }
  const win = yield* winningMove(machine, moves, random)
  // Where there is a score, a later win may be worth more.
  if (win !== undefined) return { move: win, exact: !draft.layout.parts.hasScore && !draft.layout.parts.hasChance }
  if (name === "greedy")
    return { move: yield* firstSafe(machine, yield* rankGreedily(machine, moves, random), random), exact: false }

  if (name === "perfect") {
    const decision = yield* solved(
      machine,
      random,
      bytes,
      playouts * MOVES_PER_PLAYOUT,
      deadlineOf(seconds && 0.6 * seconds),
    )
    if (decision !== undefined) return decision
  }
  const here = draft.snapshot()
  const mcts = new Mcts(machine, moves, random, bytes)
  yield* until(mcts.run(playouts), () => performance.now() >= deadline)
  draft.restore(here)
  return { move: yield* firstSafe(machine, mcts.ranking(), random), exact: false }
}

/**
 * A bot's move in the machine's position, which it leaves as it was, chance included. Earlier moves cannot be undone
 * after it.
 */
export function* decide(machine: Machine, bot: Any, random: Random, bytes: number): Work<Decision> {
  if (bot.name === "random") return { move: machine.randomMove(random), exact: false }
  const { draft } = machine
  const { chance } = draft
  const { counter, key } = chance
  if (draft.layout.parts.hasChance) draft.lastStep = IMAGINED_STEPS
  const decision = yield* think(machine, bot, random, memoryOf(bot, bytes))
  draft.lastStep = Infinity
  chance.counter = counter
  chance.key = key
  return decision
}
