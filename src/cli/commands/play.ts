import { type Action, type CliCommand, command, lazily } from "../command.js"
import { playFlags } from "../stored/storedFlags.js"

export const play: CliCommand = command(
  "play",
  "Play at the terminal",
  playFlags,
  lazily(async () => (await import("../play/play.js")).play),
)

/** What `gridrules` alone does on a terminal. */
export const menu: Action = lazily(async () => (await import("../play/menu.js")).menu)((name) => play.run([name]))
