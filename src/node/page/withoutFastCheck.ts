// Effect's Schema imports fast-check. A page uses none of it, but reading its 240 files is a fifth of a build's time.
import type { Metafile, Plugin } from "esbuild"

/** Leaves it unread. It is right for a script that `usesFastCheck` finds no use in. */
export const withoutFastCheck: Plugin = {
  name: "without-fast-check",
  setup: (build) => build.onResolve({ filter: /^fast-check$/ }, () => ({ external: true })),
}

/** Whether a script still asks for it. */
export const usesFastCheck = ({ outputs }: Metafile): boolean =>
  Object.values(outputs).some(({ imports }) => imports.some(({ path }) => path === "fast-check"))
