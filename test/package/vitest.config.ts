import { defineConfig } from "vitest/config"

// These checks need the npm registry and take minutes, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/package/*.check.ts"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
})
