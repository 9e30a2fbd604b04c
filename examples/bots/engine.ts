// Talks to a program in lines of text, for uci.ts and gtp.ts. It need not be stopped: it ends with the bot's process.
import { spawn } from "node:child_process"
import { delimiter } from "node:path"
import { createInterface } from "node:readline"

/** Sends some lines, and gives the first line in answer that fits a pattern. */
export type Ask = (lines: ReadonlyArray<string>, answer: RegExp) => Promise<RegExpExecArray>

/** Starts a command, such as `gnugo --mode gtp`. A path with spaces goes in double quotes. */
export const startEngine = (command: string): Ask => {
  const [program, ...words] = Array.from(command.matchAll(/"(.*?)"|\S+/g), (found) => found.at(1) ?? found[0])
  // Debian keeps its engines in /usr/games.
  const env = { ...process.env, PATH: [process.env.PATH, "/usr/games"].join(delimiter) }
  const engine = spawn(program, words, { env, stdio: ["pipe", "pipe", "inherit"] })
  // What is thrown here ends the bot's process, so that its next game has a fresh engine.
  const fail = (what: string): never => {
    throw new Error(`The engine ${program} ${what}.`)
  }
  engine.on("error", () => fail("could not be started: install it, or give its path"))
  engine.on("exit", () => fail("has ended"))
  engine.stdin.on("error", () => undefined)
  const heard = createInterface({ input: engine.stdout })

  return (lines, answer) =>
    new Promise((resolve) => {
      heard.removeAllListeners("line").on("line", (line) => {
        const found = answer.exec(line)
        if (found) resolve(found)
      })
      engine.stdin.write(`${lines.join("\n")}\n`)
    })
}
