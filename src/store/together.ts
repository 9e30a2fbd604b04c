import * as Effect from "effect/Effect"

/**
 * Makes one job of all the calls that wait while another job runs, so that they share its cost. `job` gets the way to take
 * the waiting calls, and answers them in order, wholly or not at all. If it fails, the call that ran it tries alone, and
 * then the next one runs it.
 */
export const together = <A, B, E>(
  job: (take: Effect.Effect<ReadonlyArray<A>>) => Effect.Effect<ReadonlyArray<B>, E>,
): ((input: A) => Effect.Effect<B, E>) => {
  interface Call {
    readonly input: A
    /** It opens when the call has its answer, or is to run the job. */
    readonly due: Effect.Latch
    answer?: { readonly value: B }
  }
  /** The first of them runs the job. */
  const waiting = new Set<Call>()

  const lead = (own: Call, calls: Iterable<Call>): Effect.Effect<B, E> => {
    let taken: Array<Call> = []
    return Effect.matchEffect(job(Effect.sync(() => (taken = [...calls]).map(({ input }) => input))), {
      onFailure: (error) => (taken.length > 1 ? lead(own, [own]) : Effect.fail(error)),
      onSuccess: (values) => {
        for (const [i, call] of taken.entries()) {
          call.answer = { value: values[i] }
          waiting.delete(call)
          call.due.unsafeOpen()
        }
        return Effect.succeed(values[taken.indexOf(own)])
      },
    })
  }

  const wakeFirst = (): void => waiting.values().next().value?.due.unsafeOpen()

  return (input) =>
    Effect.acquireUseRelease(
      Effect.sync(() => {
        const call: Call = { input, due: Effect.unsafeMakeLatch(waiting.size === 0) }
        waiting.add(call)
        return call
      }),
      (call) =>
        Effect.flatMap(call.due.await, () => (call.answer ? Effect.succeed(call.answer.value) : lead(call, waiting))),
      (call) =>
        Effect.sync(() => {
          waiting.delete(call)
          wakeFirst()
        }),
    )
}
