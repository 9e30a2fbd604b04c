import { describe, it } from "@effect/vitest"
import { games } from "gridrules/games"
import { Laws } from "gridrules/laws"
import ataxx from "../../examples/variants/ataxx.js"
import barredCenter from "../../examples/variants/barred-center.js"
import battleship from "../../examples/variants/battleship.js"
import breakthrough from "../../examples/variants/breakthrough.js"
import connect6 from "../../examples/variants/connect6.js"
import fallingMarks from "../../examples/variants/falling-marks.js"
import international from "../../examples/variants/international-draughts.js"
import lightsOut from "../../examples/variants/lights-out.js"
import orderAndChaos from "../../examples/variants/order-and-chaos.js"
import pente from "../../examples/variants/pente.js"
import phantom from "../../examples/variants/phantom-tic-tac-toe.js"
import sidewaysCandy from "../../examples/variants/sideways-candy.js"
import threePlayers from "../../examples/variants/three-players.js"
import threes from "../../examples/variants/threes.js"
import yavalath from "../../examples/variants/yavalath.js"

describe("every game keeps every law", () => {
  for (const game of [
    ...games,
    ataxx,
    barredCenter,
    battleship,
    breakthrough,
    connect6,
    fallingMarks,
    international,
    lightsOut,
    orderAndChaos,
    pente,
    phantom,
    sidewaysCandy,
    threePlayers,
    threes,
    yavalath,
  ]) {
    Laws.register(it, game, { runs: 5 })
  }
})
