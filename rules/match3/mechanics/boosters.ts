import { Declare, GameEvent, InvalidMove, Move, Rule } from "gridrules"
import { Free, MovesLeft, Reprieve } from "../../endings/moveBudget.js"
import { EmptyCell, NoBooster } from "../../errors.js"
import { eventsOf } from "../specials/replay.js"
import { clearingOf, Hit, Matched } from "../../matching/Clearing.js"
import { Shuffled, shuffler } from "../../matching/shuffle.js"
import { nameOf } from "../../nameOf.js"
import { afterMatch, beforeClear } from "../../needs.js"
import { hasTrait } from "../../traits.js"
import { CROSSED_ARROWS, HAMMER } from "./pictures.js"

/**
 * The booster that hits one cell as a blast would, written `hammer@b2`.
 *
 * @category moves
 */
export const Hammer: Move.Kind<"Hammer", "cell"> = Move.kind("Hammer", "cell")

/**
 * The booster that shuffles the board, written `shuffle`.
 *
 * @category moves
 */
export const Shuffle: Move.Kind<"Shuffle", "button"> = Move.kind("Shuffle", "button")

/**
 * The booster that gives five moves, written `more`.
 *
 * @category moves
 */
export const More: Move.Kind<"More", "button"> = Move.kind("More", "button")

/**
 * Giving up when the moves have run out, although a `more` is left. It is written `stop`.
 *
 * @category moves
 */
export const Stop: Move.Kind<"Stop", "button"> = Move.kind("Stop", "button")

/**
 * How many of each booster a player has; by default none.
 *
 * @category mechanics
 */
export type Boosters = Readonly<Partial<Record<"hammer" | "shuffle" | "more", number | undefined>>>

const MORE_MOVES = 5

const BOOSTERS = [
  {
    field: "hammer",
    kind: Hammer,
    name: "hammersLeft",
    label: "Hammer",
    look: { picture: HAMMER },
    about: "It hits the cell that you choose, and costs no move.",
  },
  {
    field: "shuffle",
    kind: Shuffle,
    name: "shufflesLeft",
    label: "Shuffle",
    look: { picture: CROSSED_ARROWS },
    about: "It mixes the candies, and costs no move.",
  },
  {
    field: "more",
    kind: More,
    name: "moreLeft",
    label: `${MORE_MOVES} more moves`,
    look: { shape: "disc", color: "green", text: `+${MORE_MOVES}` },
    about: "You can take them at any time, also when the moves have run out.",
  },
] as const

const costsOnlyItself = (stocks: ReadonlyArray<Declare.Counter>): Rule.Law => ({
  name: "a booster does its work, and costs one of its stock and no move",
  on: "move",
  holds: (evidence) => {
    const { before, after } = evidence
    const { move } = after
    const gain = (counter: Declare.Counter): number => after.count(counter) - before.count(counter)
    const reached = [Hit, Matched]
      .flatMap((kind) => eventsOf(evidence, kind))
      .flatMap(GameEvent.cells)
      .map(String)
    return (
      stocks.every((stock, i) => gain(stock) + Number(move?._tag === BOOSTERS[i].kind.name) === 0) &&
      (move?._tag !== More.name || gain(MovesLeft) === MORE_MOVES) &&
      (move?._tag !== Hammer.name ||
        (gain(MovesLeft) >= 0 && Move.cells(move).every((at) => reached.includes(String(at)))))
    )
  },
})

/**
 * Moves that cost no move: `hammer@b2`, `shuffle` and `more`. While a `more` is left, a player whose moves have run out
 * may play that, or `stop`. Bots play only `stop`, unless `forBots` is set. It belongs between `match` and `clear`.
 *
 * @category mechanics
 */
export const boosters = (
  stock: Boosters,
  { forBots = false }: Readonly<Partial<Record<"forBots", boolean | undefined>>> = {},
): Rule.Rule<
  | typeof Hammer
  | typeof Shuffle
  | typeof More
  | typeof Stop
  | typeof Shuffled
  | Declare.Counter
  | Declare.Feature<"chance">,
  NoBooster | EmptyCell | InvalidMove,
  "Matched" | "Cleared" | "movesLeft"
> => {
  const stocks = BOOSTERS.map(({ field, kind, name, label, look, about }) =>
    Declare.counter(name, {
      look,
      about,
      initial: stock[field] ?? 0,
      label: stock[field] ? label : undefined,
      stockOf: kind,
    }),
  )
  const mayGoOn = (draft: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
    const [more, stop] = [linker.slot(stocks[2]), linker.moveKind(Stop)]
    return () => draft.slots[more] > 0 && draft.moveKind !== stop
  }
  return Rule.make("boosters", {
    gives: [Hammer, Shuffle, More, Stop, Shuffled, Declare.chance, ...stocks],
    needs: [afterMatch, beforeClear, Declare.need(MovesLeft.name, { cure: "add moveBudget(20)" })],
    says: [
      ...BOOSTERS.map(({ kind }) => Declare.aid.of({ kind, isForBots: forBots })),
      ...[Hammer, Shuffle, More, Stop].map((kind) => Free.of(kind)),
      Reprieve.of(mayGoOn),
    ],
    laws: [costsOnlyItself(stocks)],
    link: (draft, linker): Array<Rule.Hooks<NoBooster | EmptyCell | InvalidMove>> => {
      const { cells, slots } = draft
      const [clearing, shuffle, movesLeft] = [clearingOf(linker), shuffler(draft, linker), linker.slot(MovesLeft)]
      const [hammer, more, stop] = [Hammer, More, Stop].map((kind) => linker.moveKind(kind))
      const bare = linker.table((kind, code) => code === 0 || hasTrait(kind, "hole"))
      const works = { hammer: (): void => undefined, shuffle, more: () => (slots[movesLeft] += MORE_MOVES) }

      const spending = BOOSTERS.map(({ field, kind }, i): Rule.Hooks<NoBooster> => {
        const left = linker.slot(stocks[i])
        const play = (): void => {
          slots[left]--
          works[field]()
        }
        const refuse = (): NoBooster => new NoBooster({ message: `You have no "${field}" left.` })
        return {
          move: { kind, play, isOpen: () => slots[left] > 0 },
          guard: { on: kind, allows: () => slots[left] > 0, refuse },
        }
      })
      const hammering: Rule.Hooks<EmptyCell> = {
        guard: {
          on: Hammer,
          allows: (at) => bare[cells[at]] === 0,
          refuse: (at) =>
            new EmptyCell({ message: `There is nothing on ${nameOf(draft, at)} to hit. Choose another cell.` }),
        },
        step: () => (draft.step <= 1 && draft.moveKind === hammer ? clearing.hit(draft.first) : undefined),
      }
      const stopping: Rule.Hooks<InvalidMove> = {
        move: { kind: Stop, play: () => undefined },
        guard: {
          allows: () => draft.moveKind === more || slots[movesLeft] > 0 !== (draft.moveKind === stop),
          refuse: () =>
            new InvalidMove({
              message:
                slots[movesLeft] > 0
                  ? "stop is for when the moves have run out."
                  : "The moves have run out. Play more, or stop.",
            }),
        },
      }
      return [...spending, stopping, hammering]
    },
  })
}
