// The border between persistent states and the mutable machines that rules run on.
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { type Board, cellAt, patch, tabulate } from "../data/board/chunkedBoard.js"
import { type BoardSize, newBoardSize, type Position } from "../data/board/coordinates.js"
import { InvalidGame, type RuleError } from "../data/errors.js"
import { isRuleError } from "../engine/Chain.js"
import * as Ending from "../engine/Ending.js"
import { toOutcome } from "../engine/outcomes.js"
import { Layout } from "../engine/draft/Layout.js"
import { type Decorator, Linkage } from "../engine/Linker.js"
import { Machine } from "../engine/Machine.js"
import { NO_HISTORY, Scratch } from "../engine/draft/Scratch.js"
import { link } from "../rule/model.js"
import { declaredProblems, giversOf, linkedProblems } from "./composition.js"
import type { Game } from "./definition.js"
import { type Origin, type Pool, type State, StateImpl } from "./stateModel.js"

const KEPT_SIZES = 8
const MOST_COMPOUNDS = 50_000
const pools = new WeakMap<Game, Map<string, Pool>>()

/** Turns a rule's fault into a value. Anything else that is thrown is a bug of ours, and goes on. */
export const catchingFaults = <A, E>(run: () => Either.Either<A, E>): Either.Either<A, E | RuleError> => {
  try {
    return run()
  } catch (thrown) {
    if (isRuleError(thrown)) return Either.left(thrown)
    throw thrown
  }
}

const linkAll = ({ game, layout, size }: Pool, decorate?: Decorator): readonly [Machine, ReadonlyArray<string>] => {
  const linkage = new Linkage(new Scratch(layout, size), (name) => giversOf(game.rules, name), decorate)
  const linked = game.rules.flatMap((rule) => link(rule, linkage))
  return [new Machine(linkage, linked), [...new Set(linkage.problems), ...linkedProblems(linked, game.parts)]]
}

const invalidGame = ({ name }: Game, problems: ReadonlyArray<string>): Either.Either<never, InvalidGame> =>
  Either.left(
    new InvalidGame({
      problems,
      message: `The rules of ${name} make no game.${problems.map((problem) => `\n- ${problem}`).join("")}`,
    }),
  )

/** Links a game for a size, once, if its rules make a game. */
export const poolOf = (game: Game, size: BoardSize): Either.Either<Pool, InvalidGame | RuleError> =>
  catchingFaults(() => {
    const bySize = pools.get(game) ?? new Map<string, Pool>()
    const known = bySize.get(size.toString())
    if (known !== undefined) return Either.right(known)

    const declared = game.problems.length > 0 ? game.problems : declaredProblems(game.rules, game.parts)
    const pool: Pool = {
      game,
      layout: new Layout(game.parts),
      size: newBoardSize(size.rows, size.columns, game.parts),
      idle: undefined,
      held: undefined,
    }
    const [machine, linked] = declared.length === 0 ? linkAll(pool) : [undefined, problemsOfHooks(pool)]
    if (declared.length + linked.length > 0) return invalidGame(game, [...declared, ...linked])
    pool.idle = machine
    if (bySize.size === KEPT_SIZES) bySize.clear()
    pools.set(game, bySize.set(size.toString(), pool))
    return Either.right(pool)
  })

/** With a need unmet, a rule may well fail to link. If none does, the hooks' problems are listed too. */
const problemsOfHooks = (pool: Pool): ReadonlyArray<string> =>
  Either.getOrElse(
    Either.try(() => linkAll(pool)[1]),
    () => [],
  )

/** A machine that nobody else uses. It holds no position yet. */
export const newMachine = (pool: Pool, decorate?: Decorator): Machine => linkAll(pool, decorate)[0]

export const load = ({ draft }: Machine, { board, underlays, scalars, earlier }: State): void => {
  const { area } = draft.grid
  for (let at = 0; at < area; at++) draft.cells[at] = draft.layout.findCode(cellAt(board, at))
  underlays.forEach((underlay, i) => draft.planes.set(Array.from(underlay), (i + 1) * area))
  draft.recount()
  draft.restoreScalars(scalars, earlier)
}

/** A machine that nobody else uses, holding a state. It is for long work, which may pause. */
export const machineFor = (state: State, decorate?: Decorator): Machine => {
  const machine = newMachine(state.pool, decorate)
  load(machine, state)
  return machine
}

/**
 * Takes the pool's machine, holding a state if one is given. A rule that plays the same game inside its own hook finds
 * none idle, and gets another. One that has met a fault is never handed back.
 */
export const borrow = (pool: Pool, state?: State): Machine => {
  const machine = pool.idle ?? newMachine(pool)
  const holds = pool.idle !== undefined && pool.held === state
  pool.idle = pool.held = undefined
  if (state !== undefined && !holds) load(machine, state)
  return machine
}

export const handBack = (pool: Pool, machine: Machine, held: State | undefined): void => {
  // A machine numbers every move in parts that it is offered, legal or not, so it is not kept for ever.
  pool.idle = machine.draft.details.size > MOST_COMPOUNDS ? undefined : machine
  pool.held = held
}

/** The state that a machine holds. Given the state before its last move, it shares all that the move left alone. */
export const commit = (pool: Pool, { draft }: Machine, before?: State, origin?: Origin): State => {
  const { cells } = pool.game.parts
  const plane = <A>(old: Board<A> | undefined, valueAt: (at: number) => A): Board<A> =>
    old ? patch(old, draft.changedCount, (i) => draft.changedAt(i), valueAt) : tabulate(pool.size, valueAt)
  const board = plane(before?.board, (at) => cells[draft.cells[at]].value)
  const underlays =
    draft.planeCount === 1
      ? NO_UNDERLAYS
      : pool.game.parts.underlays.map((_, i) => plane(before?.underlays[i], (at) => draft.under(i + 1, at)))
  // A finished game has no future for its past to matter to.
  const earlier = draft.history && draft.ending === Ending.NONE ? draft.history.earlier() : NO_HISTORY
  return new StateImpl(pool, board, underlays, draft.scalars(), outcomeOf(draft), earlier, origin)
}

const NO_UNDERLAYS: ReadonlyArray<never> = Object.freeze([])

const outcomeOf = ({ ending, highlights = [], layout, size }: Scratch): State["outcome"] => {
  if (ending === Ending.NONE) return Option.none()
  const cells: Array<Position> = []
  for (const at of new Int32Array(highlights).sort())
    if (size.positions[at] !== cells.at(-1)) cells.push(size.positions[at])
  return Option.some(toOutcome(ending, layout, cells))
}
