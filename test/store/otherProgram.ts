// SQL, as another program would run it on a database.
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { expect, onTestFinished } from "vitest"

const running = (file: string, sql: string, afterwards: string) => [
  "--input-type=module",
  "-e",
  `import { Database } from "@appthreat/sqlite3"
   const database = new Database(process.argv[1])
   database.exec(process.argv[2], (error) => { if (error) throw error; ${afterwards} })`,
  file,
  sql,
]

/** One that crashes leaves its log beside the file. */
export const altered = (file: string, sql: string, { crash = false } = {}) => {
  const words = running(file, sql, crash ? "process.kill(process.pid, 9)" : "database.close()")
  expect(spawnSync(process.execPath, words, { encoding: "utf8" }).stderr).toBe("")
  return file
}

/** Takes the lock for writing, and gives what lets it go. */
export const locked = async (file: string) => {
  const hold = 'console.log("locked"); process.stdin.on("end", () => database.close()).resume()'
  const child = spawn(process.execPath, running(file, "BEGIN IMMEDIATE", hold))
  onTestFinished(() => void child.kill())
  await once(child.stdout, "data")
  return () => {
    child.stdin.end()
    return once(child, "close")
  }
}
