import { expect, it } from "@effect/vitest"
import { Schema } from "effect"
import { Cell, Change, Game, Move, Rule, State } from "gridrules"
import { games, match3 } from "gridrules/games"
import { colors, gravity, pop } from "gridrules/rules"
import type { Machine } from "../../../src/core/engine/Machine.js"
import { NO_MOVE } from "../../../src/core/engine/draft/packedMove.js"
import { Random } from "../../../src/core/engine/draft/Random.js"
import { commit, machineFor } from "../../../src/core/game/machines.js"

// So small a board is shuffled often.
const cramped = Game.unsafeStart(match3, { size: "4x4", options: { colors: 6, moves: 60 } })
const starts = [...games.map((game) => Game.unsafeStart(game, { seed: 1 })), cramped].map((state) => ({
  name: `${state.game.name} on ${String(state.board.size)}`,
  state,
}))

const counted = ({ cells, counts }: Pick<Rule.Draft, "cells" | "counts">) =>
  counts.map((_, code) => cells.filter((it) => it === code).length)

it.for(starts)("the counts of $name follow its cells, as moves are made, taken back and restored", ({ state }) => {
  const [machine, random] = [machineFor(state), new Random(1)]
  const { draft } = machine
  let plies = 0
  for (; plies < 20 && draft.ending === 0; plies++) {
    machine.play(machine.randomMove(random))
    expect(draft.counts).toEqual(counted(draft))
  }
  const last = draft.snapshot()
  for (; plies > 0; plies--) {
    draft.undo()
    expect(draft.counts).toEqual(counted(draft))
  }
  draft.restore(last)
  expect(draft.counts).toEqual(counted(draft))
})

it("the counts forget a deal that was refused", () => {
  const Rock = Cell.kind("R", { symbol: "R" })
  const seen: Array<Array<number>> = []
  const rock = Rule.step("rock", (view) => [Change.put(view.pick(view.positions), "R")])
  const cornered = Rule.ensure("cornered", {
    that: (view) => view.cellAt(view.positions[0]) === "R",
    error: () => ({ _tag: "No", message: "No." }),
  })
  const census = Rule.make("census", {
    link: (draft) => ({
      step: () => void seen.push(Array.from(counted(draft), (count, code) => count - draft.counts[code])),
    }),
  })
  const rules = [colors(2), Rule.cells(Rock), Rule.atStart(rock, census, cornered), pop(), gravity()]
  Game.unsafeStart(Game.make({ name: "rocky", size: { rows: 4, columns: 4 }, rules }))
  expect(seen.length).toBeGreaterThan(1)
  expect(new Set(seen.flat())).toEqual(new Set([0]))
})

it.for(starts)("picking the next move of $name while making one gives the same game as two steps", ({ state }) => {
  const playOut = (step: (machine: Machine, move: number, random: Random) => number) => {
    const [machine, random] = [machineFor(state), new Random(2)]
    const moves = [machine.randomMove(random)]
    while (moves.length < 300 && moves.at(-1) !== NO_MOVE) moves.push(step(machine, moves[moves.length - 1], random))
    return {
      moves: moves.map((it) => it !== NO_MOVE && Move.toText(machine.view.moveOf(it))),
      end: Schema.encodeSync(State.schema(state.game))(commit(state.pool, machine)),
    }
  }
  const inTwoSteps = playOut((machine, move, random) => {
    machine.advance(move)
    return machine.draft.ending === 0 ? machine.randomMove(random) : NO_MOVE
  })
  expect(playOut((machine, move, random) => machine.advanceAndPick(move, random))).toEqual(inTwoSteps)
})
