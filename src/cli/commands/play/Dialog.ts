import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { stripVTControlCharacters } from "node:util"
import type { Refusal } from "../../../core/data/errors.js"
import { readLines } from "../../../node/files/readLines.js"
import { PlayerLeft } from "../../../session/errors.js"
import { isTerminal, print, printNote } from "../../output/output.js"
import { widthOf } from "../../output/textWidth.js"
import { type Keyboard, openKeyboard } from "./keyboard.js"

type Lines = string | ReadonlyArray<string>

/** Talks with whoever is there: a person at a terminal, or a pipe. */
export interface Dialog {
  /** Only where a person types and watches. Without one, nothing is asked but moves. */
  readonly keyboard: Keyboard | undefined
  /** Prints lines that stay. */
  readonly say: (lines: Lines) => Effect.Effect<void>
  /** Prints a line to standard error. */
  readonly warn: (line: string) => Effect.Effect<void>
  /** Whether lines can be drawn and erased again. */
  readonly canErase: (lines: ReadonlyArray<string>) => boolean
  /** Prints lines that the next output replaces, where that is possible. */
  readonly draw: (lines: ReadonlyArray<string>) => Effect.Effect<void>
  /** Gives a watcher time to see what was drawn. */
  readonly pause: (beats: number) => Effect.Effect<void>
  /** The next line. Only a keyboard gets the prompt. The end of input is a `PlayerLeft`. */
  readonly ask: (prompt: string, options?: { readonly arrows: boolean }) => Effect.Effect<string, Refusal>
}

export const leave: Effect.Effect<never, PlayerLeft> = Effect.suspend(
  () => new PlayerLeft({ message: "The player has left." }),
)

/** Leaving is no failure. */
export const untilLeft = <R>(talk: Effect.Effect<unknown, Refusal, R>): Effect.Effect<void, Refusal, R> =>
  Effect.asVoid(Effect.catchAll(talk, (error) => (error._tag === "PlayerLeft" ? Effect.void : Effect.fail(error))))

/** Breaks text at its spaces, so that a terminal need not break it in the middle of a word. */
export const wrap = (text: string, indent = 0): Array<string> => {
  const width = Math.max(1, Math.min(process.stdout.columns || 80, 100) - 1 - indent)
  return Array.from(text.matchAll(new RegExp(String.raw`(\S.{0,${width - 1}}|\S+)(?:\s+|$)`, "gu")), ([, it]) => it)
}

/** With `json`, all the talk goes to standard error. */
export const openDialog = ({ json = false, delay = 0 } = {}): Effect.Effect<Dialog, never, Scope> =>
  Effect.gen(function* () {
    const output = json ? process.stderr : process.stdout
    const write = json ? printNote : print
    const keyboard = process.stdin.isTTY && isTerminal(output) ? yield* openKeyboard(output) : undefined
    const nextLine = keyboard ? undefined : yield* readLines("-")
    let drawn = 0

    /** What erases the last drawing. It goes out with the new text, so that nothing flickers. */
    const eraser = (): string => {
      const codes = drawn > 0 ? `\x1b[${drawn}F\x1b[J` : ""
      drawn = 0
      return codes
    }
    const erase = Effect.sync(() => {
      if (drawn > 0) output.write(eraser())
    })
    const say = (lines: Lines): Effect.Effect<void> => Effect.suspend(() => write(eraser() + [lines].flat().join("\n")))
    const canErase = (lines: ReadonlyArray<string>): boolean =>
      isTerminal(output) &&
      lines.length < output.rows &&
      lines.every((line) => widthOf(stripVTControlCharacters(line)) <= output.columns)

    return {
      keyboard,
      say,
      canErase,
      warn: (line) => Effect.zipRight(erase, printNote(line)),
      draw: (lines) => Effect.map(say(lines), () => void (drawn = canErase(lines) ? lines.length : 0)),
      pause: (beats) =>
        keyboard?.pause(beats * delay) ?? (isTerminal(output) ? Effect.sleep(beats * delay) : Effect.void),
      ask: (prompt, { arrows } = { arrows: false }) =>
        Effect.gen(function* () {
          yield* erase
          const line = keyboard ? yield* keyboard.line(prompt, arrows) : nextLine && (yield* nextLine)
          return line ?? (yield* leave)
        }),
    }
  })
