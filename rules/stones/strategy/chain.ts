import type { Groups } from "../Groups.js"

/**
 * A few pieces of a group that join all the zones that it reaches: the shortest way from its first zone to another, then
 * from that chain to the next, and so on. `bitsAt` has a bit for each zone that a piece is in.
 */
export const chainOf = (
  { near, degree, sides, heads }: Groups,
  member: number,
  bitsAt: (at: number) => number,
): Array<number> => {
  const group = Array.from(heads.keys()).filter((at) => sides[at] >= 0 && heads[at] === heads[member])
  const all = group.reduce((bits, at) => bits | bitsAt(at), 0)
  const chain: Array<number> = []
  let reached = all & -all
  do {
    const starts = chain.length > 0 ? chain : group.filter((at) => (bitsAt(at) & reached) !== 0)
    const cameFrom = new Map(starts.map((at) => [at, -1]))
    let end = -1
    for (const at of cameFrom.keys()) {
      if (all === reached || (bitsAt(at) & ~reached) !== 0) {
        end = at
        break
      }
      for (const next of near.subarray(at * degree, (at + 1) * degree)) {
        if (sides[next] === sides[at] && !cameFrom.has(next)) cameFrom.set(next, at)
      }
    }
    for (let at = end; at >= 0; at = cameFrom.get(at) ?? -1) {
      chain.push(at)
      reached |= bitsAt(at)
    }
  } while (reached !== all)
  return chain
}
