import type { Format } from "gridrules"
import { treeReader } from "./gameTree.js"
import { readSgf } from "./readSgf.js"
import { readPoint, writePoint } from "./sgfPoints.js"
import { type Meaning, readColored } from "./stones.js"
import { writeSgf } from "./writeSgf.js"

/**
 * Games in SGF, for any game in which two players put stones on cells. The first player is Black. `gameType` is SGF's
 * number for the game, its `GM`: 1 for Go, 4 for gomoku and 11 for Hex. A file that gives another is refused. The buttons
 * `pass` and `swap`, and the options `komi`, `superko` and `exact`, are used if the game has them.
 *
 * @category formats
 */
export const sgf = (gameType: number): Format.Format => {
  const meaningOf = (value: string): Meaning | undefined => {
    if (/^(pass)?$/i.test(value)) return "pass"
    return /^swap([-_ ]?pieces)?$/i.test(value) ? "swap" : readPoint(value, gameType)
  }
  return {
    name: "sgf",
    ...treeReader("SGF", (tree, context) => readSgf(gameType, tree, context)),
    readMove: readColored(meaningOf, writePoint([3, 3], gameType)),
    writeGame: (played) => writeSgf(gameType, played),
  }
}
