// What a bot's tree knew of the position that has now come about is as good as thinking time.
import type { Layout } from "../../core/engine/draft/Layout.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Snapshot } from "../../core/engine/draft/Scratch.js"
import { GuidedMcts } from "./GuidedMcts.js"
import { ROOT } from "./Mcts.js"
import { Path } from "../walking/Path.js"

interface Kept {
  readonly tree: Float64Array
  readonly root: Snapshot
  readonly move: number
}

/** How many nodes are tried in looking for the present position. */
const MOST_TRIES = 1000

/** For each game and size, the last tree of each player. The garbage collector may take it at any time. */
const kept = new WeakMap<Layout, Array<WeakRef<Kept> | undefined>>()

/** Keeps the tree of a search from the machine's position, which has chosen a move. */
export const keepTree = ({ draft }: Machine, { tree }: GuidedMcts, move: number): void => {
  // With chance a node is no one position, and the numbers of moves in parts hold for one draft alone.
  if (draft.layout.parts.hasChance || draft.details.size > 1) return
  const trees = kept.get(draft.layout) ?? []
  trees[draft.turn] = new WeakRef({ tree, root: draft.snapshot(), move })
  kept.set(draft.layout, trees)
}

/** Gives a new search what the player's last tree holds of the machine's position, if the game has gone that way. */
export const recallTree = (machine: Machine, search: GuidedMcts): void => {
  const { draft } = machine
  const last = kept.get(draft.layout)?.[draft.turn]?.deref()
  if (last === undefined) return
  const [here, { low, high }, player] = [draft.snapshot(), new Path(machine), draft.turn]
  draft.restore(last.root)
  const path = new Path(machine)
  let tries = 0
  const find = (node: number): number | undefined => {
    for (const [child, move] of GuidedMcts.childrenIn(last.tree, node)) {
      if ((node === ROOT && move !== last.move) || ++tries > MOST_TRIES || !machine.allows(move)) continue
      path.play(move)
      const isHere = path.low === low && path.high === high
      const found = isHere ? child : draft.turn === player ? undefined : find(child)
      path.undo()
      if (found !== undefined) return found
    }
    return undefined
  }
  const node = find(ROOT)
  draft.restore(here)
  if (node !== undefined) search.inherit(last.tree, node)
}
