// The map of an episode: its levels along a winding road.
import { counted } from "../../core/text/wording.js"
import { button, type Child, drawn, element } from "../element.js"
import type { Best } from "./Progress.js"
import type { Stop } from "./stops.js"

/** What the map shows. */
export interface Journey {
  readonly stops: ReadonlyArray<Stop>
  readonly bests: ReadonlyArray<Best | undefined>
  /** How many levels are open. */
  readonly reach: number
}

/** A level's number, and its name if it has one. */
export const headingOf = ({ name }: Stop, index: number): string =>
  `Level ${index + 1}${name === "" ? "" : `: ${name}`}`

/** A best result: the score, or the moves in a game that has none. */
export const bestText = ({ score, moves }: Best): string =>
  score === null ? counted(moves, "move") : score.toLocaleString("en")

/** A row of stars, of which some are lit. */
export const starRow = (earned: number, all: number): Child =>
  all > 0 &&
  element(
    "span",
    { class: "earned", role: "img", "aria-label": `${earned} of ${counted(all, "star")}` },
    ...Array.from({ length: all }, (_, i) => element("i", { "data-lit": i < earned })),
  )

const starsAt = ({ stops, bests }: Journey, index: number): number =>
  Math.min(stops[index].stars, bests[index]?.stars ?? 0)

/** How far the player has come: in stars, or in levels where there are none. */
export const totalOf = (journey: Journey): HTMLElement => {
  const { stops, bests } = journey
  const all = stops.reduce((sum, { stars }) => sum + stars, 0)
  const [done, of, noun] =
    all > 0
      ? [stops.reduce((sum, _, i) => sum + starsAt(journey, i), 0), all, "star"]
      : [bests.filter(Boolean).length, stops.length, "level"]
  return element(
    "p",
    { class: "total", role: "img", "aria-label": `${done} of ${counted(of, noun)}` },
    all > 0 ? starRow(1, 1) : "✓",
    ` ${done} / ${of}`,
  )
}

/** Where a level stands across the map, in hundredths of its width. */
const across = (index: number): number => 50 - 31 * Math.cos((index * Math.PI) / 3)

const roadFrom = (index: number): Element => {
  const [from, to] = [across(index), across(index + 1)]
  return drawn(
    `<svg xmlns="http://www.w3.org/2000/svg" class="road" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">${`<path d="M${from} 0C${from} 60 ${to} 40 ${to} 100"/>`.repeat(2)}</svg>`,
  )
}

const stopOn = (journey: Journey, index: number, enter: (index: number) => void): HTMLElement => {
  const { stops, bests, reach } = journey
  const [stop, best, isLocked] = [stops[index], bests[index], index >= reach]
  const stars = starsAt(journey, index)
  const told = [
    headingOf(stop, index),
    best && `best ${bestText(best)}`,
    isLocked && "locked",
    best && (stop.stars > 0 ? `${stars} of ${counted(stop.stars, "star")}` : "done"),
  ]
  const control = button(undefined, () => enter(index), {
    disabled: isLocked,
    "aria-label": told.filter(Boolean).join(", "),
  })
  const words = [
    stop.name !== "" && element("bdi", {}, stop.name),
    best && element("small", {}, ` Best ${bestText(best)}`),
  ]
  control.append(
    element(
      "span",
      { class: "disc" },
      element("b", {}, String(index + 1)),
      best && (starRow(stars, stop.stars) || element("em")),
    ),
    ...(words.some(Boolean) ? [" ", element("span", { class: "plate" }, ...words)] : []),
  )
  const item = element(
    "li",
    {
      "data-state": isLocked ? "locked" : best ? "won" : "open",
      "data-side": across(index) > 50 ? "right" : "left",
      "data-walked": index + 1 < reach,
    },
    index + 1 < stops.length && roadFrom(index),
    control,
  )
  item.style.setProperty("--across", `${across(index)}%`)
  return item
}

const STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  End: Infinity,
  Home: -Infinity,
}

/** The levels, each a button. Tab reaches the one at `start`, and the arrow keys go along those that are open. */
export const levelMap = (journey: Journey, start: number, enter: (index: number) => void): HTMLElement => {
  const list = element(
    "ol",
    { class: "levels", "aria-label": "Levels" },
    ...journey.stops.map((_, i) => stopOn(journey, i, enter)),
  )
  const controls = Array.from(list.querySelectorAll("button")).slice(0, journey.reach)
  let at = start
  const rove = (index: number): void => {
    at = index
    for (const [i, control] of controls.entries()) control.tabIndex = i === at ? 0 : -1
  }
  for (const [i, control] of controls.entries()) control.addEventListener("focus", () => rove(i))
  list.addEventListener("keydown", (event) => {
    const step = STEPS[event.key]
    if (step === undefined || event.altKey || event.metaKey) return
    event.preventDefault()
    controls[Math.max(0, Math.min(controls.length - 1, at + step))].focus()
  })
  rove(start)
  return list
}
