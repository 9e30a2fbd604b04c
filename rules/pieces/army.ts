import { type Cell, Change, Declare, type Direction, type InvalidMove, Move, Outcome, Rule } from "gridrules"
import { Does } from "../facets/effects.js"
import type { EmptyCell } from "../errors.js"
import { takeTurns, type TurnLengths } from "../turns/takeTurns.js"
import type { Movement } from "../words/movements.js"
import { turns as isTurning } from "../words/ways.js"
import { armyStrategy } from "./strategy/armyStrategy.js"
import { marching } from "./compiled/marching.js"
import { goesAsDescribed } from "./compiled/plainly.js"
import { type Roster, troopsOf } from "./roster.js"
import { Army, Captured, Dropped, Marching, Troops } from "./troops.js"

/**
 * Moving a piece, written `e2-e4`, or in parts as `c3-e5-g7`, `e7-e8=Q` and `d1-d7/g7`.
 *
 * @category moves
 */
export const March: Move.Kind<"March", "fromTo"> = Move.kind("March", "fromTo")

/**
 * What an army can be told beside its pieces.
 *
 * @category pieces
 */
export interface ArmyOptions<out Kind> {
  /** Which way is forward for each player, in their order. By default up, down, right and left. */
  readonly facing?: ReadonlyArray<Direction.Direction>
  /** The colour of each player's pieces. By default the one that they are named after, or else white, black, red… */
  readonly colors?: ReadonlyArray<Cell.Color>
  /** How many moves make a turn. By default one. */
  readonly turns?: TurnLengths
  /** The kind of move, by default {@link March}. With the gesture `direction`, the arrow keys steer the player's piece. */
  readonly move?: Kind
}

/**
 * The cells of an army. They are named as in `"White king"`; with one sort of piece, after the player; and in a solo
 * game, after the piece.
 *
 * @category pieces
 */
export type PieceOf<Player extends string, Name extends string, All extends string = Name> = Name extends unknown
  ? [All] extends [Name]
    ? Player
    : `${Player} ${Name}`
  : never

/**
 * What a roster's pieces shoot.
 *
 * @category pieces
 */
export type ShotOf<Piece> =
  FlatArray<[Piece extends Readonly<Record<"moves", infer Moves>> ? Moves : Piece], 4> extends infer One
    ? One extends Movement<infer Shot>
      ? [Shot] extends [never]
        ? never
        : Cell.Kind<Shot>
      : never
    : never

/**
 * The rule of an army that gives some declarations of its own.
 *
 * @category pieces
 */
export type ArmyRule<Gives extends Declare.Declaration> = Rule.Rule<
  Gives | Declare.Feature<"army"> | typeof Change.Moved | typeof Captured | typeof Dropped,
  InvalidMove | EmptyCell
>

const make = (players: ReadonlyArray<string>, roster: Roster, options: ArmyOptions<Move.Kind>): Rule.Any => {
  const { move = March, facing = [], turns, colors } = options
  const troops = troopsOf(players, roster, colors)
  const movements = troops.flatMap((troop) => troop.movements)
  const shots = [...new Set(movements.flatMap(({ shot }) => shot?.cell ?? []))]
  const drops = shots.length > 0 || movements.some(({ copies }) => copies)
  const onlyMarches = !drops && !movements.some(({ legs }) => legs.some(({ shoves }) => shoves))
  const pieces = Rule.make("pieces", {
    gives: [
      ...troops.map(({ kind }) => kind),
      ...shots,
      Army,
      move,
      Change.Moved,
      Captured,
      ...(drops ? [Dropped] : []),
    ],
    says: [
      ...troops.map(Troops.of),
      Marching.of(move),
      Declare.facing.of(Object.fromEntries(facing.map((way, i) => [players[i], way]))),
      ...(onlyMarches ? [Does.of("marches")] : []),
    ],
    laws: move.gesture === "fromTo" ? [goesAsDescribed] : [],
    link: (draft, linker) => {
      for (const { name, movements: own } of troops) {
        for (const { legs, shot, flaw } of own) {
          const problem =
            flaw ??
            (legs.length === 0 ? "`shoot` must follow a movement, in a sequence" : undefined) ??
            ([legs[0], shot?.leg].some((leg) => leg && isTurning(leg.ways))
              ? "`ahead`, `outward` and `aside` need a part of the move before them"
              : undefined) ??
            (shot && move.gesture === "direction" ? "a piece that is steered cannot shoot" : undefined)
          if (problem) linker.refuse(`The ${name} has a movement that makes no sense: ${problem}.`)
        }
      }
      return { ...marching(move, draft, linker), strategy: (prospects) => armyStrategy(draft, linker, prospects) }
    },
  })
  return Rule.all("army", players[0] === Outcome.SOLO ? [pieces] : [takeTurns(players, turns), pieces])
}

/**
 * Players who take turns to move a piece, and the pieces that they have, each described by its movements. Leave the
 * players out for a solo game.
 *
 * A piece is written by the first letter of its name that is still free: a capital for the first player, and a small one
 * for the second. With one sort of piece, it is written by its player's initial. The six names of chess are drawn as
 * those pieces, and any other as a disc.
 *
 * @example
 * ```ts
 * import { Game, Move } from "gridrules"
 * import { army, compass, leap, loseWhenStuck, step } from "gridrules/rules"
 *
 * const pieces = army(["White", "Black"], { king: step(compass), knight: leap(1, 2) })
 * const game = Game.make({ name: "duel", size: "3x3", rules: [pieces, loseWhenStuck] })
 * Game.legalMoves(Game.unsafeStart(game, { board: "N../..k/..." })).map(Move.toText).sort() // => ["a1-b3", "a1-c2"]
 * ```
 *
 * @category pieces
 */
export const army: {
  <
    const Player extends string,
    const R extends Roster<NoInfer<Player>>,
    Kind extends Move.Kind<string, "fromTo"> | Move.Kind<string, "direction"> = typeof March,
  >(
    players: ReadonlyArray<Player>,
    pieces: R,
    options?: ArmyOptions<Kind>,
  ): ArmyRule<
    | Cell.Kind<PieceOf<Player, keyof R & string>>
    | ShotOf<R[keyof R]>
    | NoInfer<Kind>
    | Declare.Players<Player>
    | Declare.Counter
  >
  <const R extends Roster, Kind extends Move.Kind<string, "fromTo"> | Move.Kind<string, "direction"> = typeof March>(
    pieces: R,
    options?: ArmyOptions<Kind>,
  ): ArmyRule<Cell.Kind<keyof R & string> | ShotOf<R[keyof R]> | NoInfer<Kind>>
} = (first: ReadonlyArray<string> | Roster, second: unknown = {}, third: ArmyOptions<Move.Kind> = {}): never =>
  // The signatures above say what the arguments are, and what the rule gives.
  (Array.isArray(first)
    ? make(first, second as Roster, third)
    : make([Outcome.SOLO], first as Roster, second as ArmyOptions<Move.Kind>)) as never
