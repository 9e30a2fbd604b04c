/**
 * Rules, and the ways to make and combine them. Start with the easy constructors, which take a pure function of the
 * public types; `make` gives the fast hooks that the built-in rules use. Both sorts mix freely.
 *
 * @example
 * ```ts
 * import { Position, Rule } from "gridrules"
 * import { Place } from "gridrules/rules"
 *
 * const noTopRow = Rule.forbid("noTopRow", {
 *   on: Place,
 *   when: (_view, move) => Position.isFirstRow(move.at),
 *   error: () => ({ _tag: "TopRow", message: "The top row is closed." }),
 * })
 * noTopRow.name // => "noTopRow"
 * ```
 *
 * @module
 */
export type { Channel, Inbox } from "../engine/draft/Channel.js"
export type { Detail, Details } from "../engine/draft/Compounds.js"
export type { Dice } from "../engine/draft/Dice.js"
export type { Draft, Watch } from "../engine/draft/Draft.js"
export type { Past } from "../engine/draft/History.js"
export type { AddMove, Alert, Cause, CheckHook, GuardHook, Hooks, MoveHook, Warning } from "../engine/Hooks.js"
export type { Linker } from "../engine/Linker.js"
export type { Course, PuzzleHints, Sketch } from "../engine/PuzzleHints.js"
export type { Offer, Prospects, Strategy } from "../engine/Strategy.js"
export { all, anyOf, mapOutcome, onlyIf, phase, scoped, untilStable, when } from "./combinators.js"
export {
  cells,
  type Changing,
  end,
  ensure,
  forbid,
  judge,
  move,
  type On,
  onCell,
  onEvent,
  step,
  transform,
  whenStuck,
} from "./easy.js"
export { type BoundChange, type BoundOutcome, type BoundView, type Kit, kit, type MoveOn, type Source } from "./kit.js"
export type { Evidence, Law } from "../engine/Law.js"
export type { About, Any, CellOf, Combined, Error, EventOf, Gives, MoveOf, Needs, PlayerOf, Rule } from "./model.js"
export { isRule, make } from "./model.js"
export { atEveryStart, atStart } from "./settingUp.js"
export type { StepView, View } from "../engine/View.js"
