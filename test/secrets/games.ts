// Games that the vocabulary was not made for.
import { Cell, Change, Declare, Game, Move, Outcome, Position, Rule, Secret } from "gridrules"
import { chess } from "gridrules/games"
import * as R from "gridrules/rules"

const shuffled = <A>(items: ReadonlyArray<A>, view: Rule.StepView) => {
  const all = [...items]
  for (let i = all.length - 1; i > 0; i--) {
    const j = view.random(i + 1)
    ;[all[i], all[j]] = [all[j], all[i]]
  }
  return all
}

const FACES = ["a", "b", "c", "d"]
const Up = Declare.underlay("up")
const Flip = Move.kind("Flip", "cell")
const upIn = (view: Rule.View) => view.positions.filter((at) => view.under(Up, at) > 0)

/** Memory. What a player knows is only in the moves so far, since the cards are turned down again. */
export const memory = Game.make({
  name: "memory",
  size: "2x4",
  rules: [
    Rule.cells(...[...FACES, "#"].map((face) => Cell.kind(face))),
    Rule.atStart(
      Rule.step("deal", (view) => {
        const cards = shuffled([...FACES, ...FACES], view)
        return view.positions.slice(0, 8).map((at, i) => Change.put(at, cards[i]))
      }),
    ),
    Rule.move(Flip, {
      gives: [Up, Declare.score],
      legal: (view) =>
        view.positions
          .filter((at) => !view.isEmpty(at) && (upIn(view).length === 2 || view.under(Up, at) === 0))
          .map((at) => ({ at })),
      play: (view, { at }) => {
        const up = upIn(view)
        const down = up.map((it) => Change.setUnder(Up, it, 0))
        if (up.length !== 1) return [...down, Change.setUnder(Up, at, 1)]
        if (view.cellAt(up[0]) !== view.cellAt(at)) return [Change.setUnder(Up, at, 1)]
        return [...down, Change.remove(at), Change.remove(up[0]), Change.score(1)]
      },
    }),
    R.moveBudget(30),
    R.winWhenEmpty,
    Secret.cover(FACES, "#", ({ view, at }) => view.under(Up, at) > 0),
  ],
})

const Code = Declare.counter("code", { label: "Code" })
export const Right = Declare.counter("right")
const Guess = Move.kind("Guess", "cell")

/** Mastermind, with a code of two digits: a row and a column. A guess is told how many of them it has right. */
export const mastermind = Game.make({
  name: "mastermind",
  size: "4x4",
  rules: [
    Rule.atEveryStart(
      Rule.step("code", (view) => [Change.set(Code, view.random(view.positions.length))], { gives: [Code] }),
    ),
    Rule.move(Guess, {
      gives: [Right],
      play: (view, { at }) => {
        const code = view.positions[view.count(Code)]
        return [Change.set(Right, Number(code.row === at.row) + Number(code.column === at.column))]
      },
    }),
    Rule.end("cracked", (view) => (view.count(Right) === 2 ? Outcome.won(Outcome.SOLO) : undefined)),
    R.moveBudget(6),
    Secret.hide(Code, Secret.atEnd),
    Secret.tell(Right),
  ],
})

/** Stratego in small: everyone sees where the pieces go, but not which they are. The flag must be taken. */
export const stratego = Game.make({
  name: "stratego",
  size: "4x4",
  sides: { min: 4, max: 4 },
  rules: [
    R.takeTurns(["Red", "Blue"]),
    Rule.cells(
      ...["F", "S", "R"].map((it) => Cell.kind(it, { owner: "Red" })),
      ...["f", "s", "b"].map((it) => Cell.kind(it, { owner: "Blue" })),
    ),
    Rule.atStart(
      Rule.step("deal", (view) =>
        [...shuffled(["f", "s", "s", "s"], view), ...shuffled(["F", "S", "S", "S"], view)].map((piece, i) =>
          Change.put(view.positions[i < 4 ? i : i + 8], piece),
        ),
      ),
    ),
    Rule.move(Move.kind("March", "fromTo"), {
      legal: (view) =>
        view.positionsOf(view.player === "Red" ? "S" : "s").flatMap((from) =>
          Position.neighbors(from)
            .filter((to) => view.kindAt(to).owner !== view.player)
            .map((to) => ({ from, to })),
        ),
      play: (_, { from, to }) => [Change.move(from, to)],
    }),
    Rule.end("flag", (view) =>
      view.positionsOf("F").length + view.positionsOf("f").length < 2 ? Outcome.won(view.player) : undefined,
    ),
    R.loseWhenStuck,
    Secret.cover(["F", "S"], "R", Secret.owner),
    Secret.cover(["f", "s"], "b", Secret.owner),
  ],
})

const Fog = Cell.kind("fog", { symbol: "~" })
const [March] = chess.parts.moves

/** Chess in a fog: a player sees only the cells on and beside their own pieces. Its rules are all fast ones. */
export const foggyChess = Game.variant(chess, {
  name: "foggy-chess",
  add: [
    Rule.cells(Fog),
    Secret.cover(
      () => true,
      Fog,
      Secret.owner,
      ({ view, at, viewer }) =>
        viewer !== undefined && Position.around(at).some((it) => view.kindAt(it).owner === viewer),
    ),
    Secret.hide(March, Secret.owner),
    Secret.tell(March),
  ],
})
