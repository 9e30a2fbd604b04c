import { expect, it } from "@effect/vitest"
import { Game } from "gridrules"
import { sameGame } from "gridrules/games"
import { Random } from "../../src/core/engine/draft/Random.js"
import { machineFor } from "../../src/core/game/machines.js"
import { decide } from "../../src/search/bots/decide.js"
import { finish } from "../../src/search/work.js"

it.for(["mcts", "perfect"] as const)("%s leaves the position as it was, though its time is up at once", (name) => {
  const machine = machineFor(Game.unsafeStart(sameGame, { size: "60x60" }))
  const before = JSON.stringify(machine.draft.snapshot())
  const { move } = finish(decide(machine, { name, seconds: 1e-9 }, new Random(), 2 ** 24))
  expect([JSON.stringify(machine.draft.snapshot()) === before, machine.allows(move)]).toEqual([true, true])
})
