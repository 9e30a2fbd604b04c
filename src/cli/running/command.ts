import * as CliConfig from "@effect/cli/CliConfig"
import * as Command from "@effect/cli/Command"
import * as CommandDescriptor from "@effect/cli/CommandDescriptor"
import * as FileSystem from "@effect/platform/FileSystem"
import * as Path from "@effect/platform/Path"
import * as Terminal from "@effect/platform/Terminal"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Scope } from "effect/Scope"
import type { Simplify } from "effect/Types"
import { InvalidOption, type Refusal } from "../../core/data/errors.js"
import { arrange, type Parameter, parametersOf } from "./arguments.js"
import type { LazyCatalogue } from "../Catalogue.js"
import { commandHelp, paragraphsOf, synopsis } from "./help.js"

/** What a command does. Its error is reported for it, and its scope is closed before that. */
export type Action = Effect.Effect<void, Refusal, LazyCatalogue | Scope>

/** The values of some flags and arguments. */
export type Values<Config extends Command.Command.Config> = Simplify<Command.Command.ParseConfig<Config>>

/** A command, whatever its flags. */
export interface CliCommand {
  readonly name: string
  readonly summary: string
  readonly synopsis: () => string
  readonly help: () => ReadonlyArray<string>
  /** Runs it on the words that follow its name. */
  readonly run: (words: ReadonlyArray<string>) => Action
}

/** Loads a command's work only when it runs, so that no other command pays for it at start-up. */
export const lazily =
  <V>(load: () => Promise<(values: V) => Action>) =>
  (values: V): Action =>
    Effect.flatMap(Effect.promise(load), (work) => work(values))

const config = CliConfig.make({ showBuiltIns: false, showTypes: false, isCaseSensitive: true, autoCorrectLimit: 0 })

/** The parser asks for these, but only flags that read files or prompt use them, and we declare none. */
const unusedServices = Layer.mergeAll(FileSystem.layerNoop({}), Path.layer, Layer.mock(Terminal.Terminal, {}))

/** Declares a command. `summary` is a line for the help, with no full stop. */
export const command = <const Config extends Command.Command.Config>(
  name: string,
  summary: string,
  flags: Config,
  action: (values: Values<Config>) => Action,
): CliCommand => {
  const declared = (): Command.Command<string, never, never, Values<Config>> => Command.make(name, flags)
  // The usage starts with the command's own name.
  const parameters = (): Array<Parameter> => parametersOf(Command.getUsage(declared())).slice(1)
  return {
    name,
    summary,
    synopsis: () => synopsis(name, parameters()),
    help: () => commandHelp(name, summary, parameters(), Command.getHelp(declared(), config)),
    run: (words) =>
      Effect.gen(function* () {
        const arranged = yield* arrange(name, parameters(), words)
        const parsed = yield* CommandDescriptor.parse(declared().descriptor, [name, ...arranged], config).pipe(
          Effect.provide(unusedServices),
          Effect.mapError(({ error }) => new InvalidOption({ message: paragraphsOf(error).join(" ") })),
        )
        if (parsed._tag === "UserDefined") yield* action(parsed.value)
      }),
  }
}
