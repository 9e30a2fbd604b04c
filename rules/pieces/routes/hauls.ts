/** A push, or a push undone: the porter comes to `stand`, and then goes to `then`, while the cargo goes to `to`. */
export interface Haul {
  readonly stand: number
  readonly then: number
  readonly to: number
  /** The cell that must be free, and how many pieces in a line may be moved to free it. */
  readonly needs: number
  readonly most: number
}

/** For each code and cell, the hauls of that piece from there. */
export type Hauls = ReadonlyArray<ReadonlyArray<ReadonlyArray<Haul>>>

/** How far pieces that block each other are followed. */
const DEEPEST = 5

/** The pulls that undo some pushes of one piece at a time. */
export const undoing = (pushes: Hauls): Hauls =>
  pushes.map((own) => {
    const pulls = own.map((): Array<Haul> => [])
    for (const { stand, then, to } of own.flat())
      pulls[to].push({ stand: then, then: stand, to: then, needs: stand, most: 1 })
    return pulls
  })

/**
 * Gives the test of whether the cargo on a cell can never move, since each of its hauls needs a cell whose own cargo cannot
 * move first. `cargo` has 1 for the codes that only a haul can shift.
 */
export const freezing = (board: Int32Array, hauls: Hauls, cargo: Int32Array): ((at: number) => boolean) => {
  const isWaiting = new Uint8Array(board.length)
  const isFrozen = (at: number, depth: number): boolean => {
    if (cargo[board[at]] === 0 || depth > DEEPEST) return false
    if (isWaiting[at] === 1) return true
    isWaiting[at] = 1
    const here = hauls[board[at]][at]
    let isStuck = true
    for (let i = 0; isStuck && i < here.length; i++) {
      const { stand, needs, most } = here[i]
      isStuck = most === 1 && (isFrozen(stand, depth + 1) || isFrozen(needs, depth + 1))
    }
    isWaiting[at] = 0
    return isStuck
  }
  return (at) => isFrozen(at, 0)
}
