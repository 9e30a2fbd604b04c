import type * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isRecord, isString } from "effect/Predicate"
import type { InvalidOption, Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { opensFile, transcriptsIn } from "../../core/game/formats/transcripts.js"
import { quote } from "../../core/text/wording.js"
import { UnreadableFile } from "../../node/errors.js"
import { setupOf } from "../../node/files/level.js"
import { parseLooseJson } from "../../node/files/looseJson.js"
import { type NextLine, readLines } from "../../node/files/readLines.js"
import { inputName, MAX_BYTES } from "../../node/files/readText.js"
import type { LazyCatalogue } from "../Catalogue.js"
import { optional, text } from "../input/flags.js"
import { markFailed, print, printJson, printNote } from "../output/output.js"
import {
  checkOneStdin,
  type GamePosition,
  mergeSetups,
  type PositionValues,
  reach,
  readRequest,
  type Request,
  tellDoubts,
} from "../input/position.js"
import { describeError } from "./reportError.js"

/** `--each FILE` */
export const eachFlag: Options.Options<string | undefined> = optional(
  text("each", "FILE", "A position per line, as moves or as JSON, or a collection of games; - is standard input"),
)

/** What a command has to say about a position. Only the form that is asked for is made. */
export interface Answer {
  readonly json: () => unknown
  readonly text: () => ReadonlyArray<string>
  /** Whether both forms have the position's `doubts` among their warnings. */
  readonly hasWarnings?: boolean
}

const FIELDS = ["board", "first", "moves", "seed"]

/** A blank line, a spreadsheet's empty row or `sep=` line, a comment, or a Markdown fence. */
const NO_POSITION = /^[\s\p{Cf}\p{Cc},;"]*(\/\/|sep=|```|$)/u

const IS_JSON = /^[\s\p{Cf}]*\{/u
const LIST_START = /^\s*\[\s*(\{|$)/
const LIST_END = /^\]|\}\s*,?\s*\]\s*$/

/** The lines from one to the first that `isLast`, or to the end. */
const gather = (
  first: string,
  next: NextLine,
  isLast: (line: string) => boolean,
  tooLong: string,
): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    const lines = [first]
    for (let size = first.length; !isLast(lines[lines.length - 1]);) {
      const line = yield* next
      if (line === undefined) break
      lines.push(line)
      size += line.length + 1
      if (size > MAX_BYTES) return yield* new UnreadableFile({ message: tooLong })
    }
    return lines
  })

/** The lines from the first of a JSON list to its last. If they are one, each of its positions counts as a line. */
const listFrom = (first: string, next: NextLine): Effect.Effect<Array<string>, Refusal> =>
  gather(
    first,
    next,
    (line) => LIST_END.test(line),
    "A JSON list is at most 8 MB. Give a position on each line instead.",
  ).pipe(
    Effect.map((lines) => {
      const list = Either.getOrUndefined(parseLooseJson(lines.join("\n")))
      return Array.isArray(list) ? list.map((it) => JSON.stringify(it)) : lines
    }),
  )

/** A line, and all those after it. */
const restFrom = (first: string, next: NextLine): Effect.Effect<Array<string>, Refusal> =>
  gather(first, next, () => false, "A collection is at most 8 MB. Split the file.")

/** A line's own board, first player and seed replace those of the flags. Its moves follow theirs. */
const requestOn = (line: string, base: Request): Either.Either<Request, InvalidOption> =>
  Either.gen(function* () {
    const fields = IS_JSON.test(line)
      ? yield* Either.orElse(parseLooseJson(line), ({ column, reason }) =>
          invalidOption(`Column ${column}: ${reason}.`),
        )
      : { moves: line }
    const { moves = "", ...rest } = isRecord(fields) ? fields : {}
    const stranger = Object.keys(rest).find((name) => !FIELDS.includes(name))
    if (stranger !== undefined) {
      return yield* invalidOption(
        `A position has no field ${quote(stranger)}. Give any of board, first, moves and seed.`,
      )
    }
    const records = [moves].flat()
    if (!records.every(isString))
      return yield* invalidOption('"moves" must be text, such as "b2 a1", or a list of moves.')
    const own = yield* setupOf(rest)
    const setup = mergeSetups(base.setup, own)
    const seedDrawn = base.seedDrawn && own.seed === undefined
    return { ...base, setup, seed: setup.seed ?? base.seed, seedDrawn, more: records.join("\n") }
  })

/**
 * Prints the answer for the position that the flags set up, or with `--each` for every line of a file. There, a line
 * that is refused prints its error, and the rest go on.
 */
export const answerEach = <R>(
  values: PositionValues & { readonly each: string | undefined; readonly json: boolean },
  answer: (position: GamePosition) => Effect.Effect<Answer, Refusal, R>,
): Effect.Effect<void, Refusal, R | LazyCatalogue> =>
  Effect.gen(function* () {
    yield* checkOneStdin(values, values.each)
    const base = yield* readRequest(values)
    const respond = (request: Request, title: ReadonlyArray<string>): Effect.Effect<void, Refusal, R> =>
      Effect.gen(function* () {
        const position = yield* reach(request)
        const { json, text, hasWarnings } = yield* answer(position)
        const warnings = hasWarnings ? [] : position.doubts
        if (values.json) return yield* printJson(warnings.length > 0 ? Object.assign({}, json(), { warnings }) : json())
        if (!hasWarnings) yield* tellDoubts(position)
        yield* print([...title, ...text()])
      })
    if (values.each === undefined) return yield* respond(base, [])

    let [number, answered] = [0, 0]
    const answerAt = (line: number, request: Either.Either<Request, Refusal>): Effect.Effect<void, never, R> => {
      answered++
      const refused = (cause: unknown): Effect.Effect<void> => {
        const error = describeError(cause)
        const place = error.message.startsWith("Game ") ? "" : `Line ${line}: `
        return Effect.zipRight(markFailed, values.json ? printJson({ error, line }) : printNote(place + error.message))
      }
      return Effect.flatMap(request, (it) => respond(it, [`// Line ${line}`])).pipe(
        Effect.catchAll(refused),
        Effect.catchAllDefect(refused),
      )
    }
    const { game, setup, format } = base
    const answerLine = (line: string): Effect.Effect<void, never, R> => {
      number++
      if (NO_POSITION.test(line)) return Effect.void
      const games = IS_JSON.test(line) ? undefined : transcriptsIn(game, line, setup, format)
      return games
        ? Effect.forEach(games, (more) => answerAt(number, Either.right({ ...base, more })), { discard: true })
        : answerAt(number, requestOn(line, base))
    }
    const answerCollection = (lines: ReadonlyArray<string>): Effect.Effect<void, never, R> =>
      Effect.gen(function* () {
        // The blank lines give the others their numbers in the file.
        const games = transcriptsIn(game, "\n".repeat(number) + lines.join("\n"), setup, format)
        if (games === undefined) return yield* Effect.forEach(lines, answerLine, { discard: true })
        let count = 0
        for (const it of games) yield* answerAt(it.line, Either.right({ ...base, more: { ...it, number: ++count } }))
      })

    const next = yield* readLines(values.each)
    for (let line = yield* next; line !== undefined; line = yield* next) {
      const isList = LIST_START.test(line)
      const mayOpen =
        !isList && !NO_POSITION.test(line) && (opensFile(game, line) || (format?.opens && !IS_JSON.test(line)))
      if (mayOpen) yield* answerCollection(yield* restFrom(line, next))
      else yield* Effect.forEach(isList ? yield* listFrom(line, next) : [line], answerLine, { discard: true })
    }
    if (answered === 0) yield* printNote(`There is no position in ${inputName(values.each)}.`)
  }).pipe(Effect.scoped)
