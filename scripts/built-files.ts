import { readdirSync } from "node:fs"

/** The modules that `tsc` has written to some folders of `dist`, with forward slashes. */
export const builtFiles = (...folders: ReadonlyArray<string>): Array<string> =>
  folders
    .flatMap((folder) =>
      readdirSync(`dist/${folder}`, { recursive: true, encoding: "utf8" }).map((it) => `dist/${folder}/${it}`),
    )
    .filter((file) => file.endsWith(".js"))
    .map((file) => file.replaceAll("\\", "/"))
