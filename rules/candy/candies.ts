import { type Cell, Rule } from "gridrules"
import { deal } from "../matching/deal.js"
import * as Candy from "./Candy.js"

/**
 * The cells are `Candy`, and the four colours are dealt. A special candy is just one more kind that matches its own,
 * until a rule such as `rowSnapper` gives it a power.
 *
 * @category cells
 */
export const candies = (): Rule.Rule<Cell.Kind<Candy.Candy, "."> | Cell.Kind<Candy.Candy>> =>
  Rule.all("candies", [Rule.cells(...Candy.kinds), deal])
