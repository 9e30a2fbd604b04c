// Compiles and runs snippets against the built package. They lie inside it, and so can import it by its own name.
import { spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join, resolve, sep } from "node:path"
import ts from "typescript"
import { claimsIn, toJavaScript, withAssertions } from "./assertions.js"
import type { Snippet } from "./snippets.js"

const USERS_OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ["node"],
  skipLibCheck: true,
  noEmit: true,
}

const compiled = (path: string) => path.replace(/\.ts$/, ".js")

const save = (path: string, text: string, compile: (code: string) => string) => {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
  if (path.endsWith(".ts")) writeFileSync(compiled(path), compile(text))
}

const run = (root: string, paths: ReadonlyArray<string>) => {
  const [list, results] = [join(root, "list.json"), join(root, "results.json")]
  writeFileSync(list, JSON.stringify(paths))
  writeFileSync(results, "{}")
  const { stderr } = spawnSync(process.execPath, ["test/docs/runner.js", list, results], {
    encoding: "utf8",
    timeout: 110_000,
    env: { ...process.env, GRIDRULES_DB: join(root, "games.db") },
  })
  const outcomes = JSON.parse(readFileSync(results, "utf8")) as Partial<
    Record<string, { claims?: number; error?: string }>
  >
  return (path: string) => outcomes[path] ?? { error: `The run stopped at this block or before it. ${stderr}` }
}

/** What is wrong with each snippet. */
export const tryOut = (snippets: ReadonlyArray<Snippet>): Array<Array<string>> => {
  mkdirSync(".cache", { recursive: true })
  // A named block is saved again beside each later block of its page.
  const known = new Map<string, string>()
  const compiledOnce = (code: string) => known.get(code) ?? known.set(code, toJavaScript(code)).get(code) ?? ""
  const root = mkdtempSync(resolve(".cache") + sep + "docs-")
  try {
    const paths = snippets.map(({ name, code, files }, i) => {
      const folder = join(root, String(i))
      for (const [other, text] of Object.entries(files)) save(join(folder, other), text, compiledOnce)
      save(join(folder, name), code, withAssertions)
      return join(folder, name)
    })
    const program = ts.createProgram(paths, USERS_OPTIONS)
    const outcomeOf = run(root, paths.filter((_, i) => snippets[i].runs).map(compiled))

    return snippets.map(({ code, runs }, i) => {
      const file = program.getSourceFile(paths[i])
      const problems = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
        ({ start, messageText }) =>
          `line ${code.slice(0, start).split("\n").length}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
      )
      if (!runs) return problems
      const { claims = 0, error } = outcomeOf(compiled(paths[i]))
      if (error !== undefined) return [...problems, error]
      return claims === claimsIn(code) ? problems : [...problems, `${claims} of ${claimsIn(code)} claims were checked`]
    })
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}
