import type { Game } from "../core/game/definition.js"

/**
 * The headings under which a menu or a gallery lists its games, in order, each with the names of its games. A game that
 * is under none comes last, under "More games".
 *
 * @category models
 */
export type Sections = Readonly<Record<string, ReadonlyArray<string>>>

/**
 * The sections that have any of some games. Where no game is in a section, there is one, with no heading.
 *
 * @internal
 */
export const inSections = (
  games: ReadonlyArray<Game>,
  sections: Sections = {},
): Array<readonly [heading: string | undefined, games: ReadonlyArray<Game>]> => {
  const named = Object.entries(sections).map(
    ([heading, names]) => [heading, names.flatMap((name) => games.filter((game) => game.name === name))] as const,
  )
  const others = games.filter((game) => !named.some(([, listed]) => listed.includes(game)))
  const rest = [others.length < games.length ? "More games" : undefined, others] as const
  return [...named, rest].filter(([, listed]) => listed.length > 0)
}
