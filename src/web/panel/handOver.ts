// Gives the player a game to take away: as a link, or as a file.
import * as GameRecord from "../../session/records/GameRecord.js"
import { type Child, element } from "../element.js"

/**
 * Copies the link to a game, and gives the message to show. It holds the link too, since a browser may refuse to copy.
 */
export const copyLink = async (fragment: string): Promise<Array<Child>> => {
  const href = new URL(`#${fragment}`, location.href).href
  const link = element("a", { href }, "link to this position")
  try {
    await navigator.clipboard.writeText(href)
    return ["Copied a ", link, "."]
  } catch {
    return ["Here is a ", link, " to copy."]
  }
}

/** Saves the record as a file, and gives the message to show. */
export const download = (record: GameRecord.GameRecord): string => {
  const name = `${record.game}-${record.id}.json`
  const href = URL.createObjectURL(new Blob([GameRecord.toText(record)], { type: "application/json" }))
  element("a", { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return `Exported ${name}, which "gridrules import" reads.`
}
