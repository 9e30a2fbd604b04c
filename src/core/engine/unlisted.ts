import { InvalidMove } from "../data/errors.js"
import { written } from "../data/declarations/written.js"
import { listed } from "../text/wording.js"
import type { DraftView } from "./DraftView.js"
import { firstOf, kindOf, secondOf } from "./draft/packedMove.js"

const MOST_ADVISED = 6

/** Refuses the move that is being tested, since its rule does not list it, and advises some that every rule allows. */
export const unlisted = (view: DraftView, candidates: ReadonlyArray<number>, reason?: string): InvalidMove => {
  const { draft } = view
  const text = (move: number): string => written(draft.layout.parts, view.moveOf(move))
  const { details } = draft
  const legal = candidates.filter((move) => {
    const plain = details.plain(move)
    return draft.allows(kindOf(plain), firstOf(plain), secondOf(plain), details.detailOf(move))
  })
  const samePiece = legal.filter((move) => firstOf(details.plain(move)) === draft.first)
  const advised = (samePiece.length > 0 ? samePiece : legal).slice(0, MOST_ADVISED).map(text)
  const why = reason?.replace(/(?<![.!?])$/, ".") ?? `${text(draft.current)} is not a legal move here.`
  return new InvalidMove({ message: advised.length === 0 ? why : `${why} Try ${listed(advised, "or")}.` })
}
