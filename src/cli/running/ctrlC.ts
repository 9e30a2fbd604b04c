// Signals belong to the process, and so does this stack of those who wait for one. Only the top one hears it.
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"

/** `undefined` stands for Node's own handling, which kills the process. */
type Listener = (() => void) | undefined

const waiting: Array<{ readonly listener: Listener }> = []

/** Ctrl-C as a signal, or as a key of a terminal in raw mode, which a kill would leave that way. */
export const deliver = (): void => {
  const at = waiting.findLastIndex(({ listener }) => listener !== undefined)
  if (at < 0) return void process.kill(process.pid, "SIGINT")
  const [{ listener }] = waiting.splice(at, 1)
  attach()
  listener?.()
}

const attach = (): void => {
  const wanted = waiting.at(-1)?.listener !== undefined
  if (!wanted) process.off("SIGINT", deliver)
  else if (!process.listeners("SIGINT").includes(deliver)) process.on("SIGINT", deliver)
}

/** Takes the next Ctrl-C that comes while the scope is open. */
export const onCtrlC = (listener: Listener): Effect.Effect<void, never, Scope> =>
  Effect.suspend(() => {
    const entry = { listener }
    const enter = Effect.sync(() => {
      waiting.push(entry)
      attach()
    })
    const leave = Effect.sync(() => {
      if (waiting.includes(entry)) waiting.splice(waiting.indexOf(entry), 1)
      attach()
    })
    return Effect.acquireRelease(enter, () => leave)
  })

/** The first Ctrl-C in this scope aborts the signal, and only the second interrupts the command. */
export const firstCtrlC: Effect.Effect<AbortSignal, never, Scope> = Effect.suspend(() => {
  const controller = new AbortController()
  const abort = (): void => {
    controller.abort()
  }
  return Effect.as(onCtrlC(abort), controller.signal)
})

/** A signal that has come but is not yet heard is lost with its listener. Two immediates span a poll for it. */
const hearPending = Effect.async<undefined>((resume) => {
  setImmediate(() => setImmediate(() => resume(Effect.succeed(undefined))))
})

/** For work with nothing to clean up. No listener can run during a long replay, or while a user's code loops, but the process can be killed. */
export const ctrlCKills = <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, Exclude<R, Scope>> =>
  Effect.scoped(hearPending.pipe(Effect.zipRight(onCtrlC(undefined)), Effect.zipRight(work)))
