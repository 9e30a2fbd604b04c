import { Game } from "gridrules"
import { alternate, drawWhenStuck, drop, gravity, line } from "gridrules/rules"

export default Game.make({
  name: "connect-three",
  size: { rows: 3, columns: 4 },
  rules: [alternate("X", "O"), drop(), gravity(), line(3), drawWhenStuck],
})
