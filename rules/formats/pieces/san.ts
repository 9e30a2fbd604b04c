import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { Board, type Format, Game, type Move, Position, State } from "gridrules"
import { Castled, CastlingRights } from "../../pieces/castling.js"
import { Captured, Extra, Marching, Promotion, type Troop, Troops } from "../../pieces/troops.js"
import { Promoted } from "../../pieces/promote.js"
import { quoted } from "../text.js"

const PAWN = "P"
const MOVE = /^(?<lead>[a-z]{0,2}?\d{0,2}?)(?<link>[-x:×]?)(?<target>[a-z]\d{1,2})(?:[=/(]?(?<becomes>[a-z])\)?)?$/i
const CASTLING = /^[o0]-?[o0](-?[o0])?$/i

const troopOf = (state: State.State, cell: unknown): Troop | undefined =>
  Troops.in(state.game.parts.facts).find(({ kind }) => kind.symbol === State.kindOf(state, cell).symbol)

/** The pieces of the player to move. */
const piecesOf = (state: State.State): Array<Troop & { readonly at: Position.Position }> =>
  Troops.in(state.game.parts.facts)
    .filter(({ kind }) => kind.owner === Option.getOrUndefined(state.turn))
    .flatMap((troop) => Board.getPositionsOfElement(state.board, troop.kind.value).map((at) => ({ ...troop, at })))

const fileAndRank = (at: Position.Position): Array<string> => Position.toText(at).split(/(?<=\D)(?=\d)/)

const castlings = (state: State.State, go: Move.Kind, isLong: boolean): Array<Move.Move> => {
  const way = Extra.in(state.game.parts.facts).find(({ movement }) => movement.requires === CastlingRights)
  const columns = Number(way?.movement.legs[0].most) * (isLong ? -1 : 1)
  return piecesOf(state)
    .filter(
      ({ name }) =>
        name === way?.piece && State.count(state, CastlingRights, Option.getOrThrow(state.turn)) & (isLong ? 1 : 2),
    )
    .flatMap(({ at }) =>
      Option.toArray(Position.shift(at, { rows: 0, columns })).map((to) => go.make({ from: at, to })),
    )
}

const readMove: Format.Format["readMove"] = (typed, state) => {
  const { facts } = state.game.parts
  const { size } = state.board
  const go = Marching.in(facts).find(({ gesture }) => gesture === "fromTo")
  const text = typed
    .slice(0, 40)
    .replace(/[♔-♟]/g, (figure) => "KQRBNP"[(figure.charCodeAt(0) - "♔".charCodeAt(0)) % 6])
    .replace(/(?<=\d) ?e\.?p\.?|[-+#!?±∓]+$/g, "")
  const [castles, found] = [CASTLING.exec(text), MOVE.exec(text)?.groups]
  if (go && castles) {
    const moves = castlings(state, go, Boolean(castles[1]))
    return moves.length > 0 ? Either.right(moves) : Either.left(`There is no right to castle ${quoted(text)}.`)
  }
  if (!go || !found) return undefined
  const { lead, link, target } = found
  const becomes = (found.becomes as string | undefined)?.toUpperCase()
  const to = Position.fromText(size, target)
  if (Either.isLeft(to)) return undefined

  const moveOf = (from: Position.Position, name?: string): Move.Move => {
    // Where a piece has no choice, its move does not name what it becomes.
    const only = Promotion.in(facts).find(({ piece, into }) => piece === name && into.length === 1)?.into[0]
    const isSaid = becomes && !Troops.in(facts).some((it) => it.name === only && it.letter === becomes)
    return go.make({ from, to: to.right, ...(isSaid && { piece: becomes }) })
  }
  // `b` is a file and `B` a bishop. Case tells nothing if the letter can be only one of them, or if all is in capitals.
  const [initial = "", square] = [lead.at(0), Either.getOrUndefined(Position.fromText(size, lead))]
  const isFile = Either.isRight(Position.fromText(size, `${initial}1`))
  const isPiece = Troops.in(facts).some(({ letter }) => letter === initial.toUpperCase())
  const isCased = isFile && isPiece && target === target.toLowerCase()
  const pieces = piecesOf(state)
  if (square && (link === "-" || !isPiece || initial === initial.toLowerCase() || !isCased))
    return Either.right([moveOf(square, pieces.find(({ at }) => String(at) === String(square))?.name)])

  if (/^[a-z]\d/i.test(lead) && !isPiece) return undefined

  // A capital before a small square is a piece, if only in another language: `Cc3` is no move of the c-pawn.
  const isForeign = initial !== initial.toLowerCase() && !isPiece && target === target.toLowerCase()
  const moves = pieces.flatMap(({ at, letter, name }) => {
    const [file, rank] = fileAndRank(at)
    const leads = ["", file, rank, file + rank].map((it) => letter + it)
    if (letter === PAWN && !isForeign) leads.push(file, ...(at.column === to.right.column || link ? [""] : []))
    const fits = leads.some((it) => it.toLowerCase() === lead.toLowerCase() && (!isCased || it[0] === initial))
    return fits ? [moveOf(at, name)] : []
  })
  const distance = (move: Move.Move): number =>
    move.gesture === "fromTo" ? Math.hypot(move.from.row - to.right.row, move.from.column - to.right.column) : 0
  // If none is legal, the first is the one whose refusal is told.
  return moves.length > 0
    ? Either.right(moves.sort((a, b) => distance(a) - distance(b)))
    : Either.left(`${Option.getOrElse(state.turn, () => "The game")} has no piece that can play ${quoted(typed)}.`)
}

const writeMove: Format.Format["writeMove"] = (move, state) => {
  const made = Either.getOrUndefined(Game.trace(state, move))
  if (!made || move.gesture !== "fromTo" || move.via || move.shot) return undefined
  const { from, to } = move
  const event = ({ name }: { readonly name: string }): (typeof made.events)[number] | undefined =>
    made.events.find(({ _tag }) => _tag === name)
  const letterAt = (at: Position.Position): string | undefined =>
    troopOf(state, Board.unsafeGetCellAt(state.board, at))?.letter
  const [letter, [file, rank]] = [letterAt(from), fileAndRank(from)]
  if (!letter || !/^[A-Z]$/.test(letter) || file.length > 1) return undefined

  const rivals = Game.legalMoves(state)
    .flatMap((it) =>
      it.gesture === "fromTo" && String(it.to) === String(to) && letterAt(it.from) === letter ? [it.from] : [],
    )
    .filter((at) => String(at) !== String(from))
  const sharesFile = rivals.some(({ column }) => column === from.column)
  const sharesRank = rivals.some(({ row }) => row === from.row)
  const takes = event(Captured) ? "x" : ""
  const needsFile =
    letter === PAWN
      ? takes || from.column !== to.column || sharesFile
      : rivals.length > 0 && (!sharesFile || sharesRank)
  const lead = (letter === PAWN ? "" : letter) + (needsFile ? file : "") + (sharesFile ? rank : "")
  const promoted = event(Promoted) && troopOf(state, event(Promoted)?.cell)?.letter
  const becomes = move.piece ?? promoted
  const castles = event(Castled) && (to.column < from.column ? "O-O-O" : "O-O")
  const check = Game.alerts(made.state).length === 0 ? "" : made.state.status === "won" ? "#" : "+"
  return (castles ?? `${lead}${takes}${String(to)}${becomes ? `=${becomes}` : ""}`) + check
}

/**
 * Moves in standard algebraic notation, such as `Nf3`, `exd8=Q+` and `O-O`, for any `army`. The piece whose letter is
 * `P` is the pawn. The long forms `Ng1-f3` and, as in UCI, `e7e8q` are read too.
 *
 * @category formats
 */
export const san: Format.Format = { name: "san", aliases: ["uci"], readMove, writeMove }
