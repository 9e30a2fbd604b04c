// What `flank` knows of good play: have moves to choose from, stay out of reach, and take what cannot be flipped back.
import type { Rule } from "gridrules"
import { leadOf } from "../measures/lead.js"
import { hasTrait, ownerTable } from "../traits.js"
import { Place } from "./place.js"

const Worth = { CORNER: 250, STABLE: 45, CHOICE: 500, FRONTIER: 7, BESIDE_CORNER: 45, FACING_CORNER: 130 } as const
/** With so few empty cells left, the marks themselves begin to count. */
const LATE = 12

/** `captures` says whether a player's mark on an empty cell would flip something. */
export const flankStrategy = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  captures: (at: number, player: number) => boolean,
): Rule.Strategy => {
  const { cells, counts, grid } = draft
  const [owners, holes] = [ownerTable(linker), linker.table((kind) => hasTrait(kind, "hole"))]
  const place = linker.moveKind(Place)
  const beyond = (at: number, heading: number): number => {
    const next = grid.neighbor(at, heading)
    return next >= 0 && holes[cells[next]] === 0 ? next : -1
  }
  /** The eight cells around each, with -1 for what is off the board. */
  const around = new Int32Array(8 * grid.area).map((_, i) => beyond(i >> 3, i & 7))
  const isStable = new Uint8Array(grid.area)
  const shields = (at: number, by: number): boolean => by < 0 || (isStable[by] === 1 && cells[by] === cells[at])
  /** Whether no line through a cell can ever be closed on both sides of it. */
  const isShielded = (at: number): boolean => {
    for (let heading = 0; heading < 4; heading++) {
      if (!shields(at, around[8 * at + heading]) && !shields(at, around[8 * at + 7 - heading])) return false
    }
    return true
  }
  const neighborsOf = (at: number): Array<number> =>
    Array.from(around.subarray(8 * at, 8 * at + 8)).filter((it) => it >= 0)
  const corners = Array.from(cells.keys()).filter((at) => holes[cells[at]] === 0 && isShielded(at))
  /** For each cell, the corner that a mark there may give away, and what that costs. */
  const [cornerOf, risks] = [new Int32Array(grid.area), new Int32Array(grid.area)]
  for (const corner of corners) {
    for (const at of neighborsOf(corner)) {
      cornerOf[at] = corner
      risks[at] = neighborsOf(at).length > 5 ? Worth.FACING_CORNER : Worth.BESIDE_CORNER
    }
  }
  const riskOn = (at: number): number => (cells[cornerOf[at]] === 0 ? risks[at] : 0)

  const [worths, choices] = [0, 0].map(() => new Int32Array(linker.parts.players.length))
  const settle = (at: number): void => {
    if (at < 0 || isStable[at] === 1 || owners[cells[at]] < 0 || !isShielded(at)) return
    isStable[at] = 1
    worths[owners[cells[at]]] += Worth.STABLE
    open.push(at)
  }
  const open: Array<number> = []

  const survey = (): void => {
    worths.fill(0)
    choices.fill(0)
    isStable.fill(0)
    const perMark = 4 * Math.max(0, LATE - counts[0])
    for (let at = 0; at < grid.area; at++) {
      if (owners[cells[at]] >= 0) worths[owners[cells[at]]] += perMark - riskOn(at)
      if (cells[at] !== 0) continue
      let touching = 0
      for (let i = 8 * at; i < 8 * at + 8; i++) {
        const owner = around[i] < 0 ? -1 : owners[cells[around[i]]]
        if (owner < 0) continue
        touching |= 1 << owner
        worths[owner] -= Worth.FRONTIER
      }
      for (let player = 0; player < choices.length; player++) {
        if ((touching & ~(1 << player)) !== 0 && captures(at, player)) choices[player] += riskOn(at) > 0 ? 1 : 2
      }
    }
    for (const at of corners) {
      if (owners[cells[at]] >= 0) worths[owners[cells[at]]] += Worth.CORNER
      settle(at)
    }
    for (let at = open.pop(); at !== undefined; at = open.pop()) for (let i = 0; i < 8; i++) settle(around[8 * at + i])
    // The first few choices matter most.
    for (let i = 0; i < worths.length; i++) worths[i] += (2 * Worth.CHOICE * choices[i]) / (choices[i] + 16)
  }

  return {
    judge: (player) => {
      survey()
      return leadOf(worths, player)
    },
    rate: (at) => (draft.moveKind !== place ? 0 : corners.includes(at) ? 1000 + Worth.CORNER : -riskOn(at)),
  }
}
