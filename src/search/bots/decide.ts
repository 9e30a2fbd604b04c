import type { Machine } from "../../core/engine/Machine.js"
import { deriveSeed, Random, scramble } from "../../core/engine/draft/Random.js"
import { AlphaBeta } from "../solving/AlphaBeta.js"
import type { Any, AnyName } from "./botModel.js"
import { DuelSearch } from "../solving/DuelSearch.js"
import { glance, rankGreedily } from "./greedy.js"
import { Mcts } from "./Mcts.js"
import { SoloSearch } from "../solving/SoloSearch.js"
import { type Flaws, noticed, strongMove } from "./strong.js"
import { firstSafe, isWinBest, winningMove } from "./tactics.js"
import { Walker } from "../walking/Walker.js"
import { deadlineOf, until, type Work } from "../work.js"

export interface Decision {
  readonly move: number
  readonly exact: boolean
  /** Whether it is proven to lose, as every move then does. */
  readonly isLost?: boolean
}

const MOVES_PER_PLAYOUT = 300
const BYTES_PER_PLAYOUT = 6 * 1024
export const LEAST_BYTES = 8 * 2 ** 20
/**
 * Past this, an imagined cascade is mere luck. Following it would be slow, and one that never settles must not end the
 * real game.
 */
export const IMAGINED_STEPS = 20

/** How a bot that searches goes about it. */
interface Manner {
  /** Its budget, if it is given none. */
  readonly playouts: number
  /** Whether it heeds what the rules know of good play. */
  readonly isAdvised?: boolean
  readonly flaws?: Flaws
}

export const MANNERS: Readonly<Record<AnyName, Manner>> = {
  random: { playouts: 0 },
  greedy: { playouts: 0 },
  casual: { playouts: 0 },
  mcts: { playouts: 1000 },
  perfect: { playouts: 10_000 },
  easy: { playouts: 100, isAdvised: true, flaws: { overlooks: 30, depth: 1, blur: 120 } },
  medium: { playouts: 500, isAdvised: true, flaws: { overlooks: 5, depth: 3, blur: 50 } },
  hard: { playouts: 2000, isAdvised: true },
  strong: { playouts: 5000, isAdvised: true },
}

export const playoutsOf = ({ name, playouts, seconds }: Any): number =>
  playouts ?? (seconds !== undefined ? Infinity : MANNERS[name].playouts)

/** What the solver may use to prove a move best: shares of a bot's time and memory, and moves for each playout. */
const proofBudget = (name: AnyName, isSolo: boolean): Record<"time" | "memory" | "moves", number> | undefined => {
  const { isAdvised, flaws } = MANNERS[name]
  if (name === "perfect") return { time: 0.6, memory: 1, moves: MOVES_PER_PLAYOUT }
  if (!isAdvised || flaws) return undefined
  return isSolo ? { time: 0.8, memory: 1, moves: MOVES_PER_PLAYOUT } : { time: 0.03, memory: 0.1, moves: 3 }
}

/**
 * The memory that a bot uses, out of a budget. It follows from the bot alone, so that it plays the same on any thread.
 */
export const memoryOf = (bot: Any, bytes: number): number =>
  MANNERS[bot.name].playouts === 0 ? 0 : Math.min(bytes, Math.max(LEAST_BYTES, BYTES_PER_PLAYOUT * playoutsOf(bot)))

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
  return duel.isKnown || duel.lower > 0
    ? { move: duel.line[0], exact: duel.isKnown, isLost: duel.upper < 0 }
    : undefined
}

function* think(machine: Machine, bot: Any, random: Random, bytes: number): Work<Decision> {
  const { draft } = machine
  const { name, seconds } = bot
  const deadline = deadlineOf(seconds)
  const playouts = playoutsOf(bot)
  const moves = machine.legalMoves()
  if (moves.length === 1) return { move: moves[0], exact: true }
  const glimpse = name === "casual" ? yield* rankGreedily(machine, glance(moves, random, bot.skill), random) : undefined
  const began = performance.now()
  const win = yield* winningMove(machine, glimpse?.wins ?? moves, random)
  const lastLook = performance.now() - began
  if (win !== undefined) return { move: win, exact: isWinBest(machine) }
  if (name === "greedy" || name === "casual") {
    const { ranked } = glimpse ?? (yield* rankGreedily(machine, moves, random))
    return { move: yield* firstSafe(machine, ranked, random), exact: false }
  }

  const { isAdvised, flaws } = MANNERS[name]
  const isSolo = draft.layout.parts.players.length === 1
  const proof = proofBudget(name, isSolo)
  if (proof !== undefined) {
    const limit = deadlineOf(seconds && proof.time * seconds)
    const decision = yield* solved(machine, random, proof.memory * bytes, proof.moves * playouts, limit)
    // The longest defence can be a silly one, where a sensible move leaves the other player a chance to go wrong.
    if (decision !== undefined && !(isAdvised && decision.isLost)) return decision
  }
  if (isAdvised && !isSolo) {
    // The solver's table may not have been collected yet.
    const budget = { playouts, deadline, lastLook, bytes: bytes * (1 - (proof?.memory ?? 0)) }
    return { move: yield* strongMove(machine, moves, random, budget, flaws), exact: false }
  }
  const here = draft.snapshot()
  const mcts = new Mcts(machine, noticed(moves, random, flaws), random, bytes)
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
