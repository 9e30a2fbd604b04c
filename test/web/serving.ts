// Starts `gridrules serve`, or another command that serves, on a free port.
import { spawn } from "node:child_process"
import { onTestFinished } from "vitest"
import { BIN } from "../cli/gridrules.js"

/** A server that runs until it is stopped. */
export const startServer = (args: ReadonlyArray<string>, cwd?: string, command = "serve") => {
  const child = spawn(process.execPath, [BIN, command, ...args, "--port", "0"], { cwd })
  let stderr = ""
  child.stderr.on("data", (chunk) => (stderr += String(chunk)))
  const url = new Promise<string>((resolve, reject) => {
    child.stdout.once("data", (chunk) => resolve(String(chunk).trim()))
    child.once("exit", () => reject(new Error(stderr)))
  })
  return { child, url, stop: () => void child.kill("SIGKILL") }
}

/** The URL of a server that runs until the end of the test. */
export const serve = (args: ReadonlyArray<string>, cwd?: string, command?: string) => {
  const { url, stop } = startServer(args, cwd, command)
  onTestFinished(stop)
  return url
}

/** The text of a game's file. */
export const gameFile = (name: string, more = "") => `
import { Game } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
${more}
export default Game.make({
  name: ${name},
  size: { rows: 3, columns: 3 },
  rules: [alternate("X", "O"), place(), line(3), drawWhenStuck],
})
`
