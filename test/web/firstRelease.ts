// Saves and links as the page of version 1.0.0 wrote them, each with the arguments that it was served with.
import type { GameRecord, Series } from "gridrules"
import { readFileSync } from "node:fs"

interface Fixture extends Record<"game" | "key" | "save" | "link", string> {
  readonly serve: ReadonlyArray<string>
}

const fixtures = JSON.parse(readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8")) as Array<Fixture>

export const firstRelease = fixtures.map((it) => ({
  ...it,
  kept: JSON.parse(it.save) as { record: GameRecord.GameRecord; series: Series.Series },
}))
