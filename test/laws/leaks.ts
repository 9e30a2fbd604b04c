// Games with a planted leak, each with the start of the law that must catch it and what that must name.
import { Change, Declare, Game, GameEvent, Move, Position, Rule, Secret } from "gridrules"
import { minesweeper, ticTacToe } from "gridrules/games"
import { Open } from "gridrules/rules"
import phantom from "../../examples/variants/phantom-tic-tac-toe.js"

const adding = (game: Game.Game, ...add: ReadonlyArray<Rule.Any>) => Game.variant(game, { name: "leaky", add })
const sweeping = (...add: ReadonlyArray<Rule.Any>) => adding(minesweeper, ...add)
const firstMine = (view: Rule.View) => view.positionsOf("mine").at(0) ?? view.positions[0]
const minesSum = (view: Rule.View) => view.positionsOf("mine").reduce((sum, at) => sum + Position.toIndex(at), 0)

export const Sum = Declare.counter("sum")
export const Glow = Declare.underlay("glow")
export const Tick = GameEvent.kind("Tick", "note")
const Dowse = Move.kind("Dowse", "cell")

export const summing = Rule.step("sum", (view) => [Change.set(Sum, minesSum(view))], { gives: [Sum] })
export const glowing = Rule.step("glow", (view) => [Change.setUnder(Glow, firstMine(view), 1)], { gives: [Glow] })
export const ticking = Rule.step("tick", (view) => [Change.note(Tick, firstMine(view))], { gives: [Tick] })

let stashed = 0
const stashing = Rule.make("stash", {
  link: (draft, linker) => {
    const stash = () => void (stashed = minesSum(linker.view()))
    const judge = () => (draft.first === stashed % draft.grid.area ? 1e6 : 0)
    return { start: stash, strategy: { judge } }
  },
})

const LEAK = "two games that differ"

export const LEAKS: ReadonlyArray<readonly [law: string, names: string, game: Game.Game]> = [
  [LEAK, 'counter "sum"', sweeping(summing)],
  [LEAK, 'counter "sum"', sweeping(Rule.atStart(summing))],
  [LEAK, 'underlay "glow"', sweeping(glowing)],
  [LEAK, "list of events", sweeping(ticking)],
  [LEAK, "score", sweeping(Rule.step("pay", (view) => [Change.score(minesSum(view))], { gives: [Declare.score] }))],
  [
    LEAK,
    'list of legal "Dowse" moves',
    sweeping(Rule.move(Dowse, { legal: (view) => [{ at: firstMine(view) }], play: () => [] })),
  ],
  [
    LEAK,
    "refusal of",
    sweeping(
      Rule.forbid("corner", {
        on: Open,
        when: (_, { at }) => Position.isCorner(at),
        error: (view) => ({ _tag: "Corner", message: `Not there, and not ${view.positionsOf("mine").join()}.` }),
      }),
    ),
  ],
  [
    LEAK,
    "list of alerts",
    sweeping(
      Rule.make("alarm", {
        link: (_, linker) => ({ alerts: () => [{ at: Position.toIndex(firstMine(linker.view())), label: "Mind" }] }),
      }),
    ),
  ],
  [LEAK, "bot's choice", sweeping(stashing)],
  [
    LEAK,
    "list of events",
    adding(
      phantom,
      Rule.onCell("echo", (_, at) => [Change.note(Tick, at)], { gives: [Tick] }),
    ),
  ],
  // The marks and the moves are hidden, but a cell that is taken is refused.
  [
    LEAK,
    'list of legal "Place" moves',
    adding(
      ticTacToe,
      Secret.cover(["X", "O"], null, Secret.owner),
      Secret.hide(ticTacToe.parts.moves[0], Secret.owner),
    ),
  ],
  [
    "a world that a rule imagines",
    "board",
    sweeping(Secret.imagine((view) => [Change.put(view.positions[0], "exploded")])),
  ],
]
