import type * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isRecord, isString } from "effect/Predicate"
import type { InvalidOption, Refusal } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { quote } from "../core/text/wording.js"
import { UnreadableFile } from "../node/errors.js"
import { setupOf } from "../node/level.js"
import { parseLooseJson } from "../node/looseJson.js"
import { type NextLine, readLines } from "../node/readLines.js"
import { inputName, MAX_BYTES } from "../node/readText.js"
import type { Catalogue } from "./Catalogue.js"
import { optional, text } from "./flags.js"
import { markFailed, print, printJson, printNote } from "./output.js"
import {
  checkOneStdin,
  type GamePosition,
  mergeSetups,
  type PositionValues,
  reach,
  readRequest,
  type Request,
} from "./position.js"
import { describeError } from "./reportError.js"

/** `--each FILE` */
export const eachFlag: Options.Options<string | undefined> = optional(
  text("each", "FILE", "A position per line, as moves or as JSON; - is standard input"),
)

/** What a command has to say about a position. Only the form that is asked for is made. */
export interface Answer {
  readonly json: () => unknown
  readonly text: () => ReadonlyArray<string>
}

const FIELDS = ["board", "first", "moves", "seed"]

/** A blank line, a spreadsheet's empty row or `sep=` line, a comment, or a Markdown fence. */
const NO_POSITION = /^[\s\p{Cf}\p{Cc},;"]*(\/\/|sep=|```|$)/u

const LIST_START = /^\s*\[\s*(\{|$)/
const LIST_END = /^\]|\}\s*,?\s*\]\s*$/

/** The lines from the first of a JSON list to its last. If they are one, each of its positions counts as a line. */
const listFrom = (first: string, next: NextLine): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    const lines = [first]
    for (let size = first.length; !LIST_END.test(lines[lines.length - 1]);) {
      const line = yield* next
      if (line === undefined) break
      lines.push(line)
      size += line.length + 1
      if (size > MAX_BYTES) {
        return yield* new UnreadableFile({
          message: "A JSON list is at most 8 MB. Give a position on each line instead.",
        })
      }
    }
    const list = Either.getOrUndefined(parseLooseJson(lines.join("\n")))
    return Array.isArray(list) ? list.map((it) => JSON.stringify(it)) : lines
  })

/** A line's own board, first player and seed replace those of the flags. Its moves follow theirs. */
const requestOn = (line: string, base: Request): Either.Either<Request, InvalidOption> =>
  Either.gen(function* () {
    const fields = /^[\s\p{Cf}]*\{/u.test(line)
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
    return { ...base, setup, seed: setup.seed ?? base.seed, seedDrawn, record: [base.record, ...records].join("\n") }
  })

/**
 * Prints the answer for the position that the flags set up, or with `--each` for every line of a file. There, a line
 * that is refused prints its error, and the rest go on.
 */
export const answerEach = <R>(
  values: PositionValues & { readonly each: string | undefined; readonly json: boolean },
  answer: (position: GamePosition) => Effect.Effect<Answer, Refusal, R>,
): Effect.Effect<void, Refusal, R | Catalogue> =>
  Effect.gen(function* () {
    yield* checkOneStdin(values, values.each)
    const base = yield* readRequest(values)
    const respond = (request: Request, title: ReadonlyArray<string>): Effect.Effect<void, Refusal, R> =>
      Effect.flatMap(Effect.flatMap(reach(request), answer), (it) =>
        values.json ? printJson(it.json()) : print([...title, ...it.text()]),
      )
    if (values.each === undefined) return yield* respond(base, [])

    let [number, answered] = [0, 0]
    const answerLine = (line: string): Effect.Effect<void, never, R> => {
      number++
      if (NO_POSITION.test(line)) return Effect.void
      answered++
      const refused = (cause: unknown): Effect.Effect<void> => {
        const error = describeError(cause)
        const told = values.json ? printJson({ error, line: number }) : printNote(`Line ${number}: ${error.message}`)
        return Effect.zipRight(markFailed, told)
      }
      return Effect.flatMap(requestOn(line, base), (request) => respond(request, [`// Line ${number}`])).pipe(
        Effect.catchAll(refused),
        Effect.catchAllDefect(refused),
      )
    }
    const next = yield* readLines(values.each)
    for (let line = yield* next; line !== undefined; line = yield* next) {
      yield* Effect.forEach(LIST_START.test(line) ? yield* listFrom(line, next) : [line], answerLine, { discard: true })
    }
    if (answered === 0) yield* printNote(`There is no position in ${inputName(values.each)}.`)
  }).pipe(Effect.scoped)
