// Runs every benchmark, or those named: npm run bench -- playouts mcts
import { cpus } from "node:os"

const ALL = [
  "publicPlay",
  "playouts",
  "pieces",
  "groups",
  "mcts",
  "strength",
  "winning",
  "secrets",
  "scaling",
  "candy",
  "connectFour",
  "sameGame",
  "processes",
  "storage",
  "longGame",
  "largeInput",
  "rooms",
  "size",
  "engines",
]

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL
const unknown = wanted.find((name) => !ALL.includes(name))
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". They are: ${ALL.join(", ")}.`)
  process.exit(1)
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const name of wanted) {
  console.log(`\n${name}`)
  await (await import(`./${name}.mjs`)).run()
}
