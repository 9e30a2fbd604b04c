import type { Metafile } from "esbuild"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

/** The licence of each package that has code in some bundles. */
export const licencesOf = (bundles: ReadonlyArray<Metafile>): string => {
  const inputs = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap((it) => Object.entries(it.inputs)))
  const folders = inputs.flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput > 0 ? (/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []) : [],
  )
  const notices = [...new Set(folders)].sort().map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8").trim())
    return [`${manifest.name} ${manifest.version} (${manifest.license})`, ...texts].join("\n\n")
  })
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`
}
