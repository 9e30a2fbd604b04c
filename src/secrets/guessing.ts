// How the bots play a game with secrets. They are given the view alone, and try their moves in worlds that fit it.
import * as Hash from "effect/Hash"
import { orThrow } from "../core/data/codec.js"
import * as Ending from "../core/engine/Ending.js"
import type { Machine } from "../core/engine/Machine.js"
import { packChecked } from "../core/engine/draft/packedMove.js"
import type { Random } from "../core/engine/draft/Random.js"
import type { Snapshot } from "../core/engine/draft/Scratch.js"
import { load, machineFor } from "../core/game/machines.js"
import { movesForBots } from "../core/game/play.js"
import type { State } from "../core/game/stateModel.js"
import type { Any, Choice, Options } from "../search/bots/botModel.js"
import { counselOf } from "../search/bots/Counsel.js"
import { BotChance, IMAGINED_STEPS, MANNERS, memoryOf, playoutsOf } from "../search/bots/decide.js"
import { goalProgress, goalSlots } from "../search/walking/goalProgress.js"
import { glance } from "../search/bots/greedy.js"
import { Mcts } from "../search/bots/Mcts.js"
import { noticed } from "../search/bots/strong.js"
import { imagine, rankBy } from "../search/bots/tactics.js"
import { bytesOf, deadlineOf, until, type Work } from "../search/work.js"
import { aspectsOf } from "./aspects.js"
import { startOn } from "./tape.js"
import { worlds } from "./worlds.js"

/** A budget counts moves. A playout is worth so many, and so is a try at a world. */
const Cost = { PLAYOUT: 30, TRY: 10 } as const
/** More worlds than this sharpen no choice by much. */
const MOST_WORLDS = 1000
const FEWEST_TRIES = 20
const GREEDY_PLAYOUTS = 100
/** In plies. */
const SOON = 16

/**
 * The seed that a bot may draw from. Where the game's own has dealt what is hidden, the bot's choice must not hang on it,
 * and the view takes its place.
 */
export const seedFor = (seen: State, seed: number): number => {
  const opening = { pool: seen.pool, first: 0, isFirstGiven: false, typed: undefined }
  const isSecret = seen.game.parts.hasChance || startOn([], opening, 0).tape.length > 0
  const texts = isSecret ? aspectsOf(seen).map(({ text }) => text) : undefined
  return texts ? Hash.string(texts.join()) >>> 0 : seed
}

/** A bot's machine, its moves, and the worlds that it can put the machine in. */
class Imagination {
  /** The work so far, in moves. */
  spent = 0
  found = 0
  private readonly worlds: ReturnType<typeof worlds>

  constructor(
    seen: State,
    readonly machine: Machine,
    readonly moves: ReadonlyArray<number>,
    readonly random: Random,
  ) {
    this.worlds = worlds(seen, random)
  }

  /** Puts the machine in another world, unless there have been enough, or it is time to stop. */
  *next(isSpent: () => boolean): Work<boolean> {
    const { machine } = this
    while (this.found < MOST_WORLDS && !isSpent()) {
      yield
      const { value: world } = this.worlds.next()
      this.spent += Cost.TRY
      if (world === undefined) continue
      load(machine, world)
      if (!this.moves.every((move) => machine.allows(move))) continue
      imagine(machine, this.random)
      this.found++
      return true
    }
    return false
  }
}

/** What the move just made is worth, from 0 to 1. Staying in the game counts for far more than getting on with it. */
const worthTo = (machine: Machine): (() => number) => {
  const { draft } = machine
  const { players, hasScore } = draft.layout.parts
  const [mover, counsel, progress] = [draft.turn, counselOf(machine), goalProgress(machine)]
  const isOnGoals = players.length === 1 && goalSlots(draft).length > 0
  const score = (): number => (hasScore ? draft.slots[mover] : 0)
  const before = score()
  return () => {
    const winner = Ending.winner(draft.ending)
    if (draft.ending === Ending.LOST || (winner >= 0 && winner !== mover)) return 0
    if (winner === mover && !isOnGoals) return 1
    const judged = draft.ending === Ending.NONE ? counsel.judge(mover) : 0
    const lead = judged + score() - before + 20 * Math.sqrt(Math.max(0, progress()))
    return 0.5 + lead / (2000 + 2 * Math.abs(lead))
  }
}

/** Makes every move in each world, from the machine's on, and drops those that fall too far behind. It gives the best. */
function* raced(imagination: Imagination, isSpent: () => boolean): Work<number> {
  const { machine, random } = imagination
  const worth = worthTo(machine)
  let runners = imagination.moves.map((move) => ({ move, total: 0 }))
  let [least, most] = [Infinity, -Infinity]
  do {
    for (const runner of runners) {
      machine.play(runner.move)
      const its = worth()
      machine.draft.undo()
      runner.total += its
      least = Math.min(least, its)
      most = Math.max(most, its)
    }
    imagination.spent += runners.length
    const best = Math.max(...runners.map(({ total }) => total))
    const slack = (most - least) * (1 + Math.sqrt(imagination.found))
    runners = runners.filter(({ total }) => total >= best - slack)
  } while (runners.length > 1 && (yield* imagination.next(isSpent)))
  const [moves, totals] = [runners.map(({ move }) => move), runners.map(({ total }) => total)]
  return rankBy(moves, totals, random)[0]
}

/** One tree for all the worlds: each playout begins in another, and a move counts only where it is legal. */
class WorldsMcts extends Mcts {
  protected override readonly hasChance = true

  constructor(
    { machine, moves, random }: Imagination,
    private readonly roots: ReadonlyArray<Snapshot>,
    bytes: number,
  ) {
    super(machine, moves, random, bytes)
  }

  protected override nextRoot(): Snapshot {
    return this.roots[this.random.below(this.roots.length)]
  }
}

/** Spends up to half of a budget on worlds, from the machine's on, and then grows a tree. */
function* searched(
  imagination: Imagination,
  isSpent: (share: number) => boolean,
  bot: Any,
  bytes: number,
): Work<number> {
  const { draft } = imagination.machine
  const roots = [draft.snapshot()]
  while (yield* imagination.next(() => isSpent(0.5))) roots.push(draft.snapshot())
  draft.restore(roots[0])
  const search = new WorldsMcts(imagination, roots, bytes)
  imagination.spent = 0
  yield* until(search.run(playoutsOf(bot)), () => isSpent(1))
  return search.ranking()[0]
}

/** Whether random play among several players ends so soon that it tells more than a judge does. */
const endsSoon = ({ machine, random }: Imagination): boolean => {
  const { draft } = machine
  if (draft.layout.parts.players.length === 1) return false
  const here = draft.snapshot()
  for (let left = SOON; left > 0 && draft.ending === Ending.NONE; left--) machine.advance(machine.randomMove(random))
  const hasEnded = draft.ending !== Ending.NONE
  draft.restore(here)
  return hasEnded
}

/** A bot's move, from a state as the player to move has seen it. With no world that fits, it is a random one. */
export function* guessing(seen: State, bot: Any, options: Options): Work<Choice> {
  const [began, deadline] = [performance.now(), deadlineOf(bot.seconds)]
  const legal = movesForBots(seen)
  const random = new BotChance().startGame(seedFor(seen, options.seed ?? 0)).forPly(options.ply ?? 0)
  if (legal.length === 1 || bot.name === "random") {
    return { move: legal[random.below(legal.length)], exact: legal.length === 1 }
  }
  const machine = machineFor(seen)
  const { draft } = machine
  if (seen.game.parts.hasChance) draft.lastStep = IMAGINED_STEPS
  const { isAdvised, flaws } = MANNERS[bot.name]
  const moves = legal.map((move) => orThrow(packChecked(draft, move)))
  const minded = bot.name === "casual" ? glance(moves, random, bot.skill) : noticed(moves, random, flaws)
  const imagination = new Imagination(seen, machine, minded, random)
  const isGreedy = bot.name === "greedy" || bot.name === "casual"
  const budget = Cost.PLAYOUT * (isGreedy ? GREEDY_PLAYOUTS : playoutsOf(bot))
  const isSpent = (share: number): boolean =>
    imagination.spent >= share * budget || performance.now() - began >= share * (deadline - began)
  // Even a bot with no time to spare makes a few tries, since it has nothing to go by without a world.
  const hasWorld = yield* imagination.next(() => imagination.spent >= FEWEST_TRIES * Cost.TRY && isSpent(1))
  if (!hasWorld) return { move: legal[random.below(legal.length)], exact: false }
  const canJudge = goalSlots(draft).length > 0 || counselOf(machine).judges.length > 0
  const move = yield* isGreedy || (isAdvised && canJudge && !endsSoon(imagination))
    ? raced(imagination, () => isSpent(1))
    : searched(imagination, isSpent, bot, memoryOf(bot, bytesOf(options)))
  return { move: machine.view.moveOf(move), exact: false }
}
