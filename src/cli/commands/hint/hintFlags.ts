import * as Options from "@effect/cli/Options"
import { json, memory, text } from "../../input/flags.js"
import { positionFlags } from "../../input/position.js"

export const hintFlags = {
  ...positionFlags,
  bot: Options.withDefault(
    text("bot", "BOT", "Such as bot:strong:5s or ./my-bot.ts; bot:strong by default"),
    "bot:strong",
  ),
  memory,
  json,
}
