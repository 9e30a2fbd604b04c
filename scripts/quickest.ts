// Takes the place of src/node/games/quickest.ts in the bundles of dist/bin.

/** The entry points that game files and workers import, by the names of their bundles. */
export const BUNDLED = { core: "gridrules", rules: "gridrules/rules", games: "gridrules/games" }

export const quickest = (url: string): string => {
  const [name] = Object.entries(BUNDLED).find(([, entry]) => import.meta.resolve(entry) === url) ?? []
  return name === undefined ? url : new URL(`./${name}.js`, import.meta.url).href
}
