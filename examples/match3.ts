import { Game, Rule } from "gridrules"
import { blockers, bombSwap, colorBomb, holes, jelly, Level, pairings, pairSwap, pieces } from "gridrules/rules"
import { clear, Cleared, fillDiagonally, gravity, match, moveBudget, mustMatch, refill, score } from "gridrules/rules"
import { shuffleWhenStuck, striped, swap, winOnGoals, wrapped } from "gridrules/rules"

const description = "Swap two neighbours to line up three of a kind. Meet the level's goals before the moves run out."

/** Match-3 levels: special candies, jelly, blockers, holes and goals. Its options are those of a level file. */
export const match3 = Game.family(Level.schema, (level) => {
  const births = { births: level.specials }
  const moves = Rule.all("moves", [swap(), Rule.anyOf(mustMatch, bombSwap, pairSwap)])
  const specials = Rule.all("specials", [colorBomb(births), wrapped(births), striped(births), pairings])
  const damage = Rule.all("damage", [blockers, ...(level.jelly ? [jelly(level.jelly)] : [])])
  const fall = Rule.all("fall", [Rule.untilStable(gravity(), Rule.onlyIf(level.refill, refill()), fillDiagonally)])
  const points = score(Cleared, (_, step) => 20 * step)
  const cascade = Rule.all("cascade", [Rule.untilStable(match(3), specials, clear, damage, points, fall)])
  const endings = [Level.goals(level), winOnGoals, moveBudget(level.moves), Rule.onlyIf(level.refill, shuffleWhenStuck)]
  const rules = [pieces(level.colors), holes, moves, cascade, ...endings]
  return Game.make({ name: "match3", description, size: Level.size(level), rules })
})
