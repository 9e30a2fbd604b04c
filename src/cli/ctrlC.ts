// Signals belong to the process, and so does this stack of those who wait for one. Only the top one hears it.
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"

/** `undefined` stands for Node's own handling, which kills the process. */
type Listener = (() => void) | undefined

const waiting: Array<{ readonly listener: Listener }> = []

const deliver = (): void => {
  const top = waiting.pop()
  attach()
  top?.listener?.()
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

/** For work with nothing to clean up. No listener can run while a user's code loops, but the process can be killed. */
export const ctrlCKills = <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, Exclude<R, Scope>> =>
  Effect.scoped(Effect.zipRight(onCtrlC(undefined), work))
