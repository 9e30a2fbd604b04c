import { type CliCommand, command, lazily } from "../command.js"
import { hostFlags } from "../host/hostFlags.js"

export const host: CliCommand = command(
  "host",
  "Serve rooms, in which friends play over a link",
  hostFlags,
  lazily(async () => (await import("../host/host.js")).host),
)
