import { Game, Rule } from "gridrules"
import { blockers, bombSwap, colorBomb, holes, jelly, Level, pairings, pairSwap, pieces } from "gridrules/rules"
import { clear, Cleared, fillDiagonally, gravity, match, moveBudget, mustMatch, refill, score } from "gridrules/rules"
import { shuffleWhenStuck, striped, swap, winOnGoals, wrapped } from "gridrules/rules"

const description = "Swap two neighbours to line up three of a kind. Meet the level's goals before the moves run out."

/** Match-3 levels: special candies, obstacles, boosters and goals. Its options are those of a level file. */
export const match3 = Game.family(Level.schemaV2, (level) => {
  const [births, m] = [{ births: level.specials }, Level.mechanics(level)]
  const moves = Rule.all("moves", [swap(), Rule.anyOf(mustMatch, bombSwap, pairSwap, m.squareSwap)])
  const specials = Rule.all("specials", [colorBomb(births), wrapped(births), striped(births), pairings, m.fish])
  const damage = Rule.all("damage", [blockers, ...(level.jelly ? [jelly(level.jelly)] : []), m.cages, m.chocolate])
  const drops = [gravity(), m.ingredients, m.spawners, Rule.onlyIf(level.refill, refill()), fillDiagonally]
  const hits = [match(3), specials, m.boosters, m.finale, clear, damage, score(Cleared, (_, step) => 20 * step)]
  const cascade = [Rule.untilStable(...hits, Rule.all("fall", [Rule.untilStable(...drops)]), m.conveyors)]
  const ends = [m.stars, winOnGoals, m.timedBombs, moveBudget(level.moves), Rule.onlyIf(level.refill, shuffleWhenStuck)]
  const rules = [pieces(level.colors), holes, m.setup, moves, Rule.all("cascade", cascade), Level.goals(level), ...ends]
  return Game.make({ name: "match3", description, size: Level.size(level), rules })
})
