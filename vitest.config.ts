import { availableParallelism } from "node:os"
import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

const dist = fileURLToPath(new URL("dist", import.meta.url)).replaceAll("\\", "/")

/** One more than the cores, since some tests spend their time waiting, for a lock or for another process. */
const workers = availableParallelism() + 1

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
    pool: "threads",
    // Vitest fails if it ends a spare thread while others work, so the number is fixed.
    minWorkers: workers,
    maxWorkers: workers,
    isolate: false,
  },
})
