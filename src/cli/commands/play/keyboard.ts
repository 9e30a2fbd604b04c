// The keys of a terminal. They wait in a queue until they are asked for, so typing ahead cannot tear a drawing.
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { createInterface, emitKeypressEvents, type Key } from "node:readline"
import { PassThrough } from "node:stream"
import { deliver } from "../../running/ctrlC.js"

export interface Keyboard {
  /** The name of the next key, or `undefined` once the terminal has gone. */
  readonly key: Effect.Effect<string | undefined>
  /** An edited line, or `undefined` for Ctrl-D. With `arrows`, an arrow key alone is the line of its name. */
  readonly line: (prompt: string, arrows: boolean) => Effect.Effect<string | undefined>
  /** Forgets the lines that an arrow key would bring back, and the keys that were typed ahead. */
  readonly forget: Effect.Effect<void>
  /** Waits, unless a key does. */
  readonly pause: (millis: number) => Effect.Effect<void>
}

interface Press {
  readonly text: string | undefined
  readonly key: Key
}

// Standard input belongs to the process, so what is typed in the menu waits here for the game.
const presses: Array<Press> = []

export const openKeyboard = (output: NodeJS.WriteStream): Effect.Effect<Keyboard, never, Scope> =>
  Effect.gen(function* () {
    const { stdin } = process
    const stirred = yield* Effect.makeLatch()
    let hasEnded = stdin.readableEnded
    let entered: string | undefined

    const onEnd = (): void => {
      hasEnded = true
      stirred.unsafeOpen()
    }
    const onKey = (text: string | undefined, key: Key): void => {
      // In raw mode the terminal sends no signal of its own.
      if (key.ctrl && key.name === "c") deliver()
      else presses.push({ text, key })
      stirred.unsafeOpen()
    }
    // The editor reads nothing by itself: it is handed keys. It does switch raw mode, also around Ctrl-Z.
    const input = Object.assign(new PassThrough(), { setRawMode: (raw: boolean) => hasEnded || stdin.setRawMode(raw) })
    const editor = yield* Effect.acquireRelease(
      Effect.sync(() => {
        emitKeypressEvents(stdin)
        stdin.on("keypress", onKey).on("end", onEnd).on("error", onEnd).resume()
        return createInterface({ input, output, terminal: true })
      }),
      (opened) =>
        Effect.sync(() => {
          opened.close()
          stdin.off("keypress", onKey).off("end", onEnd).off("error", onEnd).pause()
        }),
    )
    editor.on("line", (line) => (entered = line))
    let history: Array<string> = []
    editor.on("history", (lines) => (history = lines))

    const awaitKey: Effect.Effect<void> = Effect.suspend(() => {
      if (presses.length > 0 || hasEnded) return Effect.void
      stirred.unsafeClose()
      return Effect.zipRight(stirred.await, awaitKey)
    })
    const next = Effect.map(awaitKey, () => presses.shift())
    const isEnd = ({ key }: Press): boolean => key.ctrl === true && key.name === "d" && editor.line === ""
    const endLine = Effect.sync(() => void output.write("\n"))
    const takeEntered = (): string | undefined => {
      const line = entered
      entered = undefined
      return line
    }

    return {
      key: Effect.map(next, (press) => (press === undefined || isEnd(press) ? undefined : (press.key.name ?? ""))),
      forget: Effect.sync(() => void (history.length = presses.length = 0)),
      pause: (millis) => Effect.race(awaitKey, Effect.sleep(millis)),
      line: (prompt, arrows) =>
        Effect.gen(function* () {
          editor.setPrompt(prompt)
          editor.prompt()
          for (;;) {
            const press = yield* next
            if (press === undefined || isEnd(press)) return yield* Effect.as(endLine, undefined)
            const { name = "" } = press.key
            if (arrows && editor.line === "" && /^(up|down|left|right)$/.test(name)) editor.write(`${name}\n`)
            else editor.write(press.text ?? "", press.key)
            const line = takeEntered()
            if (line !== undefined) return line
          }
        }).pipe(Effect.onInterrupt(() => endLine)),
    }
  })
