// When the compiler writes the declarations of a user's game, it must name types such as `Game.Game`. It cannot reach
// one that stands inside an `export * as` module (error TS2742), but it can reach a flat alias. So each entry point gets
// a file of aliases such as `Game_Game`, which users' declarations then import from `gridrules/types/…`.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { posix } from "node:path"
import ts from "typescript"
import manifest from "../package.json" with { type: "json" }

const FOLDER = "dist/types"

const statementsOf = (file: string): ReadonlyArray<ts.Statement> =>
  ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest).statements

const targetOf = (file: string, { moduleSpecifier }: ts.ExportDeclaration): string | undefined =>
  moduleSpecifier && ts.isStringLiteral(moduleSpecifier)
    ? posix.join(posix.dirname(file), moduleSpecifier.text.replace(/\.js$/, ".d.ts"))
    : undefined

const specifier = (folder: string, file: string): string => posix.relative(folder, file).replace(/\.d\.ts$/, ".js")

const typesIn = (file: string): Array<string> =>
  statementsOf(file).flatMap((it) => {
    if (ts.isInterfaceDeclaration(it) || ts.isTypeAliasDeclaration(it) || ts.isClassDeclaration(it)) {
      return it.name && it.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ? [it.name.text] : []
    }
    if (!ts.isExportDeclaration(it) || !it.exportClause || !ts.isNamedExports(it.exportClause)) return []
    return it.exportClause.elements.filter(({ isTypeOnly }) => isTypeOnly || it.isTypeOnly).map(({ name }) => name.text)
  })

const aliasesIn = (file: string): Array<string> =>
  statementsOf(file)
    .filter(ts.isExportDeclaration)
    .flatMap((it) => {
      const [target, clause] = [targetOf(file, it), it.exportClause]
      if (target === undefined || (clause && !ts.isNamespaceExport(clause))) return []
      if (clause === undefined) return aliasesIn(target)
      const aliases = typesIn(target).map((name) => `${name} as ${clause.name.text}_${name}`)
      return `export type { ${aliases.join(", ")} } from "${specifier(FOLDER, target)}"\n`
    })

mkdirSync(FOLDER, { recursive: true })
for (const [path, target] of Object.entries(manifest.exports)) {
  const aliases = typeof target === "string" ? [] : aliasesIn(target.types)
  if (typeof target === "string" || aliases.length === 0) continue
  const file = `${FOLDER}/${path.slice(2) || "core"}.d.ts`
  writeFileSync(file, aliases.join(""))
  // The compiler looks only in files that something has loaded.
  const loading = `import "${specifier(posix.dirname(target.types), file)}";\n`
  if (!readFileSync(target.types, "utf8").includes(loading)) appendFileSync(target.types, loading)
}
