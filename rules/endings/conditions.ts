import type { Declare, Rule } from "gridrules"
import { needsSquares } from "../setup/tiling.js"
import { totalOf } from "../measures/total.js"
import { ownerTable } from "../traits.js"
import { isNamed, type Where, zoneOf } from "../words/zones.js"
import { checkPieces, tablesOf } from "../words/ZoneTable.js"
import { aiming, aimsOf } from "./aims.js"

/**
 * Something that can be true of a player, and can end the game: give it to `winOn`, `loseOn` or `drawOn`.
 *
 * @category endings
 */
export interface Condition<
  out Gives extends Declare.Declaration = never,
  out Needs extends string = never,
> extends Rule.About<Gives, Needs> {
  /** The name of the rule that it makes, for `Game.variant`. */
  readonly name: string
  /** Whether it is a fact about the game, which is put down to the mover and asked only if the next player has a move. */
  readonly isClaim?: boolean
  /** Gives its test, on the fast hooks. */
  readonly link: (draft: Rule.Draft, linker: Rule.Linker) => (player: number) => boolean
}

/** For each player, which codes are their pieces of some name, or of any. One that belongs to nobody counts for all. */
const piecesOf = (rule: string, piece: string | undefined, linker: Rule.Linker): Array<Int32Array> => {
  checkPieces(rule, piece === undefined ? [] : [piece], linker)
  const owners = ownerTable(linker)
  return linker.parts.players.map((_, player) =>
    linker.table((kind, code) =>
      piece === undefined ? owners[code] === player : isNamed(kind, piece) && [player, -1].includes(owners[code]),
    ),
  )
}

/**
 * A piece of the player's, or one of some name, stands in a zone.
 *
 * @category endings
 */
export const reaching = (where: Where, piece?: string): Condition => ({
  name: "reaching",
  link: (draft, linker) => {
    const { cells } = draft
    const [zones, pieces] = [tablesOf("reaching", where, linker), piecesOf("reaching", piece, linker)]
    const owners = ownerTable(linker)
    // A zone that does not depend on the view can have been reached only where the board has changed.
    const watch = zones[0].needsView ? undefined : linker.watch()
    const isThere = (player: number, at: number): boolean =>
      pieces[player][cells[at]] === 1 && zones[player].has(at, cells[at])
    const isAnybodyOn = (at: number): boolean => zones.some((_, player) => isThere(player, at))
    const isAnybodyThere = (): boolean => {
      for (let i = (watch?.look() ?? cells.length) - 1; i >= 0; i--) {
        const at = watch ? watch.cell(i) : i
        if (cells[at] !== 0 && (owners[cells[at]] >= 0 ? isThere(owners[cells[at]], at) : isAnybodyOn(at))) return true
      }
      watch?.rest()
      return false
    }
    const hasArrived = (player: number): boolean => {
      const at = cells.findIndex((_, cell) => isThere(player, cell))
      if (at >= 0) draft.highlight(at)
      return at >= 0
    }
    return aiming(
      [{ pieces, zone: zoneOf(where), isForAll: false }],
      (player) => isAnybodyThere() && hasArrived(player),
    )
  },
})

/**
 * The player has pieces, or pieces of some name, and all of them stand in a zone.
 *
 * @category endings
 */
export const allIn = (where: Where, piece?: string): Condition => ({
  name: "allIn",
  link: (draft, linker) => {
    const { cells } = draft
    const [zones, pieces] = [tablesOf("allIn", where, linker), piecesOf("allIn", piece, linker)]
    return aiming([{ pieces, zone: zoneOf(where), isForAll: true }], (player) => {
      const counts = pieces[player]
      let hasAny = false
      for (let at = 0; at < cells.length; at++) {
        if (counts[cells[at]] === 0) continue
        if (!zones[player].has(at, cells[at])) return false
        hasAny = true
      }
      return hasAny
    })
  },
})

/**
 * The player has at most so many pieces left, or pieces of some name. With a name, it is true only of a player who can
 * have that piece: `loseOn(downTo(0, "king"))` ends a game in which just one side has a king.
 *
 * @category endings
 */
export const downTo = (count: number, piece?: string): Condition => ({
  name: "downTo",
  link: (draft, linker) => {
    const pieces = piecesOf("downTo", piece, linker)
    const [totals, canHave] = [pieces.map((table) => totalOf(draft, table)), pieces.map((table) => table.includes(1))]
    return aiming([{ pieces, count }], (player) => canHave[player] && totals[player]() <= count)
  },
})

/**
 * Nobody has the pieces to mate with. Beside the kings there are none, or one `lone` piece, or only `oneColor` pieces
 * that all stand on squares of one colour.
 *
 * @category endings
 */
export const lackOfMaterial = (
  pieces: {
    /** The piece that is not counted. */
    readonly king: string
    /** A piece of which one cannot mate. */
    readonly lone: string
    /** A piece that never leaves the squares of its colour. */
    readonly oneColor: string
  } = { king: "king", lone: "knight", oneColor: "bishop" },
): Condition => ({
  name: "lackOfMaterial",
  isClaim: true,
  link: (draft, linker) => {
    const { cells, counts, grid } = draft
    const names = [pieces.king, pieces.lone, pieces.oneColor]
    checkPieces("lackOfMaterial", names, linker)
    needsSquares("lackOfMaterial", linker, "it counts on squares of two colours")
    const tables = names.map((name) => linker.table((kind) => isNamed(kind, name)))
    const [, lone, bound] = tables.map((table) => totalOf(draft, table))
    const strong = linker.parts.cells.flatMap(({ owner }, code) =>
      owner === undefined || tables.some((it) => it[code]) ? [] : code,
    )
    return () => {
      for (let i = 0; i < strong.length; i++) if (counts[strong[i]] > 0) return false
      if (lone() > 0) return lone() + bound() === 1
      let colors = 0
      for (let at = 0; at < cells.length; at++)
        colors |= tables[2][cells[at]] << ((grid.rowOf[at] + grid.columnOf[at]) & 1)
      return colors !== 3
    }
  },
})

/**
 * All of some conditions are true of the player.
 *
 * @category endings
 */
export const allOf = <Gives extends Declare.Declaration = never, Needs extends string = never>(
  ...conditions: ReadonlyArray<Condition<Gives, Needs>>
): Condition<Gives, Needs> => ({
  name: "allOf",
  gives: conditions.flatMap(({ gives = [] }) => gives),
  needs: conditions.flatMap(({ needs = [] }) => needs),
  says: conditions.flatMap(({ says = [] }) => says),
  isClaim: conditions.some(({ isClaim }) => isClaim),
  link: (draft, linker) => {
    const tests = conditions.map(({ link }) => link(draft, linker))
    return aiming(tests.flatMap(aimsOf), (player) => tests.every((test) => test(player)))
  },
})

/**
 * A condition is true of every player at once: `drawOn(ofEveryone(downTo(1)))`.
 *
 * @category endings
 */
export const ofEveryone = <Gives extends Declare.Declaration = never, Needs extends string = never>(
  condition: Condition<Gives, Needs>,
): Condition<Gives, Needs> => ({
  ...condition,
  link: (draft, linker) => {
    const [test, players] = [condition.link(draft, linker), Array.from(linker.parts.players.keys())]
    return () => players.every(test)
  },
})
