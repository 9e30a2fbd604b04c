import { Declare, Rule } from "gridrules"

/**
 * Nobody may take a move back. Without this rule, a person can do so in a solo game, and against a bot.
 *
 * @category turns
 */
export const movesAreFinal: Rule.Rule<typeof Declare.final> = Rule.make("movesAreFinal", { gives: [Declare.final] })
