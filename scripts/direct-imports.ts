// The rules and the games import the library by its entry points, as a user's do. Built, they import each name from its
// own file. esbuild would otherwise keep the whole of every namespace that they use, and loading one game would load all
// of the library.
import { readFileSync, writeFileSync } from "node:fs"
import { posix } from "node:path"
import { builtFiles } from "./built-files.js"

const INDEXES = { gridrules: "dist/src/index.js", "gridrules/rules": "dist/rules/index.js" }

/** What a module exports: each name, the clause that imports it, and the file to import it from. */
const exportsOf = (file: string): Array<readonly [name: string, clause: string, file: string]> => {
  const text = readFileSync(file, "utf8")
  const own = Array.from(
    text.matchAll(/^export (?:class|const) (\w+)/gm),
    ([, name]) => [name, `{ ${name} }`, file] as const,
  )
  const passed = Array.from(text.matchAll(/^export (.+) from "(.+)"/gm)).flatMap(([, clause, path]) => {
    const target = posix.join(posix.dirname(file), path)
    if (clause === "*") return exportsOf(target)
    if (clause.startsWith("* as ")) return [[clause.slice("* as ".length), clause, target] as const]
    return (clause.match(/\w+/g) ?? []).map((name) => [name, `{ ${name} }`, target] as const)
  })
  return [...own, ...passed]
}

for (const [entry, index] of Object.entries(INDEXES)) {
  const places = new Map(exportsOf(index).map(([name, ...place]) => [name, place]))
  const imports = new RegExp(`^import \\{([^}]*)\\} from "${entry}";`, "gm")
  for (const file of builtFiles("rules", "examples")) {
    const direct = (name: string): string => {
      // A name that is imported under another keeps to the index.
      const [clause, target] = places.get(name) ?? [`{ ${name} }`, index]
      return `import ${clause} from "./${posix.relative(posix.dirname(file), target)}";`
    }
    const split = (_: string, list: string): string => (list.match(/\w+( as \w+)?/g) ?? []).map(direct).join(" ")
    writeFileSync(file, readFileSync(file, "utf8").replace(imports, split))
  }
}
