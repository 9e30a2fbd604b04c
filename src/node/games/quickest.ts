/**
 * Where to load a module from, given its URL. In the command line, `scripts/quickest.ts` takes this file's place, and
 * gives bundles for our own entry points, which load several times as fast as their hundreds of files.
 */
export const quickest = (url: string): string => url
