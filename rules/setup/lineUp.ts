import { Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { nameOf } from "../nameOf.js"
import { isNamed, type Where } from "../words/zones.js"
import { checkPieces, tablesOf } from "../words/ZoneTable.js"

/**
 * A game that is given no board starts with a piece on each cell of a zone: for each player their own, in the zone as
 * they see it. Unlike `layout`, it suits any size.
 *
 * @category set-up
 */
export const lineUp = (piece: string, where: Where): Rule.Rule =>
  Rule.make("lineUp", {
    says: does("deals"),
    link: (draft, linker) => {
      checkPieces("lineUp", [piece], linker)
      const { cells, players } = linker.parts
      const zones = tablesOf("lineUp", where, linker)
      const codes = players.map((player) =>
        cells.findIndex((kind) => isNamed(kind, piece) && (kind.owner ?? player) === player),
      )
      return {
        start: (typed): string | undefined => {
          if (typed) return undefined
          const places = zones.map((zone) =>
            Array.from(draft.cells.keys()).filter((at) => zone.has(at, draft.cells[at])),
          )
          const laid = new Map<number, number>()
          for (const [player, code] of codes.entries()) {
            for (const at of code < 0 ? [] : places[player]) {
              if ((laid.get(at) ?? code) !== code) {
                return `Two players would line up on ${nameOf(draft, at)}. Choose a larger size, or give each a zone with perPlayer.`
              }
              laid.set(at, code)
            }
          }
          laid.forEach((code, at) => draft.set(at, code))
          return undefined
        },
      }
    },
  })
