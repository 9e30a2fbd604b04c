// Two fleets on two seas: Red's is on the left, and Blue's on the right. It shows a quick way to imagine what is hidden,
// which here is also the way to deal.
//
//   gridrules play examples/variants/battleship.ts --players Ann,bot:hard
import { Cell, Change, Declare, Game, Move, Outcome, Position, Rule, Secret } from "gridrules"
import { drawWhenStuck, takeTurns } from "gridrules/rules"

type At = Position.Position

const FLEET = [5, 4, 3, 3, 2]
const shipOf = (owner: string, color: Cell.Color): Cell.Kind =>
  Cell.kind(owner, { symbol: color[0], label: `${owner}'s ship`, owner, look: { shape: "tile", color } })
const Miss = Cell.kind("miss", { symbol: "o", look: { shape: "ring", color: "teal" } })
const Hit = Cell.kind("hit", { symbol: "x", look: { shape: "burst", color: "orange" } })
const Land = Cell.kind("land", { symbol: "=", look: { shape: "hole" } })
const Fire = Move.kind("Fire", "cell")

const seaOf = ({ column, size }: At): string => ["Red", "land", "Blue"][1 + Math.sign(2 * column + 1 - size.columns)]

/** Every place where a ship of some length could lie over a cell. */
const berthsOver = (at: At, length: number): Array<Array<At>> =>
  [0, 1].flatMap((down) => {
    const steps = Array.from({ length: 2 * length - 1 }, (_, i) => i + 1 - length)
    const lane = Position.reach(
      at,
      steps.map((step) => ({ rows: down * step, columns: (1 - down) * step })),
    )
    return lane.slice(length - 1).map((_, i) => lane.slice(i, i + length))
  })

/** A fleet at random, on every hit in a player's sea and on no miss; or nothing, if this try has run aground. */
const fleetOf = (view: Rule.StepView, player: string): Array<Change.Change> | undefined => {
  const free = new Set(view.positions.filter((at) => seaOf(at) === player && view.cellAt(at) !== "miss"))
  const isHit = (at: At): boolean => view.cellAt(at) === "hit"
  const ships: Array<At> = []
  for (const left = [...FLEET]; left.length > 0;) {
    const [length] = left.splice(view.random(left.length), 1)
    const hits = [...free].filter(isHit)
    const over = view.pick(hits.length > 0 ? hits : [...free])
    const berths = berthsOver(over, length).filter((berth) => berth.every((at) => free.has(at)))
    if (berths.length === 0) return undefined
    // A berth is the likelier, the more hits it explains.
    const berth = view.pick(berths.flatMap((it) => Array.from({ length: 3 ** it.filter(isHit).length }, () => it)))
    for (const at of berth) free.delete(at)
    ships.push(...berth)
  }
  return [...free].some(isHit) ? undefined : ships.filter(view.isEmpty).map((at) => Change.put(at, player))
}

const launch = Rule.step("launch", (view) => {
  const sure = (player: string): Array<Change.Change> => fleetOf(view, player) ?? sure(player)
  return [
    ...view.positions.filter((at) => seaOf(at) === "land").map((at) => Change.put(at, Land)),
    ...view.players.flatMap(sure),
  ]
})

const imagine = Secret.imagine((view, viewer) => {
  const fleets = view.players.filter((player) => player !== viewer).map((player) => fleetOf(view, player))
  return fleets.every((fleet) => fleet !== undefined) ? fleets.flat() : undefined
})

const aim = Rule.forbid("aim", {
  on: Fire,
  when: (view, { at }) => seaOf(at) !== view.opponent || view.cellAt(at) === "miss" || view.cellAt(at) === "hit",
  error: ({ opponent }) => ({ _tag: "BadAim", message: `Fire at a cell of ${opponent}'s sea that has had no shot.` }),
})

const fire = Rule.move(Fire, { play: (view, { at }) => [Change.put(at, view.isEmpty(at) ? Miss : Hit)] })

const sunk = Rule.end("sunk", (view) => (view.positionsOf(view.opponent).length ? undefined : Outcome.won(view.player)))

const seas = (["Red", "Blue"] as const).map((player) =>
  Declare.marking.of({ label: "sea", player, color: "blue", isRim: true, covers: (at) => seaOf(at) === player }),
)

export default Game.make({
  name: "battleship",
  description:
    "Take turns to fire at the other's sea, where ships of 5, 4, 3, 3 and 2 cells lie hidden. Sink them all.",
  size: { rows: 10, columns: 21 },
  sides: { min: 8, max: 25 },
  rules: [
    takeTurns(["Red", "Blue"]),
    Rule.make("seas", { gives: [shipOf("Red", "red"), shipOf("Blue", "blue"), Miss, Hit, Land], says: seas }),
    Rule.atStart(launch),
    aim,
    fire,
    sunk,
    drawWhenStuck,
    Secret.cover(["Red", "Blue"], null, Secret.owner),
    imagine,
    Rule.judge("afloat", (view, player) => 100 * view.positionsOf(player).length),
  ],
})
