import * as Option from "effect/Option"
import { cellAt, tabulate } from "../../core/data/board/chunkedBoard.js"
import { indexOf, type Position } from "../../core/data/board/coordinates.js"
import * as Declare from "../../core/data/declarations/Declare.js"
import { Scalar } from "../../core/engine/draft/Scratch.js"
import { type State, StateImpl } from "../../core/game/stateModel.js"
import type { Replay } from "../records/GameRecord.js"
import { isBot } from "../records/names.js"
import type { Seat } from "../records/recordModel.js"
import { seenBy } from "./seen.js"

/** The flags that people can set in a state's game, if any. */
export const flagIn = ({ game, pool }: State): Declare.Flag | undefined =>
  pool.layout.hasSecrets ? Declare.flag.in(game.parts.facts).at(-1) : undefined

const peopleOf = ({ record }: Replay): Array<Seat> => record.players.filter(({ name }) => !isBot(name))

/** Whose view of a game with secrets one terminal or page shows, and the flags that they have set. */
export class Screen {
  /** The game and the mark of the last person who has said that they sit at the screen. */
  private admitted = ""

  /** Each of the `flags` names its game, its viewer and its cell. */
  constructor(readonly flags = new Set<string>()) {}

  /** The person who is to move, if they share the screen and have yet to take it over. */
  awaited(replay: Replay): Seat | undefined {
    const { state, record } = replay
    const people = state.pool.layout.hasSecrets && !state.origin?.seen ? peopleOf(replay) : []
    const mover = people.find(({ mark }) => Option.contains(state.turn, mark))
    return people.length > 1 && `${record.id} ${mover?.mark ?? ""}` !== this.admitted ? mover : undefined
  }

  admit({ record }: Replay, { mark }: Seat): void {
    this.admitted = `${record.id} ${mark}`
  }

  /** The one person's mark. Of several, each sees their own view only on their turn, and otherwise all see a watcher's. */
  viewerOf(replay: Replay): string | undefined {
    const { state, record } = replay
    if (state.origin?.seen) return state.origin.seen.viewer
    const people = record.players.length === 1 ? record.players : peopleOf(replay)
    if (people.length === 1) return people[0].mark
    return this.awaited(replay) ? undefined : people.find(({ mark }) => Option.contains(state.turn, mark))?.mark
  }

  /** A game as the screen shows it. One with no secret stays as it is. */
  seen<R extends Replay>(replay: R): R {
    return this.seenAs(replay, this.viewerOf(replay))
  }

  seenAs<R extends Replay>(replay: R, viewer: string | undefined): R {
    const seen = seenBy(replay, viewer)
    const { state: plain, traces } = seen
    const flag = flagIn(plain)
    const { board, pool } = plain
    const flagged = flag ? board.size.positions.filter((at) => this.isFlagged(seen, at)) : []
    if (flag === undefined || flagged.length === 0) return seen
    const slot = flag.counts && Scalar.SLOTS + pool.layout.slot(flag.counts)
    const state = new StateImpl(
      pool,
      tabulate(board.size, (at) => (flagged.includes(board.size.positions[at]) ? flag.cell.value : cellAt(board, at))),
      plain.underlays,
      plain.scalars.map((value, i) => (i === slot ? value - flagged.length : value)),
      plain.outcome,
      plain.earlier,
      plain.origin,
    )
    const last = traces.at(-1)
    return { ...seen, state, ...(last ? { traces: traces.with(-1, { ...last, state }) } : { start: state }) }
  }

  /** Whether a cell has a flag. `seen` is the game as the screen shows it, here and below. */
  isFlagged(seen: Replay, at: Position): boolean {
    return this.flags.has(this.keyOf(seen, at)) && this.takesFlag(seen, at)
  }

  /** Sets a flag or takes it away, and says whether the cell is one for flags. */
  toggle(seen: Replay, at: Position): boolean {
    const [key, takes] = [this.keyOf(seen, at), this.takesFlag(seen, at)]
    if (takes && !this.flags.delete(key)) this.flags.add(key)
    return takes
  }

  private takesFlag({ state }: Replay, at: Position): boolean {
    const [flag, { layout }] = [flagIn(state), state.pool]
    const code = layout.findCode(cellAt(state.board, indexOf(at)))
    return flag !== undefined && [flag.on, flag.cell].some(({ value }) => layout.findCode(value) === code)
  }

  private keyOf(seen: Replay, at: Position): string {
    return `${seen.record.id} ${this.viewerOf(seen) ?? ""} ${indexOf(at)}`
  }
}
