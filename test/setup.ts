import { addEqualityTesters } from "@effect/vitest"
import * as fc from "fast-check"
import { setImmediate } from "node:timers/promises"
import { beforeEach } from "vitest"

// No test leaves this machine, and reading certificates would double the start-up of each process that one starts.
delete process.env.NODE_EXTRA_CA_CERTS

// esbuild is written in Go, and builds a page a third sooner if it seldom collects its garbage.
process.env.GOGC = "1000"

addEqualityTesters()
fc.configureGlobal({ seed: 20261225, numRuns: 100 })

// Tests that never wait would keep a worker from hearing Vitest's answers, which it gives up on after a minute.
beforeEach(() => setImmediate())
