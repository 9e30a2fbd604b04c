import { Cell, Declare, Game, Move, Rule } from "gridrules"
import { match3 } from "gridrules/games"

const Net = Declare.underlay("net", {
  label: "Net",
  about: "It lies over a candy.",
  cover: { picture: [{ d: "M0 0 100 100M100 0 0 100", stroke: "light" }] },
})
const Snip = Move.kind("Snip", "cell")
const Snips = Declare.counter("snips", { label: "Shears", initial: 2, stockOf: Snip, about: "They cut a net." })
const Seed = Cell.kind("seed", { symbol: "s", about: "It grows.", look: { shape: "drop", color: "green", badge: "3" } })

const wind = Declare.sign.of({
  name: "wind",
  label: "Wind",
  about: "It blows <here>.",
  symbol: "→",
  look: { picture: [{ d: "M35 85 50 97 65 85", stroke: "#fff" }] },
  ground: { shape: "tile", color: "teal" },
  posts: ({ size }) => [{ at: size.positions[3], toward: "left", tag: "W", detail: "to the west" }],
})

const netting = Rule.make("netting", {
  gives: [Net, Snips, Seed],
  says: [wind, Declare.stars.of([50, 500, 5000]), Declare.tip.of({ label: "Spring", about: "All is well." })],
  link: (draft, linker) => ({
    start: () => {
      for (const layers of [1, 2]) draft.setUnder(linker.plane(Net), layers + 3, layers)
      return undefined
    },
  }),
})

/** A game that uses every way of showing something, with no built-in mechanic behind it. */
export const garden = Game.variant(match3, { name: "garden", add: [netting] })

export const BED = { board: ["o * o @", "# o @ s"], options: { refill: false } }
