import { Cell, Rule } from "gridrules"
import { deal } from "../matching/deal.js"

const LOOKS: ReadonlyArray<Cell.Look> = [
  { shape: "disc", color: "red" },
  { shape: "square", color: "green" },
  { shape: "diamond", color: "blue" },
  { shape: "triangle", color: "yellow" },
  { shape: "hexagon", color: "purple" },
  { shape: "drop", color: "orange" },
  { shape: "heart", color: "pink" },
  { shape: "star", color: "teal" },
]

/**
 * Plain pieces in up to eight colours, which are the numbers from 0, dealt over the whole board.
 *
 * @category cells
 */
export const colors = (count: number): Rule.Rule<Cell.Kind<number>> =>
  Rule.all("colors", [
    Rule.make("cells", {
      gives: LOOKS.slice(0, count).map((look, color) =>
        Cell.kind(color, { look, label: look.color, traits: ["dealt"] }),
      ),
      link: (_, linker) => {
        if (!Number.isInteger(count) || count < 1 || count > LOOKS.length) {
          linker.refuse(`"colors" was given ${count}: use a whole number from 1 to ${LOOKS.length}.`)
        }
        return []
      },
    }),
    deal,
  ])
