// The exact optimum of dealt candy boards, beside the plain solver, which must agree.
import assert from "node:assert/strict"
import { best, parse } from "./baselines/candySolver.mjs"
import { Game, games, runPromise, Solver, State } from "./library.mjs"
import { median, rounded, timed } from "./measure.mjs"

const BOARDS = 10
const HARD = "@*#o#o@/**oo**@/@o@##*#/*#o*#@*/##*@@#@/@*#*o**/##o@o@o"

const solve = (setup) => runPromise(Solver.solve(Game.unsafeStart(games.candy, setup)))

export const run = async () => {
  await solve({ size: "6x6", seed: 1 })
  const times = []
  for (let seed = 1; seed <= BOARDS; seed++) {
    const board = State.toRows(Game.unsafeStart(games.candy, { size: "6x7", seed })).join("/")
    const ours = await timed(() => solve({ board }))
    const plain = await timed(() => best(parse(board)))
    assert.deepEqual(
      [ours.result.exact, ours.result.score, ours.result.line.length],
      [true, plain.result.score, plain.result.length],
    )
    times.push({ ours: ours.seconds, plain: plain.seconds })
  }
  const total = (who) => times.reduce((sum, time) => sum + time[who], 0)
  const hard = await timed(() => solve({ board: HARD }))
  console.table([
    {
      [`${BOARDS} boards of 6x7, s`]: rounded(total("ours")),
      "× plain, in all": rounded(total("plain") / total("ours")),
      "× plain, median board": rounded(median(times.map(({ ours, plain }) => plain / ours))),
      "the hard 7x7": `${Solver.toText(hard.result)}${hard.result.exact ? "" : ", not exact"}`,
      "its time, s": rounded(hard.seconds),
    },
  ])
}
