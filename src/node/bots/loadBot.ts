import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { guestMove } from "../../session/guest.js"
import type { Player } from "../../session/Player.js"
import type { BotFile } from "./botFile.js"
import { startBot } from "./botHost.js"
import type { InvalidBotFile } from "../errors.js"
import type { GameSource } from "../games/gameSource.js"

/**
 * The bot in a file, as a player for sessions of the game that `source` stands for. It forfeits a round in which it
 * throws, runs out of time or plays illegally. Closing the scope ends its process, and all that this has started.
 *
 * @category bots
 */
export const loadBot = (bot: BotFile, source: GameSource): Effect.Effect<Player, InvalidBotFile, Scope> =>
  Effect.map(startBot(bot, source), (consult) => ({ move: (turn) => guestMove(consult, turn) }))
