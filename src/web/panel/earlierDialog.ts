import * as Either from "effect/Either"
import type { Parts } from "../../core/data/declarations/Parts.js"
import { counted } from "../../core/text/wording.js"
import * as Series from "../../session/series/Series.js"
import { button, element, problem } from "../element.js"
import { explain } from "../faults.js"
import type { Change } from "../../session/changes.js"
import type { Sitting } from "../table/losses.js"
import type { Attempt } from "../table/rounds.js"
import { MOST_GAMES } from "../table/Shelf.js"
import { showDialog } from "./dialog.js"
import { download } from "./handOver.js"
import { nameOf } from "./narration.js"

const titleOf = (parts: Parts, { record, series }: Sitting): string => {
  const { options, start, players } = record
  if (players.length === 1) return typeof options.name === "string" ? options.name : start.size
  return Series.tallyIn(series, record.series.round)
    .map((line) => nameOf(parts, line) + (series.results.length > 0 ? ` ${line.won}` : ""))
    .join(" – ")
}

const detailsOf = ({ record: { moves, result, players, startedAt }, series }: Sitting): string =>
  [
    counted(moves.length, "move"),
    result.status === "playing" ? "unfinished" : "finished",
    ...(players.length === 1 ? result.scores.map((score) => counted(score, "point")) : []),
    ...(players.length === 1 && series.results.length > 0
      ? [`tally of ${counted(series.results.length, "game")}`]
      : []),
    new Date(startedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  ].join(" · ")

/** Lists the games that others have replaced, each to be brought back or exported. */
export const showEarlier = (
  parent: Element,
  parts: Parts,
  games: ReadonlyArray<Sitting>,
  reopen: (sitting: Sitting) => Attempt,
  apply: (change: Change) => void,
): void => {
  const refusal = problem()
  const bringBack = (sitting: Sitting): void => {
    const attempt = reopen(sitting)
    if (Either.isLeft(attempt)) return void (refusal.textContent = explain(attempt.left))
    dialog.close()
    apply(attempt.right)
  }
  const rows = games.map((sitting) =>
    element(
      "li",
      {},
      element("p", {}, element("bdi", {}, titleOf(parts, sitting)), element("small", {}, detailsOf(sitting))),
      button("Bring back", () => bringBack(sitting)),
      button("Export", () => void download(sitting.record)),
    ),
  )
  const about = `A game comes back with its tally, and this one is kept in turn. There is room for ${MOST_GAMES}.`
  const dialog = showDialog(
    parent,
    "Earlier games",
    [element("p", { class: "about" }, about), element("ul", { class: "earlier" }, ...rows)],
    [refusal, button("Close", () => dialog.close())],
  )
}
