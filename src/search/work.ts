// Searches are generators that pause often and know nothing of time. This file gives them a clock and makes them
// Effects.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { InvalidOption, RuleError } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { catchingFaults } from "../core/game/machines.js"

/** A computation that pauses every millisecond or so. Dropping it abandons it, with its machine in mid-move. */
export type Work<A> = Generator<void, A, void>

/**
 * What long work may use, and who hears of it. `P` is what it reports.
 *
 * @category models
 */
export interface Limits<P> {
  /** Stop after this long, with the best that has been found. */
  readonly seconds?: number | undefined
  /** Stop when this is aborted, with the best that has been found. To get nothing instead, interrupt the Effect. */
  readonly signal?: AbortSignal | undefined
  /** The most megabytes to use for tables. By default 512. */
  readonly memory?: number | undefined
  /** Called a few times a second. */
  readonly onProgress?: ((progress: P) => Effect.Effect<void>) | undefined
}

export const DEFAULT_MEMORY = 512
const MEGABYTE = 2 ** 20
const SLICE_MS = 30

export const bytesOf = ({ memory = DEFAULT_MEMORY }: Pick<Limits<never>, "memory">): number => memory * MEGABYTE

export const deadlineOf = (seconds: number | undefined): number =>
  seconds === undefined ? Infinity : performance.now() + 1000 * seconds

export const checkLimits = ({
  seconds = 1,
  memory = 1,
}: Omit<Limits<never>, "onProgress">): Either.Either<void, InvalidOption> => {
  if (!(seconds > 0)) return invalidOption(`The time must be above 0 seconds, not ${seconds}.`)
  return memory >= 1 && Number.isFinite(memory)
    ? Either.void
    : invalidOption(`The memory must be at least 1 MB, not ${memory}.`)
}

export const checkWhole = (
  what: string,
  value: number,
  min: number,
  max: number,
): Either.Either<void, InvalidOption> =>
  Number.isInteger(value) && value >= min && value <= max
    ? Either.void
    : invalidOption(`${what} must be a whole number from ${min} to ${max}, not ${value}.`)

/** Does some work until it is done, or until it is time to stop. */
export function* until<A>(work: Work<A>, shouldStop: () => boolean): Work<A | undefined> {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
    if (shouldStop()) return undefined
    yield
  }
}

/** Does some work with no pause, where nothing else is waiting for the thread. */
export const finish = <A>(work: Work<A>): A => {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
  }
}

// Effect's own yield stays among the microtasks, where no key press or signal is heard, and its sleep follows a test
// clock.
const breathe = (): Effect.Effect<undefined> =>
  Effect.async((resume) => {
    const timer = setTimeout(() => resume(Effect.succeed(undefined)), 0)
    return Effect.sync(() => clearTimeout(timer))
  })

/** Does some work for as long as a thread may be kept busy. */
export const slice = <A>(work: Work<A>): IteratorResult<void, A> => {
  const end = performance.now() + SLICE_MS
  let step = work.next()
  while (!step.done && performance.now() < end) step = work.next()
  return step
}

/** Runs work in short slices, between which the fiber can be interrupted and the event loop turns. */
export const inSlices = <A>(
  work: Work<A>,
  between: () => Effect.Effect<void> = () => Effect.void,
): Effect.Effect<A, RuleError> =>
  Effect.gen(function* () {
    for (;;) {
      const next = yield* catchingFaults(() => Either.right(slice(work)))
      if (next.done) return next.value
      yield* between()
      yield* breathe()
    }
  })
