import { addEqualityTesters } from "@effect/vitest"
import * as fc from "fast-check"

addEqualityTesters()
fc.configureGlobal({ seed: 20261225, numRuns: 100 })
