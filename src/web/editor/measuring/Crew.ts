// Shares out games among Web Workers, which stay warm from one edit to the next.
import { orThrow } from "../../../core/data/codec.js"
import type { Game } from "../../../core/game/definition.js"
import type { Setup } from "../../../core/game/start.js"
import { planOf } from "../../../search/simulation/plan.js"
import type { Report } from "../../../search/simulation/Report.js"
import { summarize } from "../../../search/simulation/summarize.js"
import { mergeTally, type Tally } from "../../../search/simulation/Tally.js"
import type { Games, Order, Reply, Solved } from "./measuring.js"

/** A batch grows until it takes this many milliseconds, which is about how long an edit waits for a worker. */
const BATCH_MS = 80
/** A worker that is still busy this long after its work was called off is replaced. */
const PATIENCE_MS = 600
const REPORT_MS = 250
const MOST_WORKERS = 8

/** One worker, which is given one order at a time. */
class Hand {
  private worker: Worker | undefined
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly hire: () => Worker) {}

  async ask(order: Order, signal: AbortSignal): Promise<Tally | Solved> {
    const asked = this.queue.then(() => this.send(order, signal))
    this.queue = asked
    const reply = await asked
    signal.throwIfAborted()
    if ("problem" in reply) throw new Error(reply.problem)
    return reply.answer
  }

  private send(order: Order, signal: AbortSignal): Promise<Reply> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve({ problem: "" })
      const worker = (this.worker ??= this.hire())
      let timer: ReturnType<typeof setTimeout> | undefined
      const end = (reply: Reply): void => {
        clearTimeout(timer)
        signal.removeEventListener("abort", wait)
        resolve(reply)
      }
      const dismiss = (): void => {
        worker.terminate()
        this.worker = undefined
        end({ problem: "A worker has stopped. Is gridrules edit still running?" })
      }
      const wait = (): void => void (timer = setTimeout(dismiss, PATIENCE_MS))
      signal.addEventListener("abort", wait)
      worker.onmessage = ({ data }: MessageEvent<Reply>) => end(data)
      worker.onerror = dismiss
      worker.postMessage(order)
    })
  }
}

/** Its work rejects when its signal aborts, or with the message of a rule that has failed. */
export class Crew {
  private readonly hands: ReadonlyArray<Hand>

  constructor(
    private readonly game: Game,
    hire: () => Worker,
  ) {
    const length = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1))
    this.hands = Array.from({ length }, () => new Hand(hire))
  }

  /** The report is the one that `simulate` gives. `sofar` hears of those of the games so far. */
  async simulate(games: Games, signal: AbortSignal, sofar?: (report: Report) => void): Promise<Report> {
    const [plan, started] = [orThrow(planOf(this.game, games)), performance.now()]
    const report = (): Report => summarize(plan, total, (performance.now() - started) / 1000)
    let [next, due] = [0, started + REPORT_MS]
    // An order of games is answered with a tally.
    const play = (hand: Hand, first: number, end: number): Promise<Tally> =>
      hand.ask({ games, first, end }, signal) as Promise<Tally>
    const [total] = await Promise.all(this.hands.map((hand) => play(hand, 0, 0)))
    const feed = async (hand: Hand): Promise<void> => {
      for (let size = 2; next < plan.games;) {
        const [first, sent] = [next, performance.now()]
        next = Math.min(plan.games, next + size)
        mergeTally(total, await play(hand, first, next))
        if (performance.now() - sent < BATCH_MS) size *= 2
        if (!sofar || performance.now() < due) continue
        sofar(report())
        due = performance.now() + REPORT_MS
      }
    }
    await Promise.all(this.hands.map(feed))
    return report()
  }

  solve(puzzle: Setup, signal: AbortSignal): Promise<Solved> {
    return this.hands[0].ask({ puzzle }, signal) as Promise<Solved>
  }
}
