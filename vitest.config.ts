import { availableParallelism } from "node:os"
import { defineConfig } from "vitest/config"

export default defineConfig({
  ssr: { resolve: { conditions: ["gridrules-source", "node", "import", "default"] } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "**/node_modules/**"],
    globalSetup: ["test/build.ts"],
    setupFiles: ["test/setup.ts"],
    // Generous on purpose: no test measures speed, and CI machines are small.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    pool: "threads",
    // Vitest would keep a core for itself, which leaves one worker on a machine with two.
    maxWorkers: availableParallelism(),
    isolate: false,
  },
})
