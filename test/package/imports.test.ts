import { build } from "esbuild"
import { readFileSync } from "node:fs"
import { isBuiltin } from "node:module"
import { dirname, join, normalize } from "node:path"
import ts from "typescript"
import { describe, expect, it } from "vitest"
import lock from "../../package-lock.json" with { type: "json" }
import manifest from "../../package.json" with { type: "json" }
import { filesIn } from "../docs/snippets.js"

const entries = new Map<string, string>(
  Object.entries(manifest.exports).flatMap(([path, target]) =>
    typeof target === "string" ? [] : [[`gridrules${path.slice(1)}`, normalize(target["gridrules-source"])] as const],
  ),
)

const imports = new Map(
  filesIn(["src", "rules", "examples"], ".ts").map((path) => [
    path,
    ts.preProcessFile(readFileSync(path, "utf8")).importedFiles.map(({ fileName }) => fileName),
  ]),
)

const ownImportsOf = (path: string) =>
  (imports.get(path) ?? []).flatMap((name) =>
    name.startsWith(".") ? join(dirname(path), name.replace(/\.js$/, ".ts")) : (entries.get(name) ?? []),
  )

const cyclesIn = (nodes: Iterable<string>, next: (node: string) => ReadonlyArray<string>) => {
  const [done, cycles] = [new Set<string>(), new Array<string>()]
  const visit = (node: string, trail: ReadonlyArray<string>) => {
    if (trail.includes(node)) cycles.push([...trail.slice(trail.indexOf(node)), node].join(" → "))
    else if (!done.has(node)) for (const target of new Set(next(node))) visit(target, [...trail, node])
    done.add(node)
  }
  for (const node of nodes) visit(node, [])
  return cycles
}

describe("imports", () => {
  it("would be found if they made a cycle", () => {
    expect(cyclesIn(["a"], (node) => ({ a: ["b", "c"], b: ["c"], c: ["a"] })[node] ?? [])).toEqual(["a → b → c → a"])
  })

  it("make no cycle, even of types", () => {
    expect(cyclesIn(imports.keys(), ownImportsOf)).toEqual([])
  })

  it.each(["gridrules", "gridrules/rules", "gridrules/games", "gridrules/laws", "gridrules/web"])(
    "of %s need nothing from Node",
    async (entry) => {
      const options = { bundle: true, write: false, platform: "browser", format: "esm", logLevel: "silent" } as const
      const { errors } = await build({
        ...options,
        entryPoints: [entries.get(entry) ?? entry],
        conditions: ["gridrules-source"],
      })
      expect(errors).toEqual([])
    },
  )
})

describe("dependencies", () => {
  const vendored = filesIn(["src/vendored"], ".ts")
  const packageOf = (name: string) => name.split("/", name.startsWith("@") ? 2 : 1).join("/")
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })
  const imported = new Set(
    Array.from(imports)
      .flatMap(([path, names]) => (vendored.includes(path) ? [] : names))
      .filter((name) => !name.startsWith(".") && !isBuiltin(name))
      .map(packageOf),
  )
  const locked: Partial<Record<string, object>> = lock.packages

  it("include every package that the source imports", () => {
    expect([...imported].filter((name) => name !== manifest.name && !declared.includes(name))).toEqual([])
  })

  it("leave out the packages that the build bundles", () => {
    const bundled = vendored.flatMap((path) => imports.get(path) ?? []).map(packageOf)
    expect(bundled).toContain("linkedom")
    for (const name of bundled) {
      expect(manifest.devDependencies).toHaveProperty([name])
      expect(declared).not.toContain(name)
    }
  })

  it("are each imported, or are the peer of one that is", () => {
    const peers = [...imported].flatMap((name) => {
      const entry = locked[`node_modules/${name}`] ?? {}
      return "peerDependencies" in entry ? Object.keys(entry.peerDependencies as object) : []
    })
    expect(declared.filter((name) => !imported.has(name) && !peers.includes(name))).toEqual([])
  })

  it("leave effect to the user, so that there is one copy", () => {
    expect(manifest.peerDependencies).toHaveProperty("effect")
    expect(manifest.dependencies).not.toHaveProperty("effect")
  })

  it("are locked with no registry's address", () => {
    expect(Object.keys(locked).filter((path) => "resolved" in (locked[path] ?? {}))).toEqual([])
  })
})
