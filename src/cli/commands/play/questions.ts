// Settles who plays, and on which size: from the flags, and on a terminal by asking what they leave open.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as BoardSize from "../../../core/data/board/BoardSize.js"
import type { Refusal } from "../../../core/data/errors.js"
import type { Game } from "../../../core/game/definition.js"
import { listed, printable, quote } from "../../../core/text/wording.js"
import { InvalidPlayers } from "../../../session/errors.js"
import { isBot, nameKey } from "../../../session/records/names.js"
import type { Seat } from "../../../session/records/recordModel.js"
import { seatsOf } from "../../../session/series/seats.js"
import { startAndPlay, type Request } from "../../input/position.js"
import { describeError } from "../../running/reportError.js"
import { checkedName, entriesOf, type OwnBots } from "../../input/seating.js"
import { type Dialog, leave } from "./Dialog.js"

/** Asks until `read` accepts the answer. An empty one is `standard`. */
export const askFor = <A>(
  dialog: Dialog,
  question: string,
  standard: string,
  read: (answer: string) => Effect.Effect<A, Refusal>,
): Effect.Effect<A, Refusal> =>
  Effect.flatMap(dialog.ask(printable(`${question} [${standard}] `)), (typed) =>
    /^\s*(quit|exit)\s*$/i.test(typed)
      ? leave
      : Effect.catchAll(read(typed.trim() || standard), (refusal) =>
          Effect.zipRight(dialog.say(describeError(refusal).message), askFor(dialog, question, standard, read)),
        ),
  )

const askNames = (dialog: Dialog, game: Game, own: OwnBots): Effect.Effect<Array<Seat>, Refusal> =>
  Effect.gen(function* () {
    let seats = yield* seatsOf(game, undefined)
    yield* dialog.say("Type a name, or a bot: bot:easy, bot:medium or bot:hard.")
    for (const [i, { mark }] of seats.entries()) {
      // Only the names given so far can clash, so the later seats are filled with bots, which may repeat.
      const given = seats.map((seat, j) => (j < i ? seat.name : "bot:random"))
      const name = yield* askFor(dialog, `Who takes ${mark}?`, mark, (answer) =>
        Either.map(
          Either.flatMap(checkedName(answer, own), (it) => seatsOf(game, given.with(i, it))),
          (all) => all[i].name,
        ),
      )
      seats = seats.with(i, { name, mark })
    }
    return seats
  })

const askFirstMark = (dialog: Dialog, game: Game, seats: ReadonlyArray<Seat>): Effect.Effect<Array<Seat>, Refusal> => {
  const names = seats.map(({ name }) => name)
  return askFor(dialog, `Who takes ${seats[0].mark}: ${listed(names, "or")}?`, names[0], (answer) => {
    const keys = names.map(nameKey)
    const starting = keys.filter((key) => key.startsWith(nameKey(answer)))
    const at = keys.indexOf(keys.includes(nameKey(answer)) ? nameKey(answer) : starting.length === 1 ? starting[0] : "")
    return at < 0
      ? new InvalidPlayers({ message: `Nobody here is called ${quote(answer)}.` })
      : seatsOf(game, [names[at], ...names.toSpliced(at, 1)])
  })
}

export const settleSeats = (
  dialog: Dialog,
  request: Request,
  flag: string | undefined,
  own: OwnBots,
): Effect.Effect<Array<Seat>, Refusal> =>
  Effect.gen(function* () {
    const { game } = request
    const mayAsk = dialog.keyboard !== undefined && game.parts.players.length > 1 && request.setup.first === undefined
    if (flag === undefined) return yield* mayAsk ? askNames(dialog, game, own) : seatsOf(game, undefined)
    const entries = yield* entriesOf(game, flag, own)
    const seats = yield* seatsOf(game, entries)
    const isOpen = entries.every((it) => typeof it === "string") && !seats.every(({ name }) => isBot(name))
    return mayAsk && isOpen ? yield* askFirstMark(dialog, game, seats) : seats
  })

export const settleSize = (dialog: Dialog, request: Request): Effect.Effect<Request, Refusal> => {
  const { game, setup, level, record } = request
  const sized = (size: string): Either.Either<Request, Refusal> =>
    startAndPlay({ ...request, setup: { ...setup, size: /^\d+$/.test(size) ? `${size}x${size}` : size } })
  const { rows, columns } = game.size
  const isGiven = setup.size !== undefined || setup.board !== undefined || level !== undefined || record !== ""
  const hasChoice = (): boolean => [1, -1].some((more) => Either.isRight(sized(`${rows + more}x${columns + more}`)))
  return dialog.keyboard && !isGiven && hasChoice()
    ? askFor(dialog, "Which size, in rows x columns?", BoardSize.toText(game.size), sized)
    : Effect.succeed(request)
}
