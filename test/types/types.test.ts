import { expect, it } from "@effect/vitest"
import { fileURLToPath } from "node:url"
import ts from "typescript"

const root = fileURLToPath(new URL("../..", import.meta.url))

const NAMES = ["inference.ts", "kits.ts", "sessions.ts"]
const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url))

const config: unknown = ts.readConfigFile(`${root}tsconfig.json`, (path) => ts.sys.readFile(path)).config
const program = ts.createProgram(NAMES.map(pathOf), ts.parseJsonConfigFileContent(config, ts.sys, root).options)

it.each(NAMES)("the inferred types are those that %s states", (name) => {
  const source = program.getSourceFile(pathOf(name))
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => root, getNewLine: () => "\n" }
  expect(source).toBeDefined()
  expect(
    ts.formatDiagnostics([...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)], host),
  ).toBe("")
})
