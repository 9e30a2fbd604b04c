import { orThrow } from "../core/data/codec.js"
import type { Game } from "../core/game/definition.js"
import { check, names, type Options } from "./check.js"
import { explain, type Report } from "./Report.js"

/**
 * Registers a test for each law of a game. `it` is that of `@effect/vitest`, or of any runner in which a test fails by
 * throwing. The games are played once, by the first of these tests to run.
 *
 * @category testing
 */
export const register = (
  it: (name: string, test: () => void) => unknown,
  game: Game,
  options: Options & {
    /** The path of the game's file, for the command that reproduces a failure. By default the game's name. */
    readonly file?: string | undefined
  } = {},
): void => {
  let report: Report | undefined
  for (const name of names(game, options.setup)) {
    it(`${game.name}: ${name}`, () => {
      report ??= orThrow(check(game, options))
      const verdict = report.laws.find((law) => law.name === name)
      if (verdict?.passed === false) throw new Error(explain(verdict, options.file ?? game.name))
    })
  }
}
