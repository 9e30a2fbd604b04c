// Threes. It shows tiles that slide by one cell, a table of merges, and a bag whose next tile shows.
//
//   gridrules play examples/variants/threes.ts
import { Game } from "gridrules"
import { behindSlide, glide, Merged, mustChange, numbers, score, slide, spawnFromBag } from "gridrules/rules"

const tiles = numbers([1, 2, ...Array.from({ length: 14 }, (_, i) => 3 * 2 ** i)])
const merges = (a: number, b: number): number | undefined => (a + b === 3 || (a === b && a >= 3) ? a + b : undefined)
const newTile = spawnFromBag([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3], { into: behindSlide, dealt: 9 })

export default Game.make({
  name: "threes",
  description: "Slide all the tiles by one cell. 1 and 2 make 3, and equal tiles from 3 up merge and score their sum.",
  size: { rows: 4, columns: 4 },
  rules: [tiles, slide((to) => [glide(to, { most: 1, merges })]), mustChange, newTile, score(Merged)],
})
