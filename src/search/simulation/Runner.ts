import { orThrow } from "../../core/data/codec.js"
import { blame, isEndless } from "../../core/engine/Chain.js"
import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import { NO_MOVE, packChecked } from "../../core/engine/draft/packedMove.js"
import { deriveSeed } from "../../core/engine/draft/Random.js"
import type { Snapshot } from "../../core/engine/draft/Scratch.js"
import { commit, machineFor } from "../../core/game/machines.js"
import { play } from "../../core/game/play.js"
import { deal } from "../../core/game/start.js"
import type { State } from "../../core/game/stateModel.js"
import type { Any } from "../bots/botModel.js"
import { choosing } from "../bots/choosing.js"
import { type Answer, type Question, secretQuestion } from "../bots/consulting.js"
import { BotChance, decide } from "../bots/decide.js"
import { forfeit } from "../bots/forfeit.js"
import { budgetSlot, goalSlots } from "../walking/goalProgress.js"
import { Pace } from "../walking/Pace.js"
import type { Work } from "../work.js"
import * as Histogram from "./Histogram.js"
import type { Contender, Guest, Plan } from "./plan.js"
import { Scribe, type Story } from "./Scribe.js"
import { addForfeits, emptyTally, listWin, recorder, type Tally } from "./Tally.js"

/** What a runner wants to know of a user's bot. */
export interface Errand {
  readonly guest: number
  readonly question: Question
}

/** Who plays a game in place of the plan's bots. */
export interface Pairing {
  readonly bots: ReadonlyArray<Contender>
  /** How many moves are made at random first. They depend on the game's number, and not on who plays. */
  readonly opening: number
}

const RANDOM: Contender = { name: "random" }

/** Plays the games of a plan. Game i depends only on the plan and on i, whichever runner plays it, and whenever. */
export class Runner {
  /** While this is set, the work may go on only after {@link answer}. */
  errand: Errand | undefined
  private answered: Answer = { fault: "" }
  private scribe: Scribe | undefined
  private pairing: Pairing
  private machine: Machine
  private record: ReturnType<typeof recorder>
  private readonly botChance = new BotChance()
  /** The start of every game, if dealing draws no chance. */
  private readonly fixedStart: Snapshot | undefined
  /** The slot of the budget, if the game has goals to meet within it. */
  private readonly budget: number
  private readonly pace = new Pace()
  private isAllRandom: boolean
  /** The random move for this ply, if it was picked as the last one was made. */
  private picked = NO_MOVE
  private ply = 0
  private firstPlayer = 0
  /** Whether the game is in the tally already, and is only being played on past its budget. */
  private isRecorded = false
  /** In a game with secrets, the machine's position as a state, which remembers what its players have seen. */
  private followed: State | undefined
  private seed = 0

  constructor(private readonly plan: Plan) {
    this.machine = machineFor(plan.sample)
    const { draft } = this.machine
    const sample = draft.snapshot()
    this.record = recorder(this.machine)
    this.pairing = { bots: plan.bots, opening: 0 }
    if (plan.bots.some(({ name }) => name === "own")) this.scribe = new Scribe(plan)
    this.isAllRandom = plan.bots.every(({ name }) => name === "random")
    this.budget = plan.bots.length === 1 && goalSlots(draft).length > 0 ? budgetSlot(draft) : -1
    deal(this.machine, plan.opening, plan.seed)
    this.fixedStart = plan.fromSample ? sample : draft.hasDrawn ? undefined : draft.snapshot()
  }

  newTally(): Tally {
    return emptyTally(this.machine.draft)
  }

  /** Seats other bots for the games to come, and gives the story that will always tell the latest of those. */
  pair(pairing: Pairing): Story {
    this.pairing = pairing
    this.isAllRandom = false
    return (this.scribe ??= new Scribe(this.plan))
  }

  answer(answer: Answer): void {
    this.errand = undefined
    this.answered = answer
  }

  /** Plays the games from `first` up to `end`. */
  *run(first: number, end: number, tally: Tally): Work<void> {
    for (let game = first; game < end; game++) {
      try {
        this.start(game)
        // Random play needs no generator of its own, which would cost as much as a short game.
        while (!this.playRandomly(game, tally)) {
          const bot = this.botToMove()
          if (bot.name === "random") yield
          else if (bot.name === "own") yield* this.consult(bot, game, tally)
          else this.make(yield* this.choose(bot), game, tally)
        }
        if (!this.pace.isDue()) continue
      } catch (thrown) {
        if (!isEndless(thrown)) throw thrown
        if (!this.isRecorded) Histogram.add(tally.histograms.endless, 0, game)
        this.machine = machineFor(this.plan.sample)
        this.record = recorder(this.machine)
      }
      yield
    }
  }

  private *choose(bot: Any): Work<number> {
    const { machine, followed, seed, ply, plan } = this
    if (followed === undefined) return (yield* decide(machine, bot, this.botChance.forPly(ply), plan.bytes)).move
    const { move } = yield* choosing(followed, bot, { seed, ply, memory: plan.bytes / 2 ** 20 })
    return orThrow(packChecked(machine.draft, move))
  }

  private *consult({ number }: Guest, game: number, tally: Tally): Work<void> {
    const { machine } = this
    const scribe = (this.scribe ??= new Scribe(this.plan))
    const question = this.followed ? secretQuestion(this.followed, this.seed) : scribe.question(machine)
    this.errand = { guest: number, question }
    yield
    const move = scribe.read(machine, this.answered)
    if (typeof move === "number") this.make(move, game, tally)
    else {
      if (!this.isRecorded) addForfeits(tally.forfeits[machine.draft.turn], { games: 1, first: game, reason: move })
      forfeit(machine.draft)
    }
  }

  private start(game: number): void {
    const { draft } = this.machine
    const seed = deriveSeed(this.plan.seed, game)
    this.isRecorded = false
    if (this.fixedStart === undefined) {
      const refusal = deal(this.machine, this.plan.opening, seed)
      if (refusal !== undefined) throw blame("deal", refusal)
    } else {
      draft.restore(this.fixedStart)
      if (draft.layout.parts.hasChance && !this.plan.fixedDeal) draft.chance.seed(seed)
    }
    const { sample, fromSample } = this.plan
    if (draft.layout.hasSecrets && !this.isAllRandom) {
      this.followed = commit(sample.pool, this.machine, undefined, fromSample ? sample.origin : undefined)
    }
    this.seed = seed
    this.botChance.startGame(seed)
    this.picked = NO_MOVE
    this.ply = 0
    this.firstPlayer = draft.turn
    this.scribe?.begin(this.machine, seed)
    this.pace.add(16)
  }

  private botToMove(): Contender {
    const { bots, opening } = this.pairing
    if (this.ply < opening) return RANDOM
    const seat = this.machine.draft.turn - this.firstPlayer
    return bots[seat < 0 ? seat + bots.length : seat]
  }

  /** Plays on while it is a random bot's turn and no pause is due, and says whether the game is done. */
  private playRandomly(game: number, tally: Tally): boolean {
    const { machine } = this
    const { draft } = machine
    if (this.isAllRandom && this.budget < 0 && !this.playOut()) return false
    while (draft.ending === Ending.NONE && this.ply < this.plan.maxMoves) {
      if (this.botToMove().name !== "random" || this.pace.isDue()) return false
      this.make(
        this.picked === NO_MOVE ? machine.randomMove(this.botChance.forPly(this.ply)) : this.picked,
        game,
        tally,
      )
    }
    if (!this.isRecorded) this.record(tally, game, this.ply)
    if (this.plan.listsWins && !this.isRecorded && Ending.winner(draft.ending) === this.firstPlayer)
      listWin(tally, game)
    if (this.budget >= 0 && Ending.winner(draft.ending) >= 0) Histogram.add(tally.histograms.movesToWin, this.ply, game)
    return true
  }

  /** The common case, in a loop of its own: all play at random, and nobody plays on. It says whether it got to the end. */
  private playOut(): boolean {
    const { machine, botChance, pace } = this
    const { draft } = machine
    const { maxMoves } = this.plan
    if (draft.ending !== Ending.NONE) return true
    let { ply } = this
    let move = this.picked === NO_MOVE ? machine.randomMove(botChance.forPly(ply)) : this.picked
    while (move !== NO_MOVE && ply < maxMoves && !pace.isDue()) {
      move = machine.advanceAndPick(move, botChance.forPly(++ply))
      pace.afterMove(draft)
    }
    this.ply = ply
    this.picked = move
    return move === NO_MOVE || ply === maxMoves
  }

  private make(move: number, game: number, tally: Tally): void {
    const { machine, budget } = this
    const { draft } = machine
    this.scribe?.write(machine, move)
    this.ply++
    this.picked = NO_MOVE
    if (budget >= 0 && this.plan.playOn > 0 && !this.isRecorded && draft.slots[budget] === 1) {
      // The bot has chosen under the real budget. The game is recorded as it really ends, and then the move is made
      // again.
      machine.play(move)
      // A player who could buy more moves has to give up first.
      const last = machine.draft.slots[budget] === 0 ? machine.legalMoves() : []
      if (last.length === 1) machine.play(last[0])
      if (draft.ending !== Ending.LOST) return
      this.record(tally, game, this.ply)
      this.isRecorded = true
      if (last.length === 1) draft.undo()
      draft.undo()
      draft.slots[budget] += this.plan.playOn
    }
    if (this.isAllRandom) this.picked = machine.advanceAndPick(move, this.botChance.forPly(this.ply))
    else machine.advance(move)
    this.pace.afterMove(draft)
    if (this.followed === undefined) return
    // The machine may have been given more moves than the game has, so only the origin is taken from playing the state.
    const { origin } = orThrow(play(this.followed, machine.view.moveOf(move)))
    this.followed = commit(this.plan.sample.pool, machine, undefined, origin)
  }
}
