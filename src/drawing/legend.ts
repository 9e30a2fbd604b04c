import * as Arr from "effect/Array"
import * as Declare from "../core/data/declarations/Declare.js"
import * as State from "../core/game/State.js"
import { kindsOf, postsOf } from "./fittings.js"

/** What a terminal puts around a piece that has a cover. */
export const COVERED = "{}"

type Subject = { readonly [K in keyof Declare.Tip]?: Declare.Tip[K] | undefined }

const subjectsOf = (state: State.State): Array<Subject> => {
  const { cells, underlays } = state.game.parts
  const present = new Set(kindsOf(state))
  return [
    ...cells.filter((kind) => present.has(kind)),
    ...underlays
      .filter((it) => Array.from(State.underlay(state, it)).some((depth) => depth > 0))
      .map(({ label, about, color, cover }): Subject => {
        const look = { color, ...(cover ?? { shape: "tile" as const }) }
        return { label, about, look, symbol: cover && Array.from(COVERED).join(" ") }
      }),
    ...postsOf(state).map(({ sign, color = sign.look.color }) => {
      const picture = sign.look.picture && [...(sign.ground?.picture ?? []), ...sign.look.picture]
      return { ...sign, look: { ...sign.look, color, picture } }
    }),
  ]
}

const isTip = (it: Subject): it is Declare.Tip => it.label !== undefined && it.about !== undefined

/** What the rules explain of all that is on some boards of one game, and then of the game itself. Each sentence once. */
export const tipsOf = (...states: readonly [State.State, ...Array<State.State>]): Array<Declare.Tip> => {
  const { facts, counters } = states[0].game.parts
  const tips = Declare.tip.in(facts)
  // A tip stands for the things that have its sentence, and keeps its place whether they are there or not.
  const things = states.flatMap(subjectsOf).filter(({ about }) => tips.every((it) => it.about !== about))
  const all = [...things, ...tips, ...counters].filter(isTip)
  return Arr.dedupeWith(all, (a, b) => a.about === b.about).map((it) => ({
    ...it,
    label: it.label.charAt(0).toUpperCase() + it.label.slice(1),
  }))
}
