// Runs the built command line in a process of its own, as a user would.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import { onTestFinished } from "vitest"

export const BIN = fileURLToPath(new URL("../../dist/bin/gridrules.js", import.meta.url))

export interface Surroundings {
  readonly stdin?: string | Buffer
  readonly cwd?: string
  readonly env?: Readonly<Record<string, string>>
}

/** A folder that holds some files, and is removed after the test. */
export const folderWith = (files: Readonly<Record<string, string | Buffer>> = {}) => {
  const folder = mkdtempSync(join(tmpdir(), "gridrules-"))
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true })
  })
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** No test may touch the user's own stored games, or depend on their colour settings. */
const optionsFor = ({ cwd, env }: Surroundings) => ({
  cwd,
  env: {
    ...process.env,
    NO_COLOR: undefined,
    FORCE_COLOR: undefined,
    GRIDRULES_DB: join(folderWith(), "games.db"),
    ...env,
  },
})

/** Runs it to its end. */
export const gridrules = (args: ReadonlyArray<string>, surroundings: Surroundings = {}) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    ...optionsFor(surroundings),
    input: surroundings.stdin ?? "",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 110_000,
  })
  return { status, stdout, stderr }
}

/** Runs it with `--json`, and parses what it prints. */
export const gridrulesJson = (args: ReadonlyArray<string>, surroundings?: Surroundings): unknown =>
  JSON.parse(gridrules([...args, "--json"], surroundings).stdout)

/** Starts it, for a test that talks to it or signals it. It is killed after the test. */
export const startGridrules = (
  args: ReadonlyArray<string>,
  surroundings: Surroundings = {},
): ChildProcessWithoutNullStreams => {
  const child = spawn(process.execPath, [BIN, ...args], optionsFor(surroundings))
  onTestFinished(() => {
    child.kill("SIGKILL")
  })
  return child
}
