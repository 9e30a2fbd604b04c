import { once } from "node:events"
import { setTimeout } from "node:timers/promises"
import { expect, it } from "vitest"
import { folderWith, startGridrules } from "./gridrules.js"

/** Sends one Ctrl-C, a little after a stream has first spoken. */
const interrupted = async (args: ReadonlyArray<string>, files: Record<string, string>, cue: "stdout" | "stderr") => {
  const child = startGridrules([...args, "--json"], { cwd: folderWith(files) })
  let printed = ""
  child.stdout.on("data", (chunk) => (printed += String(chunk)))
  await once(child[cue], "data")
  await setTimeout(300)
  child.kill("SIGINT")
  const [status] = (await once(child, "close")) as [number]
  return {
    status,
    answers: printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as unknown),
  }
}

it("under solve --each, gives the best so far for one position, and leaves the rest", async () => {
  const files = { "each.txt": "121212\n4\n4\n4\n" }
  const { status, answers } = await interrupted(["solve", "connect-four", "--each", "each.txt"], files, "stdout")
  expect(answers).toMatchObject([{ exact: true }, { exact: false, value: "unknown", line: [expect.any(String)] }])
  expect(status).toBe(130)
})

it("leaves one JSON value when there was no answer yet", async () => {
  const files = { "game.ts": 'export { gomoku as default } from "gridrules/games"\nconsole.log("loaded")' }
  const { status, answers } = await interrupted(
    ["count", "game.ts", "--depth", "9", "--memory", "4000"],
    files,
    "stderr",
  )
  expect(answers).toMatchObject([{ error: { _tag: "Interrupted" } }])
  expect(status).toBe(130)
})
