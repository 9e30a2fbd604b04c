// Writes every public declaration of the built package to one file, so that a change to the API shows in a diff.
// With --check, it fails if the file is out of date.
import { spawnSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import ts from "typescript"
import manifest from "../package.json" with { type: "json" }

const REPORT = "test/package/api-report.txt"

const entries = Object.entries(manifest.exports).flatMap(([path, target]) =>
  typeof target === "string" ? [] : [{ name: manifest.name + path.slice(1), types: target.types }],
)
const program = ts.createProgram(
  entries.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, strict: true, types: ["node"] },
)
const checker = program.getTypeChecker()
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

/** Where a declaration lies is no part of the API, so paths are left out. */
const textOf = (node: ts.Declaration): string =>
  (
    (ts.isVariableDeclaration(node) ? "const " : "") +
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
  )
    .replace(/^(export )?(declare )?/, "")
    .replace(/import\("\.[^"]*"\)\./g, "")

/** An error's tag is in the type of its base class, and so is not in its own declaration. */
const tagOf = (symbol: ts.Symbol): Array<string> => {
  const tag = symbol.flags & ts.SymbolFlags.Class && checker.getDeclaredTypeOfSymbol(symbol).getProperty("_tag")
  return tag ? [`// _tag: ${checker.typeToString(checker.getTypeOfSymbol(tag))}`] : []
}

const fail = (message: string): never => {
  console.error(message)
  process.exit(1)
}

type Loaded = { readonly [name: string]: Loaded }

const sectionsOf = (title: string, module: ts.Symbol, loaded: Loaded): Array<string> => {
  const exports = checker
    .getExportsOfModule(module)
    .map((it) => ({ name: it.name, symbol: it.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
  // JavaScript sees an export even when @internal has hidden it from the types.
  const hidden = Object.keys(loaded).filter((name) => !exports.some((it) => it.name === name))
  if (hidden.length > 0) fail(`${title} exports ${hidden.join(", ")} with no declaration. Move it to an inner module.`)
  const isModule = ({ symbol }: (typeof exports)[number]): boolean =>
    symbol.declarations?.some(ts.isSourceFile) ?? false
  const lines = exports
    .filter((it) => !isModule(it))
    .flatMap(({ name, symbol }) => [
      ...(name === symbol.name ? [] : [`// exported as ${name}`]),
      ...tagOf(symbol),
      ...(symbol.declarations ?? []).map(textOf),
    ])
  return [
    [`// ===== ${title}`, ...lines].join("\n"),
    ...exports.filter(isModule).flatMap(({ name, symbol }) => sectionsOf(`${title} ${name}`, symbol, loaded[name])),
  ]
}

// Stripping what is @internal can leave a declaration that refers to nothing.
const broken = program
  .getSourceFiles()
  .filter(({ fileName }) => !fileName.includes("/node_modules/"))
  .flatMap((file) => program.getSemanticDiagnostics(file))
if (broken.length > 0) fail(ts.formatDiagnostics(broken, ts.createCompilerHost({})))

const loaded = await Promise.all(entries.map(({ name }): Promise<Loaded> => import(name)))
const sections = entries.flatMap(({ name, types }, i) => {
  const file = program.getSourceFile(types) ?? fail(`${types} is missing. Run: npm run build`)
  return sectionsOf(name, checker.getSymbolAtLocation(file) ?? fail(`${types} is no module.`), loaded[i])
})
const report = `// The public API. Written by: npm run api\n\n${sections.join("\n\n")}\n`

if (!process.argv.includes("--check")) writeFileSync(REPORT, report)
else if (readFileSync(REPORT, "utf8") !== report) {
  spawnSync("diff", ["-u", REPORT, "-"], { input: report, stdio: ["pipe", "inherit", "inherit"] })
  fail(`The public API has changed. If that is meant, run: npm run api`)
}
