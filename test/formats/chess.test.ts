import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { Format, Game, GameRecord } from "gridrules"
import { chess } from "gridrules/games"
import { Laws } from "gridrules/laws"
import * as Rules from "gridrules/rules"
import { execFileSync } from "node:child_process"
import { delimiter } from "node:path"
import { describe, expect, it } from "vitest"
import { outcomeOf, read, startOf } from "./reading.js"

const from = (board: string, moves = "") => Game.unsafePlayAll(Game.unsafeStart(chess, { board }), moves)
const OPEN = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
const CORNERS = "r3k2r/8/8/3pP3/8/8/8/R3K2R"
const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"

describe("FEN", () => {
  it.each([
    [`${CORNERS} w Kq d6 0 12`, `${CORNERS} w Kq d6 0 12`],
    [`\ufeff"${CORNERS}  b - - 7 30"\r\n`, `${CORNERS} b - - 7 30`],
    [CORNERS, `${CORNERS} w KQkq - 0 1`],
    [`${CORNERS} b Q - bm O-O-O; hmvc 4; fmvn 9; id "b 1";`, `${CORNERS} b Q - 4 9`],
    [`${CORNERS} w - - ;D1 20 ;D2 400`, `${CORNERS} w - - 0 1`],
  ])("%j is read", (text, position) => {
    expect(startOf(chess, text)).toBe(position)
  })

  it.each([
    ["4k3/8/8/8/8/8/4K3 w - - 0 1", "7 ranks"],
    ["4k3/8/8/7/8/8/8/4K3 w - - 0 1", "Rank 5 of the FEN has 7 squares"],
    [`${CORNERS} x KQkq - 0 1`, "The FEN ends in"],
    [`${CORNERS} w HAha - 0 1`, "The FEN ends in"],
    [`${CORNERS} w - - 0 1 e6 d4`, "The FEN ends in"],
    [`${CORNERS} w - - 0 1 Ra2`, "The FEN ends in"],
    [`${CORNERS} w - d5 0 1`, "No pawn can just have passed d5"],
    [`${CORNERS} w - -\n${CORNERS} b - -`, "one line"],
    ["4k3/8/8/8/8/8/8/4KZ2 w - - 0 1", '"Z"'],
  ])("%j is refused", (text, message) => {
    expect(startOf(chess, text)).toContain(message)
  })

  it("drops a right to castle that the board cannot have, and says so", () => {
    const state = from("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1")
    expect(Game.writePosition(state)).toContain(" w K - ")
    expect(Game.warnings(state)).toEqual([expect.stringContaining("right Q is dropped")])
  })

  it("names an en passant square, and counts it for repetition, only if the capture is legal", () => {
    const [pinned, free] = ["4r1k1", "r5k1"].map((rank) => from(`${rank}/3p4/8/4P3/8/8/8/4K1N1 b - - 0 1`, "d5"))
    expect([pinned, free].map((it) => Game.writePosition(it)?.split(" ")[3])).toEqual(["-", "d6"])
    const twice = "Nf3 Kh8 Ng1 Kg8 Nf3 Kh8 Ng1 Kg8"
    expect([pinned, free].map((it) => Game.unsafePlayAll(it, twice).status)).toEqual(["draw", "playing"])
    expect(from("4r1k1/8/8/3pP3/8/8/8/4K1N1 w - d6 0 2", twice).status).toBe("draw")
  })

  it("says who would move in a finished game", () => {
    expect(Game.writePosition(from("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#"))).toBe("R6k/8/6K1/8/8/8/8/8 b - - 100 80")
    expect(Game.writePosition(from("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"))).toBe("7k/5Q2/6K1/8/8/8/8/8 b - - 1 1")
  })

  it.each([
    ["k4b2/8/8/8/8/8/6p1/2B4K", "draw"],
    ["k7/8/8/8/8/4B3/6p1/2B4K", "draw"],
    ["k1b5/8/8/8/8/8/6p1/2B4K", "playing"],
    ["k7/8/8/8/8/8/6p1/1NN4K", "playing"],
    ["k4b2/8/8/8/8/8/6p1/2N4K", "playing"],
  ])("%s after Kxg2 is %s", (ranks, status) => {
    expect(from(`${ranks} w - - 0 1`, "Kxg2").status).toBe(status)
  })

  it("is stored whole", () => {
    const board = `${CORNERS} b Kq - 5 12`
    const { record, state } = Either.getOrThrow(GameRecord.make(chess, { board, moves: "O-O-O" }))
    expect(record.start).toEqual({ size: "8x8", first: "Black", board: [board] })
    expect(Equal.equals(Either.getOrThrow(GameRecord.replay(record, chess)).state, state)).toBe(true)
  })
})

describe("SAN", () => {
  const meaning = (board: string, text: string) =>
    Either.match(Game.trace(from(board), text), {
      onLeft: ({ _tag, message }) => `${_tag}: ${message}`,
      onRight: ({ move, state }) => Game.writeMove(state, move),
    })
  const TWO_TAKERS = "6k1/8/8/8/8/2n5/1P1B4/6K1 w - - 0 1"
  const BUSY = "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6 0 1"

  it.each([
    [TWO_TAKERS, "bxc3", "b2-c3"],
    [TWO_TAKERS, "Bxc3", "d2-c3"],
    [TWO_TAKERS, "B2-C3", "b2-c3"],
    [TWO_TAKERS, "BXC3", "could be"],
    [TWO_TAKERS, "c3", "InvalidMove"],
    [TWO_TAKERS, "be3", "InvalidMove"],
    [BUSY, "Ne2", "could be c3-e2 or g3-e2"],
    [BUSY, "Nge2!?", "g3-e2"],
    [BUSY, "Ngf5", "g3-f5"],
    [BUSY, "Ng3-f5", "g3-f5"],
    [BUSY, "♘f5", "g3-f5"],
    [BUSY, "nf5", "g3-f5"],
    [BUSY, "R1a3", "a1-a3"],
    [BUSY, "exd6 e.p.", "e5-d6"],
    [BUSY, "0-0", "e1-g1"],
    [BUSY, "O-O-O", "e1-c1"],
    [BUSY, "e1g1", "e1-g1"],
    [BUSY, "bxa8=N", "b7-a8=N"],
    [BUSY, "b7b8b", "b7-b8=B"],
    [BUSY, "b8(Q)+", "b7-b8=Q"],
    [BUSY, "b8", "could be"],
    [BUSY, "e6=Q", "InvalidMove"],
    [BUSY, "Black:e6", "NotYourTurn"],
    [BUSY, "e5-e9", "OutOfBounds"],
    ["4r2k/8/8/8/8/8/4N3/N3K3 w - - 0 1", "Nc3", "InCheck"],
    ["4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "no right to castle"],
  ])("in %s, %s is %s", (board, text, expected) => {
    expect(meaning(board, text)).toContain(expected)
  })

  it("writes no more than it must", () => {
    const state = from("8/2k5/8/8/4Q2Q/8/8/K6Q w - - 0 1")
    const written = ["e4-e1", "h4-e1", "h1-e1", "h4-h7", "a1-a2"].map((it) =>
      Game.notateMove(state, Either.getOrThrow(Game.readMove(state, it))),
    )
    expect(written).toEqual(["Qee1", "Qh4e1", "Q1e1", "Qhh7+", "Ka2"])
  })
})

describe("PGN", () => {
  it.each([
    "e2-e4 e7e5 2. Nf3",
    "e2-e4; e7-e5; g1-f3",
    "1.e4 e5 +- 2.Nf3 *",
    "1. e2 - e4, e7 - e5 2) g1 - f3",
    "1. e4 ; d4 is good too\n1... e5 2. Nf3",
    "position startpos moves e2e4 e7e5 g1f3",
    '\ufeff[Event "The "big" one"]\r\n[Site "C:\\"]\r\n\r\n1. e4 {[%clk 0:03:00] ; (} 1… e5 $1 2. Nf3 !? += ½–½\r\n',
    'My games\n\n[Event "?"]\n% skipped\n1. e4 (1. d4 {)} d5 (1... f5 1-0)) e5 ; Nc3\n2. Nf3 1-0 {resigns}\n\nSent by Ann',
    `[SetUp "1"]\n[FEN "${OPEN}"]\n*`,
  ])("%j is read", (text) => {
    expect(outcomeOf(chess, text)).toBe(OPEN)
  })

  it.each([
    ['[Event "?"]\n\n1. e4 e5\n2. Nf4 *', "Game 1, move 3 (Nf4), line 4: "],
    ["1. e4 e5\n2. Nf3 {never closed", "line 2: A comment opens"],
    ["1. e4 (1. d4 d5\ne5", "line 1: A side line opens"],
    ["1. e4 e5 ) 2. Nf3", "closes nothing"],
    ["1. e4 -- 2. d4", '"--" is not a move'],
    ["1. e4 e5; 2. Nf3", "would be a comment"],
    ["1. e4 e5\n\n1. d4 d5", "several games"],
    ['[Event "?"\n1. e4', "A tag is written"],
    ['[Variant "Atomic"] 1. e4', 'a game of "Atomic"'],
    ['[Event "?"]\n[FEN "8/8 w - -"]\n1. e4', "Game 1, line 1: The FEN has 2 ranks"],
    [`1. e4 ${"(".repeat(1_000_000)}`, "more than 100 deep"],
    [`1. ${"e4 ".repeat(1_000_000)}`, "at most 20000 moves"],
    [`1. e4 ${"(d4)".repeat(200_000)}`, "at most 500000 words"],
  ])("a bad one is refused: %#", (text, message) => {
    expect(outcomeOf(chess, text)).toContain(message)
  })

  it("warns of moves that a comment or a gap may have taken", () => {
    expect(read(chess, "1. e4 ; e5\nc5").warnings).toEqual([expect.stringContaining("are a comment")])
    expect(read(chess, "1. e4 e5 3. Bc4").warnings).toEqual([expect.stringContaining("3 follows 1")])
    expect(read(chess, '[Result "1-0"] 1. f3 e5 2. g4 Qh4#').warnings).toEqual([expect.stringContaining("White won")])
  })

  it("reads each game of a collection, though one has lost the end of a comment", () => {
    const file = '[White "Ann"]\n1. e4 {good\n\n[White "Bob"]\n1. d4 {fine} *\n[White "?"]\n1. e5'
    const games = Array.from(Format.readGames(chess, file), (it) =>
      Either.match(it, { onLeft: ({ message }) => message.split(":")[0], onRight: ({ names }) => names?.White }),
    )
    expect(games).toEqual(["Game 1, move 2, line 2", "Bob", "Game 3, move 1 (e5), line 7"])
  })

  it("plays on past a draw that players may decline, unless the draws were asked for", () => {
    expect(read(chess, SHUFFLE).state.status).toBe("draw")
    expect(read(chess, `${SHUFFLE} e4`).state.game.options).toEqual({ draws: false })
    expect(read(chess, `${SHUFFLE} 1-0`).state.status).toBe("playing")
    expect(outcomeOf(chess, `${SHUFFLE} e4`, { setup: { options: { draws: true } } })).toContain("The game is over")
  })

  it("is not played from another start than its own", () => {
    const file = `[FEN "${OPEN}"] 2... Nc6`
    expect(Either.isRight(Game.playAll(from(OPEN), file))).toBe(true)
    expect(() => Game.unsafePlayAll(Game.unsafeStart(chess, { first: "Black" }), file)).toThrow("a start of its own")
    expect(outcomeOf(chess, file, { setup: { board: CORNERS } })).toContain("no other board")
  })

  it("warns of a result that the moves or the tags belie, and keeps one that was agreed", () => {
    expect(read(chess, "1. f3 e5 2. g4 Qh4# 1/2-1/2").warnings.join()).toContain("drawn, but by the rules Black wins")
    expect(read(chess, '[Result "1-0"] 1. e4 0-1').warnings.join()).toContain("Result tag says 1-0")
    const agreed = read(chess, '[Result "1/2-1/2"] 1. e4 *')
    expect([agreed.warnings, Either.getOrThrow(Format.writeGame(agreed, "pgn")).slice(-8)]).toEqual([[], "1/2-1/2\n"])
  })

  it.each([
    ["1. e4 e5 2. Nf3 3. Nc6", "two moves"],
    ["1. e4 {open e5 2. Nf3 {shut} Nc6", "lost its }"],
    ['[White "Ann"] 1. e4 e5 ; all on one line 2. Nf3 Nc6 1-0', "are a comment"],
    ['[SetUp "1"] 1. e4 *', "no FEN"],
    ['[White "Ann"] 12. Nf3 *', "no FEN"],
    ['[Result "1-0"] 1. e4 e5', "cut short"],
    ['[PlyCount "40"] 1. e4 e5', "cut short"],
  ])("warns that %s may have lost something", (file, why) => expect(read(chess, file).warnings.join()).toContain(why))

  it("does not take another language's piece for a pawn's file", () => {
    for (const moves of ["Cc3", "e4 e5 Dd4", "f4 e5 Fxe5"]) expect(outcomeOf(chess, moves)).toContain("no piece")
    expect(outcomeOf(chess, "E4 D5 EXD5")).toBe(outcomeOf(chess, "e4 d5 exd5"))
  })

  it("keeps a name as text", () => {
    const names = { White: 'Ann "]\n[Result "0-1"] \\', Black: "{Bob};" }
    const file = Either.getOrThrow(Format.writeGame({ ...read(chess, "e4"), names }, "pgn"))
    expect(read(chess, file)).toMatchObject({
      names: { ...names, White: names.White.replace("\n", " ") },
      winner: undefined,
    })
  })

  it("is accepted by pgn-extract, which writes the same moves and reaches the same position", () => {
    const boards = [undefined, `${CORNERS} w KQkq d6 0 12`, "8/PPP4k/8/8/8/8/4Kppp/8 b - - 0 40"]
    const env = { ...process.env, PATH: [process.env.PATH, "/usr/games"].join(delimiter) }
    for (const [seed, board] of [...boards, ...boards, ...boards].entries()) {
      const start = Game.unsafeStart(chess, { board })
      const traces: Array<Game.Trace> = []
      let state = start
      while (state.status === "playing" && traces.length < 150) {
        const legal = Game.legalMoves(state)
        const made = Either.getOrThrow(Game.trace(state, legal[((seed + 3) * (traces.length + 7) ** 2) % legal.length]))
        traces.push(made)
        state = made.state
      }
      const input = Either.getOrThrow(Format.writeGame({ start, traces, names: { White: 'Ann "A" \\' } }, "pgn"))
      const output = execFileSync("pgn-extract", ["-s", "-F", "--nofauxep", "-w", "9999"], {
        input,
        env,
        encoding: "utf8",
      })
      const movesOf = (file: string) =>
        file
          .replace(/^\[.*|\{.*\}/gm, "")
          .trim()
          .split(/\s+/)
      expect(movesOf(output)).toEqual(movesOf(input))
      expect(output).toContain(Game.writePosition(state))
      expect(outcomeOf(chess, input)).toBe(Game.writePosition(state))
    }
  })
})

describe("a game with other pieces", () => {
  const { army, compass, diagonal, empty, enemy, forward, forwardDiagonal, leap, orthogonal, ride, step } = Rules
  const pieces = army(["White", "Black"], {
    king: step(compass),
    ferz: step(diagonal),
    rook: ride(orthogonal),
    alfil: leap(2, 2),
    knight: leap(1, 2),
    pawn: [step(forward, { onto: empty }), step(forwardDiagonal, { onto: enemy })],
  })
  const board = [Rules.chessboard, Rules.layout("rnakfanr/pppppppp/8/8/8/8/PPPPPPPP/RNAKFANR")]
  const shatranj = Game.make({
    name: "shatranj",
    size: "8x8",
    formats: [Rules.fen, Rules.san, Rules.pgn],
    rules: [...board, pieces, Rules.promote("pawn", Rules.farRow, "ferz"), Rules.royal("king"), Rules.loseWhenStuck],
  })

  it("gets FEN, SAN and PGN by naming them", () => {
    const game = read(shatranj, '[FEN "7k/P7/8/8/8/8/8/2AKF3 w - - 0 1"] 1. a8=F Kh7 2. Aa3 Kh8 3. Ff2')
    const file = Either.getOrThrow(Format.writeGame(game, "pgn"))
    expect(file).toContain('[Variant "shatranj"]')
    expect(file).toContain("1. a8=F Kh7 2. Aa3 Kh8 3. Ff2 *")
    expect(outcomeOf(shatranj, file)).toBe("F6k/8/8/8/8/A7/5F2/3K4 b - - 0 1")
    expect(outcomeOf(chess, file)).toContain("not of chess")
  })

  it("keeps them in a variant", () => {
    expect(outcomeOf(Game.variant(chess, { name: "mine" }), "1. e4 e5 2. Nf3")).toBe(OPEN)
  })

  it("has a format that loses something found by the laws", () => {
    const forgetful: Format.Format = { ...Rules.fen, writeBoard: (state) => Rules.fen.writeBoard?.(state, "White") }
    const brokenIn = (game: Game.Game) =>
      Either.getOrThrow(Laws.check(game, { runs: 1 })).laws.flatMap(({ name, passed }) => (passed ? [] : name))
    expect(brokenIn(shatranj)).toEqual([])
    expect(brokenIn(Game.variant(shatranj, { name: "lossy", formats: [forgetful] }))).toEqual([
      "positions and moves survive the game's formats",
    ])
  })
})
