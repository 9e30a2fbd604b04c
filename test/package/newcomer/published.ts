// What an author might publish. Every type here is inferred, so the compiler must find a name for it.
import { Cell, Declare, Game, GameOption, Move, Rule, Session, Solver } from "gridrules"
import { candy, match3 } from "gridrules/games"
import { Laws } from "gridrules/laws"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
import game from "./game.js"

export const options = GameOption.all({ length: GameOption.integer(3, { min: 2, max: 5 }) })
export const rules = [alternate("X", "O"), place(), drawWhenStuck]
export const family = Game.family(options, ({ length }) =>
  Game.make({ name: "family", size: "5x5", rules: [...rules, line(length)] }),
)
export const declared = [Cell.kind("mine"), Move.kind("Tap", "cell"), Declare.counter("taps"), Declare.facet("wind")]
export const kit = Rule.kit(game)
export const idle = kit.step("idle", () => [])
export const sweeter = Game.variant(candy, { name: "sweeter", add: [idle] })
export const level = Game.variant(match3, { name: "level", add: [idle] })
export const state = Game.start(game)
export const moves = Game.legalMoves(Game.unsafeStart(game))
export const solving = Solver.solve(Game.unsafeStart(game))
export const session = Session.make(game)
export const report = () => Laws.check(game)
