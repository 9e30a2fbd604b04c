import { describe, expect, it } from "@effect/vitest"
import { Schema } from "effect"
import { BoardSize, Game, Move, Position, type Rule, State, Tiling } from "gridrules"
import { candy, chess, hex, sokoban, twentyFortyEight } from "gridrules/games"
import * as R from "gridrules/rules"
import yavalath from "../../examples/variants/yavalath.js"
import { after, decisive, left, legal, refusal, right, rows, winner } from "../playing.js"

const on = (size: string, ...rules: ReadonlyArray<Rule.Any>): Game.Game => Game.make({ name: "test", size, rules })
const placing = (size: string, tiling: Rule.Any, ...more: ReadonlyArray<Rule.Any>) =>
  on(size, tiling, R.alternate("X", "O"), R.place(), ...more, R.drawWhenStuck)
const cellOf = (game: Game.Game, name: string) => right(Position.fromText(after(game, "").board.size, name))

describe("an outline", () => {
  it.each<[string, Rule.Any, string]>([
    ["a hexagon", R.hexagons("hexagon"), "__.../_..../...../...._/...__"],
    ["a triangle", R.hexagons("triangle"), "...../...._/...__/..___/.____"],
    ["a rectangle of hexagons", R.hexagons("rectangle"), "__.../__.../_..._/_..._/...__"],
    ["a rhombus of squares", R.squares("rhombus"), "__.__/_..._/...../_..._/__.__"],
    ["a zone", R.squares(R.not(R.corners)), "_..._/...../...../...../_..._"],
    ["a figure with a hole", R.hexagons("hexagon", { without: R.center }), "__.../_..../.._../...._/...__"],
    ["a function", R.hexagons(({ row }) => row !== 2), "...../...../_____/...../....."],
  ])("can be %s", (_, tiling, board) => {
    expect(rows(after(placing("5x5", tiling), ""))).toBe(board)
  })

  it("takes no move and no piece outside it, and reads a dot there as nothing", () => {
    const game = placing("3x3", R.hexagons("hexagon"))
    expect(legal(after(game, ""))).toBe("b1 c1 a2 b2 c2 a3 b3")
    expect(refusal(game, "a1")._tag).toBe("OutOfBounds")
    expect(left(Game.start(game, { board: "X../.../..." })).message).toMatch(/a1 lies outside/)
    expect(rows(after(game, "", { board: ".X./.../..." }))).toBe("_X./.../.._")
  })

  it("reads a board or a layout that has only the cells within it", () => {
    const hexagon = R.hexagons("hexagon")
    expect(rows(after(placing("5x5", hexagon), "", { board: " X .\n. O .\n . X" }))).toBe("_X./.O./.X_")
    expect(rows(after(placing("3x3", hexagon, R.layout("X1/3/1O")), ""))).toBe("_X./.../.O_")
    expect(left(Game.start(placing("3x3", hexagon), { board: "X/.../.." })).message).toMatch(/cells within the outline/)
  })

  it("says so if its figure does not fit the size", () => {
    expect(left(Game.start(placing("4x6", R.hexagons("triangle")))).message).toMatch(/as many rows as columns/)
    expect(Game.warnings(after(placing("4x4", R.hexagons("hexagon")), "")).join()).toMatch(/sides are not equal/)
  })

  it("gives an example of a move that lies within it", () => {
    expect(refusal(yavalath, "?").message).toMatch(/such as f1/)
  })

  it("holds wherever a layout stands in the list, and refuses one that strays", () => {
    const rules = [R.hexagons("hexagon"), R.layout("1X1/3/1O1")]
    expect(rows(after(placing("3x3", rules[0], rules[1]), ""))).toBe("_X./.../.O_")
    expect(rows(after(placing("3x3", rules[1], rules[0]), ""))).toBe("_X./.../.O_")
    expect(left(Game.start(placing("3x3", rules[0], R.layout("X2/3/3")))).message).toMatch(/a1, which lies outside/)
  })

  it("is refused if it is unknown, empty or given twice", () => {
    expect(left(Game.start(placing("3x3", R.hexagons("circle" as never)))).message).toMatch(/no outline "circle"/)
    expect(
      left(
        Game.start(
          placing(
            "3x3",
            R.squares(() => false),
          ),
        ),
      ).message,
    ).toMatch(/no cell lies within/)
    expect(left(Game.start(placing("3x3", R.hexagons(), R.squares("rhombus")))).message).toMatch(/both give "tiling"/)
  })

  it.each<[string, R.Outline, R.Zone, string]>([
    ["corners", "hexagon", R.corners, "__X.X/_..../X...X/...._/X.X__"],
    ["edge", "hexagon", R.edge, "__XXX/_X..X/X...X/X..X_/XXX__"],
    ["center", "triangle", R.center, "...../.XX._/.X.__/..___/.____"],
    ["right", "triangle", R.right, "....X/...X_/..X__/.X___/X____"],
    ["darkCells", "hexagon", R.darkCells, "__X../_..X./.X..X/..X._/X..__"],
  ])("gives its %s", (_, outline, zone, board) => {
    const game = on("5x5", R.hexagons(outline), R.army({ X: R.step(R.forward) }), R.lineUp("X", zone))
    expect(rows(after(game, ""))).toBe(board)
  })
})

describe("on hexagons", () => {
  it("Tiling has six neighbours, and Position keeps its four", () => {
    expect(Tiling.neighbors(cellOf(hex, "b2")).join(" ")).toBe("b1 c1 a2 c2 a3 b3")
    expect(Position.neighbors(cellOf(hex, "b2")).join(" ")).toBe("b1 a2 c2 b3")
  })

  it("a decoded state still knows its tiling", () => {
    const schema = State.schema(yavalath)
    const state = Schema.decodeSync(schema)(Schema.encodeSync(schema)(Game.unsafeStart(yavalath)))
    expect(BoardSize.positions(state.board.size).filter(Tiling.has)).toHaveLength(61)
  })

  it("a line runs along the three axes, and not the fourth", () => {
    const game = placing("3x3", R.hexagons(), R.line(3))
    expect(decisive(after(game, "c1 a1 b2 b1 a3"))).toBe("c1 b2 a3")
    expect(after(game, "a1 b1 b2 c1 c3").status).toBe("playing")
  })

  it("four in a line win Yavalath, and three lose", () => {
    expect(winner(after(yavalath, "a5 e1 b5 f1 d5 h1 c5"))).toBe("X")
    expect(winner(after(yavalath, "a5 e1 b5 f1 c5"))).toBe("O")
  })

  it("flank flips six ways", () => {
    const game = placing("5x5", R.hexagons(), R.flank)
    expect(rows(after(game, "c3", { board: "X.X.X/.OOO./XO.OX/.OOO./X.X.X", first: "X" }))).toBe(
      "X.X.X/.OXX./XXXXX/.XXO./X.X.X",
    )
  })

  it("pop takes a group that is joined by six sides", () => {
    const game = on("2x2", R.hexagons(), R.colors(2), R.pop())
    expect(rows(after(game, "b1", { board: "10/01" }))).toBe("1./.1")
    expect(refusal(game, "a1", { board: "10/01" })._tag).toBe("NoMatch")
  })

  it.each<[string, R.Movements, string, string]>([
    ["orthogonal", R.step(R.orthogonal), "up", "c4 c5 d3 d5 e3 e4"],
    ["diagonal", R.step(R.diagonal), "up", "b5 c3 c6 e2 e5 f3"],
    ["forward", R.step(R.forward), "up", "d3 e3"],
    ["forward, from the top", R.step(R.forward), "down", "c5 d5"],
    ["forward, from the left", R.step(R.forward), "right", "e3 e4"],
    ["a knight", R.leap(1, 2), "up", "a5 a6 b3 b7 c2 c7 e1 e6 f1 f5 g2 g3"],
    ["offsets", R.step(R.offsets({ forward: 1, right: 1 })), "right", "e4"],
    ["a turn", R.sequence(R.step(R.offsets({ right: 1 })), R.step(R.outward)), "up", "f5 g3"],
  ])("a piece goes %s", (_, moves, facing, targets) => {
    const pieces = R.army(["P", "Q"], { man: moves }, { facing: [facing as "up", "down"] })
    const state = after(on("7x7", R.hexagons(), pieces, R.layout("7/7/7/3P3/7/7/7"), R.drawWhenStuck), "")
    expect(
      Game.legalMoves(state)
        .map((move) => Move.toText(move).slice(-2))
        .sort()
        .join(" "),
    ).toBe(targets)
  })

  it.each<[Game.Game, Array<string>]>([
    [candy, ["Swap", "match"]],
    [chess, ["castling", "enPassant", "lackOfMaterial"]],
    [twentyFortyEight, ["Slide"]],
    [sokoban, ["Walk"]],
  ])("the rules that need squares are refused, with the reason: $name", (game, names) => {
    const { message } = left(Game.start(Game.variant(game, { name: "hexed", add: [R.hexagons()] })))
    expect(Array.from(message.matchAll(/"(\w+)" cannot work on hexagons, since /g), ([, name]) => name).sort()).toEqual(
      names.toSorted(),
    )
  })
})
