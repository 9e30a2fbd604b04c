import { blaming, Chain } from "../../core/engine/Chain.js"
import type { Linked } from "../../core/engine/Hooks.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Sketch } from "../../core/engine/PuzzleHints.js"
import { goalProgress, goalSlots } from "./goalProgress.js"

const ALL_GOALS = 100
/** Beside goals and distances, the score only breaks ties. */
const PER_POINT = 1e-7

const canEnd = ({ end, limit, stuck, claim }: Linked): boolean => (end ?? limit ?? stuck ?? claim) !== undefined

/** All that the rules know of winning a solo game, from the position that the machine holds when this is made. */
export class Guide {
  /** A simpler puzzle, with the rule that gave it. It is a proof if having no win in it means having none at all. */
  readonly simpler: { readonly rule: string; readonly sketch: Sketch; readonly isProof: boolean } | undefined
  /** Whether the rules give no hint of the way to a win, so that one position looks as near as another. */
  readonly isBlind: boolean
  private readonly despairs: Chain<boolean>
  private readonly distances: Chain<number>
  private readonly progress: () => number
  private readonly perPoint: number

  constructor(private readonly machine: Machine) {
    const { linked, draft } = machine
    const hints = new Map(linked.map((it) => [it, it.puzzle && blaming(it.rule, it.puzzle)]))
    const despairOf = (rules: ReadonlyArray<Linked>): Chain<boolean> =>
      new Chain(rules.filter(canEnd), (it) => hints.get(it)?.isHopeless ?? ((): boolean => false))
    this.despairs = despairOf(linked)
    this.distances = new Chain(linked, (it) => hints.get(it)?.distance)
    this.progress = goalProgress(machine)
    const isGuided = goalSlots(draft).length + this.distances.length > 0
    this.perPoint = draft.layout.parts.hasScore && isGuided ? PER_POINT : ALL_GOALS
    for (const [giver, { sketch } = {}] of hints) {
      if (sketch === undefined) continue
      const isProof = sketch.isComplete && despairOf(linked.filter((it) => it !== giver)).all(0, 0)
      this.simpler ??= { rule: giver.rule, sketch, isProof }
    }
    this.isBlind = !isGuided && !draft.layout.parts.hasScore && this.simpler === undefined
  }

  /** Whether it is certain that no win can follow. */
  isHopeless(): boolean {
    return this.despairs.all(0, 0)
  }

  /** How near a win looks. It is always finite. */
  nearness(): number {
    const { draft, promises } = this.machine
    const distance = this.distances.sum(0)
    const score = draft.layout.parts.hasScore ? draft.slots[0] : 0
    const points = (score + promises.sum(0)) * this.perPoint
    return Math.max(-Number.MAX_VALUE, ALL_GOALS * this.progress() - distance + points || 0)
  }
}
