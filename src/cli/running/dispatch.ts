import * as Effect from "effect/Effect"
import { createRequire } from "node:module"
import { invalidOption } from "../../core/data/invalidOption.js"
import { listed, quote, suggestion } from "../../core/text/wording.js"
import { allGames } from "../Catalogue.js"
import type { Action } from "./command.js"
import { commands, menu } from "../commands/index.js"
import { programHelp } from "./help.js"
import { print } from "../output/output.js"

const help = Effect.suspend(() => print(programHelp(commands.map((it) => [it.synopsis(), it.summary]))))

const version = Effect.suspend(() => {
  // The package's own manifest has a version.
  const manifest = createRequire(import.meta.url)("gridrules/package.json") as { readonly version: string }
  return print(manifest.version)
})

const unknownCommand = (name: string): Action =>
  Effect.flatMap(allGames, (games) => {
    const names = commands.map((it) => it.name)
    const guess = games.some((game) => game.name === name) ? ` Did you mean "play ${name}"?` : suggestion(name, names)
    const problem = name.startsWith("-")
      ? `A command must come before ${quote(name)}.`
      : `There is no command ${quote(name)}.${guess}`
    return invalidOption(`${problem} Choose ${listed(names, "or")}.`)
  })

const isHelp = (word: string): boolean => word === "--help" || word === "-h"

/** Does what the words after `gridrules` ask. */
export const dispatch = (words: ReadonlyArray<string>): Action => {
  if (words.length === 0) return process.stdin.isTTY && process.stdout.isTTY ? menu : help
  const [name, ...rest] = words
  if (name === "--version" || name === "-v") return version
  const asksHelp = name === "help" || isHelp(name)
  const chosen = commands.find((it) => it.name === (asksHelp ? rest.at(0) : name))
  if (chosen === undefined) return asksHelp ? help : unknownCommand(name)
  return asksHelp || rest.some(isHelp) ? print(chosen.help()) : chosen.run(rest)
}
