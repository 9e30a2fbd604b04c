// What `areaScore` knows of good play, where surrounded stones are taken. No position can be judged before its end, so
// this rates moves and steers playouts.
import type { Rule } from "gridrules"
import { Does } from "../../facets/effects.js"
import { Place } from "../../marks/place.js"
import { Pass } from "../../turns/passWhenStuck.js"
import { Side } from "../Groups.js"
import { ringsOf, shapeTest } from "./shapes.js"
import { Tactics } from "./Tactics.js"

const Rating = {
  FOOLISH: -2000,
  CAPTURE: 150,
  ESCAPE: 150,
  ATARI: 50,
  SHAPE: 100,
  VITAL: 200,
  SELF_ATARI: -150,
  /** For a stone with no other near it: on the first two lines, and further in. */
  TOO_LOW: -200,
  OPEN_GROUND: 80,
  /** Beside the last stone, and two steps from it. */
  BESIDE: 120,
  NEAR: 50,
} as const

/** A group that is larger than this is never given up to spoil an eye. */
const LARGEST_SACRIFICE = 5

export const areaStrategy = (draft: Rule.Draft, linker: Rule.Linker): Rule.Strategy | undefined => {
  const [place, pass] = [linker.moveKind(Place), linker.moveKind(Pass)]
  if (place < 0 || !Does.in(linker.parts.facts).includes("surrounds")) return undefined
  const { cells, grid } = draft
  const tactics = new Tactics(draft, linker)
  const { groups, found } = tactics
  const { near, degree, sides, heads, next, sizes } = groups
  const rings = ringsOf(draft)
  const isShape = shapeTest(groups, rings)

  /** The cell of the stone that was played last, or -1. */
  const lastStone = (): number => (draft.changedCount > 0 && sides[draft.changedAt(0)] >= 0 ? draft.changedAt(0) : -1)
  const isSelfAtari = (at: number): boolean => tactics.libertiesAfter(at) < 2 && tactics.taken === 0
  const isSound = (at: number): boolean => !tactics.isOwnEye(at) && !isSelfAtari(at)
  const stepsBetween = (a: number, b: number): number =>
    Math.abs(grid.rowOf[a] - grid.rowOf[b]) + Math.abs(grid.columnOf[a] - grid.columnOf[b])

  const groundOn = (at: number): number => {
    let company = 0
    grid.forEachNear(at, 2, 2, (other) => (company += Number(sides[other] >= 0 && stepsBetween(at, other) <= 3)))
    if (company > 0 || degree !== 4) return 0
    const line = Math.min(...grid.sides.map((heading) => grid.room(at, heading)))
    return line < 2 && grid.area > 36 ? Rating.TOO_LOW : line < 4 ? Rating.OPEN_GROUND : 0
  }

  const rateStone = (at: number): number => {
    if (tactics.isOwnEye(at)) return Rating.FOOLISH
    const liberties = tactics.libertiesAfter(at)
    const { taken, size } = tactics
    let rating = (isShape(at) ? Rating.SHAPE : 0) + Math.min(taken, 3) * Rating.CAPTURE
    if (tactics.isVital(at)) rating += Rating.VITAL
    if (liberties < 2 && taken === 0) return Math.min(size, 5) * Rating.SELF_ATARI
    for (let i = at * degree; i < (at + 1) * degree; i++) {
      const left = sides[near[i]] < 0 ? 3 : tactics.liberties(near[i])
      if (sides[near[i]] !== draft.turn) rating += left === 2 ? Rating.ATARI : 0
      else if (left === 1 && liberties > 2) rating += Math.min(sizes[heads[near[i]]], 2) * Rating.ESCAPE
    }
    const steps = lastStone() < 0 ? Infinity : stepsBetween(at, lastStone())
    return Math.min(900, rating + (steps <= 2 ? Rating.BESIDE : steps === 3 ? Rating.NEAR : 0) + groundOn(at))
  }

  const rate = (at: number): number => {
    groups.sync()
    if (draft.moveKind !== pass) return draft.moveKind === place && cells[at] === 0 ? rateStone(at) : 0
    return cells.some((code, cell) => code === 0 && isSound(cell) && draft.allows(place, cell, 0)) ? Rating.FOOLISH : 0
  }

  /** The first `count` are the cells to choose among. */
  const choices = new Int32Array(2 * grid.area + 16)
  let count = 0
  const consider = (at: number): void => {
    if (at >= 0 && count < choices.length) choices[count++] = at
  }
  /** Offers the choices that pass a test, in random order, and forgets them all. */
  const offerAny = (dice: Rule.Dice, offer: Rule.Offer, isFit: (at: number) => boolean): boolean => {
    while (count > 0) {
      const pick = dice.below(count)
      const at = choices[pick]
      choices[pick] = choices[--count]
      if (isFit(at) && offer(place, at, 0)) return true
    }
    return false
  }

  /** The moves that take a rival's group in atari, or save one of the mover's: by taking, or by running. */
  const considerAtari = (member: number): void => {
    const liberty = sides[member] < 0 ? -1 : tactics.lastLiberty(member)
    consider(liberty)
    if (liberty < 0 || sides[member] !== draft.turn) return
    for (let at = member, left = sizes[heads[member]]; left > 0; at = next[at], left--) {
      for (let i = at * degree; i < (at + 1) * degree; i++) {
        if (sides[near[i]] >= 0 && sides[near[i]] !== draft.turn) consider(tactics.lastLiberty(near[i]))
      }
    }
  }
  /** The liberties of a group that has two, on which it can be chased or can run. */
  const considerChase = (member: number): void => {
    if (sides[member] < 0 || tactics.liberties(member) !== 2) return
    consider(found[0])
    consider(found[1])
  }
  const considerIfVital = (at: number): void => {
    if (sides[at] === Side.EMPTY && tactics.isVital(at)) consider(at)
  }
  const isRoomy = (at: number): boolean => tactics.libertiesAfter(at) > 2 && !tactics.isOwnEye(at)
  const isUrgent = (at: number): boolean => isShape(at) && isSound(at)
  const isBearable = (at: number): boolean =>
    !tactics.isOwnEye(at) && (!isSelfAtari(at) || tactics.size <= LARGEST_SACRIFICE)
  const isPlain = (at: number): boolean => !tactics.isOwnEye(at) && (!isSelfAtari(at) || tactics.size === 1)

  const answer = (last: number, dice: Rule.Dice, offer: Rule.Offer): boolean => {
    considerAtari(last)
    for (let i = last * degree; i < (last + 1) * degree; i++) if (sides[near[i]] === draft.turn) considerAtari(near[i])
    if (offerAny(dice, offer, isSound)) return true
    // The space may be where the last stone has just taken some, or be one that it has closed.
    for (let i = 1; i < draft.changedCount; i++) considerIfVital(draft.changedAt(i))
    for (let i = 8 * last; i < 8 * last + 8; i++) considerIfVital(rings[i])
    if (offerAny(dice, offer, isSound)) return true
    if (dice.below(2) === 0) {
      considerChase(last)
      for (let i = last * degree; i < (last + 1) * degree; i++)
        if (sides[near[i]] === draft.turn) considerChase(near[i])
      if (offerAny(dice, offer, isRoomy)) return true
    }
    for (let i = 8 * last; i < 8 * last + 8; i++) if (sides[rings[i]] === Side.EMPTY) consider(rings[i])
    return offerAny(dice, offer, isUrgent)
  }
  const offerAnywhere = (dice: Rule.Dice, offer: Rule.Offer, isFit: (at: number) => boolean): boolean => {
    count = 0
    for (let at = 0; at < grid.area; at++) if (cells[at] === 0) choices[count++] = at
    return offerAny(dice, offer, isFit)
  }

  const suggest = (dice: Rule.Dice, offer: Rule.Offer): void => {
    groups.sync()
    count = 0
    const last = lastStone()
    // A playout that always answered would be blind to whatever these rules of thumb miss.
    if (last >= 0 && dice.below(16) > 0 && answer(last, dice, offer)) return
    if (offerAnywhere(dice, offer, isPlain) || offerAnywhere(dice, offer, isBearable)) return
    if (pass >= 0) offer(pass, 0, 0)
  }
  return { rate, suggest }
}
