import { addEqualityTesters } from "@effect/vitest"
import * as fc from "fast-check"
import { setImmediate } from "node:timers/promises"
import { beforeEach } from "vitest"

addEqualityTesters()
fc.configureGlobal({ seed: 20261225, numRuns: 100 })

// Tests that never wait would keep a worker from hearing Vitest's answers, which it gives up on after a minute.
beforeEach(() => setImmediate())
