// Runs compiled snippets one after another in one plain Node process, which loads Effect only once.
import { deepStrictEqual } from "node:assert"
import { readFileSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import process from "node:process"
import { pathToFileURL } from "node:url"
import { isDeepStrictEqual } from "node:util"

const [list, results] = process.argv.slice(2)
const outcomes = {}

for (const path of JSON.parse(readFileSync(list, "utf8"))) {
  const reached = new Set()
  globalThis.claim = (number, actual, expected) => {
    reached.add(number)
    // Effect's arrays and structs have prototypes of their own, which a copy loses.
    if (!isDeepStrictEqual(actual, expected)) deepStrictEqual(globalThis.structuredClone(actual), expected)
  }
  process.chdir(dirname(path))
  process.exitCode = undefined
  outcomes[path] = await import(pathToFileURL(path).href).then(
    () => ({ claims: reached.size }),
    (error) => ({ error: String(error) }),
  )
  writeFileSync(results, JSON.stringify(outcomes))
}
process.exit(0)
