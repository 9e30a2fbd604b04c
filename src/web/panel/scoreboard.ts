import * as Option from "effect/Option"
import type { Counter } from "../../core/data/declarations/Declare.js"
import { seenCount } from "../../core/game/views/secrecy.js"
import * as State from "../../core/game/State.js"
import { counted } from "../../core/text/wording.js"
import * as Series from "../../session/series/Series.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { pieceOf } from "../../drawing/names.js"
import { starsOf } from "../../drawing/stars.js"
import { type Child, element, icon } from "../element.js"
import { nameOf, shownCounters } from "./narration.js"

/** With this many moves left or fewer, the number warns. */
const FEW_MOVES = 3

const figure = (name: string, label: string, value: ReadonlyArray<Child>, mood?: string | false): HTMLElement =>
  element(
    "div",
    { class: "figure", "data-figure": name, "data-mood": mood },
    element("span", { class: "label" }, label),
    " ",
    element("b", {}, ...value),
  )

const counterFigure = (state: State.State, counter: Counter): HTMLElement => {
  const { name, label = name, role, look } = counter
  const value = seenCount(state, counter)
  if (value === null) return figure(name, label, ["?"])
  const isMet = role === "goal" && value <= 0
  const mood = isMet ? "met" : role === "budget" && value <= FEW_MOVES && "low"
  const text = isMet ? element("span", { role: "img", "aria-label": "done" }, "✓") : value.toLocaleString("en")
  return figure(name, label, [look && icon({ look, symbol: "", label }), text], mood)
}

/** A bar that the score fills, with each star at its place. */
const starBar = (state: State.State): Child => {
  const stars = starsOf(state)
  if (stars === undefined) return undefined
  const { scores, earned, next } = stars
  const share = (score: number): string => `${100 * Math.min(1, score / Math.max(1, ...scores))}%`
  const marks = scores.map((score, i) => {
    const mark = element("i", { "data-earned": i < earned, title: score.toLocaleString("en") }, i < earned ? "★" : "☆")
    mark.style.left = share(score)
    return mark
  })
  const words = `${earned} of ${counted(scores.length, "star")}${next === undefined ? "" : `, the next at ${next} points`}`
  const bar = element("div", { class: "stars", role: "img", "aria-label": words, title: words }, ...marks)
  bar.style.setProperty("--filled", share(State.score(state)))
  return bar
}

const playerCard = (state: State.State, line: Series.TallyLine, counters: ReadonlyArray<Counter>): HTMLElement => {
  const { parts } = state.game
  const piece = pieceOf(parts, line.mark)
  const isActive = Option.contains(state.turn, line.mark) || Option.contains(State.winner(state), line.mark)
  const own = counters.map((counter) => `${counter.label}\u00a0${seenCount(state, counter, line.mark) ?? "?"}`)
  return element(
    "div",
    { class: "player", "data-player": line.mark, "data-active": isActive },
    piece && icon(piece),
    element(
      "span",
      { class: "who" },
      element("bdi", {}, nameOf(parts, line)),
      " ",
      ...[counted(line.won, "win"), ...own].map((words) => element("span", { class: "label" }, words, " ")),
    ),
    parts.hasScore && element("b", {}, String(State.score(state, line.mark))),
  )
}

/** The players with their wins, the scores, and each counter that has a label. */
export const scoreboard = ({ state, series, record }: Snapshot): Array<Child> => {
  const { parts } = state.game
  const isSolo = parts.players.length === 1
  const shown = shownCounters(parts)
  const own = shown.filter(({ perPlayer }) => perPlayer && !isSolo)
  return [
    ...(isSolo ? [] : Series.tallyIn(series, record.series.round).map((line) => playerCard(state, line, own))),
    isSolo && parts.hasScore && figure("score", "Score", [State.score(state).toLocaleString("en")]),
    ...shown.filter((counter) => !own.includes(counter)).map((counter) => counterFigure(state, counter)),
    starBar(state),
  ]
}

/** What the players' cards leave unsaid of a series. Nothing, until a round has been finished. */
export const tallyOf = ({ series, record }: Snapshot): string => {
  const [{ best, played, won, drawn }] = Series.tally(series)
  const words =
    record.players.length === 1
      ? [counted(played, "game"), won > 0 && `${won} won`, best !== null && `best ${best.toLocaleString("en")}`]
      : [`Round ${record.series.round}`, drawn > 0 && counted(drawn, "draw")]
  return played > 0 ? words.filter(Boolean).join(" · ") : ""
}
