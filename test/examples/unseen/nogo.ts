// NoGo: no move may capture or be suicide, and a player with no move loses.
import { Game, Rule } from "gridrules"
import { alternate, captureSurrounded, goBoard, loseWhenStuck, noSuicide, place, Prisoners } from "gridrules/rules"

const noCapture = Rule.ensure("noCapture", {
  that: (view) => view.count(Prisoners) === 0,
  error: () => ({ _tag: "Capture", message: "No move may capture." }),
})

export default Game.make({
  name: "nogo",
  size: "9x9",
  rules: [goBoard, alternate("X", "O"), place(), captureSurrounded, noSuicide, noCapture, loseWhenStuck],
})
