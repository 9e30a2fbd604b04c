import { Schema } from "effect"
import { Game } from "gridrules"
import { ticTacToe } from "gridrules/games"
import { expect, it } from "vitest"
import { parseSettings } from "../../src/cli/input/parseSettings.js"
import { right } from "../playing.js"

const options = Schema.Struct({
  flag: Schema.optional(Schema.NullOr(Schema.Boolean)),
  text: Schema.optional(Schema.NullOr(Schema.String)),
  either: Schema.optional(Schema.Union(Schema.Boolean, Schema.Number)),
})
const game = Game.family(options, () => ticTacToe)

it.for([
  ["flag=1", { flag: true }],
  ["text=1", { text: "1" }],
  ["text=null", { text: null }],
  ["either=1", { either: 1 }],
  ["either=true", { either: true }],
] as const)("%s is read as its option's one type, or else as JSON", ([setting, expected]) => {
  expect(right(parseSettings(game, [setting]))).toEqual(expected)
})
