import { type Cell, Declare, GameEvent, Rule } from "gridrules"
import { dealerOf } from "../../facets/dealer.js"
import { takesTime, tookTime } from "../../endings/moveBudget.js"
import { flowOf } from "../../falling/flow.js"
import { pullOf } from "../../falling/gravity.js"
import { Spawned } from "../../falling/refill.js"
import { Brings } from "../../facets/goals.js"
import { pieceOf } from "../kinds.js"
import { warnOf } from "../reach.js"
import { afterGravity } from "../../needs.js"
import { cellNamed, indexOf, misplaced } from "../../facets/places.js"
import { totalOf } from "../../measures/total.js"
import { hasTrait, isLoose } from "../../traits.js"
import { CHUTE } from "./pictures.js"

/**
 * A cell that drops a piece of its own from time to time.
 *
 * @category mechanics
 */
export interface Spawner {
  /** The name of the cell. */
  readonly at: string
  /** The symbol of the piece, such as `i` or `?:9`. */
  readonly drops: string
  /** It drops once in so many moves; by default 1. */
  readonly every?: number | undefined
  /** It waits while the board has so many pieces of that sort; by default it never does. */
  readonly most?: number | undefined
}

/** What `most` counts together: all timed bombs, for instance, whatever their colours and counts. */
const sortOf = (kind: Cell.Kind): string => {
  const tag = pieceOf(kind)?._tag ?? "Plain"
  return tag === "Plain" ? kind.symbol : tag.replace("Undealt", "")
}

/** How many more moves a spawner has to wait. */
const waitOf = ({ every = 1 }: Spawner, i: number): Declare.Counter =>
  Declare.counter(`spawner${i + 1}`, { initial: every })

const DROPS: ReadonlyArray<readonly [symbols: RegExp, noun: string, color: Cell.Color]> = [
  [/^i$/, "an ingredient", "pink"],
  [/:/, "a timed bomb", "orange"],
  [/>$/, "a fish", "blue"],
  [/.[-|]$/, "a striped candy", "teal"],
  [/!$/, "a wrapped candy", "purple"],
  [/^b$/, "a colour bomb", "brown"],
]

const signOf = ({ at, drops, every = 1, most }: Spawner): Declare.Fact => {
  const [, noun, color] = DROPS.find(([symbols]) => symbols.test(drops)) ?? [/$/, `the piece ${drops}`, "gray"]
  const often = every === 1 ? "after each move" : `once in ${every} moves`
  return Declare.sign.of({
    name: "spawner",
    label: "Spawner",
    about: `It drops ${noun} ${often}${most === undefined ? "" : `, while the board has fewer than ${most}`}.`,
    symbol: `+${drops.includes(":") ? ":" : drops}`,
    look: { color, picture: CHUTE },
    posts: ({ size }) => [{ at: size.positions[cellNamed(size, at)], detail: `dropping ${noun}` }],
  })
}

const dropsWhenDue = (all: ReadonlyArray<Spawner>): ReadonlyArray<Rule.Law> => [
  {
    name: "a spawner drops only when it is due, and while the board has too few",
    on: "step",
    holds: ({ before, events, parts }) =>
      events.flatMap(GameEvent.cells).every((cell) =>
        all.some((spawner, i) => {
          const { at, drops, most = Infinity } = spawner
          const sorts = parts.cells.filter(({ symbol }) => symbol === drops).map(sortOf)
          const held = before.positions.map(before.kindAt).filter((kind) => sorts.includes(sortOf(kind))).length
          return cellNamed(before.size, at) === indexOf(cell) && before.count(waitOf(spawner, i)) === 0 && held < most
        }),
      ),
  },
  {
    name: "a spawner's wait is a move shorter after each move",
    on: "move",
    holds: (evidence) =>
      all.map(waitOf).every((wait) => {
        const [was, is] = [evidence.before, evidence.after].map((view) => view.count(wait))
        return was === 0 || is === was - Number(tookTime(evidence))
      }),
  },
]

/**
 * Some cells drop a piece of their own once in so many moves, in the place of the next that the refill would bring there.
 * It belongs between `gravity` and `refill`, in their loop.
 *
 * @category mechanics
 */
export const spawners = (
  all: ReadonlyArray<Spawner>,
): Rule.Rule<Declare.Counter | typeof Spawned, never, "Fell" | "refill"> =>
  Rule.make("spawners", {
    gives: [Spawned, ...all.map(waitOf)],
    needs: [afterGravity, Declare.need(Declare.refill.name, { place: "later", optional: true })],
    says: [...all.map(({ at, drops, every = 1 }) => Brings.of({ symbol: drops, at, every })), ...all.map(signOf)],
    laws: dropsWhenDue(all),
    link: (draft, linker) => {
      const { cells, slots } = draft
      const { cells: kinds, features } = linker.parts
      const [spawned, dealer, isTurn] = [linker.channel(Spawned), dealerOf(linker), takesTime(draft, linker)]
      const { inlets, laneOf } = flowOf(draft, linker, pullOf(linker))
      const [holes, refills] = [linker.table((kind) => hasTrait(kind, "hole")), features.includes(Declare.refill.name)]
      const linked = all.map((spawner, i) => {
        const [at, code] = [
          cellNamed(draft.size, spawner.at),
          kinds.findIndex(({ symbol }) => symbol === spawner.drops),
        ]
        const kind = kinds[Math.max(0, code)]
        const inlet = refills && laneOf[at] >= 0 ? Array.from(inlets[laneOf[at]]) : []
        return {
          at,
          code,
          kind,
          every: spawner.every ?? 1,
          most: spawner.most ?? Infinity,
          /** The cells through which a new piece comes to it, if any can. */
          above: inlet.includes(at) ? inlet.slice(inlet.indexOf(at) + 1) : undefined,
          held: totalOf(
            draft,
            linker.table((other) => sortOf(other) === sortOf(kind)),
          ),
          wait: linker.slot(waitOf(spawner, i)),
        }
      })
      const isOpen = (at: number): boolean => cells[at] === 0 || holes[cells[at]] === 1

      const problemOf = ({ at, drops }: Spawner, i: number): string | undefined =>
        misplaced(draft, linker, `spawners[${i}]`, [at]) ??
        (isLoose(linked[i].kind)
          ? undefined
          : `"spawners[${i}]" drops ${JSON.stringify(drops)}, which is no piece that can fall. Give one such as "i", "?:9" or "o-".`)
      return {
        prepare: () => all.map(problemOf).find((problem) => problem !== undefined),
        step: (): void => {
          for (const { at, code, kind, every, most, above, held, wait } of linked) {
            if (slots[wait] > 0 || cells[at] !== 0 || !above?.every(isOpen)) continue
            if (held() >= most) continue
            draft.put(spawned, at, hasTrait(kind, "undealt") ? dealer.dealt(code, dealer.draw(dealer.codes)) : code)
            slots[wait] = every
          }
        },
        afterward: (): void => {
          if (isTurn()) for (const { wait } of linked) if (slots[wait] > 0) slots[wait]--
        },
        warnAt: (): Array<Rule.Warning> => {
          const isOn =
            (test: (above: ReadonlyArray<number> | undefined) => boolean) =>
            (at: number): boolean =>
              linked.some((it) => it.at === at && test(it.above))
          return [
            ...warnOf(
              draft,
              isOn((above) => above === undefined),
              (where) => `The spawner on ${where} never drops, since the refill never reaches that cell.`,
            ),
            ...warnOf(
              draft,
              isOn((above) => above?.some((at) => holes[cells[at]] === 0) === true),
              (where) =>
                `The spawner on ${where} drops only while all the cells above it are empty. Put it at the top of its column.`,
            ),
          ]
        },
      }
    },
  })
