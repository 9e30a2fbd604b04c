import type { Rule } from "gridrules"

/** An open cell: the covered cells around it, and how many of them are mines. */
export interface Clue {
  readonly cells: ReadonlyArray<number>
  readonly mines: number
}

/** A choice for one cell beside the clues, given those before it. The last has no branches. */
interface Fork {
  /** The logarithm of the number of ways to go on from here. */
  readonly ways: number
  readonly safe?: Fork
  readonly mined?: Fork
}

const NO_WAY: Fork = { ways: -Infinity }
/** Past so many forks, the clues are taken to be too tangled. */
const MOST_FORKS = 300_000

const logSum = (a: number, b: number): number =>
  Math.max(a, b) + (a === b ? Math.LN2 : Math.log1p(Math.exp(-Math.abs(a - b))))

const logChoose = (all: number, some: number): number => {
  let sum = some > all ? -Infinity : 0
  for (let i = 0; i < some && some <= all; i++) sum += Math.log((all - i) / (i + 1))
  return sum
}

/** The cells beside the clues, in an order that finishes one clue soon after beginning it. */
const frontierOf = (clues: ReadonlyArray<Clue>): Map<number, Array<number>> => {
  const cluesOf = new Map<number, Array<number>>()
  clues.forEach(({ cells }, clue) => cells.forEach((at) => cluesOf.set(at, [...(cluesOf.get(at) ?? []), clue])))
  const ordered = new Set<number>()
  for (const first of cluesOf.keys()) {
    const chain = new Set(ordered.has(first) ? [] : [first])
    for (const at of chain) {
      ordered.add(at)
      for (const clue of cluesOf.get(at) ?? []) for (const other of clues[clue].cells) chain.add(other)
    }
  }
  return new Map(Array.from(ordered, (at) => [at, cluesOf.get(at) ?? []]))
}

/**
 * All the ways to lay some mines on the covered cells so that every clue is true. They are counted once, cell by cell along
 * the clues, and each is then as likely to be drawn as any other.
 */
export class Layings {
  private readonly frontier: ReadonlyArray<number>
  /** The covered cells that no clue tells of. */
  private readonly inland: ReadonlyArray<number>
  private readonly root: Fork

  constructor(
    covered: ReadonlyArray<number>,
    clues: ReadonlyArray<Clue>,
    private readonly mines: number,
  ) {
    const cluesOf = frontierOf(clues)
    const touching = Array.from(cluesOf.values())
    this.frontier = Array.from(cluesOf.keys())
    this.inland = covered.filter((at) => !cluesOf.has(at))
    const [needed, room] = [clues.map((it) => it.mines), clues.map((it) => it.cells.length)]
    const known = new Map<string, Fork>()

    const fork = (i: number, left: number): Fork => {
      // The clues that are finished, or not begun, are the same on every way to a cell.
      const key = String.fromCharCode(i, left, ...needed)
      const found = known.size > MOST_FORKS ? NO_WAY : known.get(key)
      if (found) return found
      let made: Fork
      if (i === touching.length) made = { ways: logChoose(this.inland.length, left) }
      else {
        const [safe, mined] = [branch(i, left, 0), branch(i, left, 1)]
        made = { ways: logSum(safe.ways, mined.ways), safe, mined }
      }
      known.set(key, made)
      return made
    }
    const branch = (i: number, left: number, mine: number): Fork => {
      const step = (sign: number): void =>
        touching[i].forEach((clue) => {
          needed[clue] -= sign * mine
          room[clue] -= sign
        })
      step(1)
      const fits = mine <= left && touching[i].every((clue) => needed[clue] >= 0 && needed[clue] <= room[clue])
      const next = fits ? fork(i + 1, left - mine) : NO_WAY
      step(-1)
      return next
    }
    this.root = clues.every((it) => it.mines <= it.cells.length) ? fork(0, mines) : NO_WAY
  }

  /** The cells of one laying, or nothing if there is none. */
  draw(dice: Rule.Dice): Array<number> | undefined {
    if (this.root.ways === -Infinity) return undefined
    const laid: Array<number> = []
    for (let [fork, i] = [this.root, 0]; fork.safe && fork.mined; i++) {
      const isMine = dice.below(2 ** 30) < 2 ** 30 * Math.exp(fork.mined.ways - fork.ways)
      if (isMine) laid.push(this.frontier[i])
      fork = isMine ? fork.mined : fork.safe
    }
    const free = [...this.inland]
    while (laid.length < this.mines) {
      const pick = dice.below(free.length)
      laid.push(free[pick])
      free[pick] = free[free.length - 1]
      free.pop()
    }
    return laid
  }
}
