import { defineConfig } from "vitest/config"

// These checks take minutes, and some need the npm registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/**/*.check.ts"],
    globalSetup: ["test/build.ts"],
    // Packing builds the package anew.
    fileParallelism: false,
    setupFiles: ["test/setup.ts"],
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
})
