import { spawnSync } from "node:child_process"
import { expect, it } from "vitest"

it("workers start in a program that Node was given as text", () => {
  const input = `import { Effect } from "effect"
    import { simulateOnWorkers } from "gridrules/node"
    const source = { _tag: "BuiltIn", module: import.meta.resolve("gridrules/games"), name: "tic-tac-toe" }
    console.log((await Effect.runPromise(simulateOnWorkers(source, { games: 10, workers: 2 }))).games)`
  const env = { ...process.env, FORCE_COLOR: "0" }
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], { input, env, encoding: "utf8" })
  expect([stdout, stderr]).toEqual(["10\n", ""])
})
