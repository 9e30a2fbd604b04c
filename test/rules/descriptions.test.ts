// The compiled tables against a plain reading of the same descriptions, on random descriptions and boards.
import { expect, it } from "@effect/vitest"
import { Either, FastCheck as fc } from "effect"
import { Cell, Game, GameEvent, Move, type Position, Rule, type State } from "gridrules"
import * as R from "gridrules/rules"
import { movesPlainly } from "../../rules/pieces/compiled/plainly.js"
import { Random } from "../../src/core/engine/draft/Random.js"
import { machineFor } from "../../src/core/game/machines.js"
import { right } from "../playing.js"

const rock = Cell.kind("rock", { symbol: "#" })
const hole = Cell.kind("hole", { symbol: "_", traits: ["hole"] })
const dart = Cell.kind("dart", { symbol: "x" })

const maybe = <A>(some: fc.Arbitrary<A>) => fc.option(some, { nil: undefined, freq: 2 })
const options = <A extends object>(fields: { [K in keyof A]-?: fc.Arbitrary<A[K]> }) =>
  fc.record(fields, { requiredKeys: [] }) as fc.Arbitrary<Partial<A>>

const stride = fc.record({ forward: fc.integer({ min: -2, max: 2 }), right: fc.integer({ min: -2, max: 2 }) })
const fixedWay = fc.oneof(
  fc.constantFrom<R.Ways>(R.orthogonal, R.diagonal, R.compass, R.forward, R.sideways, [R.backward, R.forwardDiagonal]),
  fc.array(stride, { minLength: 1, maxLength: 3 }).map((strides) => R.offsets(...strides)),
)
const turn = fc.constantFrom<R.Ways>(R.ahead, R.outward, [R.ahead, R.aside], R.orthogonal)
const isEven = (_: Rule.View, at: Position.Position) => at.column % 2 === 0
const zone = fc.constantFrom<R.Where>(
  ...[R.empty, R.enemy, R.not(R.empty), R.or(R.empty, R.own), R.anywhere, R.darkCells, R.homeRows(3), R.not(R.edge)],
  ...[R.or(R.empty, rock), "beta", isEven],
)
const distance = fc.oneof(
  fc.integer({ min: 1, max: 3 }),
  fc.constant((_: Rule.View, from: Position.Position) => 1 + (from.row % 2)),
)
const ends = options<R.Ends>({ from: zone, onto: zone, friends: fc.boolean() })

const hops = (ways: fc.Arbitrary<R.Ways>) =>
  fc
    .tuple(ways, maybe(zone), fc.boolean(), fc.constantFrom(false, false, true, "before" as const, "after" as const))
    .map(([way, over = R.enemy, takes, flying]) => R.hop(way, { over, takes, flying }))

const simple = (ways: fc.Arbitrary<R.Ways>) =>
  fc.oneof(
    fc.tuple(ways, ends).map(([way, how]) => R.step(way, how)),
    fc
      .tuple(ways, ends, options<R.Reach>({ through: zone, least: distance, most: distance, exactly: distance }))
      .map(([way, how, reach]) => R.ride(way, { ...how, ...reach })),
    hops(ways),
  )

/** Chains that take nothing have very many routes, so they are kept to short hops along two lines. */
const chains = fc
  .oneof(
    fc.tuple(
      fc.array(
        fc.tuple(fixedWay, fc.boolean()).map(([way, flying]) => R.hop(way, { flying })),
        { minLength: 1, maxLength: 2 },
      ),
      options<R.Chaining>({
        mayStop: fc.boolean(),
        turning: turn,
        takesAtEnd: fc.boolean(),
        mergesRoutes: fc.boolean(),
      }),
    ),
    fc.tuple(
      fc.constantFrom(R.orthogonal, R.diagonal).map((way) => [R.hop(way, { over: R.not(R.empty), takes: false })]),
      options<Omit<R.Chaining, "takesAtEnd">>({ mayStop: fc.boolean(), turning: turn, mergesRoutes: fc.boolean() }),
    ),
  )
  .map(([links, how]) => R.chain(links, how))

const movement: fc.Arbitrary<R.Movements> = fc.oneof(
  { arbitrary: simple(fixedWay), weight: 3 },
  chains,
  fc.tuple(simple(fixedWay), simple(turn)).map(([first, second]) => R.sequence(first, second)),
  fc.tuple(fixedWay, zone, fc.integer({ min: 1, max: 2 })).map(([way, pieces, most]) => R.push(way, pieces, { most })),
  simple(fixedWay).map((it) => R.copy(it)),
)
const moves = fc.oneof(
  { arbitrary: fc.array(movement, { minLength: 1, maxLength: 3 }), weight: 5 },
  fc.tuple(simple(fixedWay), fixedWay).map(([first, way]) => R.sequence(first, R.shoot(dart, way, { most: 2 }))),
)

const boards = fc.tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 6 })).chain(([rows, columns]) => {
  const cell = fc.constantFrom(...Array.from("........AAaaBb#_"))
  return fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), { minLength: rows, maxLength: rows })
})
const facings = fc.constantFrom(["up", "down"] as const, ["down", "up"] as const, ["left", "right"] as const)
const positions = fc.record({
  alpha: moves,
  beta: moves,
  board: boards,
  facing: facings,
  isHexagonal: fc.constantFrom(false, false, true),
  first: fc.constantFrom("P", "Q"),
})

const started = (
  { alpha, beta, board, facing, first, isHexagonal }: typeof positions extends fc.Arbitrary<infer A> ? A : never,
  ...more: ReadonlyArray<Rule.Any>
) => {
  const rules = [R.army(["P", "Q"], { alpha, beta }, { facing }), Rule.cells(rock, hole), ...more, R.drawWhenStuck]
  const game: Game.Game = Game.make({
    name: "random",
    size: "5x5",
    rules: [Rule.onlyIf(isHexagonal, R.hexagons()), ...rules],
  })
  return Game.start(game, { board: board.map((row) => row.join("")), first })
}

const plainMoves = (state: State.State) => {
  const { view } = machineFor(state)
  const pieces = view.positions.filter((at) => view.kindAt(at).owner === view.player)
  return pieces.flatMap((from) => movesPlainly(view, state.game.parts, from))
}
const textOf = ({ stops, shot }: ReturnType<typeof plainMoves>[number]) =>
  stops.map(([at]) => at).join("-") + (shot ? `/${String(shot)}` : "")
const taken = (events: ReadonlyArray<GameEvent.GameEvent>) =>
  events.filter(({ _tag }) => _tag === "Captured").flatMap(GameEvent.cells)
const names = (cells: ReadonlyArray<Position.Position>) => cells.map(String).sort().join()

const seeded = (numRuns: number) => ({ fastCheck: { seed: 13, numRuns } })

it.prop(
  "the legal moves, and what each takes, are those of the descriptions",
  [positions],
  ([position]) => {
    const state = right(started(position))
    fc.pre(state.status === "playing")
    const [plain, legal] = [plainMoves(state), Game.legalMoves(state).map(Move.toText)]
    expect(new Set(legal).size).toBe(legal.length)
    for (const text of legal) {
      const { events, move } = right(Game.trace(state, text))
      expect(Move.toText(move)).toBe(text)
      expect(plain.filter((it) => textOf(it) === text).map((it) => names(it.taken))).toContain(names(taken(events)))
    }
    // A route that is merged, or a copy from a later piece, is accepted as the move that is listed for it.
    for (const text of new Set(plain.map(textOf)))
      expect(legal).toContain(Move.toText(right(Game.trace(state, text)).move))
  },
  seeded(400),
)

it.prop(
  "a player who is stuck has no move by the descriptions",
  [positions],
  ([position]) => {
    const rest = Rule.move(Move.kind("Rest", "button"), { play: () => [] })
    expect(right(started(position)).status === "playing").toBe(plainMoves(right(started(position, rest))).length > 0)
  },
  seeded(100),
)

it.prop(
  "a royal piece rules out just the moves after which it can be taken",
  [positions],
  ([position]) => {
    const rest = Rule.move(Move.kind("Rest", "button"), { play: () => [] })
    const [free, guarded] = [right(started(position)), started(position, R.royal("beta"))]
    // A piece attacks even if it would then have nowhere to shoot.
    fc.pre(Either.isRight(guarded) && free.status === "playing" && !free.game.parts.cells.includes(dart))
    const resting = right(started(position, rest))
    const isSafe = (move: Move.Move) => {
      const next = right(Game.play(resting, move))
      const isRoyal = ({ _tag, cell }: GameEvent.GameEvent) => _tag === "Captured" && cell === `${position.first} beta`
      return !Game.legalMoves(next).some((reply) => right(Game.trace(next, reply)).events.some(isRoyal))
    }
    expect(Game.legalMoves(right(guarded)).map(Move.toText)).toEqual(
      Game.legalMoves(free).filter(isSafe).map(Move.toText),
    )
  },
  seeded(150),
)

it.prop(
  "a demand to capture keeps just the moves that take enough",
  [positions, fc.boolean()],
  ([position, most]) => {
    const free = right(started(position))
    const takes = Game.legalMoves(free).map(
      (move) => [Move.toText(move), taken(right(Game.trace(free, move)).events).length] as const,
    )
    const needed = Math.min(most ? Infinity : 1, Math.max(0, ...takes.map(([, count]) => count)))
    const kept = takes.filter(([, count]) => count >= needed).map(([text]) => text)
    expect(Game.legalMoves(right(started(position, R.mustCapture({ most })))).map(Move.toText)).toEqual(kept)
  },
  seeded(100),
)

it.prop(
  "random play picks each legal move about equally often",
  [positions, fc.boolean()],
  ([position, must]) => {
    const promotion = R.promote("alpha", R.farRows(2), ["alpha", "beta"])
    const state = right(started(position, promotion, Rule.onlyIf(must, R.mustCapture())))
    const [machine, random] = [machineFor(state), new Random(1)]
    const legal = machine.legalMoves()
    fc.pre(legal.length > 1 && legal.length < 60)
    const picks = new Map(legal.map((move) => [move, 0]))
    for (let i = 0; i < 200 * legal.length; i++) {
      const move = machine.randomMove(random)
      picks.set(move, (picks.get(move) ?? NaN) + 1)
    }
    // Five standard deviations.
    expect([...picks.values()].filter((count) => !(Math.abs(count - 200) < 71))).toEqual([])
  },
  seeded(80),
)
