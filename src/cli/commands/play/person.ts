import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Iterable from "effect/Iterable"
import * as Option from "effect/Option"
import { unsafeGetCellAt } from "../../../core/data/board/Board.js"
import type { Refusal } from "../../../core/data/errors.js"
import * as Move from "../../../core/data/declarations/Move.js"
import * as Position from "../../../core/data/board/Position.js"
import { impliesPasses, legalMoves, play, readMove, writeMove } from "../../../core/game/play.js"
import { kindOf } from "../../../core/game/State.js"
import type { State } from "../../../core/game/stateModel.js"
import { notationHelp, splitRecord } from "../../../core/notation/moveText.js"
import { tidy } from "../../../core/text/tidy.js"
import { listed, printable } from "../../../core/text/wording.js"
import { tipsOf } from "../../../drawing/legend.js"
import { isOutOfMoves } from "../../../drawing/news.js"
import { canTurn } from "../../../session/shown/sides.js"
import { offersTakeBack } from "../../../session/records/GameRecord.js"
import type { Player } from "../../../session/Player.js"
import { flagIn } from "../../../session/shown/Screen.js"
import * as Session from "../../../session/Session.js"
import { describeError } from "../../running/reportError.js"
import { table } from "../../output/table.js"
import { type Dialog, leave, wrap } from "./Dialog.js"
import { hint, hintAt, reachOf } from "./hint.js"
import * as scenes from "./scenes.js"

const has = ({ game }: State, ...gestures: ReadonlyArray<Move.Gesture>): boolean =>
  game.parts.moves.some(({ gesture }) => gestures.includes(gesture))

/** The two or three lines that a newcomer needs. */
export const introduction = (turn: Session.Snapshot, dialog: Dialog): Array<string> => {
  const { state } = turn
  const arrows = dialog.keyboard && has(state, "direction") ? ", or press an arrow key" : ""
  const undo = offersTakeBack(turn) ? "undo, " : ""
  const [{ parts }, { size }] = [state.game, state.board]
  const stocks = parts.counters.filter(({ stockOf }) => stockOf)
  const boosters = stocks.flatMap(({ stockOf, label }) => (stockOf && label !== undefined ? stockOf : []))
  // Beside boosters, the other buttons are only for when the moves have run out, and are named then.
  const isUsual = ({ name, gesture }: Move.Kind): boolean =>
    stocks.length === 0 || (gesture !== "button" && stocks.every(({ stockOf }) => stockOf?.name !== name))
  const usual = parts.moves.some(isUsual) ? parts.moves.filter(isUsual) : parts.moves
  const how = `To move, type ${notationHelp(parts, size, usual)}${arrows}. Or type ${flagIn(state) ? "flag b2, " : ""}hint, ${undo}help or quit.`
  const middle = size.positions[size.positions.length >> 1]
  const examples = boosters.map((kind) => writeMove(state, kind.make(kind.gesture === "cell" ? { at: middle } : {})))
  const boost = boosters.length > 0 ? `To use a booster, type something like ${listed(examples, "or")}.` : ""
  return [state.game.description ?? "", how, boost].flatMap((text) => wrap(printable(text)))
}

const help = (turn: Session.Snapshot, dialog: Dialog): Array<string> => {
  const { state } = turn
  const { cells, players } = state.game.parts
  const tips = tipsOf(turn.start, state)
  // Those that have a sentence are in the legend while they matter.
  const legend = cells
    .filter(({ about }) => about === undefined)
    .map(({ symbol, label }) => (label === symbol ? symbol : `${symbol} ${label}`))
  const words = [
    ["hint", "the legal moves, and one to try"],
    ...(has(state, "direction") ? [] : [["hint b2", "the moves of one cell"]]),
    ...(has(state, "fromTo") ? [["b2", "show where the piece on a cell can go"]] : []),
    ...(offersTakeBack(turn)
      ? [["undo", `take back your last move${players.length > 1 ? ", and the reply" : ""}`]]
      : []),
    ...(flagIn(state) ? [["flag b2", "put a flag on a cell, or take it off"]] : []),
    ["board", "show the board again"],
    ...(canTurn(state.game.parts) ? [["turn", "turn the board round"]] : []),
    ["moves", "list the moves so far"],
    ["quit", "leave the game; so do Ctrl-C and Ctrl-D"],
  ]
  const pieces = wrap(printable(`Symbols: ${legend.join(", ")}`))
  return [...introduction(turn, dialog), ...table(words).map((line) => `  ${line}`), ...pieces, ...scenes.legend(tips)]
}

/** Forgives a move's number before it, and a space between its two cells. */
const moveIn = (line: string, state: State): string => {
  if (state.game.formats && Either.isRight(readMove(state, line))) return line
  const pieces = Array.from(Iterable.take(splitRecord(line, state.game.parts, state.board.size), 3))
  if (pieces.length === 1) return pieces[0]
  return pieces.length === 2 && has(state, "swap", "fromTo") ? pieces.join("-") : line
}

/** The cell of a piece, if a line names only that and is no move. */
const pieceIn = (line: string, state: State): Position.Position | undefined => {
  const at = has(state, "fromTo") ? Either.getOrUndefined(Position.fromText(state.board.size, line)) : undefined
  const kind = at && kindOf(state, unsafeGetCellAt(state.board, at))
  const isPiece =
    kind !== state.game.parts.cells[0] && (kind?.owner === undefined || Option.contains(state.turn, kind.owner))
  // Where no piece can move at all, as while they are being put down, a cell is meant as a move.
  return at &&
    isPiece &&
    legalMoves(state).some(({ gesture }) => gesture === "fromTo") &&
    Either.isLeft<unknown, unknown>(state.origin?.seen ? readMove(state, line) : play(state, line))
    ? at
    : undefined
}

/** The one legal move, if it is a button such as a pass. */
const forcedMove = (state: State): string | undefined => {
  const moves = has(state, "button") ? legalMoves(state) : []
  return moves.length === 1 && moves[0].gesture === "button" ? Move.toText(moves[0]) : undefined
}

/** Whoever types, or pipes, the moves of all the seats that no bot has. */
export const person = (dialog: Dialog, session: Session.Session, viewpoint: scenes.Viewpoint): Player => {
  /** A piped move that comes after a forced pass which the record left out. */
  let held: string | undefined

  const explain = (refusal: Refusal): Effect.Effect<void> => dialog.say(describeError(refusal).message)

  const { screen } = viewpoint
  const board = (turn: Session.Snapshot): Effect.Effect<void> =>
    dialog.say(["", ...scenes.position(screen.seen(turn), turn.traces.length, viewpoint)])

  const flag = (present: Session.Snapshot, names: ReadonlyArray<string>): Effect.Effect<void> =>
    Effect.gen(function* () {
      const turn = screen.seen(present)
      if (names.length === 0) return yield* dialog.say("Say which cells, as in flag b2 c3.")
      const cells = yield* Either.all(names.map((name) => Position.fromText(turn.state.board.size, name)))
      const refused = cells.filter((at) => !screen.toggle(turn, at))
      if (refused.length < cells.length) yield* board(present)
      if (refused.length > 0) yield* dialog.say(`No flag can go on ${refused.join(" or ")}.`)
    }).pipe(Effect.catchAll(explain))

  /** Answers a word such as `hint`. Anything else is a move. */
  const answer = (line: string, present: Session.Snapshot): Effect.Effect<void, Refusal> | undefined => {
    const turn = screen.seen(present)
    const [word, ...rest] = line.toLowerCase().split(/\s+/)
    const show = (lines: Effect.Effect<Array<string>, Refusal>): Effect.Effect<void> =>
      Effect.matchEffect(lines, { onSuccess: dialog.say, onFailure: explain })
    // A bot takes the player's view by itself, and must not mistake a flag for a fact.
    if (word === "hint") return show(rest.length > 0 ? hintAt(turn, rest.join(" ")) : hint(present))
    if (flagIn(turn.state)) {
      if (word === "flag" || (word === "f" && rest.length > 0 && !/^\d/.test(rest[0]))) return flag(present, rest)
      const move = Either.getOrUndefined(readMove(turn.state, moveIn(line, turn.state)))
      const at = move && Move.cells(move).find((it) => screen.isFlagged(turn, it))
      if (at) return dialog.say(`${at.toString()} has a flag. Type flag ${at.toString()} to take it off.`)
    }
    // A game's own notation comes first: `q` is also a column, and a rule may have a button named `undo`.
    if (rest.length > 0 || turn.state.game.parts.moves.some(({ name }) => name.toLowerCase() === word)) return undefined
    const isColumn = has(turn.state, "column") && turn.state.board.size.columns > 16
    if (word === "quit" || word === "exit" || (word === "q" && !isColumn)) return leave
    if (word === "help" || word === "?") return dialog.say(help(turn, dialog))
    if (word === "moves") return dialog.say(wrap(scenes.moveList(turn)))
    const turns = word === "turn" && canTurn(turn.state.game.parts)
    if (turns) viewpoint.isFlipped = !viewpoint.isFlipped
    if (turns || word === "board") return board(present)
    const piece = pieceIn(line, turn.state)
    if (piece) return dialog.say(reachOf(turn, piece, viewpoint))
    return word === "undo" ? Effect.catchAll(Effect.asVoid(Session.takeBack(session)), explain) : undefined
  }

  return {
    refused: explain,
    move: (turn) =>
      Effect.gen(function* () {
        const { state, record } = turn
        const mover = record.players.length === 1 ? "" : scenes.seatText(record, Option.getOrThrow(state.turn))
        const forced = forcedMove(state)
        if (forced && dialog.keyboard) yield* dialog.say(`The only move is ${forced}: press Enter.`)
        else if (isOutOfMoves(state)) {
          const ways = listed(
            legalMoves(state).map((it) => writeMove(state, it)),
            "or",
          )
          yield* dialog.say(wrap(printable(`The moves have run out. Type ${ways}.`)))
        }
        for (;;) {
          const typed = held ?? (yield* dialog.ask(`${mover}> `, { arrows: has(state, "direction") }))
          const line = tidy(typed)
            .replace(/^[\s,;]+/, "")
            .trim()
          held = undefined
          if (line === "" && forced && dialog.keyboard) return forced
          if (line === "") continue
          const answered = answer(line, turn)
          if (answered === undefined) {
            const move = moveIn(line, state)
            if (forced && !dialog.keyboard && impliesPasses(state.game) && Either.isLeft(play(state, move))) held = line
            return forced && held ? forced : move
          }
          yield* answered
          // After an undo this turn is gone, and the session drops whatever is given for it.
          if ((yield* Session.snapshot(session)) !== turn) return line
        }
      }),
  }
}
