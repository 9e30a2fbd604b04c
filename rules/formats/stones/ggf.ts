import type { Format } from "gridrules"
import { headingOf, isMove, refused, type Tree, treeReader, valueIn } from "./gameTree.js"
import { numberedPoint, readColored } from "./stones.js"
import { quoted } from "../text.js"

const PASS = /^(pa|pass|--)$/i

const transcriptOf = (tree: Tree, { game }: Format.Context): Format.Transcript => {
  const { line, properties, warnings, fault } = tree
  const { players } = game.parts
  const [stated = "Othello", type = "", start] = ["GM", "TY", "BO"].map((name) => valueIn(tree, name))
  if (!/^(othello|reversi)$/i.test(stated))
    return refused(`This is a game of ${quoted(`GM[${stated}]`)}, but ${game.name} reads GGF's GM[Othello].`, line)
  // A type is the side of the board among letters: a for anti, k for komi, r for a random start and s for synchro.
  if (/a/i.test(type)) return refused(`In a game of ${quoted(`TY[${type}]`)} the fewest discs win.`, line)
  if (/r/i.test(type) && start === undefined) return refused("The game has a random start, but no BO gives it.", line)
  const [, digits, board] = /^(\d*)([^]*)$/.exec(start ?? "") ?? []
  const side = Number(digits || /^[a-z]?(\d+)/i.exec(type)?.[1]) || 8
  if (side === 88) return refused("The game is on an octagon, which is another board.", line)
  const edit = properties.slice(properties.findIndex(isMove) >>> 0).find(({ name }) => name === "BO")
  if (edit) return refused("BO changes the board after the first move.", edit.line)

  const margin = /k/i.test(type) ? NaN : parseFloat(valueIn(tree, "RE") ?? "")
  const moves = properties.filter(isMove).map(({ name, value, line }) => {
    // The move comes before its evaluation and its time.
    const move = value.split("/")[0].trim()
    return { text: `${name}[${move}]`, line, isSpare: PASS.test(move) }
  })
  return {
    ...headingOf(tree, players),
    winner: margin > 0 ? players[0] : margin < 0 ? players[1] : undefined,
    isDrawn: margin === 0,
    line,
    size: { rows: side, columns: side },
    board: start && board.replace(/\s+/g, " "),
    moves,
    warnings: /k/i.test(type) ? [...warnings, "The game was played with a komi, which is not counted."] : warnings,
    fault,
  }
}

/**
 * Games of Othello in GGF, as its servers and programs keep them, for a game that also lists `othello`.
 *
 * @category formats
 */
export const ggf: Format.Format = {
  name: "ggf",
  ...treeReader("GGF", transcriptOf),
  readMove: readColored((value) => (PASS.test(value) ? "pass" : numberedPoint(value)), "f5"),
}
