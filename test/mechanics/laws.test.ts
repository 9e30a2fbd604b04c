import { expect, it } from "@effect/vitest"
import { Either } from "effect"
import * as fc from "fast-check"
import { Game } from "gridrules"
import { match3 } from "gridrules/games"
import { Laws } from "gridrules/laws"

const MECHANICS = [
  "cages",
  "chocolate",
  "ingredients",
  "exits",
  "timed",
  "portals",
  "conveyors",
  "fish",
  "weights",
  "spawners",
  "boosters",
  "finale",
  "stars",
] as const

/** A level that uses some mechanics, laid out by a stream of random numbers so that the format takes it. */
const levelOf = (used: ReadonlyArray<(typeof MECHANICS)[number]>, dice: Iterator<number, never>) => {
  const below = (limit: number) => dice.next().value % limit
  const one = <A>(items: ReadonlyArray<A>) => items[below(items.length)]
  const only = <A>(name: (typeof MECHANICS)[number], items: ReadonlyArray<A>) => (used.includes(name) ? items : [])
  const [rows, columns] = [4 + below(3), 4 + below(3)]
  const odd = [
    ...["o-", "*|", "#!", "b", "_", ".", "2"],
    ...only("chocolate", ["c", "c"]),
    ...only("ingredients", ["i", "i"]),
    ...only("timed", ["o:3", "?:5", "?:9"]),
    ...only("fish", ["o>", "*>", "#>"]),
  ]
  const cells = Array.from({ length: rows * columns }, (_, at) => {
    const symbol = below(3) === 0 ? one(odd) : "?"
    const cage = used.includes("cages") && !/^[_.2c]$/.test(symbol) && below(6) === 0 ? 1 + below(2) : 0
    const [row, column] = [Math.floor(at / columns), at % columns]
    return {
      symbol,
      cage,
      row,
      column,
      name: "abcdef"[column] + String(row + 1),
      jelly: symbol === "_" ? 0 : below(2),
      lot: below(1000),
    }
  })
  const grid = (field: "symbol" | "cage" | "jelly") =>
    Array.from({ length: rows }, (_, row) => cells.flatMap((it) => (it.row === row ? it[field] : [])).join(" "))
  const open = cells.filter(({ symbol }) => symbol !== "_").sort((a, b) => a.lot - b.lot)
  const free = open.filter(({ symbol, cage }) => cage === 0 && !/^[2c]$/.test(symbol)).map(({ name }) => name)
  // Portals that all lead to the right make no loop.
  const pairs = [open.slice(0, 2), open.slice(2, 4)].map((pair) => pair.sort((a, b) => a.column - b.column))
  const spawner = () => ({
    at: one([...open.filter(({ row }) => row === 0), open[0]]).name,
    drops: one(["i", "?:2", "*:4", "b", "o>"]),
    every: 1 + below(2),
    most: 1 + below(3),
  })
  const fields = {
    cages: { cages: grid("cage") },
    exits: { exits: open.slice(-3).map(({ name }) => name) },
    portals: { portals: pairs.flatMap(([a, b]) => (a.column < b.column ? { from: a.name, to: b.name } : [])) },
    conveyors: { conveyors: [free.slice(0, 4), free.slice(4, 6)].filter(({ length }) => length > 1) },
    fish: { squares: below(4) > 0 },
    weights: { weights: { o: 2, "*": 0.5, "%": 0 } },
    spawners: { spawners: [spawner(), spawner()] },
    boosters: { boosters: { hammer: below(2), shuffle: below(3), more: below(2) } },
    finale: { finale: true },
    stars: { stars: [200, 1000, 3000] },
  }
  const goals = [
    ...[{ collect: "o", count: 4 }, { collect: "striped", count: 1 }, { score: 600 }, { clear: "blockers" }],
    ...(cells.some(({ jelly }) => jelly > 0) ? [{ clear: "jelly" }] : []),
    ...(cells.some(({ cage }) => cage > 0) ? [{ clear: "cages" }] : []),
    ...only("chocolate", [{ clear: "chocolate" }]),
    ...only("ingredients", [{ collect: "i", count: 1 }]),
    ...only("fish", [{ collect: "fish", count: 2 }]),
  ]
  const options = {
    ...{ version: 2, colors: 5 + below(2), moves: 2 + below(6), refill: below(5) > 0, specials: below(5) > 0 },
    ...{ jelly: grid("jelly"), goals: [...new Set([one(goals), one(goals)])], squares: false, finale: false },
    ...Object.fromEntries(
      Object.entries(fields).flatMap(([name, it]) =>
        used.some((it) => it === name) ? Object.entries<unknown>(it) : [],
      ),
    ),
  }
  return { board: grid("symbol"), options }
}

const levels = fc
  .tuple(fc.subarray([...MECHANICS]), fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))))
  .map(([used, dice]) => levelOf(used, dice as Iterator<number, never>))

it.prop(
  "every law holds on random levels with random mechanics",
  [levels],
  ([setup]) => {
    expect(Game.warningsAt(Game.unsafeStart(match3, setup)).filter(({ message }) => !message.endsWith("."))).toEqual([])
    const { laws } = Either.getOrThrowWith(Laws.check(match3, { setup, runs: 1 }), (error) => error)
    expect(laws.flatMap((law) => (law.passed ? [] : Laws.explain(law, match3.name)))).toEqual([])
  },
  { fastCheck: { numRuns: 40, endOnFailure: true } },
)
