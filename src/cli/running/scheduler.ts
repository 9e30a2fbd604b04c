// Effect's own scheduler stays among the microtasks, so a loop of quick steps would never hear a signal or a key.
import * as Scheduler from "effect/Scheduler"

const SLICE_MILLIS = 25

/** Lets the event loop turn after every slice of time, whatever the fibers do. */
export const makeScheduler = (): Scheduler.Scheduler => {
  let due = performance.now() + SLICE_MILLIS
  const isDue = (): boolean => performance.now() > due
  return Scheduler.makeBatched(
    (run) => {
      if (!isDue()) return queueMicrotask(run)
      setImmediate(() => {
        due = performance.now() + SLICE_MILLIS
        run()
      })
    },
    () => isDue() && 0,
  )
}
