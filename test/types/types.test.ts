import { expect, it } from "@effect/vitest"
import { fileURLToPath } from "node:url"
import ts from "typescript"

const root = fileURLToPath(new URL("../..", import.meta.url))

it.each(["inference.ts", "kits.ts", "sessions.ts"])("the inferred types are those that %s states", (name) => {
  const file = fileURLToPath(new URL(name, import.meta.url))
  const config: unknown = ts.readConfigFile(`${root}tsconfig.json`, (path) => ts.sys.readFile(path)).config
  const program = ts.createProgram([file], ts.parseJsonConfigFileContent(config, ts.sys, root).options)
  const source = program.getSourceFile(file)
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => root, getNewLine: () => "\n" }
  expect(source).toBeDefined()
  expect(
    ts.formatDiagnostics([...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)], host),
  ).toBe("")
})
