import { fileURLToPath } from "node:url"
import { defineConfig, mergeConfig } from "vitest/config"
import base from "../../vitest.config.js"

export default mergeConfig(
  { ...base, test: { ...base.test, include: ["test/browser/*.test.ts"], exclude: [] } },
  defineConfig({
    root: fileURLToPath(new URL("../..", import.meta.url)),
    // One browser at a time.
    test: { fileParallelism: false, expect: { poll: { timeout: 30_000 } } },
  }),
)
