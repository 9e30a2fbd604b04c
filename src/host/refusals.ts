// What only a client is ever told.
import type { Refusal } from "../core/data/errors.js"

/** Ends a connection. A client that may return does so by itself, and asks again what was not answered. */
export interface Dismissal extends Refusal {
  readonly mayReturn: boolean
}

export const isDismissal = (refusal: Refusal): refusal is Dismissal => "mayReturn" in refusal

export const forGood = (_tag: string, message: string): Dismissal => ({ _tag, message, mayReturn: false })

export const forNow = (_tag: string, message: string): Dismissal => ({ _tag, message, mayReturn: true })
