import { availableParallelism } from "node:os"
import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"
import { BaseSequencer, type TestSpecification } from "vitest/node"

const dist = fileURLToPath(new URL("dist", import.meta.url)).replaceAll("\\", "/")

/** One more than the cores, since some tests spend their time waiting, for a lock or for another process. */
const workers = availableParallelism() + 1

const LONG = /docs\/docs|web\/commands|store\/processes|host\/command|search\/S|laws\/|types\//

/** A long file that started last would leave the other cores idle. Vitest guesses by size, and their text is short. */
class LongestFirst extends BaseSequencer {
  override async sort(files: Array<TestSpecification>): Promise<Array<TestSpecification>> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId))
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a))
  }
}

export default defineConfig({
  // The tests run what is shipped, loaded by Node itself. Through Vitest's loader the engine takes twice as long.
  resolve: { alias: [{ find: /^(?:\.\.\/)+((?:src|rules)\/.*\.js)$/, replacement: `${dist}/$1` }] },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "**/node_modules/**"],
    globalSetup: ["test/build.ts"],
    setupFiles: ["test/setup.ts"],
    // Generous on purpose: no test measures speed, and CI machines are small.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    sequence: { sequencer: LongestFirst },
    // Vitest fails if it ends a spare worker while others work, so the number is fixed.
    minWorkers: workers,
    maxWorkers: workers,
    isolate: false,
    // Effect allocates quickly, and a larger nursery is collected less often.
    poolOptions: { forks: { execArgv: ["--max-semi-space-size=64"] } },
  },
})
