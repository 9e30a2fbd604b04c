import { describe, expect, it } from "vitest"
import { Game, State } from "gridrules"
import { played, SEEDS, started, symbols } from "./playing.js"

describe("an ingredient", () => {
  const goals = [{ collect: "i", count: 1 }]

  it("leaves at the lowest cell of its column, holes aside, and what was above it falls", () => {
    const { rows, state, where } = played(["@ . .", "i # %", "o * o", "_ o ~"], "b3-b4", { goals })
    expect([where("Delivered"), state.status]).toEqual([["a3"], "won"])
    expect(rows).toEqual([". . .", ". . .", "@ # %", "_ * ~"])
  })

  it("survives a blast", () => {
    expect(played(["o- * o i", "# o @ %"], "b1-b2").rows).toEqual([". . . i", "# * @ %"])
  })

  it("may be swapped only for a match, even with a colour bomb", () => {
    const start = started(["o i o b", "# o @ i", "@ % * 1"], { refill: false })
    expect(Game.legalMoves(start).map((it) => Game.writeMove(start, it))).toEqual(["b1-b2", "c1-d1"])
  })

  it("leaves only at the exits that are named, and stops at one in mid-fall", () => {
    const board = ["i # i", "o @ %", "o % #", "* o @"]
    expect(played(board, "a4-b4", { exits: ["c4"] }).rows[3]).toBe("i * @")
    expect(played(board, "a4-b4", { exits: ["a2"] }).where("Delivered")).toEqual(["a2"])
  })

  it("waits above a blocked exit until that is cleared", () => {
    const { state, where } = played(["i # @ #", "2 o * o", "_ % o ~"], "c2-c3", {
      boosters: { hammer: 1 },
      goals,
      refill: true,
    })
    expect(where("Delivered")).toEqual([])
    expect(Game.unsafePlayAll(state, "hammer@a2").status).toBe("won")
  })

  it("goes through a portal at the foot of its column, which is no exit", () => {
    const { where } = played(["i # @ _ .", "o * o _ .", "_ o _ _ ."], "b2-b3", { portals: [{ from: "a2", to: "e1" }] })
    expect(where("Delivered")).toEqual(["e3"])
  })
})

describe("a portal", () => {
  const portals = [{ from: "a2", to: "c1" }]

  it("takes the piece on it to its other end, once that is empty", () => {
    const { rows, where } = played(["@ _ o * o", "# _ # o @"], "d1-d2", { portals })
    expect([rows, where("Teleported")]).toEqual([[". _ # . .", "@ _ # * @"], ["a2-c1"]])
  })

  it("lets nothing new drop in at that end", () => {
    const { where } = played(["@ _ o #", "# _ o @", "_ _ * o"], "c3-d3", { portals, refill: true })
    expect(where("Teleported", 1)).toHaveLength(3)
    expect(where("Spawned", 1).filter((at) => !at.startsWith("a"))).toEqual([])
  })

  it("keeps its piece from going down or diagonally", () => {
    const { rows } = played([". 5 5", "@ 5 5", "o * o", "# o #"], "b3-b4", { portals })
    expect(rows[1].split(" ")[0]).toBe("@")
  })

  it("is the only thing that falls into its other end", () => {
    const { rows } = played([". _ _ _ @", "_ _ o * o", "_ _ # o #"], "d2-d3", { portals: [{ from: "a1", to: "e2" }] })
    expect(rows.slice(0, 2)).toEqual([". _ _ _ @", "_ _ . . ."])
  })

  it("cannot keep a piece going round by a slide", () => {
    const { rows } = played(["1 . _ o * o", ". # _ # o @", ". @ _ _ _ _"], "e1-e2", {
      portals: [{ from: "a3", to: "b1" }],
    })
    expect(rows.map((row) => row.slice(0, 3))).toEqual(["1 .", ". #", ". @"])
  })
})

describe("a conveyor", () => {
  const board = ["o * o @", "# o # @", "% # ~ %"]
  const conveyors = [["a3", "b3", "b2"]]

  it("moves each piece on when the move has come to rest, and the cascade goes on", () => {
    const { rows, where } = played(board, "b1-b2", { conveyors })
    expect([rows, where("Cleared", 3)]).toEqual([
      [". . . @", ". . . @", "* % ~ %"],
      ["a2", "b2", "c2"],
    ])
  })

  it("carries gaps and ingredients", () => {
    const { rows, where } = played(["o * o i", "# o @ %"], "b1-b2", { conveyors: [["d1", "d2", "c1"]] })
    expect([where("Delivered"), rows]).toEqual([["d2"], [". . % .", "# * @ ."]])
  })

  it("stands still for a booster, and after the cascade that wins", () => {
    expect(played(board, "hammer@d1", { conveyors, boosters: { hammer: 1 } }).where("Conveyed")).toEqual([])
    expect(played(board, "b1-b2", { conveyors, goals: [{ collect: "o", count: 3 }] }).where("Conveyed")).toEqual([])
  })

  it("can win the level, before a bomb counts down", () => {
    const { state } = played(board.with(2, "% # ~ %:1"), "b1-b2", { conveyors, goals: [{ collect: "#", count: 3 }] })
    expect(state.status).toBe("won")
  })
})

describe("weights", () => {
  const share = (cells: ReadonlyArray<string>, symbol: string) =>
    cells.filter((it) => it === symbol).length / cells.length
  const weights = { red: 3, "*": 0, "#": 0.5 }

  it("hold for the deal", () => {
    const cells = SEEDS.flatMap((seed) => symbols(started(undefined, { weights }, seed)))
    expect(share(cells, "*")).toBe(0)
    expect([share(cells, "o") > 1.5 * share(cells, "@"), share(cells, "#") < 0.75 * share(cells, "@")]).toEqual([
      true,
      true,
    ])
  })

  it("hold for the refill", () => {
    const board = ["b b . . . . . . . .", ...Array<string>(30).fill(". . . . . . . . . .")]
    const { events, state } = played(board, "a1-b1", { refill: true, colors: 6, weights })
    const dropped = events.flatMap(({ _tag, cell }) => (_tag === "Spawned" ? State.kindOf(state, cell).symbol : []))
    expect(share(dropped, "o")).toBeCloseTo(3 / 6.5, 1)
    expect(share(dropped, "*")).toBe(0)
  })

  it("that are all alike change no game", () => {
    expect(symbols(started(undefined, { weights: { o: 1 } }))).toEqual(symbols(started(undefined)))
  })
})

describe("a spawner", () => {
  // Column a is apart from the rest, so only a hammer on a3 refills it.
  const board = ["~ _ ? ? ? ? ?", "* _ ? ? ? ? ?", "~ _ ? ? ? ? ?", "5 _ ? ? ? ? ?", "_ _ ? ? ? ? ?"]
  const level = (spawner: object, rows = board) =>
    started(rows, {
      colors: 6,
      specials: false,
      boosters: { hammer: 9 },
      exits: ["a4"],
      spawners: [{ at: "a1", drops: "i", ...spawner }],
    })
  /** The ingredients after each letter: s for a swap, and h for the hammer. */
  const counts = (start: State.State, script: string) => {
    let state = start
    return Array.from(script, (letter) => {
      state = Game.unsafePlayAll(state, [letter === "h" ? "hammer@a3" : Game.legalMoves(state)[0]])
      return symbols(state).filter((it) => it === "i").length
    }).join("")
  }

  it("is first due after so many moves, and then waits for a refill", () => {
    expect(counts(level({ every: 2 }), "hshssh")).toBe("000001")
  })

  it("drops once, and is due again so many moves later", () => {
    expect(counts(level({ every: 2 }), "sshshsh")).toBe("0011112")
  })

  it("waits while the whole board has enough", () => {
    const rows = board.with(0, "~ _ ? ? i ? ?")
    expect([1, 2].map((most) => counts(level({ most }, rows), "sh"))).toEqual(["11", "12"])
  })

  it("counts timed bombs of every colour and count together", () => {
    const rows = board.with(1, "*:50 _ ? ? ? ? ?")
    const bombs = (most: number) => {
      const start = level({ drops: "?:9", most }, rows)
      return symbols(Game.unsafePlayAll(start, [Game.legalMoves(start)[0], "hammer@a3"])).filter((it) =>
        /^[^?]:9$/.test(it),
      )
    }
    expect([bombs(1).length, bombs(2).length]).toEqual([0, 1])
  })
})
