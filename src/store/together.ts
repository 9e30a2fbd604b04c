import * as Effect from "effect/Effect"

/**
 * Makes one job of all the calls that wait while another job runs, so that they share a wait for the disk. A call that
 * comes alone is not held up. `job` gets the way to take the waiting calls, and answers them in order. If it fails, only
 * the call that ran it does, and the next one tries again.
 */
export const together = <A, B, E>(
  job: (take: Effect.Effect<ReadonlyArray<A>>) => Effect.Effect<ReadonlyArray<B>, E>,
): ((input: A) => Effect.Effect<B, E>) => {
  interface Call {
    readonly input: A
    answer?: { readonly value: B }
  }
  const waiting = new Set<Call>()
  const inTurn = Effect.unsafeMakeSemaphore(1).withPermits(1)

  const lead = (own: Call): Effect.Effect<B, E> => {
    let taken: Array<Call> = []
    return Effect.map(job(Effect.sync(() => (taken = [...waiting]).map(({ input }) => input))), (values) => {
      for (const [i, call] of taken.entries()) {
        call.answer = { value: values[i] }
        waiting.delete(call)
      }
      return values[taken.indexOf(own)]
    })
  }

  return (input) =>
    Effect.suspend(() => {
      const call: Call = { input }
      waiting.add(call)
      const answered = Effect.suspend(() => (call.answer ? Effect.succeed(call.answer.value) : lead(call)))
      const leave = Effect.sync(() => waiting.delete(call))
      // A call that has failed must be gone before the next one leads.
      return inTurn(Effect.ensuring(answered, leave)).pipe(Effect.onInterrupt(() => leave))
    })
}
