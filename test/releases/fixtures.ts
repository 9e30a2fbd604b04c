// Each folder here holds what one release wrote, and what was written against it. Never change a file in one.
import type { GameRecord, Series } from "gridrules"
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"

export const RELEASES = ["1.0", "1.1"]

export const pathIn = (release: string, name: string) => fileURLToPath(new URL(`${release}/${name}`, import.meta.url))

export const fileIn = (release: string, name: string) => readFileSync(pathIn(release, name))

interface PageFixture extends Record<"game" | "key" | "save" | "link", string> {
  /** The arguments that the page was served with. */
  readonly serve: ReadonlyArray<string>
}

/** Saves and links as the pages wrote them. */
export const releasedPages = RELEASES.flatMap((release) =>
  (JSON.parse(String(fileIn(release, "pages.json"))) as Array<PageFixture>).map((it) => ({
    ...it,
    release,
    kept: JSON.parse(it.save) as { record: GameRecord.GameRecord; series: Series.Series },
  })),
)
