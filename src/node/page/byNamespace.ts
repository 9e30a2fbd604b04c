// esbuild keeps the whole of a namespace that an index passes on with `export * as`, and only what is used of one that
// is imported directly. So the library's own rules and games are compiled as if they imported each directly.
import { escape } from "effect/RegExp"
import type { Plugin } from "esbuild"
import { readFileSync } from "node:fs"
import { dirname, extname, join } from "node:path"

/** Rewrites the imports of the module `index`, by the name "gridrules", in the files of some folders. */
export const byNamespace = (index: string, folders: ReadonlyArray<string>): Plugin => ({
  name: "by-namespace",
  setup: (build) => {
    const exported = readFileSync(index, "utf8").matchAll(/^export \* as (\w+) from "(.+)\.js"/gm)
    const modules = new Map(
      Array.from(exported, ([, name, path]) => [name, join(dirname(index), path + extname(index))]),
    )
    const split = (_: string, list: string): string => {
      const names = list.split(",").map((name) => name.trim())
      const direct = names.flatMap((name) =>
        modules.has(name) ? `import * as ${name} from ${JSON.stringify(modules.get(name))};` : [],
      )
      return `${direct.join("")}import { ${names.filter((name) => !modules.has(name)).join()} } from "gridrules"`
    }
    build.onLoad({ filter: new RegExp(`^(${folders.map(escape).join("|")}).*\\.[jt]s$`) }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^import \{([^}]*)\} from "gridrules"/gm, split),
      loader: "default",
    }))
  },
})
