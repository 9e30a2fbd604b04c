// Tic-tac-toe in the dark. It shows hidden cells, a hidden underlay and hidden moves, and needs nothing more for bots.
//
//   gridrules play examples/variants/phantom-tic-tac-toe.ts --players Ann,bot:hard
import { Change, Declare, Game, Move, Outcome, Position, Rule, Secret } from "gridrules"
import { alternate, CellOccupied, drawWhenStuck, line } from "gridrules/rules"

/** 1 under a mark that the other player has run into. */
const Found = Declare.underlay("found", { label: "run into", color: "yellow" })
const Try = Move.kind("Try", "cell")

const known = Rule.forbid("known", {
  when: (view, { at }) => view.cellAt(at) === view.player || view.under(Found, at) > 0,
  error: (_view, { at }) => new CellOccupied({ message: `${Position.toText(at)} is taken. Choose another cell.` }),
  on: Try,
})

const tryCell = Rule.move(Try, {
  gives: [Found],
  play: (view, { at }) =>
    view.isEmpty(at) ? [Change.put(at, view.player)] : [Change.setUnder(Found, at, 1), Change.moveAgain],
})

const full = Rule.end("full", (view) => (view.positions.some(view.isEmpty) ? undefined : Outcome.draw))

const finder: Secret.Audience<{ at: Position.Position }> = ({ view, at, viewer, owner }) =>
  viewer !== undefined && viewer !== owner && view.under(Found, at) > 0

export default Game.make({
  name: "phantom-tic-tac-toe",
  description: "Three in a row win, but you see only your own marks and those that you run into. Then you move again.",
  size: { rows: 3, columns: 3 },
  sides: { min: 3, max: 5 },
  rules: [
    alternate("X", "O"),
    known,
    tryCell,
    line(3),
    full,
    drawWhenStuck,
    Secret.cover(["X", "O"], null, Secret.owner, finder, Secret.atEnd),
    Secret.hide(Found, finder),
    Secret.hide(Try, Secret.owner),
  ],
})
