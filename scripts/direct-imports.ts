// esbuild keeps the whole of a namespace that an index passes on with `export * as`, and only what is used of one that
// is imported directly. So the built rules and games import each of the library's namespaces from its own file.
import { readFileSync, writeFileSync } from "node:fs"
import { posix } from "node:path"
import { builtFiles } from "./built-files.js"

const INDEXES = { gridrules: "dist/src/index.js", "gridrules/rules": "dist/rules/index.js" }

/** The file of each namespace that an index passes on. */
const namespacesIn = (index: string): Array<readonly [name: string, file: string]> =>
  Array.from(readFileSync(index, "utf8").matchAll(/^export \* (?:as (\w+) )?from "(.+)"/gm)).flatMap((found) => {
    const file = posix.join(posix.dirname(index), found[2])
    return found[1] ? [[found[1], file] as const] : namespacesIn(file)
  })

const files = builtFiles("rules", "examples")

for (const [entry, index] of Object.entries(INDEXES)) {
  const namespaces = new Map(namespacesIn(index))
  for (const file of files) {
    const split = (_: string, list: string): string => {
      const names = list.match(/\w+( as \w+)?/g) ?? []
      const others = names.filter((name) => !namespaces.has(name))
      const direct = names.flatMap((name) => {
        const target = namespaces.get(name)
        return target ? `import * as ${name} from "./${posix.relative(posix.dirname(file), target)}";` : []
      })
      return [...direct, ...(others.length > 0 ? [`import { ${others.join(", ")} } from "${entry}";`] : [])].join(" ")
    }
    const imports = new RegExp(`^import \\{([^}]*)\\} from "${entry}";`, "gm")
    writeFileSync(file, readFileSync(file, "utf8").replace(imports, split))
  }
}
