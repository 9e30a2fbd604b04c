// A table always has the controls for secrets, although most games never show them.
import type { Metafile, Plugin } from "esbuild"

/** All that a `Blind` does in a game with no secret. */
const STAND_IN = `export class Blind {
  element = ""
  screen = { seen: (snapshot) => snapshot, viewerOf() {} }
  obstacle() {}
  show() {}
  follow() {}
  takes() {}
}`

/** Leaves the hand-over and the flags out. It is right for a script that `keepsSecrets` finds none in. */
export const withoutSecrets: Plugin = {
  name: "without-secrets",
  setup: (build) => build.onLoad({ filter: /src.web.table.Blind\.[jt]s$/ }, () => ({ contents: STAND_IN })),
}

/** Whether a rule in a script can hide anything. */
export const keepsSecrets = ({ outputs }: Metafile): boolean =>
  Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .some(([path, { bytesInOutput }]) => /src.secrets.Veil\.[jt]s$/.test(path) && bytesInOutput > 0)
