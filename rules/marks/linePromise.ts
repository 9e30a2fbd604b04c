import type { Rule } from "gridrules"

/**
 * The search hint of `line`. Every stretch of `length` cells through the new mark that holds no rival's mark could
 * still become a line, and is worth more the fewer marks it lacks.
 */
export const linePromise = (draft: Rule.Draft, owners: Int32Array, length: number): ((mover: number) => number) => {
  const { cells, grid } = draft
  const worth = Int32Array.from({ length: Math.min(length, 128) + 1 }, (_, held) => [0, 24, 4].at(length - held) ?? 1)

  const isOpen = (at: number, mover: number): boolean => cells[at] === 0 || owners[cells[at]] === mover
  const openSteps = (at: number, heading: number, mover: number): number => {
    const limit = Math.min(grid.room(at, heading), length - 1)
    const stride = grid.strides[heading]
    let steps = 0
    while (steps < limit && isOpen(at + (steps + 1) * stride, mover)) steps++
    return steps
  }

  const worthAlong = (at: number, heading: number, mover: number): number => {
    const stride = grid.strides[heading]
    const behind = openSteps(at, 7 - heading, mover)
    const span = behind + 1 + openSteps(at, heading, mover)
    if (span < length) return 0
    const first = at - behind * stride
    let total = 0
    for (let i = 0, held = 0; i < span; i++) {
      if (cells[first + i * stride] !== 0) held++
      if (i >= length && cells[first + (i - length) * stride] !== 0) held--
      if (i >= length - 1) total += worth[held]
    }
    return total
  }

  return (mover) => {
    let total = 0
    for (let i = 0; i < draft.changedCount; i++) {
      const at = draft.changedAt(i)
      if (owners[cells[at]] !== mover) continue
      for (let heading = 0; heading < 4; heading++) total += worthAlong(at, heading, mover)
    }
    return total
  }
}
